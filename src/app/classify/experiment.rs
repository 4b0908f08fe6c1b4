use std::{ops::Range, rc::Rc};

use itertools::Itertools;

use super::{
    Score, TrainingSet, Variant,
    grid::{KernelKey, kernel_key},
    jobs::{TrySplits, seconds_per_split},
    recent::Recent,
};
use crate::{
    Result,
    app::{baseline, compare},
    base::words::grouped,
    exec::Executor,
    graphlet,
    model::{COSTS, Distances, Folds, Outcome, Prediction, Trials, Validation, class_sizes},
    settings::{ClassWeights, Protocol, Settings},
    write::Table,
};

/// Past this ratio of the largest class to the smallest, an unweighted SVM learns to name the majority.
const MOST_IMBALANCE: usize = 4;
/// The memory for the trials of earlier runs.
const TRIAL_BYTES: usize = 100 << 20;
/// Enough for every method and every ablation, under both protocols.
const MOST_KEPT: usize = 400;

/// A cohort with its folds. Every method that it scores meets the same folds.
pub struct Experiment {
    /// The graphs.
    pub training_set: Rc<TrainingSet>,
    /// Their classes and folds.
    pub validation: Validation,
    /// What a reader should know of the graphs, folds and weights, in sentences.
    pub notes: Vec<String>,
    trials: Recent<KernelKey, Rc<Trials>>,
    outcomes: Recent<(KernelKey, Protocol), Rc<Outcome>>,
    /// How long each method took, where a caller with a clock has said.
    pub(super) times: Recent<KernelKey, f64>,
}

impl Experiment {
    /// Seeded stratified folds: fewer than asked for if a class would be missing from some.
    pub(super) fn stratified(training_set: Rc<TrainingSet>, settings: &Settings) -> Self {
        let sizes = class_sizes(&training_set.class_of);
        let smallest = sizes.iter().position_min().unwrap_or(0);
        let asked = settings.classify.fold_count as usize;
        let count = asked.min(sizes[smallest]);
        let note = (count < asked).then(|| {
            let class = &training_set.classes[smallest].name;
            format!("Class {class} has only {count} graphs, so there are {count} folds instead of {asked}.")
        });
        let deal = |repeat| Folds::stratified(&training_set.class_of, count, settings.chance.seed, repeat);
        let repeats = (0..settings.classify.repeats.into()).map(deal).collect();
        Self::new(training_set, repeats, note, settings)
    }

    pub(super) fn new(
        training_set: Rc<TrainingSet>,
        repeats: Vec<Folds>,
        note: Option<String>,
        settings: &Settings,
    ) -> Self {
        let classes = training_set.class_of.clone();
        let (smallest, largest) =
            class_sizes(&classes).into_iter().minmax().into_option().unwrap_or_default();
        let chosen = settings.classify.class_weights.map(|weights| weights == ClassWeights::Balanced);
        let weighted = chosen.unwrap_or(largest > MOST_IMBALANCE * smallest);
        let weighting = weighted.then(|| {
            format!(
                "The largest class has {} graphs and the smallest {}, so C is weighted by inverse class size and \
                 parameters are chosen by balanced accuracy.",
                grouped(largest),
                grouped(smallest),
            )
        });
        let bytes_per_kernel = classes.len() * repeats.len() * COSTS.len() * size_of::<Prediction>();
        Self {
            validation: Validation { classes, repeats, weighted, seed: settings.chance.seed },
            notes: training_set.notes.iter().cloned().chain(note).chain(weighting).collect(),
            training_set,
            trials: Recent::with_room((TRIAL_BYTES / bytes_per_kernel).min(MOST_KEPT)),
            outcomes: Recent::with_room(MOST_KEPT),
            times: Recent::with_room(MOST_KEPT),
        }
    }

    /// Scores the method of the settings under their protocol. Trials made before are not made again.
    pub async fn score(self: &Rc<Self>, executor: &Executor, settings: &Settings) -> Result<Score> {
        let score = self.score_as(executor, settings, &settings.features.method.to_string()).await?;
        executor.finished("classify");
        Ok(score)
    }

    /// As [`Experiment::score`], with progress reported under `subject`.
    pub(super) async fn score_as(
        self: &Rc<Self>,
        executor: &Executor,
        settings: &Settings,
        subject: &str,
    ) -> Result<Score> {
        if let Some(score) = self.known(settings) {
            return Ok(score);
        }
        let asked = settings.classify.protocol;
        let trials = self.search(executor, settings, asked, subject).await?;
        // The trials of either protocol are enough for `best`.
        for protocol in [Protocol::Best, asked].into_iter().dedup() {
            let outcome = self.validation.outcome(&trials.iter().map(Rc::as_ref).collect_vec(), protocol);
            self.outcomes.put((kernel_key(settings), protocol), outcome.into());
        }
        Ok(self.known(settings).expect("kept just above"))
    }

