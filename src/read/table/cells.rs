//! The cells of a table, stored compactly.

use std::{borrow::Cow, ops::Range};

use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::{
    Error, Result,
    base::{format::grouped, limits},
    read::file::File,
};

/// How many rows are searched for a header, and looked at to tell one kind of table from another.
pub const TOP_ROWS: usize = 100;

/// The most cells in a file. A long table spends several cells on each price or edge.
pub(super) const CELLS: usize = 4 * limits::PRICES;

/// A table of trimmed and [`composed`] text cells with no empty rows. It takes the text's size and four bytes a cell.
#[derive(Debug, Default)]
pub struct TextTable {
    /// The file's name, for messages; in a workbook of several tables, followed by the tab's.
    pub name: String,
    /// The file's name without folders and extension.
    pub stem: String,
    /// The name of its tab, in a workbook of several tables.
    pub tab: Option<String>,
    /// What separates its cells; `None` in a workbook, where numbers have a point and dates are ISO.
    pub separator: Option<char>,
    /// Whether the text stops without a line end, as a file that was cut short does.
    pub stops_mid_line: bool,
    /// The comment on its first line, where formats such as KONECT's name themselves.
    pub banner: String,
    text: String,
    /// Where each cell ends in `text`.
    ends: Vec<u32>,
    rows: Vec<RowSpan>,
    /// Where the row being added starts in `ends`.
    open: usize,
    /// The empty rows since the last that was kept.
    pub(super) blanks: usize,
}

#[derive(Debug)]
struct RowSpan {
    line: u32,
    blanks_above: u32,
    /// Its range in `ends`.
    cells: Range<u32>,
}

/// One row of a [`TextTable`].
#[derive(Clone, Copy, Debug)]
pub struct TableRow<'a> {
    /// The line of the file, or row of the workbook, on which it starts, counted from 1.
    pub line: usize,
    /// How many empty rows lie between it and the row above.
    pub blanks_above: usize,
    text: &'a str,
    start: u32,
    ends: &'a [u32],
}

impl<'a> TableRow<'a> {
    /// The number of cells, blank ones included.
    #[inline]
    pub fn width(&self) -> usize {
        self.ends.len()
    }

    /// One cell; past the end of the row, a blank.
    #[inline]
    pub fn get(&self, column: usize) -> &'a str {
        let Some(&end) = self.ends.get(column) else { return "" };
        let start = if column == 0 { self.start } else { self.ends[column - 1] };
        &self.text[start as usize..end as usize]
    }

    /// The cells from left to right.
    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |column| self.get(column))
    }

    /// The number of cells up to the last that is filled.
    pub fn used_width(&self) -> usize {
        (0..self.width()).rfind(|&column| !self.get(column).is_empty()).map_or(0, |last| last + 1)
    }

    /// The number of cells that are not blank.
    pub fn filled(&self) -> usize {
        let starts = std::iter::once(&self.start).chain(self.ends);
        starts.zip(self.ends).filter(|(start, end)| start < end).count()
    }

    /// The column of the first of `names` that the row holds, compared by [`key`].
    pub fn find(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| self.cells().position(|cell| letters(cell).eq(letters(name))))
    }
}

/// Text in Unicode's composed form (NFC), in which names are kept and compared.
/// macOS spells the `é` of a file's name as two characters, and a keyboard as one.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect() }
}

/// A heading without its case, spaces and punctuation, so that `Adj Close` and `adj_close` are equal.
pub fn key(heading: &str) -> String {
    letters(heading).collect()
}

fn letters(heading: &str) -> impl Iterator<Item = char> {
    // No known heading is near 200 characters long, so the rest of a long cell need not be compared.
    heading.chars().take(200).filter(|sign| sign.is_alphanumeric()).flat_map(char::to_lowercase)
}

impl TextTable {
    pub(super) fn new(file: &File, separator: Option<char>) -> Self {
        Self { name: file.name.clone(), stem: composed(file.stem()).into(), separator, ..Self::default() }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// One row, counted from 0 among those that are not empty.
    pub fn row(&self, index: usize) -> TableRow<'_> {
        let span = &self.rows[index];
        let (first, end) = (span.cells.start as usize, span.cells.end as usize);
        TableRow {
            line: span.line as usize,
            blanks_above: span.blanks_above as usize,
            text: &self.text,
            start: first.checked_sub(1).map_or(0, |before| self.ends[before]),
            ends: &self.ends[first..end],
        }
    }

