use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use itertools::Itertools;

use super::{
    Cohort, Score, Variant,
    grid::{KernelKey, kernel_key},
    jobs::{TrySplits, seconds_per_split},
};
use crate::{
    Result,
    base::words::grouped,
    classify::{COSTS, Distances, Folds, Trials, Validation, Verdict, class_sizes},
    pipeline::{Work, compare},
    settings::{ClassWeights, Protocol, Settings},
    write::Table,
};

/// Past this ratio of the largest class to the smallest, an unweighted SVM learns to name the majority.
const MOST_IMBALANCE: usize = 4;
/// The memory for the verdicts of earlier runs.
const KEPT_BYTES: usize = 100 << 20;
const MOST_KEPT: usize = 200;

/// A cohort with its folds. Every method that it scores meets the same folds.
pub struct Experiment {
    /// The graphs.
    pub cohort: Rc<Cohort>,
    /// Their classes and folds.
    pub validation: Validation,
    /// What a reader should know of the graphs, folds and weights, in sentences.
    pub notes: Vec<String>,
    /// The latest kernels' trials, oldest first.
    kept: RefCell<VecDeque<(KernelKey, Rc<Trials>)>>,
}

impl Experiment {
    /// Seeded stratified folds: fewer than asked for if a class would be missing from some.
    pub(super) fn stratified(cohort: Rc<Cohort>, settings: &Settings) -> Self {
        let sizes = class_sizes(&cohort.class_of);
        let smallest = sizes.iter().position_min().unwrap_or(0);
        let asked = settings.classify.fold_count as usize;
        let count = asked.min(sizes[smallest]);
        let note = (count < asked).then(|| {
            let class = &cohort.classes[smallest].name;
            format!("Class {class} has only {count} graphs, so there are {count} folds instead of {asked}.")
        });
        let deal = |repeat| Folds::stratified(&cohort.class_of, count, settings.chance.seed, repeat);
        let repeats = (0..settings.classify.repeats.into()).map(deal).collect();
        Self::new(cohort, repeats, note, settings)
    }

    pub(super) fn new(
        cohort: Rc<Cohort>,
        repeats: Vec<Folds>,
        note: Option<String>,
        settings: &Settings,
    ) -> Self {
        let sizes = class_sizes(&cohort.class_of);
        let (smallest, largest) = sizes.into_iter().minmax().into_option().unwrap_or_default();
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
        Self {
            validation: Validation {
                classes: cohort.class_of.clone(),
                repeats,
                weighted,
                seed: settings.chance.seed,
            },
            notes: cohort.notes.iter().cloned().chain(note).chain(weighting).collect(),
            cohort,
            kept: RefCell::default(),
        }
    }

    /// Scores the method of the settings under their protocol. Trials made before are not made again.
    pub async fn score(self: &Rc<Self>, work: &Work, settings: &Settings) -> Result<Score> {
        let score = self.score_as(work, settings, &settings.features.method.to_string()).await?;
        work.finished("classify");
        Ok(score)
    }

    /// As [`Experiment::score`], with progress reported under `subject`.
    pub(super) async fn score_as(
        self: &Rc<Self>,
        work: &Work,
        settings: &Settings,
        subject: &str,
    ) -> Result<Score> {
        let protocol = settings.classify.protocol;
        let trials = self.search(work, settings, protocol, subject).await?;
        Ok(Score {
            experiment: Rc::clone(self),
            method: settings.features.method,
            protocol,
            variants: Variant::all(settings),
            outcome: self.validation.outcome(&trials.iter().map(Rc::as_ref).collect_vec(), protocol),
        })
    }

    /// Roughly how long one thread would spend on the SVMs that [`Experiment::score`] still needs.
    pub fn seconds(&self, settings: &Settings) -> f64 {
        let splits = self.validation.splits(settings.classify.protocol).len();
        let missing = |variant: Variant| {
            splits.saturating_sub(self.kept(&kernel_key(&variant.applied(settings))).len())
        };
        Variant::all(settings).into_iter().map(missing).sum::<usize>() as f64
            * seconds_per_split(&self.validation)
    }

    /// `graph,repeat,fold`, all counted from 1.
    pub fn fold_table(self: &Rc<Self>) -> Table<'static> {
        let this = Rc::clone(self);
        let row = move |(repeat, graph): (usize, usize)| {
            let fold = this.validation.repeats[repeat].of_graph()[graph] as usize;
            vec![this.cohort.dataset().records[graph].number.into(), (repeat + 1).into(), (fold + 1).into()]
        };
        Table::new(["graph", "repeat", "fold"], self.repeats_by_graphs().map(row))
    }

    pub(super) fn repeats_by_graphs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..self.validation.repeats.len()).cartesian_product(0..self.validation.classes.len())
    }

    /// The trials of each of the method's variants. Only one Gram matrix is held at a time.
    pub(super) async fn search(
        &self,
        work: &Work,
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
            all.push(self.trials(work, &variant.applied(settings), protocol, &stage).await?);
        }
        Ok(all)
    }

    async fn trials(
        &self,
        work: &Work,
        settings: &Settings,
        protocol: Protocol,
        stage: &str,
    ) -> Result<Rc<Trials>> {
        let key = kernel_key(settings);
        let mut trials = self.kept(&key);
        let mut missing = self.validation.splits(protocol);
        missing.retain(|split| !trials.contains_key(split));
        if missing.is_empty() {
            return Ok(trials);
        }
        let job = self.job(work, settings).await?;
        let seconds = vec![seconds_per_split(&self.validation); missing.len()];
        let merge =
            |places, tried| Rc::make_mut(&mut trials).extend(part(&missing, places).into_iter().zip(tried));
        let ended = work.spread(stage, &job, &seconds, |places| part(&missing, places), merge).await;
        // Kept even if cancelled, so that the next run goes on from here.
        self.keep(key, Rc::clone(&trials));
        ended.map(|()| trials)
    }

    pub(super) async fn job(&self, work: &Work, settings: &Settings) -> Result<TrySplits> {
        let model = self.cohort.session.model(work, settings).await?;
        let gram =
            compare::gram(work, &model.comparer, &model.embedding.vectors.iter().collect_vec()).await?;
        Ok(TrySplits { distances: Distances::of(&gram)?, validation: self.validation.clone() })
    }

    fn kept(&self, key: &KernelKey) -> Rc<Trials> {
        self.kept
            .borrow()
            .iter()
            .find(|kept| kept.0 == *key)
            .map(|kept| Rc::clone(&kept.1))
            .unwrap_or_default()
    }

    fn keep(&self, key: KernelKey, trials: Rc<Trials>) {
        let verdicts = self.validation.classes.len() * self.validation.repeats.len() * COSTS.len();
        let room = (KEPT_BYTES / (verdicts * size_of::<Verdict>())).clamp(1, MOST_KEPT);
        let mut kept = self.kept.borrow_mut();
        kept.retain(|kept| kept.0 != key);
        if kept.len() >= room {
            kept.pop_front();
        }
        kept.push_back((key, trials));
    }
}

fn part<T: Clone>(all: &[T], places: std::ops::Range<usize>) -> Vec<T> {
    all[places].to_vec()
}
