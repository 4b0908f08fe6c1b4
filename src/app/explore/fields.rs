//! What is known of each graph of a set, as the columns of a table.

use serde::Serialize;

use crate::{
    graph::{Column, Dataset, Record},
    write::Cell,
};

/// How many of a column's values are read to decide whether it holds numbers.
const SAMPLED_VALUES: usize = 1000;

/// One column of the table of all graphs.
#[derive(Clone, Copy)]
pub enum Field<'a> {
    Number,
    Name,
    Class,
    /// A target that is a number.
    Value,
    Nodes,
    Edges,
    Smiles,
    Column(&'a Column),
}

/// A [`Field`] as the page knows it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FieldInfo {
    /// Names it in requests and links.
    pub key: String,
    pub title: String,
    pub is_numeric: bool,
}

pub(super) fn parsed(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether a column only repeats data in the records: `is_in` holds for each value and its row's record.
fn is_copied(dataset: &Dataset, column: &Column, is_in: impl Fn(&str, &Record) -> bool) -> bool {
    column.values.iter().zip(&dataset.records).all(|(value, record)| is_in(value, record))
}

fn holds_target_values(dataset: &Dataset, column: &Column) -> bool {
    is_copied(dataset, column, |value, record| parsed(value) == record.value())
}

/// What to call one of the set's graphs.
pub fn noun(dataset: &Dataset) -> &'static str {
    if dataset.has_bonds() { "molecule" } else { "graph" }
}

impl<'a> Field<'a> {
    /// The fields that the set has. A column that only repeats the names, SMILES or targets is left out.
    pub fn all(dataset: &'a Dataset) -> Vec<Self> {
        let any = |has: fn(&Record) -> bool| dataset.records.iter().any(has);
        let has_values = dataset.has_values();
        let class_code =
            |record: &Record| record.class().map_or("", |class| &dataset.classes[class as usize].code);
        let repeats = |column: &Column| {
            is_copied(dataset, column, |value, record| Some(value) == record.name.as_deref())
                || is_copied(dataset, column, |value, record| Some(value) == record.smiles.as_deref())
                || is_copied(dataset, column, |value, record| value == class_code(record))
                || (has_values && holds_target_values(dataset, column))
        };
        let own = [
            (Self::Number, true),
            (Self::Name, any(|record| record.name.is_some())),
            (Self::Class, !dataset.classes.is_empty()),
            (Self::Value, has_values),
            (Self::Nodes, true),
            (Self::Edges, true),
            (Self::Smiles, any(|record| record.smiles.is_some() && record.smiles != record.name)),
        ];
        let own = own.into_iter().filter_map(|(field, is_present)| is_present.then_some(field));
        own.chain(dataset.columns.iter().filter(|column| !repeats(column)).map(Self::Column)).collect()
    }

    /// The field that has this key.
    pub fn named(dataset: &'a Dataset, key: &str) -> Option<Self> {
        let own =
            [Self::Number, Self::Name, Self::Class, Self::Value, Self::Nodes, Self::Edges, Self::Smiles];
        match key.strip_prefix("column:") {
            Some(name) => dataset.columns.iter().find(|column| column.name == name).map(Self::Column),
            None => own.into_iter().find(|field| field.key() == key),
        }
    }

    fn key(self) -> String {
        match self {
            Self::Number => "graph",
            Self::Name => "name",
            Self::Class => "class",
            Self::Value => "value",
            Self::Nodes => "nodes",
            Self::Edges => "edges",
            Self::Smiles => "smiles",
            Self::Column(column) => return format!("column:{}", column.name),
        }
        .into()
    }

    pub fn title(self, dataset: &Dataset) -> String {
        match self {
            Self::Value => dataset.target_name().into(),
            Self::Column(column) => column.name.clone(),
            _ => self.key(),
        }
    }

    /// Whether most of its values are numbers.
    pub fn is_numeric(self) -> bool {
        match self {
            Self::Number | Self::Value | Self::Nodes | Self::Edges => true,
            Self::Name | Self::Class | Self::Smiles => false,
            Self::Column(column) => {
                let given = column.values.iter().filter(|value| !value.is_empty()).take(SAMPLED_VALUES);
                given.map(|value| if parsed(value).is_some() { 1 } else { -1 }).sum::<i32>() > 0
            }
        }
    }

    pub fn info(self, dataset: &Dataset) -> FieldInfo {
        FieldInfo { key: self.key(), title: self.title(dataset), is_numeric: self.is_numeric() }
    }

    /// One graph's value as its file writes it, unless the field is computed or the value is missing.
    pub fn text(self, dataset: &'a Dataset, graph: usize) -> Option<&'a str> {
        let record = &dataset.records[graph];
        match self {
            Self::Name => record.name.as_deref(),
            Self::Class => dataset.class_of(graph).map(|class| &*class.name),
            Self::Smiles => record.smiles.as_deref(),
            Self::Column(column) => Some(&*column.values[graph]).filter(|value| !value.is_empty()),
            Self::Number | Self::Value | Self::Nodes | Self::Edges => None,
        }
    }

    pub fn cell(self, dataset: &'a Dataset, graph: usize) -> Cell {
        match self {
            Self::Number => dataset.records[graph].number.into(),
            Self::Value => dataset.records[graph].value().into(),
            Self::Nodes => dataset.graphs[graph].node_count().into(),
            Self::Edges => dataset.graphs[graph].edge_count().into(),
            _ => self.text(dataset, graph).into(),
        }
    }

    pub fn number(self, dataset: &'a Dataset, graph: usize) -> Option<f64> {
        match self.cell(dataset, graph) {
            Cell::Empty => None,
            Cell::Text(text) => parsed(&text),
            Cell::Count(count) => Some(count as f64),
            Cell::Number(number) => Some(number),
        }
    }
}
