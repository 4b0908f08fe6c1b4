//! Lists and tables of SMILES.

use itertools::Itertools;

use crate::{
    Result,
    read::{
        File, adjust,
        formats::{
            draft::{Draft, Fault},
            table,
        },
        quoted,
        sheet::{Row, Sheet, TOP_ROWS, key},
    },
    settings::Reading,
};

/// How many columns are tried where no heading says which holds the molecules.
const TRIED: usize = 20;

/// Whether a file's name says that it lists SMILES.
pub fn is_list(file: &File) -> bool {
    matches!(file.extension().as_str(), "smi" | "smiles" | "ism" | "can" | "cxsmiles")
}

pub fn is_smiles(text: &str) -> bool {
    text.len() < 2_000 && parse(text).is_ok()
}

/// Whether a table's header says that it has a column of molecules.
pub fn is_named(sheet: &Sheet) -> bool {
    named_header(sheet).is_some()
}

/// Whether a table has a column of molecules.
pub fn recognises(sheet: &Sheet) -> bool {
    is_named(sheet) || column_by_content(sheet).is_some()
}

pub fn read<'a>(file: &'a File, draft: &mut Draft<'a>, reading: &Reading) -> Result<()> {
    let sheet = table::read(file)?;
    let (header, first, likeliest) = layout(&sheet);
    let width =
        header.map_or_else(|| sheet.rows_from(first).map(table::width).max().unwrap_or(1), table::width);
    let mut headings = table::headings(header, width);
    if header.is_none() {
        name_columns(&mut headings, likeliest, &sheet, first);
    }
    let choice = adjust::choose("smiles-column", &reading.smiles_column, headings.clone(), || {
        Ok(headings[likeliest].clone())
    })?;
    let column = headings.iter().position(|heading| *heading == choice.value).unwrap_or(likeliest);
    let options =
        headings.iter().filter(|heading| key(heading).contains("smiles") || **heading == choice.value);
    let options = options.cloned().collect_vec();
    if options.len() > 1 && draft.guesses.iter().all(|guess| guess.setting != choice.setting) {
        draft.guesses.push(adjust::guess(&choice.setting, &choice.value, options));
    }
    let name_column = headings.iter().position(|heading| key(heading).ends_with("name"));
    for row in sheet.rows_from(first) {
        let molecule = match table::width(row) {
            found if found > width => Err(format!("the row has {found} cells, but the header has {width}")),
            _ => parse(row.get(column)),
        };
        let added = match molecule {
            Ok(molecule) => super::add(file, &molecule, draft).map(|()| {
                for (heading, cell) in headings.iter().zip(row.cells()) {
                    draft.describe_graph(heading, &table::value(&sheet, cell));
                }
            }),
            Err(cause) => draft.skip(name_column.map_or("", |name| row.get(name)), sheet.fault(row, cause)),
        };
        added.map_err(|cause| sheet.fault(row, cause))?;
    }
    Ok(())
}

/// Valences are not checked: the graph of a nitrogen written without its charge is still clear.
fn parse(cell: &str) -> Fault<chematic_core::Molecule> {
    // What follows in bars is CXSMILES, which adds no atoms or bonds.
    let smiles = cell.split_once(" |").map_or(cell, |(smiles, _)| smiles);
    if smiles.is_empty() {
        return Err("there is no SMILES".into());
    }
    // Older programs wrote a hydrogen without its brackets, as in `n(H)`.
    chematic_smiles::parse_template(&smiles.replace("(H)", "([H])"))
        .map_err(|cause| format!("{} is not SMILES: {cause}", quoted(smiles)))
}

/// The header if there is one, the index of the first molecule's row, and the molecules' column.
fn layout(sheet: &Sheet) -> (Option<Row<'_>>, usize, usize) {
    if let Some((index, column)) = named_header(sheet) {
        return (Some(sheet.row(index)), index + 1, column);
    }
    let (top, column) = (sheet.below_titles(), column_by_content(sheet).unwrap_or(0));
    // A first row that does not parse is a header if it is plain words, and else a faulty molecule.
    let cell = sheet.row(top).get(column);
    let is_word = cell.chars().all(|sign| sign.is_alphabetic() || " _".contains(sign))
        && cell.contains(['a', 'e', 'u', 'm', 'E', 'U', 'M']);
    match is_word && !is_smiles(cell) && sheet.height() > top + 1 {
        true => (Some(sheet.row(top)), top + 1, column),
        false => (None, 0, column),
    }
}

/// The row and column of a heading such as `SMILES` or `canonical_smiles` that has molecules below it.
fn named_header(sheet: &Sheet) -> Option<(usize, usize)> {
    let is_heading = |cell: &str| cell.len() < 40 && key(cell).contains("smiles");
    let above_molecules = sheet
        .rows_from(0)
        .take(TOP_ROWS)
        .take_while_inclusive(|row| !row.cells().take(TRIED).any(is_structure));
    let headers = above_molecules.enumerate().filter_map(|(index, row)| {
        Some((index, row.find(&["smiles"]).or_else(|| row.cells().position(is_heading))?))
    });
    // A title may speak of SMILES too.
    headers.last()
}

/// The one column that holds mostly molecules. Two such are more likely the ends of edges, such as `CO` and `CN`.
fn column_by_content(sheet: &Sheet) -> Option<usize> {
    let top = sheet.below_titles();
    let rows = || sheet.rows_from(top).take(20);
    let holds_molecules = |&column: &usize| {
        let cells = || rows().map(|row| row.get(column));
        let parsed = || cells().filter(|cell| is_smiles(cell));
        // Letters alone may be tickers or codes, such as `CSCO`, unless all are molecules and none comes twice.
        let is_sure = parsed().any(|cell| !cell.chars().all(char::is_alphabetic))
            || cells().skip(1).all(is_smiles) && cells().all_unique();
        2 * parsed().count() >= rows().len() && cells().any(is_structure) && is_sure
    };
    (0..TRIED).filter(holds_molecules).exactly_one().ok()
}

/// Whether text is SMILES, and too long to be so by chance.
fn is_structure(cell: &str) -> bool {
    cell.len() > 2 && is_smiles(cell)
}

/// Names the columns of a list without a header: the molecules, and the first other whose values all differ.
fn name_columns(headings: &mut [String], molecules: usize, sheet: &Sheet, first: usize) {
    let cells =
        |column| sheet.rows_from(first).map(move |row| row.get(column)).filter(|cell| !cell.is_empty());
    let is_name = |&column: &usize| {
        column != molecules && cells(column).all_unique() && !cells(column).all(table::is_number)
    };
    if let Some(column) = (0..headings.len().min(TRIED)).find(is_name) {
        headings[column] = "name".into();
    }
    headings[molecules] = "smiles".into();
}
