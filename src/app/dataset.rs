//! A dataset that the page has open, with the caches of every view of it. They are freed together.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use serde::Serialize;

use super::{
    Session,
    classify::ModelCache,
    edit::Editor,
    explore,
    market::{TimelineInfo, TimelineSession},
};
use crate::{
    Error, Result,
    base::{Guess, Note},
    graph::{Column, Dataset},
    read::{self, Data, TrainingFormat},
};

#[derive(Clone)]
pub enum OpenDataset {
    Graphs(Rc<OpenGraphs>),
    Prices(Rc<TimelineSession>),
}

pub struct OpenGraphs {
    pub session: Rc<Session>,
    second_session: OnceCell<Session>,
    editor: OnceCell<Rc<Editor>>,
    /// The new graphs that were last asked about, under the id that the page gave them.
    new_graphs: RefCell<Option<(u32, Rc<Editor>)>>,
    models: OnceCell<ModelCache>,
    timeline: OnceCell<Rc<TimelineSession>>,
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
    /// What to call one graph, such as `molecule`.
    noun: &'static str,
    /// The columns of the table of all graphs.
    fields: Vec<explore::FieldInfo>,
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
    /// The columns whose values could group the graphs for a split.
    group_columns: Vec<String>,
    /// The columns whose values are too many to be classes.
    varied_columns: Vec<String>,
    /// The columns that could be a numeric target.
    numeric_columns: Vec<String>,
    /// What the numeric target is called, if there is one.
    target: Option<String>,
    /// Set where it can be followed over time.
    timeline: Option<TimelineInfo>,
}

impl OpenDataset {
    pub fn new(data: Data) -> Self {
        match data {
            Data::Graphs(dataset) => Self::Graphs(Rc::new(OpenGraphs {
                session: Rc::new(Session::new(dataset)),
                second_session: OnceCell::new(),
                editor: OnceCell::new(),
                new_graphs: RefCell::new(None),
                models: OnceCell::new(),
                timeline: OnceCell::new(),
            })),
            Data::Prices(table) => Self::Prices(Rc::new(TimelineSession::new(table))),
        }
    }

    pub fn simulated(seed: u32) -> Self {
        Self::Prices(Rc::new(TimelineSession::simulated(seed)))
    }

    pub fn graphs(self) -> Result<Rc<OpenGraphs>> {
        match self {
            Self::Graphs(graphs) => Ok(graphs),
            Self::Prices(_) => Err(Error::refused("this dataset holds prices, not graphs")),
        }
    }

    pub fn timeline(self) -> Rc<TimelineSession> {
        match self {
            Self::Graphs(graphs) => Rc::clone(graphs.timeline()),
            Self::Prices(market) => market,
        }
    }

    pub fn info(&self) -> DatasetInfo {
        match self {
            Self::Graphs(graphs) => graphs.info(),
            Self::Prices(market) => {
                let table = market.stocks().map(|stocks| stocks.table());
                DatasetInfo {
                    kind: "prices",
                    name: table.map(|table| table.name.clone()).unwrap_or_default(),
                    summary: table.map(|table| table.summary()).unwrap_or_default(),
                    guesses: table.map(|table| table.guesses.clone()).unwrap_or_default(),
                    timeline: Some(market.info()),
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

    /// A session keeps the results of one method, so a second map has its own.
    pub fn second_session(&self) -> &Session {
        self.second_session.get_or_init(|| Session::new(Rc::clone(self.dataset())))
    }

    /// The editor of the set's graphs, or of the new graphs that have this id.
    pub fn editor(&self, new_id: Option<u32>) -> Result<Rc<Editor>> {
        match (new_id, &*self.new_graphs.borrow()) {
            (None, _) => {
                Ok(Rc::clone(self.editor.get_or_init(|| Rc::new(Editor::new(Rc::clone(&self.session))))))
            }
            (Some(wanted), Some((id, editor))) if wanted == *id => Ok(Rc::clone(editor)),
            _ => Err(Error::refused("The new graph has not been read yet.")),
        }
    }

    /// Keeps new graphs to ask about, in the place of any earlier ones. Returns their numbers in their files.
    pub fn keep_new_graphs(&self, id: u32, new: Dataset) -> Result<Vec<usize>> {
        let numbers = new.records.iter().map(|record| record.number).collect();
        let editor = Editor::of_new_graphs(Rc::clone(&self.session), new)?;
        self.new_graphs.replace(Some((id, Rc::new(editor))));
        Ok(numbers)
    }

    pub fn models(&self) -> &ModelCache {
        self.models.get_or_init(|| ModelCache::new(Rc::clone(self.dataset())))
    }

    fn timeline(&self) -> &Rc<TimelineSession> {
        self.timeline.get_or_init(|| Rc::new(TimelineSession::of_graphs(Rc::clone(self.dataset()))))
    }

    fn info(&self) -> DatasetInfo {
        let dataset = self.dataset();
        // Graphs whose nodes have names, and which have nothing to predict, may be snapshots of one network.
        let may_be_snapshots = dataset.graphs.len() > 2
            && dataset.records.iter().all(|record| record.target.is_none() && !record.node_names.is_empty())
            && dataset.guessed("neighbourhoods").is_none();
        let columns = dataset.columns.iter().filter(|column| !column.is_names());
        DatasetInfo {
            kind: "graphs",
            name: dataset.name.clone(),
            summary: read::summary_of_graphs(dataset),
            guesses: dataset.guesses.clone(),
            format: TrainingFormat::of(dataset),
            numbers: dataset.records.iter().map(|record| record.number).collect(),
            noun: explore::noun(dataset),
            fields: explore::Field::all(dataset).into_iter().map(|field| field.info(dataset)).collect(),
            named: dataset.records.iter().any(|record| record.name.is_some()),
            labels: dataset.labels.iter().map(|label| label.name.clone()).collect(),
            label_titles: dataset.labels.iter().map(|label| label.title("label")).collect(),
            classes: dataset.classes.iter().map(|class| class.name.clone()).collect(),
            codes: dataset.classes.iter().map(|class| class.code.clone()).collect(),
            group_columns: column_names(dataset, Column::has_groups),
            varied_columns: column_names(dataset, |column| !column.has_classes()),
            numeric_columns: read::numeric_columns(dataset),
            target: dataset.has_values().then(|| dataset.target_name().into()),
            timeline: (dataset.timed.is_some() || may_be_snapshots).then(|| self.timeline().info()),
            columns: columns.map(|column| column.name.clone()).collect(),
        }
    }
}

fn column_names(dataset: &Dataset, is_wanted: fn(&Column) -> bool) -> Vec<String> {
    dataset.columns.iter().filter(|column| is_wanted(column)).map(|column| column.name.clone()).collect()
}
