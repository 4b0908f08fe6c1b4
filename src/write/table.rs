use std::{borrow::Cow, fmt, io};

use super::chunks::Chunks;
use crate::{
    base::format::{grouped, rounded},
    exec::run_blocking,
};

/// One value in a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// No value.
    Empty,
    /// Words, which may come from a user's file.
    Text(String),
    /// An exact count.
    Count(u128),
    /// A measurement.
    Number(f64),
}

macro_rules! cells_from {
    ($($type:ty => |$value:ident| $cell:expr,)*) => {$(
        impl From<$type> for Cell {
            fn from($value: $type) -> Self {
                $cell
            }
        }
    )*};
}

cells_from! {
    &str => |text| Self::Text(text.into()),
    String => |text| Self::Text(text),
    u128 => |count| Self::Count(count),
    usize => |count| Self::Count(count as u128),
    f64 => |number| if number.is_finite() { Self::Number(number) } else { Self::Empty },
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

impl Cell {
    /// The cell as a file holds it: numbers in full, and text that a spreadsheet will not run.
    pub(super) fn exported(&self) -> Cow<'_, str> {
        match self {
            Self::Empty => "".into(),
            Self::Text(text) => escape_formula(text),
            Self::Count(count) => count.to_string().into(),
            Self::Number(number) if *number == 0.0 => "0".into(),
            Self::Number(number) if (1e-5..1e16).contains(&number.abs()) => number.to_string().into(),
            Self::Number(number) => format!("{number:e}").into(),
        }
    }
}

/// The cell as a reader sees it on the page.
impl fmt::Display for Cell {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) => to.write_str(text),
            Self::Count(count) => to.write_str(&grouped(count)),
            Self::Number(number) => to.write_str(&rounded(*number, 6)),
        }
    }
}

/// Puts an apostrophe before text that a spreadsheet would take for a formula. A class such as `-1` is safe.
fn escape_formula(text: &str) -> Cow<'_, str> {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_number = text.parse().is_ok_and(f64::is_finite);
    if is_formula && !is_number { format!("'{text}").into() } else { text.into() }
}

/// Rows under a header. The rows are made as they are read, so a large table is never held whole.
pub struct Table<'a> {
    /// The columns' names; empty for a bare matrix.
    pub header: Vec<String>,
    /// The rows.
    pub rows: Box<dyn Iterator<Item = Vec<Cell>> + 'a>,
}

impl<'a> Table<'a> {
    /// A table from its columns' names and its rows.
    pub fn new(
        header: impl IntoIterator<Item = impl ToString>,
        rows: impl IntoIterator<Item = Vec<Cell>> + 'a,
    ) -> Self {
        Self {
            header: header.into_iter().map(|name| name.to_string()).collect(),
            rows: Box::new(rows.into_iter()),
        }
    }

    /// Adds a last column that has the same text in every row.
    pub fn with_constant(mut self, name: &str, text: &str) -> Self {
        let cell = Cell::from(text);
        self.header.push(name.into());
        let rows = self.rows.map(move |mut row| {
            row.push(cell.clone());
            row
        });
        Self { header: self.header, rows: Box::new(rows) }
    }

    /// Rows of numbers with no header.
    pub fn bare<R: IntoIterator<Item = f64>>(rows: impl Iterator<Item = R> + 'a) -> Self {
        Self { header: Vec::new(), rows: Box::new(rows.map(|row| row.into_iter().map(Cell::from).collect())) }
    }

    /// The table as CSV.
    pub fn csv(self) -> Chunks<'a> {
        let header = self.header.into_iter().map(Cell::Text).collect::<Vec<_>>();
        let rows = std::iter::once(header).filter(|names| !names.is_empty()).chain(self.rows);
        let mut encoder = csv_core::Writer::new();
        Chunks::new(Vec::new(), rows, move |row, buffer| write_record(&mut encoder, &row, buffer))
    }

    /// The whole CSV file in one blocking call, for a table that is small or on the page's own thread.
    pub fn into_csv(self) -> crate::Result<Vec<u8>> {
        run_blocking(async |executor| self.csv().download(executor).await)
    }

    pub fn write_csv(self, to: impl io::Write) -> io::Result<()> {
        self.csv().write(to)
    }
}

fn write_record(encoder: &mut csv_core::Writer, row: &[Cell], buffer: &mut Vec<u8>) {
    // The encoder writes into room that is made for it: at most every byte twice, within quotation marks.
    let mut append = |room: usize, encode: &mut dyn FnMut(&mut [u8]) -> usize| {
        let start = buffer.len();
        buffer.resize(start + room, 0);
        let written = encode(&mut buffer[start..]);
        buffer.truncate(start + written);
    };
    for (column, cell) in row.iter().enumerate() {
        if column > 0 {
            append(2, &mut |room| encoder.delimiter(room).1);
        }
        let text = cell.exported();
        append(2 * text.len() + 2, &mut |room| encoder.field(text.as_bytes(), room).2);
    }
    append(4, &mut |room| encoder.terminator(room).1);
}
