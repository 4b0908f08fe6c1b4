use std::rc::Rc;

use itertools::Itertools;

use crate::{
    Error, Result,
    app::Session,
    base::{
        limits,
        words::{counted, grouped},
    },
    graph::{Dataset, Term},
    model::{class_sizes, stratified_sample},
    settings::Settings,
};

/// Each pair of classes needs an SVM, and so many classes are more likely a measurement.
const MOST_CLASSES: usize = 100;
/// The sample that is offered beside the largest, since time grows with the square of the size.
const QUICK_SAMPLE: usize = 2_000;

/// The graphs of a dataset that classifiers are trained and scored on.
pub struct TrainingSet {
    /// Their places in the whole dataset, ascending.
    pub places: Vec<usize>,
    /// The classes among them, which [`crate::model::Prediction::class`] counts.
    pub classes: Vec<Term>,
    /// Which graphs were left out and why, in sentences.
    pub notes: Vec<String>,
    /// Each one's class.
    pub(super) class_of: Vec<u32>,
    /// A session of these graphs alone, so that no other graph shapes the kernel, and so that a search over
    /// parameters does not displace what the whole dataset's session holds.
    pub(super) session: Session,
}

impl TrainingSet {
    /// The graphs at the `wanted` places that have a class, or a sample of them if the settings ask for one.
    pub(super) fn new(
        dataset: &Rc<Dataset>,
        wanted: impl Fn(usize) -> bool,
        settings: &Settings,
    ) -> Result<Self> {
        let class_at = |place: usize| dataset.records[place].class();
        let classes_at = |places: &[usize]| places.iter().filter_map(|&place| class_at(place)).collect_vec();
        let mut notes = Vec::new();
        let unclassed = dataset.records.iter().filter(|record| record.class().is_none()).count();
        if unclassed > 0 {
            notes.push(format!("Left out of training for having no class: {}.", counted(unclassed, "graph")));
        }
        let mut places =
            (0..dataset.graphs.len()).filter(|&it| wanted(it) && class_at(it).is_some()).collect_vec();

        let sizes = class_sizes(&classes_at(&places));
        let with_size = |sized: fn(usize) -> bool| sizes.iter().positions(|&size| sized(size)).collect_vec();
        let (lone, kept) = (with_size(|size| size == 1), with_size(|size| size > 1));
        check_classes(dataset, &lone, &kept)?;
        if !lone.is_empty() {
            let names = lone.iter().map(|&class| &dataset.classes[class].name).join(", ");
            notes.push(format!(
                "Left out, since a class of one graph cannot be both learnt and tested: {names}."
            ));
            places.retain(|&place| class_at(place).is_some_and(|class| sizes[class as usize] > 1));
        }

        if let Some(size) = sample_size(places.len(), settings)? {
            notes.push(format!(
                "A stratified sample of {} of the {} graphs is used.",
                grouped(size),
                grouped(places.len())
            ));
            let least = (settings.classify.fold_count as usize).min(size / kept.len());
            let sample = stratified_sample(&classes_at(&places), size, least, settings.chance.seed);
            places = sample.into_iter().map(|pick| places[pick]).collect();
        }
        let renumbered = |class: u32| kept.partition_point(|&other| other < class as usize) as u32;
        let is_whole = places.len() == dataset.graphs.len();
        Ok(Self {
            classes: kept.iter().map(|&class| dataset.classes[class].clone()).collect(),
            class_of: classes_at(&places).into_iter().map(renumbered).collect(),
            session: Session::new(if is_whole { Rc::clone(dataset) } else { part(dataset, &places).into() }),
            places,
            notes,
        })
    }

    /// These graphs as a dataset. A part of a dataset has only the labels that occur in it, numbered afresh.
    pub fn dataset(&self) -> &Rc<Dataset> {
        self.session.dataset()
    }
}

/// The graphs at these places with only their own labels, so that any other counts as unseen.
pub(super) fn part(dataset: &Dataset, places: &[usize]) -> Dataset {
    let mut part = dataset.subset(places);
    let mut occurs = vec![false; dataset.labels.len()];
    part.graphs.iter().flat_map(|graph| graph.labels()).for_each(|&label| occurs[label as usize] = true);
    let used = occurs.into_iter().positions(|occurs| occurs).collect_vec();
    let renumbered = |&label: &u32| used.partition_point(|&other| other < label as usize) as u32;
    for graph in std::mem::take(&mut part.graphs) {
        let labels = graph.labels().iter().map(renumbered).collect();
        part.graphs.push(graph.relabeled(labels));
    }
    part.labels = used.iter().map(|&label| dataset.labels[label].clone()).collect();
    part
}

fn check_classes(dataset: &Dataset, lone: &[usize], kept: &[usize]) -> Result<()> {
    let name = &dataset.name;
    let reason = match (lone.len() + kept.len(), kept) {
        (0, _) => format!("no graph in {name} has a class, so there is nothing to learn"),
        (1, [only]) => {
            let class = &dataset.classes[*only].name;
            format!("{name} has only one class, {class}, and a classifier needs two to tell apart")
        }
        (classes, _) if classes > MOST_CLASSES => format!(
            "{name} has {} classes, and the limit is {MOST_CLASSES}: if they are measurements, group them first",
            grouped(classes)
        ),
        (_, [] | [_]) => {
            format!("{name} is too small to classify: two classes must each have two graphs or more")
        }
        _ => return Ok(()),
    };
    Err(Error::refused(reason))
}

/// The size of the sample to draw, if any. One is never drawn unasked.
fn sample_size(graphs: usize, settings: &Settings) -> Result<Option<usize>> {
    match settings.classify.sample {
        None if graphs > limits::EXACT_GRAM => Err(Error::Undecided {
            preview: None,
            question: format!(
                "{} graphs have a class, and an SVM takes at most {}. How large a stratified sample should be used?",
                grouped(graphs),
                grouped(limits::EXACT_GRAM)
            ),
            setting: "sample".into(),
            options: [QUICK_SAMPLE, limits::EXACT_GRAM].map(|size| size.to_string()).into(),
        }),
        asked => Ok(asked.map(|size| size as usize).filter(|&size| size < graphs)),
    }
}
