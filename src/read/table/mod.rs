//! Tables as people save them, as rows of text cells. The readers of graphs and of prices share them.

mod cells;
pub(super) mod date_column;
pub(super) mod dates;
pub(super) mod header;
mod text;
pub(super) mod times;
pub(super) mod values;
mod workbook;

pub use cells::{TOP_ROWS, TableRow, TextTable, composed, key};
pub(super) use workbook::{ALL_SHEETS, names_sheet, read as read_workbook, recognises as is_workbook};

use super::file::File;
use crate::{Error, Result};

impl TextTable {
    /// Reads text separated by commas, semicolons, tabs, bars or spaces, or a workbook's first sheet.
    pub fn read(file: &File) -> Result<Self> {
        if is_workbook(file) {
            return Ok(read_workbook(file, None)?.tables.swap_remove(0));
        }
        let table = text::read(file)?;
        if table.height() == 0 { Err(Error::in_file(&file.name, "the file is empty")) } else { Ok(table) }
    }
}
