//! Folds given in a table, so that a comparison with other software can use the very same ones.

use std::{collections::BTreeMap, rc::Rc};

use itertools::Itertools;

use super::experiment::Experiment;
use crate::{
    Error, Result,
    app::Settings,
    base::format::{counted, grouped},
    graph::Dataset,
    model::{Folds, TrainingSet, class_sizes},
    read::{
        File,
        table::{TableRow, TextTable},
    },
};

/// The fold of each graph of a dataset, for each repeat's number.
type FoldsByRepeat = BTreeMap<u32, BTreeMap<usize, u32>>;

impl Experiment {
    /// An experiment on the folds in a file.
    ///
    /// The file has a column `fold` and, optionally, `graph` and `repeat`; or it is a bare list of folds.
    /// Without `graph`, each repeat has a row for every graph, in order. Graphs that it omits are left out.
    pub fn with_folds(dataset: &Rc<Dataset>, file: &File, settings: &Settings) -> Result<Self> {
        let given = read(&TextTable::read(file)?, dataset)?;
        let fault = |cause: String| Error::in_file(&file.name, cause);
        let is_listed = |index: usize| given.values().any(|folds| folds.contains_key(&index));
        let training_set = TrainingSet::new(dataset, &is_listed, &settings.classify, settings.seed.seed)?;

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
            if !(0..folds.count()).all(|fold| trains_two_classes(&training_set, &folds, fold)) {
                return Err(fault("every fold must leave graphs of two classes or more to train on".into()));
            }
            repeats.push(folds);
        }
        let omitted =
            (0..dataset.graphs.len()).filter(|&it| dataset.records[it].class().is_some() && !is_listed(it));
        let left_out = match omitted.count() {
            0 => String::new(),
            graphs => format!(" Left out for having no fold there: {}.", counted(graphs, "graph")),
        };
        let (folds, times) = (counted(repeats[0].count(), "fold"), counted(repeats.len(), "repeat"));
        let note = format!("{} gives {folds} and {times}.{left_out}", file.name);
        Self::new(training_set.into(), &settings.cross_validation(), repeats, Some(note), Default::default())
    }
}

fn trains_two_classes(training_set: &TrainingSet, folds: &Folds, fold: usize) -> bool {
    let classes =
        folds.split(fold).0.into_iter().map(|graph| training_set.targets.classes()[graph]).collect_vec();
    class_sizes(&classes).into_iter().filter(|&size| size > 0).count() >= 2
}

fn read(table: &TextTable, dataset: &Dataset) -> Result<FoldsByRepeat> {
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

    let mut given = FoldsByRepeat::new();
    for row in table.rows_from(first_row) {
        let folds = given.entry(repeat.map_or(Ok(1), |column| whole(row, column, "repeat"))?).or_default();
        let index = match graph {
            Some(column) => {
                let number = whole(row, column, "graph")? as usize;
                let unknown =
                    |_| table.fault(row, format!("there is no graph {number}; graphs are numbered from 1"));
                dataset.records.binary_search_by_key(&number, |record| record.number).map_err(unknown)?
            }
            None => folds.len(),
        };
        if folds.insert(index, whole(row, fold, "fold")?).is_some() {
            return Err(table.fault(row, "this graph has a fold already"));
        }
    }
    let graphs = dataset.graphs.len();
    match given.values().find(|folds| graph.is_none() && folds.len() != graphs) {
        Some(folds) => Err(fault(&format!(
            "it has {} for {} graphs; without a column named graph there must be one for each",
            counted(folds.len(), "row"),
            grouped(graphs)
        ))),
        None if given.is_empty() => Err(fault("there are no rows under the header")),
        None => Ok(given),
    }
}
