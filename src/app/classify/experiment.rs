use std::{rc::Rc, sync::Arc};

use itertools::Itertools;

use super::store::{self, ScoreStore, StoredScore};
use crate::{
    Result,
    app::Settings,
    base::{Ordered, RecentValues},
    exec::Executor,
    graphlet,
    kernel::{GraphKernel, Uses},
    model::{
        CrossValidation, Folds, GridSearch, Outcome, RawPrediction, TrainingSet, TrialCache, Validation,
    },
    plot::classify::ScoreUnit,
    settings::Protocol,
    write::{NameColumns, Table},
};

/// The memory for the trials of earlier runs.
const TRIAL_BYTES: usize = 100 << 20;
/// The most kernels whose trials and times are cached: enough for every method and every ablation.
const MAX_KEPT: usize = 400;

/// A training set with its folds, and what has been scored on them. Every method gets the same folds.
pub struct Experiment {
    pub training_set: Arc<TrainingSet>,
    pub validation: Validation,
    /// What a reader should know of the graphs, folds and weights, in sentences.
    pub notes: Vec<String>,
    trials: TrialCache,
    scores: Rc<ScoreStore>,
    checksum: u32,
    /// The seconds spent on each kernel so far, cancelled runs included.
    times: RecentValues<GraphKernel, f64>,
}

impl Experiment {
    /// `note` says how the folds were made, if that is not as the settings ask.
    pub(super) fn new(
        training_set: Arc<TrainingSet>,
        plan: &CrossValidation,
        repeats: Vec<Folds>,
        note: Option<String>,
        scores: Rc<ScoreStore>,
    ) -> Result<Self> {
        let (validation, notes) = plan.validation(&training_set, repeats, note)?;
        let predictions =
            training_set.indices.len() * validation.repeats.len() * validation.learner.grid().len();
        Ok(Self {
            trials: TrialCache::with_capacity(
                (TRIAL_BYTES / predictions / size_of::<RawPrediction>()).min(MAX_KEPT),
            ),
            scores,
            checksum: store::checksum(&training_set, &validation.repeats),
            times: RecentValues::with_capacity(MAX_KEPT),
            training_set,
            validation,
            notes,
        })
    }

    /// How its scores are shown.
    pub fn unit(&self) -> ScoreUnit {
        if self.training_set.has_values() { ScoreUnit::Rmse } else { ScoreUnit::Accuracy }
    }

    pub(super) fn search<'a>(&'a self, executor: &'a Executor) -> GridSearch<'a> {
        GridSearch {
            executor,
            training_set: &self.training_set,
            validation: &self.validation,
            cache: &self.trials,
        }
    }

    /// The score of the settings' method and protocol, if it has been computed.
    pub(super) fn stored(&self, settings: &Settings) -> Option<StoredScore> {
        self.scores.get(&store::key(self.checksum, settings))
    }

    pub(super) fn known_outcome(&self, settings: &Settings) -> Option<Rc<Outcome>> {
        Some(self.stored(settings)?.outcome)
    }

    fn key_under(&self, protocol: Protocol, settings: &Settings) -> String {
        let mut settings = settings.clone();
        settings.classify.protocol = protocol;
        store::key(self.checksum, &settings)
    }

    /// Adds to the time spent on the method of the settings. A run that was cancelled counts too.
    pub fn spent(&self, settings: &Settings, seconds: f64) {
        let kernel = settings.graph_kernel();
        let total = self.times.get(&kernel).unwrap_or(0.0) + seconds;
        self.times.put(kernel, total);
        for key in [Protocol::Best, Protocol::Nested].map(|protocol| self.key_under(protocol, settings)) {
            if let Some(score) = self.scores.get(&key).filter(|score| score.seconds.is_none()) {
                self.scores.put(key, StoredScore { seconds: Some(total), ..score });
            }
        }
    }

    /// Cross-validates the settings' method under their protocol. `subject` is its name in the progress line.
    pub(super) async fn outcome(
        &self,
        executor: &Executor,
        settings: &Settings,
        subject: &str,
    ) -> Result<Rc<Outcome>> {
        if let Some(outcome) = self.known_outcome(settings) {
            return Ok(outcome);
        }
        let kernel = settings.graph_kernel();
        let asked = settings.classify.protocol;
        let trials = self.search(executor).trials(&kernel, &self.validation.splits(asked), subject).await?;
        // The trials of either protocol are enough for `best`.
        for protocol in [Protocol::Best, asked].into_iter().dedup() {
            let outcome = self.validation.outcome(&trials, protocol).into();
            self.scores.put(self.key_under(protocol, settings), StoredScore { outcome, seconds: None });
        }
        Ok(self.known_outcome(settings).expect("kept just above"))
    }

    /// Roughly how long one thread would take to score those of `runs` that are not known.
    pub fn seconds<'a>(&self, runs: impl IntoIterator<Item = &'a Settings>) -> f64 {
        let graphs = &self.training_set.dataset.graphs;
        let mut seconds = 0.0;
        let mut shapes = Vec::new();
        for settings in runs.into_iter().filter(|settings| self.known_outcome(settings).is_none()) {
            let kernel = settings.graph_kernel();
            let variants = self.training_set.variants(&kernel).len() as f64;
            seconds += variants * self.validation.seconds(settings.classify.protocol)
                + kernel.method().measure_seconds(graphs);
            if kernel.method().uses(Uses::Shapes) {
                shapes.extend_from_slice(kernel.shapes.for_graphs());
            }
        }
        // Shapes are counted once for all the runs.
        let shapes = shapes.into_iter().ordered().dedup().collect_vec();
        seconds
            + graphs
                .iter()
                .filter(|_| !shapes.is_empty())
                .map(|graph| graphlet::seconds(graph, &shapes))
                .sum::<f64>()
    }

    /// `graph,repeat,fold`, all counted from 1, then the graph's name.
    pub fn fold_table(&self) -> Table<'_> {
        let dataset = &self.training_set.dataset;
        let names = NameColumns::of(dataset);
        let row = move |(repeat, graph): (usize, usize)| {
            let record = &dataset.records[graph];
            let fold = self.validation.repeats[repeat].of_graph()[graph] as usize;
            names.row(vec![record.number.into(), (repeat + 1).into(), (fold + 1).into()], record)
        };
        Table::new(names.header(["graph", "repeat", "fold"]), self.repeats_by_graphs().map(row))
    }

    pub(super) fn repeats_by_graphs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..self.validation.repeats.len()).cartesian_product(0..self.training_set.indices.len())
    }
}
