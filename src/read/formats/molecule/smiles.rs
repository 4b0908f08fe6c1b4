//! Lists and tables of SMILES.

use itertools::Itertools;

use super::atoms;
use crate::{
    Result,
    base::Guess,
    read::{
        choice::choose,
        file::File,
        formats::{
            guess::{is_smiles_name, name_rank},
            raw::{Fault, RawDataset},
        },
        table::{
            TableRow, TextTable,
            header::{self, is_structure},
            key,
            values::{is_number, is_smiles, molecule, with_point},
        },
    },
    settings::Reading,
};

/// How many columns are tried where no heading says which holds the molecules.
const TRIED: usize = 20;

pub fn read<'a>(
    file: &'a File,
    table: &TextTable,
    raw: &mut RawDataset<'a>,
    reading: &Reading,
) -> Result<()> {
    let (header, first, likeliest) = layout(table, reading);
    let width = header.map_or_else(
        || table.rows_from(first).map(|row| row.used_width()).max().unwrap_or(1),
        |row| row.used_width(),
    );
    let mut headings = header::column_names(header, width);
    if header.is_none() {
        name_columns(&mut headings, likeliest, table, first);
    }
    let choice =
        choose(
            "smiles-column",
            &reading.smiles_column,
            headings.clone(),
            || Ok(headings[likeliest].clone()),
        )?;
    let column = headings.iter().position(|heading| *heading == choice.value).unwrap_or(likeliest);
    let options = headings.iter().filter(|heading| is_smiles_name(heading) || **heading == choice.value);
    let options = options.cloned().collect_vec();
    if options.len() > 1 {
        raw.notes.guess(Guess::new(&choice.setting, &choice.value, options));
    }
    let ranks =
        headings.iter().enumerate().filter_map(|(column, heading)| Some((name_rank(&key(heading))?, column)));
    let name_column = ranks.filter(|&(_, other)| other != column).min().map(|(_, column)| column);
    // Empty rows count, so that a number leads to its row. Those of a double-spaced file do not.
    let is_double_spaced =
        table.height() > 2 && table.rows_from(first.max(1)).all(|row| row.blanks_above > 0);
    for row in table.rows_from(first) {
        raw.blank_rows += if is_double_spaced { row.blanks_above / 2 } else { row.blanks_above };
        let molecule = match row.used_width() {
            found if found > width => Err(format!("the row has {found} cells, but the header has {width}")),
            _ => molecule(row.get(column)),
        };
        let added = match molecule {
            Ok(molecule) => atoms::add(file, &molecule, raw).map(|()| {
                let graph = raw.last();
                raw.graphs[graph].smiles = Some(row.get(column).into());
                for (heading, cell) in headings.iter().zip(row.cells()) {
                    raw.set_graph_attribute(heading, &with_point(table, cell));
                }
            }),
            Err(cause) => raw.skip(name_column.map_or("", |name| row.get(name)), table.fault(row, cause)),
        };
        added.map_err(|cause| table.fault(row, cause))?;
    }
    Ok(())
}

/// Adds the molecule of one string.
pub fn add<'a>(file: &'a File, smiles: &str, raw: &mut RawDataset<'a>) -> Fault {
    atoms::add(file, &molecule(smiles)?, raw)?;
    let graph = raw.last();
    raw.graphs[graph].smiles = Some(smiles.into());
    Ok(())
}

/// The header if there is one, the index of the first molecule's row, and the molecules' column.
fn layout<'t>(table: &'t TextTable, reading: &Reading) -> (Option<TableRow<'t>>, usize, usize) {
    if let Some((index, column)) = header::smiles(table) {
        return (Some(table.row(index)), index + 1, column);
    }
    let (top, column) = (table.below_titles(), column_by_content(table).unwrap_or(0));
    if reading
        .smiles_column
        .as_ref()
        .is_some_and(|name| name != "smiles" && table.row(top).find(&[name]).is_some())
    {
        return (Some(table.row(top)), top + 1, column);
    }
    // A first row that does not parse is a header if it is plain words, and else a faulty molecule.
    let cell = table.row(top).get(column);
    let is_word = cell.chars().all(|sign| sign.is_alphabetic() || " _".contains(sign))
        && cell.contains(['a', 'e', 'u', 'm', 'E', 'U', 'M']);
    match is_word && !is_smiles(cell) && table.height() > top + 1 {
        true => (Some(table.row(top)), top + 1, column),
        false => (None, 0, column),
    }
}

/// The one column that holds mostly molecules. Two such are more likely the ends of edges, such as `CO` and `CN`.
pub fn column_by_content(table: &TextTable) -> Option<usize> {
    let top = table.below_titles();
    let rows = || table.rows_from(top).take(20);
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

/// Names the columns of a list without a header: the molecules, and the first other whose values all differ.
fn name_columns(headings: &mut [String], molecules: usize, table: &TextTable, first: usize) {
    let cells =
        |column| table.rows_from(first).map(move |row| row.get(column)).filter(|cell| !cell.is_empty());
    let is_name =
        |&column: &usize| column != molecules && cells(column).all_unique() && !cells(column).all(is_number);
    if let Some(column) = (0..headings.len().min(TRIED)).find(is_name) {
        headings[column] = "name".into();
    }
    headings[molecules] = "smiles".into();
}
