//! A matrix with a row for each graph, in the formats that other tools read.

use std::io::{self, BufWriter, Write};

use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

use super::{Cell, Table};
use crate::graph::{Dataset, Term};

/// A file format for a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, EnumString, VariantArray)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    /// Comma-separated text.
    Csv,
    /// NumPy's array file, of 64-bit floats.
    Npy,
    /// LIBSVM's text format; for kernel values, its precomputed one.
    Libsvm,
}

/// What the columns of [`Numbers`] are.
pub enum Columns {
    /// Named features.
    Named(Vec<String>),
    /// Kernel values with this many graphs.
    Graphs(usize),
}

/// A row of numbers for each graph of a set. The rows are made as they are written.
pub struct Numbers {
    columns: Columns,
    /// Each graph's number and class code.
    graphs: Vec<(usize, Option<String>)>,
    /// Each graph's class as the number that LIBSVM needs.
    targets: Vec<String>,
    row: Box<dyn Fn(usize) -> Vec<f64>>,
}

impl Numbers {
    /// The rows of a dataset's graphs, where `classes` are those of the set that a model is trained on.
    pub fn new(
        dataset: &Dataset,
        classes: &[Term],
        columns: Columns,
        row: impl Fn(usize) -> Vec<f64> + 'static,
    ) -> Self {
        let are_numbers = classes.iter().all(|class| class.code.parse::<i32>().is_ok());
        let target = |class: &Term| {
            let by_name = classes.iter().position(|known| known.name == class.name);
            let place = by_name.or_else(|| classes.iter().position(|known| known.code == class.code))?;
            Some(if are_numbers { classes[place].code.clone() } else { (place + 1).to_string() })
        };
        let each = || {
            (0..dataset.graphs.len()).map(|graph| (dataset.records[graph].number, dataset.class_of(graph)))
        };
        Self {
            columns,
            graphs: each().map(|(number, class)| (number, class.map(|class| class.code.clone()))).collect(),
            targets: each().map(|(_, class)| class.and_then(target).unwrap_or_else(|| "0".into())).collect(),
            row: Box::new(row),
        }
    }

    /// Named features under `graph,class`, or kernel values with no header.
    pub fn table(self) -> Table<'static> {
        let Self { columns, graphs, row, .. } = self;
        let Columns::Named(names) = columns else { return Table::bare((0..graphs.len()).map(row)) };
        let rows = graphs.into_iter().enumerate().map(move |(graph, (number, class))| {
            [number.into(), class.into()].into_iter().chain(row(graph).into_iter().map(Cell::from)).collect()
        });
        Table::new(["graph".to_owned(), "class".to_owned()].into_iter().chain(names), rows)
    }

    /// Writes the matrix.
    pub fn write(self, format: Format, to: impl Write) -> io::Result<()> {
        let mut to = BufWriter::new(to);
        match format {
            Format::Csv => self.table().write_csv(&mut to)?,
            Format::Npy => self.write_npy(&mut to)?,
            Format::Libsvm => self.write_libsvm(&mut to)?,
        }
        to.flush()
    }

    /// Version 1.0 of NumPy's format, whose header is padded so that the data starts at a multiple of 64 bytes.
    fn write_npy(&self, mut to: impl Write) -> io::Result<()> {
        let width = match &self.columns {
            Columns::Named(names) => names.len(),
            Columns::Graphs(count) => *count,
        };
        const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
        let header = format!(
            "{{'descr': '<f8', 'fortran_order': False, 'shape': ({}, {width}, ), }}",
            self.graphs.len()
        );
        let before = MAGIC.len() + size_of::<u16>();
        let padded = (before + header.len() + 1).next_multiple_of(64) - before - 1;
        to.write_all(MAGIC)?;
        to.write_all(&(padded as u16 + 1).to_le_bytes())?;
        writeln!(to, "{header:padded$}")?;
        (0..self.graphs.len()).flat_map(&self.row).try_for_each(|value| to.write_all(&value.to_le_bytes()))
    }

    /// A precomputed kernel's row starts with its serial number, and must spell out its zeros.
    fn write_libsvm(&self, mut to: impl Write) -> io::Result<()> {
        let is_kernel = matches!(self.columns, Columns::Graphs(_));
        for (graph, target) in self.targets.iter().enumerate() {
            write!(to, "{target}")?;
            if is_kernel {
                write!(to, " 0:{}", graph + 1)?;
            }
            for (column, value) in
                (1..).zip((self.row)(graph)).filter(|&(_, value)| is_kernel || value != 0.0)
            {
                write!(to, " {column}:{}", Cell::Number(value).exported())?;
            }
            writeln!(to)?;
        }
        Ok(())
    }
}