    /// The rows from the one at `index` to the last.
    pub fn rows_from(&self, index: usize) -> impl ExactSizeIterator<Item = TableRow<'_>> + Clone {
        (index..self.height()).map(|index| self.row(index))
    }

    /// The index of the first of the [`TOP_ROWS`] that passes a test, such as naming a needed column.
    pub fn find_header(&self, is_header: impl Fn(TableRow) -> bool) -> Option<usize> {
        self.rows_from(0).take(TOP_ROWS).position(is_header)
    }

    /// The index of the first row below any titles: the first that is over half as full as most rows are.
    pub fn below_titles(&self) -> usize {
        let filled = self.rows_from(0).take(TOP_ROWS).map(|row| row.filled()).sorted().collect_vec();
        self.find_header(|row| 2 * row.filled() > filled[filled.len() / 2]).unwrap_or(0)
    }

    /// A fault in one row.
    pub fn fault(&self, row: TableRow, cause: impl ToString) -> Error {
        Error::at_line(&self.name, row.line, cause)
    }

    /// Drops every row outside a range.
    pub fn keep_rows(&mut self, kept: Range<usize>) {
        self.rows.truncate(kept.end);
        self.rows.drain(..kept.start);
    }

    /// The numbers of cells and of bytes that it holds.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.ends.len(), self.text.len())
    }

    /// Puts a new row in the place of a range of rows, which may be empty.
    pub(super) fn replace_rows(&mut self, range: Range<usize>, line: usize, cells: &[String]) -> Result<()> {
        cells.iter().try_for_each(|cell| self.push_cell(cell))?;
        self.blanks = 0;
        self.end_row(line);
        let row = self.rows.pop();
        self.rows.splice(range, row);
        Ok(())
    }

    pub(super) fn push_cell(&mut self, cell: &str) -> Result<()> {
        let cell = composed(cell.trim());
        self.check_room(1, cell.len())?;
        self.text.push_str(&cell);
        self.ends.push(self.text.len() as u32);
        Ok(())
    }

    /// Pushes a whole row. Most rows of numbers have nothing to trim or compose, and are copied in one piece.
    pub(super) fn push_record(&mut self, record: &csv::StringRecord) -> Result<()> {
        let whole = record.as_slice();
        // A fold and not `all`, whose early exit keeps the loop from being vectorised.
        if !whole.bytes().fold(true, |is_plain, byte| is_plain & byte.is_ascii_graphic()) {
            return record.iter().try_for_each(|cell| self.push_cell(cell));
        }
        self.check_room(record.len(), whole.len())?;
        let mut end = self.text.len() as u32;
        self.text.push_str(whole);
        self.ends.extend(record.as_byte_record().iter().map(|cell| {
            end += cell.len() as u32;
            end
        }));
        Ok(())
    }

    fn check_room(&self, cells: usize, bytes: usize) -> Result<()> {
        let fits = self.ends.len() + cells <= CELLS && self.text.len() + bytes <= limits::FILE_BYTES;
        if fits { Ok(()) } else { Err(too_large(&self.name)) }
    }

    /// The number of cells pushed since the last row ended.
    pub(super) fn open_cells(&self) -> usize {
        self.ends.len() - self.open
    }

    /// Makes a row of the open cells, or drops them if all are blank.
    pub(super) fn end_row(&mut self, line: usize) {
        if self.ends[..self.open].last().map_or(0, |&end| end as usize) == self.text.len() {
            self.ends.truncate(self.open);
            self.blanks += 1;
        } else {
            let blanks_above = std::mem::take(&mut self.blanks) as u32;
            self.rows.push(RowSpan {
                line: line as u32,
                blanks_above,
                cells: self.open as u32..self.ends.len() as u32,
            });
            self.open = self.ends.len();
        }
    }
}

pub(super) fn too_large(name: &str) -> Error {
    let (cells, megabytes) = (grouped(CELLS), limits::FILE_BYTES >> 20);
    Error::in_file(name, format!("the table is past the limit of {cells} cells or {megabytes} MB"))
}
