//! Activity cliffs: the most similar pairs of graphs that disagree.

use std::rc::Rc;

use itertools::Itertools;

use crate::{
    Error, Result,
    app::{Session, Settings},
    base::format::rounded,
    exec::Executor,
    graph::{Dataset, Target},
    model::{Estimate, similarity},
    write::{Cell, ClassText, Table},
};

/// How many pairs are listed.
const LISTED: usize = 100;

/// Pairs of graphs by their indices, each with its similarity, the most similar first.
pub struct Cliffs {
    pub dataset: Rc<Dataset>,
    pub pairs: Vec<([usize; 2], f64)>,
    /// How far two values must differ to disagree: their standard deviation over the set.
    least_gap: Option<f64>,
}

impl Session {
    pub async fn cliffs(&self, executor: &Executor, settings: &Settings) -> Result<Cliffs> {
        let dataset = self.dataset();
        let targets = dataset.targets().collect_vec();
        if targets.iter().all(Option::is_none) {
            return Err(Error::UnusableTargets(format!(
                "no graph in {} has a class or a value",
                dataset.name
            )));
        }
        let values = dataset.records.iter().filter_map(|record| record.value()).collect_vec();
        let least_gap =
            (!values.is_empty()).then(|| Estimate::of(&values).std_error * (values.len() as f64).sqrt());
        let disagree = |a: usize, b: usize| match (targets[a], targets[b]) {
            (Some(Target::Value(a)), Some(Target::Value(b))) => Some((a - b).abs()) > least_gap,
            (Some(a), Some(b)) => a != b,
            _ => false,
        };
        let gram = self.gram(executor, settings).await?;
        let diagonal = (0..gram.size()).map(|graph| gram.get(graph, graph)).collect_vec();
        let most_similar =
            |a: &([usize; 2], f64), b: &([usize; 2], f64)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
        let mut pairs = Vec::new();
        let add_row = |b: usize| {
            let pair = |a: usize| ([a, b], similarity(gram.get(b, a), diagonal[a], diagonal[b]));
            let more = (0..b).filter(|&a| disagree(a, b)).map(pair);
            pairs = std::mem::take(&mut pairs)
                .into_iter()
                .chain(more)
                .k_smallest_by(LISTED, most_similar)
                .collect();
            Ok(())
        };
        executor.each("Finding pairs that disagree", (0..gram.size()).map(|row| 10 * row), add_row).await?;
        Ok(Cliffs { dataset: Rc::clone(dataset), pairs, least_gap })
    }
}

impl Cliffs {
    /// A sentence that says when two graphs count as disagreeing.
    pub fn rule(&self) -> String {
        match self.least_gap {
            Some(gap) => format!(
                "The most similar pairs whose values differ by more than {}, the standard deviation of the set.",
                rounded(gap, 3)
            ),
            None => "The most similar pairs whose classes differ.".into(),
        }
    }

    /// `first,second,similarity`, then each graph's target, name and SMILES.
    pub fn table(&self, class_text: ClassText) -> Table<'_> {
        let records = &self.dataset.records;
        let row = move |&(pair, similarity): &([usize; 2], f64)| {
            let target = |graph: usize| match self.dataset.class_of(graph) {
                Some(class) => class_text.of(class),
                None => records[graph].value().into(),
            };
            let text = |text: &Option<String>| Cell::from(text.clone());
            let mut cells = Vec::from(pair.map(|graph| Cell::from(records[graph].number)));
            cells.push(similarity.into());
            cells.extend(pair.map(target));
            cells.extend(pair.map(|graph| text(&records[graph].name)));
            cells.extend(pair.map(|graph| text(&records[graph].smiles)));
            cells
        };
        let of_each = ["target", "name", "smiles"]
            .into_iter()
            .flat_map(|what| ["first", "second"].map(|which| format!("{which}_{what}")));
        Table::new(
            ["first", "second", "similarity"].map(String::from).into_iter().chain(of_each),
            self.pairs.iter().map(row),
        )
    }
}
