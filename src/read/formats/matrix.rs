//! Adjacency matrices, written in full or in Matrix Market's coordinate format. Any entry but 0 is an edge.

use super::{
    draft::{Draft, Fault},
    table,
};
use crate::{
    Error, Result,
    base::Note,
    read::{
        File, quoted,
        sheet::{Row, Sheet},
        size::Size,
    },
};

pub(super) fn is_market(file: &File) -> bool {
    file.bytes.trim_ascii_start().starts_with(b"%%MatrixMarket") || file.extension() == "mtx"
}

pub(super) fn read_market<'a>(file: &'a File, sheet: &Sheet, draft: &mut Draft<'a>) -> Result<()> {
    let top = sheet.row(0);
    let declared = [0, 1, 2].map(|column| top.get(column).parse::<usize>().ok());
    let [Some(nodes), Some(columns), Some(entries)] = declared else {
        return Err(sheet.fault(top, "expected the numbers of rows, columns and entries of a sparse matrix"));
    };
    if nodes != columns {
        return Err(sheet.fault(top, "an adjacency matrix must be square"));
    }
    if sheet.height() - 1 != entries {
        return Err(
            sheet.fault(top, format!("{entries} entries are declared, but {} follow", sheet.height() - 1))
        );
    }
    Size { nodes, ..Size::default() }.check(&file.name)?;
    let graph = begin(file, &mut (1..=nodes).map(|node| node.to_string()), draft)?;
    for row in sheet.rows_from(1) {
        let node = |column| {
            let node = row.get(column).parse::<usize>().ok().filter(|node| (1..=nodes).contains(node));
            node.map(|node| node as u32 - 1)
                .ok_or_else(|| format!("there is no node {}", quoted(row.get(column))))
        };
        let mut add = || {
            entry(graph, (node(0)?, node(1)?), if table::width(row) > 2 { row.get(2) } else { "1" }, draft)
        };
        add().map_err(|cause| sheet.fault(row, cause))?;
    }
    Ok(())
}

/// Reads the sheet if it is a full matrix, and says whether. The nodes' names may run along its top and left.
pub(super) fn read_square<'a>(file: &'a File, sheet: &Sheet, draft: &mut Draft<'a>) -> Result<bool> {
    let (top, width, height) = (sheet.row(0), table::width(sheet.row(0)), sheet.height());
    let names_twice = || top.cells().zip(sheet.rows_from(0)).skip(1).all(|(name, row)| name == row.get(0));
    let left = usize::from(width == height && !table::is_number(top.get(0)) && names_twice());
    let counts_up = || top.cells().take(width).zip(0..).all(|(name, place)| name.parse() == Ok(place));
    let above =
        usize::from(left == 1 || height == width + 1 && (!table::is_number(top.get(0)) || counts_up()));
    // A few rows of three numbers are as likely weighted edges.
    let fits = |cell: &str| if width > 3 { table::is_number(cell) } else { matches!(cell, "0" | "1") };
    let is_row = |row: Row| table::width(row) == width && row.cells().take(width).all(fits);
    if width < 3 || left == 0 && (height - above != width || !sheet.rows_from(above).all(is_row)) {
        return Ok(false);
    }
    let name = |column: usize| if above == 1 { top.get(column).into() } else { (column + 1).to_string() };
    let graph = begin(file, &mut (left..width).map(name), draft)?;
    draft.entries[graph].both_ways = true;
    for (row, from) in sheet.rows_from(above).zip(0..) {
        for (cell, to) in row.cells().take(width).skip(left).zip(0..).filter(|(cell, _)| !cell.is_empty()) {
            entry(graph, (from, to), cell, draft).map_err(|cause| sheet.fault(row, cause))?;
        }
    }
    draft.notes.push(Note::new("adjacency matrix", "any entry but 0 is an edge"));
    Ok(true)
}

fn begin<'a>(
    file: &'a File,
    names: &mut dyn Iterator<Item = String>,
    draft: &mut Draft<'a>,
) -> Result<usize> {
    let fault = |cause| Error::in_file(&file.name, cause);
    let graph = draft.begin(file).map_err(fault)?;
    for name in names {
        draft.declare(&name).map_err(fault)?;
    }
    Ok(graph)
}

fn entry(graph: usize, (a, b): (u32, u32), cell: &str, draft: &mut Draft) -> Fault {
    let weight = cell.replace(',', ".").parse().ok().filter(|weight: &f64| weight.is_finite());
    let weight = weight.ok_or_else(|| format!("expected a number, but found {}", quoted(cell)))?;
    if weight != 0.0 && weight != 1.0 {
        draft.ignore_on_edges("weight");
    }
    if weight == 0.0 { Ok(()) } else { draft.add_edge(graph, a, b) }
}
