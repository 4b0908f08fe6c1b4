//! The columns by which a reader recognises a graph in a table.

use super::table::Cell;
use crate::graph::{Category, Dataset, Record};

/// How a class is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassText {
    /// As in the data files, which is what scripts expect of the command line.
    Code,
    /// As the page shows it.
    Name,
}

impl ClassText {
    pub fn of(self, class: &Category) -> Cell {
        if self == Self::Code { class.code.as_str() } else { class.name.as_str() }.into()
    }
}

/// The last columns of a table with a row for each graph: `name` and `smiles`, where the set has them.
#[derive(Clone, Copy, Default)]
pub struct NameColumns {
    name: bool,
    smiles: bool,
}

impl NameColumns {
    pub fn of(dataset: &Dataset) -> Self {
        let any = |text: fn(&Record) -> &Option<String>| {
            dataset.records.iter().any(|record| text(record).is_some())
        };
        Self { name: any(|record| &record.name), smiles: any(|record| &record.smiles) }
    }

    /// Keeps the column `name` even if it is empty, for a table whose columns are fixed.
    pub fn always_named(self) -> Self {
        Self { name: true, ..self }
    }

    /// A table's own headings, followed by these.
    pub fn header(self, own: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
        let added = [self.name.then_some("name"), self.smiles.then_some("smiles")].into_iter().flatten();
        own.into_iter().map(|heading| heading.to_string()).chain(added.map(String::from)).collect()
    }

    /// A row's own cells, followed by its graph's.
    pub fn row(self, mut own: Vec<Cell>, record: &Record) -> Vec<Cell> {
        own.extend(self.name.then(|| record.name.clone().into()));
        own.extend(self.smiles.then(|| record.smiles.clone().into()));
        own
    }
}