    /// The score for these settings, if it has been computed lately.
    pub fn known(self: &Rc<Self>, settings: &Settings) -> Option<Score> {
        let protocol = settings.classify.protocol;
        Some(Score {
            outcome: self.outcomes.get(&(kernel_key(settings), protocol))?,
            experiment: Rc::clone(self),
            method: settings.features.method,
            protocol,
            variants: Variant::all(settings),
        })
    }

    /// Roughly how long one thread would take to score those of `runs` that are not known.
    pub fn seconds<'a>(self: &Rc<Self>, runs: impl IntoIterator<Item = &'a Settings>) -> f64 {
        let dataset = self.training_set.dataset();
        let (mut seconds, mut shapes) = (0.0, Vec::new());
        for settings in runs.into_iter().filter(|settings| self.known(settings).is_none()) {
            let splits =
                self.validation.splits(settings.classify.protocol).len() * Variant::all(settings).len();
            seconds += splits as f64 * seconds_per_split(&self.validation);
            match settings.features.method {
                method if method.counts_graphlets() => shapes.extend(settings.counting.for_graphs()),
                method => seconds += baseline::seconds(dataset, method),
            }
        }
        // Shapes are counted once for all the runs.
        let shapes = shapes.into_iter().sorted().dedup().collect_vec();
        let graphs = dataset.graphs.iter().filter(|_| !shapes.is_empty());
        seconds + graphs.map(|graph| graphlet::seconds(graph, &shapes)).sum::<f64>()
    }

    /// `graph,repeat,fold`, all counted from 1.
    pub fn fold_table(self: &Rc<Self>) -> Table<'static> {
        let this = Rc::clone(self);
        let row = move |(repeat, graph): (usize, usize)| {
            let fold = this.validation.repeats[repeat].of_graph()[graph] as usize;
            vec![
                this.training_set.dataset().records[graph].number.into(),
                (repeat + 1).into(),
                (fold + 1).into(),
            ]
        };
        Table::new(["graph", "repeat", "fold"], self.repeats_by_graphs().map(row))
    }

    pub(super) fn repeats_by_graphs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..self.validation.repeats.len()).cartesian_product(0..self.validation.classes.len())
    }

    /// The trials of each of the method's variants. Only one Gram matrix is held at a time.
    pub(super) async fn search(
        &self,
        executor: &Executor,
        settings: &Settings,
        protocol: Protocol,
        subject: &str,
    ) -> Result<Vec<Rc<Trials>>> {
        let variants = Variant::all(settings);
        let mut all = Vec::new();
        for variant in &variants {
            let stage = match variants.len() {
                1 => format!("Cross-validating {subject}"),
                count => format!("Cross-validating {subject}, kernel {} of {count}", all.len() + 1),
            };
            all.push(self.trials(executor, &variant.applied(settings), protocol, &stage).await?);
        }
        Ok(all)
    }

    async fn trials(
        &self,
        executor: &Executor,
        settings: &Settings,
        protocol: Protocol,
        stage: &str,
    ) -> Result<Rc<Trials>> {
        let key = kernel_key(settings);
        let mut trials = self.trials.get(&key).unwrap_or_default();
        let mut missing = self.validation.splits(protocol);
        missing.retain(|split| !trials.contains_key(split));
        if missing.is_empty() {
            return Ok(trials);
        }
        let job = self.job(executor, settings).await?;
        let seconds = vec![seconds_per_split(&self.validation); missing.len()];
        let slice = |places: Range<usize>| missing[places].to_vec();
        let merge = |places, tried| Rc::make_mut(&mut trials).extend(slice(places).into_iter().zip(tried));
        let ended = executor.spread(stage, &job, &seconds, slice, merge).await;
        // Kept even if cancelled, so that the next run goes on from here.
        self.trials.put(key, Rc::clone(&trials));
        ended.map(|()| trials)
    }

    pub(super) async fn job(&self, executor: &Executor, settings: &Settings) -> Result<TrySplits> {
        let model = self.training_set.session.model(executor, settings).await?;
        let gram =
            compare::gram(executor, &model.index, &model.embedding.vectors.iter().collect_vec()).await?;
        Ok(TrySplits { distances: Distances::of(&gram)?, validation: self.validation.clone() })
    }
}
