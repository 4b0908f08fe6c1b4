//! A table of folds, so that a comparison with other software can use the very same ones.

use serde::{Deserialize, Serialize};

#[cfg(feature = "formats")]
use super::{
    file::File,
    table::{TableRow, TextTable},
};
#[cfg(feature = "formats")]
use crate::{Error, Result};

/// A file of folds, not yet checked against any dataset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoldTable {
    pub file: String,
    pub rows: Vec<FoldRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoldRow {
    pub line: usize,
    /// The graph's number. Without it, each repeat has a row for every graph, in order.
    pub graph: Option<u32>,
    pub repeat: u32,
    pub fold: u32,
}

#[cfg(feature = "formats")]
impl FoldTable {
    /// The file has a column `fold` and, optionally, `graph` and `repeat`; or it is a bare list of folds.
    pub fn read(file: &File) -> Result<Self> {
        let table = &TextTable::read(file)?;
        const FOLD: &[&str] = &["fold", "folds", "test fold"];
        let fault = |cause: &str| Error::in_file(&table.name, cause);
        let (first_row, fold, graph, repeat) = match table.find_header(|row| row.find(FOLD).is_some()) {
            Some(index) => {
                let header = table.row(index);
                let graph = header.find(&["graph", "graph id", "graph number"]);
                (index + 1, header.find(FOLD).unwrap_or(0), graph, header.find(&["repeat", "repetition"]))
            }
            None if table.rows_from(0).all(|row| row.filled() == 1) => (0, 0, None, None),
            None => {
                return Err(fault(
                    "there is no column named fold; the header should be graph,fold or graph,repeat,fold",
                ));
            }
        };
        let whole = |row: TableRow, column: usize, what: &str| {
            // Software that holds whole numbers as floats writes them as 3.0 or 3.000e+00.
            let number = row.get(column).parse().ok().filter(|&it: &f64| it == f64::from(it as u32));
            number
                .map(|it| it as u32)
                .ok_or_else(|| table.fault(row, format!("the {what} must be a whole number, 0 or more")))
        };

        let read = |row: TableRow| {
            Ok(FoldRow {
                line: row.line,
                graph: graph.map(|column| whole(row, column, "graph")).transpose()?,
                repeat: repeat.map_or(Ok(1), |column| whole(row, column, "repeat"))?,
                fold: whole(row, fold, "fold")?,
            })
        };
        let rows = table.rows_from(first_row).map(read).collect::<Result<Vec<_>>>()?;
        match rows.is_empty() {
            true => Err(fault("there are no rows under the header")),
            false => Ok(Self { file: file.name.clone(), rows }),
        }
    }
}
