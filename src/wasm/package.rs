//! The requests of the JavaScript package, which wants numbers and not figures.

use js_sys::Float64Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Reply, reply, request::Request};
use crate::{
    base::{Matrix, packed::decode},
    read::Data,
    write::Cell,
};

/// A matrix, row by row.
#[derive(Serialize, Tsify)]
pub struct MatrixValues {
    rows: usize,
    columns: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Float64Array")]
    values: Float64Array,
}

impl From<Matrix> for MatrixValues {
    fn from(matrix: Matrix) -> Self {
        Self { rows: matrix.rows(), columns: matrix.columns(), values: matrix.values().into() }
    }
}

/// The Gram matrix, or the kernel values of the `new` graphs that `readFiles` gave with the dataset's.
#[wasm_bindgen(js_name = kernelValues)]
pub async fn kernel_values(request: Request, new: Option<Vec<u8>>) -> Reply<MatrixValues> {
    let (executor, settings) = request.open()?;
    let session = &request.graphs()?.session;
    let matrix = match new {
        None => session.gram(&executor, &settings).await?.to_matrix(),
        Some(packed) => {
            let new = decode::<Data>(&packed)?.into_graphs()?;
            session.kernel(&executor, &settings).await?.transform_on(&executor, &new).await?
        }
    };
    reply(matrix.into())
}

#[derive(Serialize, Tsify)]
pub struct KpcaValues {
    coordinates: MatrixValues,
    shares: Vec<f64>,
    notes: Vec<String>,
}

#[wasm_bindgen(js_name = kpcaValues)]
pub async fn kpca_values(request: Request) -> Reply<KpcaValues> {
    let (executor, settings) = request.open()?;
    let kpca = request.graphs()?.session.kpca(&executor, &settings).await?;
    let coordinates = Matrix::new(kpca.points.len(), kpca.shares.len(), kpca.points.concat()).into();
    reply(KpcaValues { coordinates, shares: kpca.shares.into(), notes: kpca.notes.clone() })
}

/// The cells of `lsek count` as text, row after row, since a count may be too large for a number.
#[wasm_bindgen(js_name = countCells)]
pub async fn count_cells(request: Request) -> Result<Vec<String>, JsValue> {
    let (executor, settings) = request.open()?;
    let table = request.graphs()?.session.count_table(&executor, &settings).await?;
    let text = |cell| if let Cell::Count(count) = cell { count.to_string() } else { cell.to_string() };
    Ok(table.rows.flatten().map(text).collect())
}

/// Each graph's class as the files write it, or its value.
#[derive(Serialize, Tsify)]
pub struct GraphTargets {
    classes: Vec<Option<String>>,
    values: Vec<Option<f64>>,
}

#[wasm_bindgen(js_name = graphTargets)]
pub fn graph_targets(request: Request) -> Reply<GraphTargets> {
    let graphs = request.graphs()?;
    let dataset = graphs.dataset();
    let target =
        |graph| (dataset.class_of(graph).map(|class| class.code.clone()), dataset.records[graph].value());
    let (classes, values) = (0..dataset.graphs.len()).map(target).unzip();
    reply(GraphTargets { classes, values })
}
