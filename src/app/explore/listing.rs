//! The table of all graphs: which are listed, in what order, and their rows.

use std::cmp::Ordering;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{GraphInfo, fields::Field};
use crate::{
    Result,
    app::{Session, Settings},
    base::{Ordered, Shape},
    exec::Executor,
    graph::Dataset,
    write::Table,
};

/// The bounds of a numeric field, ends included.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct FieldRange {
    pub key: String,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

/// Which graphs to list, and in what order. A graph must meet every condition that is given.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default)]
pub struct ListQuery {
    /// A graph's number, or a part of any of its values, in any letter case.
    pub search: String,
    pub class: Option<u32>,
    pub range: Option<FieldRange>,
    /// A shape that the graph contains.
    pub shape: Option<Shape>,
    /// The label of that shape's root, or any.
    pub root: Option<u32>,
    /// The key of the field to sort by. Missing values come last either way.
    pub sort: Option<String>,
    pub descending: bool,
}

/// One graph's line of the table.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct GraphRow {
    pub about: GraphInfo,
    /// The key and the text of each field that was asked for.
    pub cells: Vec<(String, String)>,
}

impl GraphRow {
    pub fn new(dataset: &Dataset, index: usize, keys: &[String]) -> Self {
        let cell =
            |key: &String| Some((key.clone(), Field::named(dataset, key)?.cell(dataset, index).to_string()));
        Self { about: GraphInfo::new(dataset, index), cells: keys.iter().filter_map(cell).collect() }
    }
}

/// Every field of some graphs.
pub fn graph_table<'a>(dataset: &'a Dataset, indices: &'a [u32]) -> Table<'a> {
    let fields = Field::all(dataset);
    let header = fields.iter().map(|field| field.title(dataset)).collect_vec();
    let known = indices.iter().map(|&index| index as usize).filter(|&index| index < dataset.graphs.len());
    Table::new(
        header,
        known.map(move |index| fields.iter().map(|field| field.cell(dataset, index)).collect()),
    )
}

impl Session {
    /// The indices of the graphs that meet a query. Unless it sorts them, the closest names come first.
    pub async fn list(
        &self,
        executor: &Executor,
        settings: &Settings,
        query: &ListQuery,
    ) -> Result<Vec<u32>> {
        let dataset = self.dataset();
        let mut listed = search(executor, dataset, &query.search).await?;
        if let Some(class) = query.class {
            listed.retain(|&graph| dataset.records[graph].class() == Some(class));
        }
        if let Some(FieldRange { key, min, max }) = &query.range
            && let Some(field) = Field::named(dataset, key)
        {
            let range = min.unwrap_or(f64::NEG_INFINITY)..=max.unwrap_or(f64::INFINITY);
            listed
                .retain(|&graph| field.number(dataset, graph).is_some_and(|number| range.contains(&number)));
        }
        if let Some(shape) = query.shape {
            let shapes = settings.shapes.for_graphs().iter().copied().chain([shape]).ordered().dedup();
            let counts = self.counts(executor, &shapes.collect_vec()).await?;
            listed.retain(|&graph| {
                let sums = counts[graph].by_label(shape, dataset.graphs[graph].labels());
                sums.iter().any(|sum| query.root.is_none_or(|root| root == sum.0))
            });
        }
        match query.sort.as_deref().and_then(|key| Field::named(dataset, key)) {
            Some(field) if field.is_numeric() => {
                sort(&mut listed, query.descending, |graph| field.number(dataset, graph), f64::total_cmp);
            }
            Some(field) => {
                let text = |graph| field.text(dataset, graph).map(str::to_lowercase);
                sort(&mut listed, query.descending, text, String::cmp);
            }
            None => {}
        }
        Ok(listed.into_iter().map(|graph| graph as u32).collect())
    }
}

async fn search(executor: &Executor, dataset: &Dataset, text: &str) -> Result<Vec<usize>> {
    let text = text.trim().to_lowercase();
    let all = 0..dataset.graphs.len();
    if text.is_empty() {
        return Ok(all.collect());
    }
    let fields = Field::all(dataset).into_iter().filter(|field| !field.is_numeric()).collect_vec();
    let holds_text = |graph: usize| {
        let mut values = fields.iter().filter_map(|field| field.text(dataset, graph));
        Ok(values.any(|value| value.to_lowercase().contains(&text)))
    };
    let found = executor.each("Searching", all.map(|_| 50 * fields.len()), holds_text).await?;
    let numbered = text.parse().ok().and_then(|number: usize| {
        Some(dataset.index_of(number)).filter(|&graph| dataset.records[graph].number == number)
    });
    let others = found.into_iter().positions(|is_found| is_found);
    Ok(numbered.into_iter().chain(dataset.search(&text)).chain(others).unique().collect())
}

/// Ties stay in file order.
fn sort<T>(
    graphs: &mut Vec<usize>,
    descending: bool,
    value: impl Fn(usize) -> Option<T>,
    compare: impl Fn(&T, &T) -> Ordering,
) {
    let keyed = graphs.iter().map(|&graph| (value(graph), graph)).ordered_by(|a, b| {
        let order = match (&a.0, &b.0) {
            (Some(a), Some(b)) if descending => compare(b, a),
            (Some(a), Some(b)) => compare(a, b),
            (a, b) => a.is_none().cmp(&b.is_none()),
        };
        order.then(a.1.cmp(&b.1))
    });
    *graphs = keyed.map(|(_, graph)| graph).collect();
}
