//! Reads as a [`Sheet`] also the tables that have comment lines, or spaces between their columns.

use std::borrow::Cow;

use itertools::Itertools;

use crate::{
    Result,
    read::{
        File, lines,
        sheet::{self, Row, Sheet, TOP_ROWS},
    },
};

pub(super) fn read(file: &File) -> Result<Sheet> {
    Sheet::read(&delimited(file, usize::MAX))
}

/// The first rows.
pub(super) fn peek(file: &File) -> Result<Sheet> {
    Sheet::peek(&delimited(file, TOP_ROWS))
}

/// The number of a row's cells up to the last that is filled.
pub(super) fn width(row: Row) -> usize {
    (0..row.width()).rfind(|&column| !row.get(column).is_empty()).map_or(0, |last| last + 1)
}

/// A name for each column: its heading, or `column 3`. No two are the same.
pub(super) fn headings(header: Option<Row>, width: usize) -> Vec<String> {
    let given = (0..width).map(|column| header.map_or("", |row| row.get(column))).collect_vec();
    let uses = given.iter().counts();
    let heading = |(column, name): (usize, &&str)| match *name {
        "" => format!("column {}", column + 1),
        _ if uses[name] > 1 => format!("{name} (column {})", column + 1),
        _ => name.to_string(),
    };
    given.iter().enumerate().map(heading).collect()
}

/// A cell, with a decimal comma made a point in a table that semicolons separate.
pub(super) fn value<'a>(sheet: &Sheet, cell: &'a str) -> Cow<'a, str> {
    let pointed = (sheet.separator == Some(';') && cell.contains(',')).then(|| cell.replace(',', "."));
    pointed.filter(|text| text.parse::<f64>().is_ok()).map_or(cell.into(), Cow::Owned)
}

pub(super) fn is_number(cell: &str) -> bool {
    cell.starts_with(|sign: char| !sign.is_alphabetic()) && cell.replace(',', ".").parse::<f64>().is_ok()
}

/// The file with its comments blanked and, where spaces separate its columns, tabs in their place.
fn delimited(file: &File, rows: usize) -> Cow<'_, File> {
    if sheet::is_workbook(file) {
        return Cow::Borrowed(file);
    }
    let text = file.text();
    let is_remark = |line: &str| line.trim_start().starts_with(['#', '%']) || line.starts_with("```");
    let top = lines(&text).map(|(_, line)| line).filter(|line| !line.trim().is_empty() && !is_remark(line));
    let top = top.take(TOP_ROWS).map(without_dictionary).collect_vec();
    let cells = spaced_cells(file, &top);
    let (mut bytes, mut kept) = (Vec::new(), 0);
    for (_, line) in lines(&text) {
        // Below the header of a CSV file, `#` may start a name such as a hashtag.
        let is_comment = is_remark(line)
            && (cells.is_some()
                || kept == 0 && !line.starts_with("#,")
                || line.starts_with("# ")
                || line.starts_with('`'));
        if !is_comment && !line.trim().is_empty() {
            match cells {
                Some(cells) => push_with_tabs(without_dictionary(line), cells, &mut bytes),
                None => bytes.extend(line.as_bytes()),
            }
            kept += 1;
        }
        bytes.push(b'\n');
        // A quoted cell may run over many lines, so a few more are taken than rows are wanted.
        if kept / 10 > rows {
            break;
        }
    }
    Cow::Owned(File { name: file.name.clone(), bytes })
}

/// The most cells that a line has, if spaces separate them.
fn spaced_cells(file: &File, top: &[&str]) -> Option<usize> {
    let most = |test: &dyn Fn(&str) -> bool| 2 * top.iter().filter(|line| test(line)).count() > top.len();
    let words = |line: &str| line.split_whitespace().count();
    if most(&|line| line.split_whitespace().all(|word| word.parse::<f64>().is_ok())) {
        return Some(usize::MAX);
    }
    let is_molecule = |line: &str| line.split_whitespace().next().is_some_and(super::molecule::is_smiles);
    let first_is_delimited =
        |line: &str| line.split(' ').next().is_some_and(|word| word.contains([',', ';', '\t']));
    let is_list = super::molecule::is_list(file) || most(&is_molecule);
    if is_list && !most(&first_is_delimited) && !most(&|line| line.contains(['\t', ';'])) {
        // A name may hold spaces, unless a header or an even number of words shows further columns.
        let header =
            top.first().filter(|line| line.to_lowercase().contains("smiles")).map(|line| words(line));
        return Some(
            header
                .or(top.iter().map(|line| words(line)).all_equal_value().ok().filter(|_| top.len() > 2))
                .unwrap_or(2)
                .max(2),
        );
    }
    (!most(&|line| line.contains([',', ';', '\t', '|']))).then_some(usize::MAX)
}

/// A line of NetworkX's `write_edgelist` without its `{'weight': 3}`.
fn without_dictionary(line: &str) -> &str {
    if line.trim_end().ends_with('}') { line.split_once(" {").map_or(line, |(ends, _)| ends) } else { line }
}

/// Ends with a tab too, so that a line of one cell also shows what the separator is.
fn push_with_tabs(line: &str, cells: usize, bytes: &mut Vec<u8>) {
    let (mut in_quotes, mut in_gap, mut cell) = (false, false, 1);
    for byte in line.trim().bytes() {
        in_quotes ^= byte == b'"';
        let is_gap = !in_quotes && byte.is_ascii_whitespace() && (in_gap || cell < cells);
        if !is_gap {
            bytes.push(byte);
        } else if !in_gap {
            bytes.push(b'\t');
            cell += 1;
        }
        in_gap = is_gap;
    }
    bytes.push(b'\t');
}
