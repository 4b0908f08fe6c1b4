//! The folds that a table gives a dataset.

use std::{collections::BTreeMap, rc::Rc};

use itertools::Itertools;

use crate::{
    Error, Result,
    base::format::{counted, grouped},
    graph::Dataset,
    model::{CrossValidation, Folds, Splitter, TrainingSet},
    read::FoldTable,
};

/// The fold of each graph of a dataset, for each repeat's number.
type FoldsByRepeat = BTreeMap<u32, BTreeMap<usize, u32>>;

/// The graphs that a table lists, their folds in each repeat, and a note on them.
pub(super) fn given_folds(
    dataset: &Rc<Dataset>,
    table: &FoldTable,
    plan: &CrossValidation,
) -> Result<(TrainingSet, Vec<Folds>, String)> {
    let given = by_repeat(table, dataset)?;
    let fault = |cause: String| Error::in_file(&table.file, cause);
    let is_listed = |index: usize| given.values().any(|folds| folds.contains_key(&index));
    let training_set = TrainingSet::new(dataset, &is_listed, &plan.params, plan.seed)?;

    let mut repeats: Vec<Folds> = Vec::new();
    for (repeat, folds) in &given {
        let fold_at = |index: &usize| {
            let number = dataset.records[*index].number;
            folds
                .get(index)
                .copied()
                .ok_or_else(|| fault(format!("graph {number} has no fold in repeat {repeat}")))
        };
        let folds = Folds::given(&training_set.indices.iter().map(fold_at).collect::<Result<Vec<_>>>()?);
        if repeats.first().is_some_and(|first| first.count() != folds.count()) {
            return Err(fault(format!("repeat {repeat} has another number of folds than the first")));
        }
        if !(0..folds.count()).all(|fold| leaves_enough(&training_set, &folds, fold)) {
            let needed = if training_set.has_values() { "two graphs" } else { "graphs of two classes" };
            return Err(fault(format!("every fold must leave {needed} or more to train on")));
        }
        if let Some(number) = split_group(&training_set, &plan.splitter, &folds) {
            return Err(fault(format!(
                "it parts graph {number} from others of its group, which the split forbids"
            )));
        }
        repeats.push(folds);
    }
    let omitted =
        dataset.targets().enumerate().filter(|&(index, target)| target.is_some() && !is_listed(index));
    let left_out = match omitted.count() {
        0 => String::new(),
        graphs => format!(" Left out for having no fold there: {}.", counted(graphs, "graph")),
    };
    let (folds, times) = (counted(repeats[0].count(), "fold"), counted(repeats.len(), "repeat"));
    Ok((training_set, repeats, format!("{} gives {folds} and {times}.{left_out}", table.file)))
}

fn leaves_enough(training_set: &TrainingSet, folds: &Folds, fold: usize) -> bool {
    let training = folds.split(fold).0;
    match training_set.has_values() {
        true => training.len() >= 2,
        false => !training_set.targets.strata(training.into_iter()).into_iter().all_equal(),
    }
}

/// The number of a graph that is not in the fold of the first of its group, if there is one.
fn split_group(training_set: &TrainingSet, splitter: &Splitter, folds: &Folds) -> Option<usize> {
    let Splitter::Grouped(groups) = splitter.subset(&training_set.indices) else { return None };
    let mut first = BTreeMap::new();
    let graph = groups
        .iter()
        .zip(folds.of_graph())
        .position(|(group, fold)| *first.entry(group).or_insert(fold) != fold)?;
    Some(training_set.dataset.records[graph].number)
}

fn by_repeat(table: &FoldTable, dataset: &Dataset) -> Result<FoldsByRepeat> {
    let mut given = FoldsByRepeat::new();
    for row in &table.rows {
        let fault = |cause: String| Error::at_line(&table.file, row.line, cause);
        let folds = given.entry(row.repeat).or_default();
        let index = match row.graph {
            Some(number) => dataset
                .records
                .binary_search_by_key(&(number as usize), |record| record.number)
                .map_err(|_| fault(format!("there is no graph {number}; graphs are numbered from 1")))?,
            None => folds.len(),
        };
        if folds.insert(index, row.fold).is_some() {
            return Err(fault("this graph has a fold already".into()));
        }
    }
    let graphs = dataset.graphs.len();
    let is_bare = table.rows.iter().any(|row| row.graph.is_none());
    match given.values().find(|folds| is_bare && folds.len() != graphs) {
        Some(folds) => Err(Error::in_file(
            &table.file,
            format!(
                "it has {} for {} graphs; without a column named graph there must be one for each",
                counted(folds.len(), "row"),
                grouped(graphs)
            ),
        )),
        None => Ok(given),
    }
}
