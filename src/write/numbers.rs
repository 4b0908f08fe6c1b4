//! A matrix with a row for each graph, in the formats that other tools read.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

use super::{
    chunks::Chunks,
    identity::{ClassText, NameColumns},
    table::{Cell, Table},
};
use crate::{
    Error, Result,
    base::{
        Note,
        format::{grouped, rounded},
    },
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

/// Gives one graph's row.
type RowOf<T> = Box<dyn Fn(usize) -> Vec<T>>;

/// What [`Numbers`] holds for each graph.
pub enum Rows {
    /// Named features, as the columns and values that are not zero.
    Features(Vec<String>, RowOf<(u32, f64)>),
    /// The three principal axes.
    Axes(RowOf<f64>),
    /// Kernel values with this many graphs.
    Kernel(usize, RowOf<f64>),
}

impl Rows {
    fn width(&self) -> usize {
        match self {
            Self::Features(names, _) => names.len(),
            Self::Axes(_) => 3,
            Self::Kernel(graphs, _) => *graphs,
        }
    }

    fn dense(&self, graph: usize) -> Vec<f64> {
        match self {
            Self::Features(names, row) => {
                let mut values = vec![0.0; names.len()];
                row(graph).into_iter().for_each(|(column, value)| values[column as usize] = value);
                values
            }
            Self::Axes(row) | Self::Kernel(_, row) => row(graph),
        }
    }

    /// The entries that LIBSVM's format lists. A precomputed kernel must spell out its zeros.
    fn listed(&self, graph: usize) -> Vec<(u32, f64)> {
        match self {
            Self::Features(_, row) => row(graph),
            Self::Axes(row) => (0..).zip(row(graph)).filter(|&(_, value)| value != 0.0).collect(),
            Self::Kernel(_, row) => (0..).zip(row(graph)).collect(),
        }
    }
}

/// A row of numbers for each graph of a set. The rows are made as they are written.
pub struct Numbers {
    dataset: Rc<Dataset>,
    rows: Rows,
    /// The LIBSVM label of each of the dataset's classes, unless the training set lacks that class.
    libsvm_labels: Vec<Option<i64>>,
    /// The LIBSVM label of a graph without a class, which no class has.
    no_class: i64,
}

impl Numbers {
    /// The rows of a dataset's graphs, where `classes` are those of the set that a model is trained on.
    pub fn new(dataset: Rc<Dataset>, classes: &[Category], rows: Rows) -> Self {
        let codes: Option<Vec<i64>> =
            classes.iter().map(|class| class.code.parse::<i32>().ok().map(i64::from)).collect();
        let labels = codes
            .filter(|codes| codes.iter().all_unique())
            .unwrap_or_else(|| (1..=classes.len() as i64).collect());
        let by = |key: fn(&Category) -> &str| -> FxHashMap<&str, i64> {
            classes.iter().map(key).zip(labels.iter().copied()).collect()
        };
        let (by_name, by_code) = (by(|class| &class.name), by(|class| &class.code));
        let label = |class: &Category| by_name.get(&*class.name).or(by_code.get(&*class.code)).copied();
        let no_class = if labels.contains(&0) { labels.iter().min().map_or(0, |least| least - 1) } else { 0 };
        Self { libsvm_labels: dataset.classes.iter().map(label).collect(), no_class, dataset, rows }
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
        let Self { dataset, rows, .. } = self;
        let graphs = 0..dataset.graphs.len();
        let (headings, names) = match &rows {
            Rows::Kernel(..) => return Table::bare(graphs.map(move |graph| rows.dense(graph))),
            Rows::Features(headings, _) => (headings.clone(), NameColumns::of(&dataset)),
            Rows::Axes(_) => {
                (["pc1", "pc2", "pc3"].map(String::from).into(), NameColumns::of(&dataset).always_named())
            }
        };
        let rows = graphs.map(move |graph| {
            let record = &dataset.records[graph];
            let class = dataset.class_of(graph).map_or(Cell::Empty, |class| class_text.of(class));
            let values = rows.dense(graph).into_iter().map(Cell::from);
            names.row([record.number.into(), class].into_iter().chain(values).collect(), record)
        });
        Table::new(names.header(["graph".to_owned(), "class".to_owned()].into_iter().chain(headings)), rows)
    }

    /// The file in a format. One that spells out the zeros of features is refused if they take over `limit` bytes.
    pub fn file(self, format: Format, class_text: ClassText, limit: u64) -> Result<Chunks<'static>> {
        let (graphs, width) = (self.graph_count(), self.rows.width());
        let bytes_per_zero = if format == Format::Npy { size_of::<f64>() } else { "0,".len() };
        let bytes = graphs as u64 * width as u64 * bytes_per_zero as u64;
        match format {
            Format::Libsvm => Ok(self.libsvm()),
            _ if bytes > limit && matches!(self.rows, Rows::Features(..)) => Err(Error::TooLarge(format!(
                "{} graphs by {} features would take {} GB as {format}, most of it zeros: the format libsvm lists \
                 only the other values",
                grouped(graphs),
                grouped(width),
                rounded(bytes as f64 / 1e9, 2),
            ))),
            Format::Csv => Ok(self.table(class_text).csv()),
            Format::Npy => Ok(self.npy()),
        }
    }

    /// Version 1.0 of NumPy's format, whose header is padded so that the data starts at a multiple of 64 bytes.
    fn npy(self) -> Chunks<'static> {
        const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
        let (graphs, width) = (self.graph_count(), self.rows.width());
        let text = format!("{{'descr': '<f8', 'fortran_order': False, 'shape': ({graphs}, {width}, ), }}");
        let before = MAGIC.len() + size_of::<u16>();
        let padded = (before + text.len() + 1).next_multiple_of(64) - before - 1;
        let header =
            [MAGIC, &(padded as u16 + 1).to_le_bytes(), format!("{text:padded$}\n").as_bytes()].concat();
        Chunks::new(header, 0..graphs, move |graph, buffer| {
            buffer.extend(self.rows.dense(graph).into_iter().flat_map(f64::to_le_bytes));
        })
    }

    /// A precomputed kernel's row starts with its serial number.
    fn libsvm(self) -> Chunks<'static> {
        Chunks::new(Vec::new(), 0..self.graph_count(), move |graph, buffer| {
            let serial = matches!(self.rows, Rows::Kernel(..)).then(|| format!(" 0:{}", graph + 1));
            let entries = self.rows.listed(graph).into_iter().format_with("", |(column, value), write| {
                write(&format_args!(" {}:{}", column + 1, Cell::Number(value).exported()))
            });
            let label = self.libsvm_label(graph).unwrap_or(self.no_class as f64);
            buffer.extend(format!("{label}{}{entries}\n", serial.unwrap_or_default()).into_bytes());
        })
    }
}
