//! A matrix with a row for each graph, in the formats that other tools read.

use std::{
    io::{self, BufWriter, Write},
    rc::Rc,
};

use rustc_hash::FxHashMap;
use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

use super::{
    identity::{ClassText, NameColumns},
    table::{Cell, Table},
};
use crate::{
    base::Note,
    graph::{Category, Dataset, Target},
};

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
    Features(Vec<String>),
    /// The three principal axes.
    Axes,
    /// Kernel values with this many graphs.
    Graphs(usize),
}

/// A row of numbers for each graph of a set. The rows are made as they are written.
pub struct Numbers {
    dataset: Rc<Dataset>,
    columns: Columns,
    /// The LIBSVM label of each of the dataset's classes, unless the training set lacks that class.
    libsvm_labels: Vec<Option<i64>>,
    /// The LIBSVM label of a graph without a class, which no class has.
    no_class: i64,
    row: Box<dyn Fn(usize) -> Vec<f64>>,
}

impl Numbers {
    /// The rows of a dataset's graphs, where `classes` are those of the set that a model is trained on.
    pub fn new(
        dataset: Rc<Dataset>,
        classes: &[Category],
        columns: Columns,
        row: impl Fn(usize) -> Vec<f64> + 'static,
    ) -> Self {
        let codes: Option<Vec<i64>> =
            classes.iter().map(|class| class.code.parse::<i32>().ok().map(i64::from)).collect();
        let labels = codes.unwrap_or_else(|| (1..=classes.len() as i64).collect());
        let by = |key: fn(&Category) -> &str| -> FxHashMap<&str, i64> {
            classes.iter().map(key).zip(labels.iter().copied()).collect()
        };
        let (by_name, by_code) = (by(|class| &class.name), by(|class| &class.code));
        let label = |class: &Category| by_name.get(&*class.name).or(by_code.get(&*class.code)).copied();
        let no_class = if labels.contains(&0) { labels.iter().min().map_or(0, |least| least - 1) } else { 0 };
        Self {
            libsvm_labels: dataset.classes.iter().map(label).collect(),
            no_class,
            dataset,
            columns,
            row: Box::new(row),
        }
    }

    fn graph_count(&self) -> usize {
        self.dataset.graphs.len()
    }

    fn libsvm_label(&self, graph: usize) -> Option<f64> {
        match self.dataset.records[graph].target? {
            Target::Class(class) => self.libsvm_labels[class as usize].map(|label| label as f64),
            Target::Value(value) => Some(value),
        }
    }

    /// Says which LIBSVM label the graphs without a class get, if there are any.
    pub fn libsvm_note(&self) -> Option<Note> {
        let count = (0..self.graph_count()).filter(|&graph| self.libsvm_label(graph).is_none()).count();
        (count > 0).then(|| {
            Note::warning(format!("graphs without a class, written with the label {}", self.no_class), count)
        })
    }

    /// Features or axes between `graph,class` and the graph's name, or kernel values with no header.
    pub fn table(self, class_text: ClassText) -> Table<'static> {
        let Self { dataset, columns, row, .. } = self;
        let graphs = 0..dataset.graphs.len();
        let (headings, names) = match columns {
            Columns::Graphs(_) => return Table::bare(graphs.map(row)),
            Columns::Features(headings) => (headings, NameColumns::of(&dataset)),
            Columns::Axes => {
                (["pc1", "pc2", "pc3"].map(String::from).into(), NameColumns::of(&dataset).always_named())
            }
        };
        let rows = graphs.map(move |graph| {
            let record = &dataset.records[graph];
            let class = dataset.class_of(graph).map_or(Cell::Empty, |class| class_text.of(class));
            names.row(
                [record.number.into(), class]
                    .into_iter()
                    .chain(row(graph).into_iter().map(Cell::from))
                    .collect(),
                record,
            )
        });
        Table::new(names.header(["graph".to_owned(), "class".to_owned()].into_iter().chain(headings)), rows)
    }

    pub fn write(self, format: Format, class_text: ClassText, to: impl Write) -> io::Result<()> {
        let mut to = BufWriter::new(to);
        match format {
            Format::Csv => self.table(class_text).write_csv(&mut to)?,
            Format::Npy => self.write_npy(&mut to)?,
            Format::Libsvm => self.write_libsvm(&mut to)?,
        }
        to.flush()
    }

    /// Version 1.0 of NumPy's format, whose header is padded so that the data starts at a multiple of 64 bytes.
    fn write_npy(&self, mut to: impl Write) -> io::Result<()> {
        let width = match &self.columns {
            Columns::Features(headings) => headings.len(),
            Columns::Axes => 3,
            Columns::Graphs(count) => *count,
        };
        const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
        let header = format!(
            "{{'descr': '<f8', 'fortran_order': False, 'shape': ({}, {width}, ), }}",
            self.graph_count()
        );
        let before = MAGIC.len() + size_of::<u16>();
        let padded = (before + header.len() + 1).next_multiple_of(64) - before - 1;
        to.write_all(MAGIC)?;
        to.write_all(&(padded as u16 + 1).to_le_bytes())?;
        writeln!(to, "{header:padded$}")?;
        (0..self.graph_count()).flat_map(&self.row).try_for_each(|value| to.write_all(&value.to_le_bytes()))
    }

    /// A precomputed kernel's row starts with its serial number, and must spell out its zeros.
    fn write_libsvm(&self, mut to: impl Write) -> io::Result<()> {
        let is_kernel = matches!(self.columns, Columns::Graphs(_));
        for graph in 0..self.graph_count() {
            write!(to, "{}", self.libsvm_label(graph).unwrap_or(self.no_class as f64))?;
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
