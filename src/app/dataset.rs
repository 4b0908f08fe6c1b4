//! A dataset that the page has open, with the caches of every view of it. They are freed together.

use std::{cell::OnceCell, rc::Rc};

use serde::Serialize;

use super::{Session, classify::ClassifierCache, edit::Editor, market::MarketSession};
use crate::{
    Error, Result,
    base::{Guess, Note},
    graph::Dataset,
    read::{self, Data, TrainingFormat},
    timeline::simulate,
};

#[derive(Clone)]
pub enum OpenDataset {
    Graphs(Rc<OpenGraphs>),
    Prices(Rc<MarketSession>),
}

pub struct OpenGraphs {
    pub session: Rc<Session>,
    editor: OnceCell<Editor>,
    classifiers: OnceCell<ClassifierCache>,
}

/// What the page needs to know of a dataset that it has just opened.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DatasetInfo {
    #[cfg_attr(feature = "bindings", tsify(type = "'graphs' | 'prices'"))]
    kind: &'static str,
    name: String,
    summary: Vec<Note>,
    guesses: Vec<Guess>,
    /// What `readBeside` needs to read new graphs as these were read.
    format: TrainingFormat,
    /// Each graph's number in its files.
    numbers: Vec<usize>,
    /// Whether any graph has a name.
    named: bool,
    /// The names of the node labels.
    labels: Vec<String>,
    /// The node labels as they read in a sentence.
    label_titles: Vec<String>,
    /// The names of the classes.
    classes: Vec<String>,
    /// The classes as the files write them.
    codes: Vec<String>,
    /// The further columns, which a figure can be coloured by.
    columns: Vec<String>,
}

impl OpenDataset {
    pub fn new(data: Data) -> Self {
        match data {
            Data::Graphs(dataset) => Self::Graphs(Rc::new(OpenGraphs {
                session: Rc::new(Session::new(dataset)),
                editor: OnceCell::new(),
                classifiers: OnceCell::new(),
            })),
            Data::Prices(table) => Self::Prices(Rc::new(MarketSession::new(table))),
        }
    }

    pub fn simulated(seed: u32) -> Self {
        Self::Prices(Rc::new(MarketSession::new(simulate(seed)).simulated_from(seed)))
    }

    pub fn graphs(self) -> Result<Rc<OpenGraphs>> {
        match self {
            Self::Graphs(graphs) => Ok(graphs),
            Self::Prices(_) => Err(Error::refused("this dataset holds prices, not graphs")),
        }
    }

    pub fn market(self) -> Result<Rc<MarketSession>> {
        match self {
            Self::Graphs(_) => Err(Error::refused("this dataset holds graphs, not prices")),
            Self::Prices(market) => Ok(market),
        }
    }

    pub fn info(&self) -> DatasetInfo {
        match self {
            Self::Graphs(graphs) => graphs.info(),
            Self::Prices(market) => {
                let table = market.history().table();
                DatasetInfo {
                    kind: "prices",
                    name: table.name.clone(),
                    summary: table.summary(),
                    guesses: table.guesses.clone(),
                    ..DatasetInfo::default()
                }
            }
        }
    }
}

impl OpenGraphs {
    pub fn dataset(&self) -> &Rc<Dataset> {
        self.session.dataset()
    }

    pub fn editor(&self) -> &Editor {
        self.editor.get_or_init(|| Editor::new(Rc::clone(&self.session)))
    }

    pub fn classifiers(&self) -> &ClassifierCache {
        self.classifiers.get_or_init(|| ClassifierCache::new(Rc::clone(self.dataset())))
    }

    fn info(&self) -> DatasetInfo {
        let dataset = self.dataset();
        let columns = dataset.columns.iter().filter(|column| !column.is_names());
        DatasetInfo {
            kind: "graphs",
            name: dataset.name.clone(),
            summary: read::summary_of_graphs(dataset),
            guesses: dataset.guesses.clone(),
            format: TrainingFormat::of(dataset),
            numbers: dataset.records.iter().map(|record| record.number).collect(),
            named: dataset.records.iter().any(|record| record.name.is_some()),
            labels: dataset.labels.iter().map(|label| label.name.clone()).collect(),
            label_titles: dataset.labels.iter().map(|label| label.title("label")).collect(),
            classes: dataset.classes.iter().map(|class| class.name.clone()).collect(),
            codes: dataset.classes.iter().map(|class| class.code.clone()).collect(),
            columns: columns.map(|column| column.name.clone()).collect(),
        }
    }
}
