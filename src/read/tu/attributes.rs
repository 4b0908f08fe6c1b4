//! The file of node attributes: a row of numbers for each node of the set.

use super::{nodes::TuNodes, rows};
use crate::{
    Error, Result,
    base::{Matrix, format::counted},
    read::file::File,
};

/// A matrix for each graph.
pub(super) fn read(file: &File, nodes: &TuNodes) -> Result<Vec<Matrix>> {
    let text = file.text();
    let width = rows::lines(&text).next().map_or(0, |(_, first)| rows::cells(first).count());
    let mut values = vec![Vec::new(); nodes.sizes.len()];
    let mut lines = rows::lines(&text);
    let miscounted =
        || Error::in_file(&file.name, format!("it must have {}", counted(nodes.places.len(), "row")));
    for &(graph, _) in &nodes.places {
        let (line, row) = lines.next().ok_or_else(miscounted)?;
        let own = &mut values[graph as usize];
        let end = own.len() + width;
        own.extend(rows::cells(row).map(|cell| cell.parse().unwrap_or(f64::NAN)));
        if own.len() != end || !own[end - width..].iter().all(|value| value.is_finite()) {
            return Err(rows::unexpected(file, line, &counted(width, "number"), row));
        }
    }
    if lines.next().is_some() {
        return Err(miscounted());
    }
    Ok(values
        .into_iter()
        .zip(&nodes.sizes)
        .map(|(own, &size)| Matrix::new(size as usize, width, own))
        .collect())
}
