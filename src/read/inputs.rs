//! Decodes each file and tells what it is: a format of graphs, tables, or a document beside the data.

use std::borrow::Cow;

use itertools::Itertools;

use super::{
    choice::invalid_setting,
    file::File,
    formats::{self, GraphInput, InputContent},
    notes::ReadNotes,
    summary,
    table::{self, ALL_SHEETS, TOP_ROWS, TextTable},
};
use crate::{Error, Result, base::Guess, settings::Reading};

pub(super) struct Inputs<'a> {
    pub contents: Vec<GraphInput<'a>>,
    /// The files and sheets that are left out.
    pub notes: ReadNotes,
}

impl<'a> Inputs<'a> {
    /// Leaves each file of text as UTF-8.
    pub fn of(files: &'a mut [File], reading: &Reading) -> Result<Self> {
        let decoded = files.iter_mut().map(|file| to_utf8(file, reading)).collect_vec();
        let is_ogb = formats::is_ogb(files);
        let mut inputs = Self { contents: Vec::new(), notes: ReadNotes::default() };
        let is_konect =
            files.iter().any(|file| file.base_name().starts_with("out.") && file.bytes.starts_with(b"%"));
        let mut sheets = Vec::new();
        for (file, decoded) in files.iter().zip(decoded) {
            let mut load = || -> Result<Vec<InputContent>> {
                decoded.clone()?;
                if table::is_workbook(file) {
                    let workbook = table::read_workbook(file, reading.sheet.as_deref())?;
                    let left_out =
                        workbook.left_out.iter().map(|sheet| format!("{}, tab {sheet}", file.name));
                    inputs.notes.add("tabs left out", left_out, reading.sheet.is_none());
                    sheets.extend(workbook.names);
                    return Ok(workbook.tables.into_iter().map(InputContent::Table).collect());
                }
                Ok(vec![match formats::sniff(file)? {
                    Some(format) => InputContent::Format(format),
                    None => InputContent::Table(TextTable::read(file)?),
                }])
            };
            let contents = match files.len() {
                _ if is_ogb => formats::is_ogb_part(file).then(load),
                1 => Some(load()),
                _ if file.has_document_ending() || is_konect && is_konect_metadata(file) => None,
                _ if file.has_document_name() => load().ok().filter(|all| all.iter().all(is_data)).map(Ok),
                _ => Some(load()),
            };
            match contents.transpose()? {
                Some(contents) => {
                    inputs.contents.extend(contents.into_iter().map(|content| GraphInput { file, content }))
                }
                None => inputs.notes.note("not used", &file.name),
            }
        }
        inputs.note_sheets(sheets, reading)?;
        reading.encoding.iter().for_each(|name| inputs.notes.guess(Guess::new("encoding", name, [name])));
        match inputs.contents.is_empty() {
            true => Err(Error::in_file(&files[0].name, "none of these files holds graphs or prices")),
            false => Ok(inputs),
        }
    }

    fn note_sheets(&mut self, sheets: Vec<String>, reading: &Reading) -> Result<()> {
        let sheets = sheets.into_iter().unique().collect_vec();
        if sheets.len() < 2 {
            return Ok(());
        }
        let value = reading.sheet.as_deref().unwrap_or(ALL_SHEETS);
        let named = sheets.iter().filter(|sheet| table::names_sheet(value, sheet));
        let commas = named.map(|sheet| sheet.split(',').count()).sum::<usize>();
        if value != ALL_SHEETS && commas < value.split(',').count() {
            let expected = format!("{ALL_SHEETS}, or some of {}", summary::listed(sheets));
            return Err(invalid_setting("sheet", value, expected));
        }
        let options = [ALL_SHEETS, value].into_iter().chain(sheets.iter().map(String::as_str));
        self.notes.guess(Guess::new("sheet", value, options.unique()));
        Ok(())
    }
}

fn to_utf8(file: &mut File, reading: &Reading) -> Result<()> {
    if table::is_workbook(file) {
        return Ok(());
    }
    formats::refuse_known_binary(file)?;
    let encoding = formats::declared_encoding(file).or(reading.encoding.clone());
    if let Cow::Owned(text) = file.decode(encoding.as_deref())? {
        file.bytes = text.into_bytes();
    }
    Ok(())
}

/// KONECT's folders describe the network in `out.NAME` by files of these names.
fn is_konect_metadata(file: &File) -> bool {
    ["meta.", "ent.", "rel.", "README."].iter().any(|start| file.base_name().starts_with(start))
}

/// Whether a file named like `citation.txt` holds data all the same. Prose has lines of any length.
fn is_data(content: &InputContent) -> bool {
    let InputContent::Table(table) = content else { return true };
    let rows = table.rows_from(table.below_titles()).take(TOP_ROWS);
    let is_regular = |width| width > 1 && rows.len() > 1 && (table.separator != Some(' ') || width < 4);
    formats::holds_graphs(table, &Reading::default())
        || rows.clone().map(|row| row.width()).all_equal_value().is_ok_and(is_regular)
}
