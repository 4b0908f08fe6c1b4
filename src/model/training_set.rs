use std::rc::Rc;

use itertools::Itertools;

use super::{
    folds::{class_sizes, stratified_sample},
    targets::Targets,
};
use crate::{
    Error, Result,
    base::format::{counted, grouped},
    graph::{Category, Dataset},
    kernel::{FeatureCache, GraphKernel, KernelVariant},
    settings::Classify,
};

/// Each pair of classes needs an SVM, and a column with more values than this is probably numeric.
const MAX_CLASSES: usize = 100;
/// The fewest graphs with a value that leave two to train on within a nested cross-validation of two folds.
const MIN_VALUES: usize = 6;

/// The graphs of a dataset that models are trained and scored on.
pub struct TrainingSet {
    /// Their indices in the whole dataset, ascending.
    pub indices: Vec<usize>,
    /// The classes among them, as `targets` numbers them.
    pub classes: Vec<Category>,
    pub targets: Targets,
    /// Which graphs were left out and why, in sentences.
    pub notes: Vec<String>,
    /// These graphs alone, with only their own labels, so that no other graph affects the kernel.
    pub dataset: Rc<Dataset>,
    pub features: FeatureCache,
}

impl TrainingSet {
    /// The `wanted` graphs that have a target, or a sample of them if the parameters ask for one.
    pub fn new(
        dataset: &Rc<Dataset>,
        wanted: &dyn Fn(usize) -> bool,
        params: &Classify,
        seed: u32,
    ) -> Result<Self> {
        let is_numeric = dataset.has_values();
        let mut notes = Vec::new();
        let missing = dataset.targets().filter(Option::is_none).count();
        if missing > 0 {
            let target = if is_numeric { "value" } else { "class" };
            notes
                .push(format!("Left out of training for having no {target}: {}.", counted(missing, "graph")));
        }
        let mut indices =
            dataset.targets().positions(|target| target.is_some()).filter(|&it| wanted(it)).collect_vec();
        let strata = |indices: &[usize]| {
            indices.iter().map(|&it| dataset.records[it].class().unwrap_or(0)).collect_vec()
        };

        let sizes = class_sizes(&strata(&indices));
        let with_size = |sized: fn(usize) -> bool| sizes.iter().positions(|&size| sized(size)).collect_vec();
        let single = with_size(|size| size == 1);
        let kept = with_size(|size| size > 1);
        if is_numeric {
            check_values(dataset, indices.len())?
        } else {
            check_classes(dataset, &single, &kept)?
        }
        if !single.is_empty() {
            let names = single.iter().map(|&class| &dataset.classes[class].name).join(", ");
            notes.push(format!(
                "Left out, since a class of one graph cannot be both learnt and tested: {names}."
            ));
            indices.retain(|&it| dataset.records[it].class().is_some_and(|class| sizes[class as usize] > 1));
        }

        if let Some(size) = params.sample.map(|size| size as usize).filter(|&size| size < indices.len()) {
            notes.push(format!(
                "A stratified sample of {} of the {} graphs is used.",
                grouped(size),
                grouped(indices.len())
            ));
            let least = (params.fold_count as usize).min(size / kept.len());
            indices = stratified_sample(&strata(&indices), size, least, seed)
                .into_iter()
                .map(|it| indices[it])
                .collect();
        }

        let renumbered = |class: u32| kept.partition_point(|&other| other < class as usize) as u32;
        let (classes, targets) = match is_numeric {
            true => (
                Vec::new(),
                Targets::Values(indices.iter().filter_map(|&it| dataset.records[it].value()).collect()),
            ),
            false => (
                kept.iter().map(|&class| dataset.classes[class].clone()).collect(),
                Targets::Classes(strata(&indices).into_iter().map(renumbered).collect()),
            ),
        };
        let is_whole = indices.len() == dataset.graphs.len();
        let dataset =
            if is_whole { Rc::clone(dataset) } else { dataset.subset_with_own_labels(&indices).into() };
        Ok(Self { indices, classes, targets, notes, dataset, features: FeatureCache::default() })
    }

    pub fn has_values(&self) -> bool {
        matches!(self.targets, Targets::Values(_))
    }

    /// A kernel as it is used to learn these targets.
    pub fn adapted(&self, kernel: &GraphKernel) -> GraphKernel {
        GraphKernel { for_values: self.has_values(), ..kernel.clone() }.canonical()
    }

    /// The variants of a kernel among which cross-validation chooses.
    pub fn variants(&self, kernel: &GraphKernel) -> Vec<KernelVariant> {
        KernelVariant::all(kernel, &self.dataset)
    }
}

fn check_values(dataset: &Dataset, graphs: usize) -> Result<()> {
    let too_few = || {
        Error::UnusableTargets(format!(
            "{} is too small to learn from: {MIN_VALUES} graphs or more must have a value",
            dataset.name
        ))
    };
    (graphs >= MIN_VALUES).then_some(()).ok_or_else(too_few)
}

fn check_classes(dataset: &Dataset, single: &[usize], kept: &[usize]) -> Result<()> {
    let name = &dataset.name;
    let reason = match (single.len() + kept.len(), kept) {
        (0, _) => format!("no graph in {name} has a class or a target, so there is nothing to learn"),
        (1, [only]) => {
            let class = &dataset.classes[*only].name;
            format!("{name} has only one class, {class}, and a classifier needs two to tell apart")
        }
        (classes, _) if classes > MAX_CLASSES => format!(
            "{name} has {} classes, and the limit is {MAX_CLASSES}: if they are measurements, make them the target",
            grouped(classes)
        ),
        (_, [] | [_]) => {
            format!("{name} is too small to classify: two classes must each have two graphs or more")
        }
        _ => return Ok(()),
    };
    Err(Error::UnusableTargets(reason))
}
