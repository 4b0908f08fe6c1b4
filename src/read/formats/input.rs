//! A file, or one sheet of it, that is ready for its reader.

use super::sniff::FileFormat;
use crate::read::{file::File, table::TextTable};

pub struct GraphInput<'a> {
    pub file: &'a File,
    pub content: InputContent,
}

pub enum InputContent {
    Format(FileFormat),
    Table(TextTable),
}

impl GraphInput<'_> {
    pub fn table(&self) -> Option<&TextTable> {
        if let InputContent::Table(table) = &self.content { Some(table) } else { None }
    }

    pub fn into_table(self) -> Option<TextTable> {
        if let InputContent::Table(table) = self.content { Some(table) } else { None }
    }

    /// The name of its sheet, in a workbook of several.
    pub fn tab(&self) -> Option<&str> {
        self.table()?.tab.as_deref()
    }
}
