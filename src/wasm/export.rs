//! The exports of Explore and of any figure.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, reply, request::Request};
use crate::{
    base::limits,
    plot::{FigureData, View, render::svg},
    write::{ClassText, Format},
};

/// The counts as CSV.
#[wasm_bindgen(js_name = exportCounts)]
pub async fn export_counts(request: Request) -> Result<Vec<u8>, JsValue> {
    let (executor, settings) = request.open()?;
    Ok(request.graphs()?.session.count_table(&executor, &settings).await?.csv().download(&executor).await?)
}

/// The counts at each node as CSV.
#[wasm_bindgen(js_name = exportNodeCounts)]
pub async fn export_node_counts(request: Request) -> Result<Vec<u8>, JsValue> {
    let (executor, settings) = request.open()?;
    Ok(request
        .graphs()?
        .session
        .node_count_table(&executor, &settings)
        .await?
        .csv()
        .download(&executor)
        .await?)
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ExportedMatrix {
    Vectors,
    Gram,
    Coordinates,
}

/// One of Explore's matrices as a file.
#[wasm_bindgen(js_name = exportMatrix)]
pub async fn export_matrix(
    request: Request,
    matrix: Ts<ExportedMatrix>,
    format: Ts<Format>,
) -> Result<Vec<u8>, JsValue> {
    let (executor, settings) = request.open()?;
    let session = &request.graphs()?.session;
    let format = given(format)?;
    let numbers = match given(matrix)? {
        ExportedMatrix::Vectors => session.vector_numbers(&executor, &settings).await?,
        ExportedMatrix::Gram => session.gram_numbers(&executor, &settings).await?,
        ExportedMatrix::Coordinates => session.kpca_numbers(&executor, &settings).await?,
    };
    Ok(numbers.file(format, ClassText::Name, limits::FILE_BYTES as u64)?.download(&executor).await?)
}

/// A figure as an SVG document.
#[wasm_bindgen(js_name = figureSvg)]
pub fn figure_svg(figure: Ts<FigureData>, view: Ts<View>) -> Result<String, JsValue> {
    Ok(svg(&*given(figure)?.open()?, &given(view)?))
}

/// The width and height at which a figure is saved.
#[wasm_bindgen(js_name = exportSize)]
pub fn export_size(figure: Ts<FigureData>) -> Result<Vec<f32>, JsValue> {
    Ok(given(figure)?.open()?.export_size().into())
}

/// Names and values, such as the method that a figure is of.
#[derive(Deserialize, Tsify)]
pub struct ConstantColumns(#[tsify(type = "Record<string, string>")] BTreeMap<String, String>);

/// A figure's numbers as CSV, with more columns that say what they are of.
#[wasm_bindgen(js_name = figureCsv)]
pub fn figure_csv(figure: Ts<FigureData>, columns: Ts<ConstantColumns>) -> Result<Vec<u8>, JsValue> {
    let figure = given(figure)?.open()?;
    let columns = given(columns)?.0;
    Ok(columns
        .iter()
        .fold(figure.table(), |table, (name, text)| table.with_constant(name, text))
        .into_csv()?)
}

/// The corner of a figure's table that the page can show.
#[derive(Serialize, Tsify)]
pub struct Excerpt {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
    /// Whether the table has more.
    cut: bool,
}

/// The first rows and columns of a figure's numbers.
#[wasm_bindgen(js_name = figureExcerpt)]
pub fn figure_excerpt(figure: Ts<FigureData>, rows: usize, columns: usize) -> Reply<Excerpt> {
    let figure = given(figure)?.open()?;
    let mut table = figure.table();
    let shown =
        table.rows.by_ref().take(rows).map(|row| row.iter().take(columns).map(ToString::to_string).collect());
    let (rows, cut) = (shown.collect(), table.rows.next().is_some() || table.header.len() > columns);
    table.header.truncate(columns);
    reply(Excerpt { header: table.header, rows, cut })
}
