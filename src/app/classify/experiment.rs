use std::{rc::Rc, sync::Arc};

use itertools::Itertools;

use crate::{
    Result,
    app::Settings,
    base::RecentValues,
    exec::Executor,
    graphlet,
    kernel::{GraphKernel, KernelVariant, Uses},
    model::{
        CrossValidation, Folds, GridSearch, Outcome, RawPrediction, TrainingSet, TrialCache, Validation,
    },
    settings::Protocol,
    write::Table,
};

/// The memory for the trials of earlier runs.
const TRIAL_BYTES: usize = 100 << 20;
/// Enough for every method and every ablation, under both protocols.
const MOST_KEPT: usize = 400;

/// A training set with its folds, and what has been scored on them. Every method gets the same folds.
pub struct Experiment {
    pub training_set: Arc<TrainingSet>,
    pub validation: Validation,
    /// What a reader should know of the graphs, folds and weights, in sentences.
    pub notes: Vec<String>,
    trials: TrialCache,
    outcomes: RecentValues<(GraphKernel, Protocol), Rc<Outcome>>,
    /// How many seconds each kernel took, as reported by a caller that has a clock.
    pub(super) times: RecentValues<GraphKernel, f64>,
}

impl Experiment {
    /// `note` says how the folds were made, if that is not as the settings ask.
    pub(super) fn new(
        training_set: Arc<TrainingSet>,
        plan: &CrossValidation,
        repeats: Vec<Folds>,
        note: Option<String>,
    ) -> Result<Self> {
        let (validation, notes) = plan.validation(&training_set, repeats, note)?;
        let predictions =
            training_set.indices.len() * validation.repeats.len() * validation.learner.grid().len();
        Ok(Self {
            trials: TrialCache::with_capacity(
                (TRIAL_BYTES / predictions / size_of::<RawPrediction>()).min(MOST_KEPT),
            ),
            outcomes: RecentValues::with_capacity(MOST_KEPT),
            times: RecentValues::with_capacity(MOST_KEPT),
            training_set,
            validation,
            notes,
        })
    }

    pub(super) fn search<'a>(&'a self, executor: &'a Executor) -> GridSearch<'a> {
        GridSearch {
            executor,
            training_set: &self.training_set,
            validation: &self.validation,
            cache: &self.trials,
        }
    }

    /// The outcome of the settings' method and protocol, if it has been computed lately.
    pub(super) fn known_outcome(&self, settings: &Settings) -> Option<Rc<Outcome>> {
        self.outcomes.get(&(settings.graph_kernel(), settings.classify.protocol))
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
            self.outcomes.put((kernel.clone(), protocol), self.validation.outcome(&trials, protocol).into());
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
            let splits =
                self.validation.splits(settings.classify.protocol).len() * KernelVariant::all(&kernel).len();
            seconds +=
                splits as f64 * self.validation.seconds_per_split() + kernel.method().measure_seconds(graphs);
            if kernel.method().uses(Uses::Shapes) {
                shapes.extend_from_slice(kernel.shapes.for_graphs());
            }
        }
        // Shapes are counted once for all the runs.
        let shapes = shapes.into_iter().sorted().dedup().collect_vec();
        seconds
            + graphs
                .iter()
                .filter(|_| !shapes.is_empty())
                .map(|graph| graphlet::seconds(graph, &shapes))
                .sum::<f64>()
    }

    /// `graph,repeat,fold`, all counted from 1.
    pub fn fold_table(&self) -> Table<'_> {
        let row = |(repeat, graph): (usize, usize)| {
            let fold = self.validation.repeats[repeat].of_graph()[graph] as usize;
            vec![
                self.training_set.dataset.records[graph].number.into(),
                (repeat + 1).into(),
                (fold + 1).into(),
            ]
        };
        Table::new(["graph", "repeat", "fold"], self.repeats_by_graphs().map(row))
    }

    pub(super) fn repeats_by_graphs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..self.validation.repeats.len()).cartesian_product(0..self.training_set.indices.len())
    }
}
