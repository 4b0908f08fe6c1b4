//! An SVM trained on a whole cohort, and its verdicts on new graphs.

use std::rc::Rc;

use itertools::Itertools;

use super::{
    ClassifierCache, Experiment, TrainingSet, Variant,
    jobs::{TrainOnAll, seconds_per_split},
    training_set::part,
};
use crate::{
    Error, Result,
    app::{MatchedGraphs, Model, compare},
    base::{
        Note,
        words::{counted, percent},
    },
    exec::Executor,
    graph::{Dataset, Term},
    model::{COSTS, Prediction, Svm},
    read::Data,
    settings::{Protocol, Settings},
    write::Table,
};

/// How many kernel values are held at once while predicting.
const VALUES_PER_BATCH: usize = 4_000_000;

/// An SVM with the kernel that it was trained on.
///
/// For one graph whose labels are numbered as in [`TrainingSet::dataset`], `model.embedding.encoder` gives its
/// vector, `model.index` that vector's kernel row, and [`Svm::classify`] the verdict.
pub struct Classifier {
    /// The training graphs, one for each value of a kernel row, and their classes.
    pub training_set: Rc<TrainingSet>,
    /// The settings of its kernel, with the chosen gamma or context depth in place.
    pub settings: Settings,
    /// That kernel, fitted to the training graphs.
    pub model: Rc<Model>,
    /// The machine.
    pub svm: Svm,
    /// The chosen parameters, in words.
    pub parameters: String,
}

/// A classifier's verdicts on some graphs.
pub struct Predictions {
    /// The classifier.
    pub classifier: Rc<Classifier>,
    /// The graphs, and how well their labels matched the training set's.
    pub matched: MatchedGraphs,
    /// One for each graph.
    pub predictions: Vec<Prediction>,
}

impl Experiment {
    /// Trains on the whole cohort, with the parameters that score best over all the folds.
    pub async fn classifier(&self, executor: &Executor, settings: &Settings) -> Result<Classifier> {
        let trials =
            self.search(executor, settings, Protocol::Best, &settings.features.method.to_string()).await?;
        let splits = self.validation.splits(Protocol::Best);
        let point = self.validation.choose(&trials.iter().map(Rc::as_ref).collect_vec(), &splits);
        let variant = Variant::all(settings)[point.kernel];
        let settings = variant.applied(settings);

        let job = TrainOnAll(self.job(executor, &settings).await?);
        let mut trained = None;
        let seconds = [seconds_per_split(&self.validation)];
        executor.spread("Training", &job, &seconds, |_| point.cost, |_, svm| trained = Some(svm)).await?;
        let svm = trained.expect("one slice gives one result");
        Ok(Classifier {
            training_set: Rc::clone(&self.training_set),
            model: self.training_set.session.model(executor, &settings).await?,
            parameters: variant.with_cost(COSTS[point.cost]),
            settings,
            svm,
        })
    }
}

impl Classifier {
    /// What to say if the solver stopped short of the optimum.
    pub fn cap_note(&self) -> Option<String> {
        self.svm
            .capped()
            .then(|| "The solver stopped at its cap on steps, so decisions are approximate.".into())
    }

    /// The class that a verdict names.
    pub fn class(&self, prediction: Prediction) -> &Term {
        &self.training_set.classes[prediction.class as usize]
    }

    /// The verdict on each of some graphs, whose labels are numbered as in [`TrainingSet::dataset`].
    pub async fn predictions(&self, executor: &Executor, graphs: &Dataset) -> Result<Vec<Prediction>> {
        let vectors = self.model.embedding.encoder.apply(executor, graphs).await?;
        let mut predictions = Vec::with_capacity(vectors.len());
        for batch in vectors.chunks(VALUES_PER_BATCH / self.model.index.size()) {
            let rows = compare::against(executor, &self.model.index, &batch.iter().collect_vec()).await?;
            predictions.extend((0..rows.rows()).map(|row| self.svm.classify(rows.row(row))));
        }
        Ok(predictions)
    }
}

impl ClassifierCache {
    /// Trains on the graphs that have a class, and classifies `new` graphs, or else those that have none.
    pub async fn predict(
        &self,
        executor: &Executor,
        settings: &Settings,
        new: Option<Dataset>,
    ) -> Result<Predictions> {
        let experiment = self.experiment(settings).await?;
        let new = new.map_or_else(|| unclassed(self.dataset()), Ok)?;
        // Matched before training, so that a refusal comes at once.
        let matched = MatchedGraphs::new(experiment.training_set.dataset(), new)?;
        let classifier = self.classifier(executor, settings).await?;
        let predictions = classifier.predictions(executor, &matched.dataset).await?;
        executor.finished("classify");
        Ok(Predictions { classifier, matched, predictions })
    }
}

/// The graphs in some files that were given for prediction.
pub fn graphs_to_predict(data: Data) -> Result<Dataset> {
    match data {
        Data::Graphs(dataset) => Ok(dataset),
        Data::Prices(_) => Err(Error::refused("the new files hold prices, not graphs")),
    }
}

fn unclassed(dataset: &Dataset) -> Result<Dataset> {
    let places = dataset.records.iter().positions(|record| record.class().is_none()).collect_vec();
    if places.is_empty() {
        let name = &dataset.name;
        return Err(Error::refused(format!(
            "every graph in {name} has a class already: give new graphs to predict"
        )));
    }
    Ok(Dataset { name: format!("the unclassed part of {}", dataset.name), ..part(dataset, &places) })
}

impl Predictions {
    /// How the classifier was trained, how to read its decisions, and how far the new graphs resemble its own.
    pub fn summary(&self) -> Vec<Note> {
        let Classifier { training_set, settings, parameters, .. } = &*self.classifier;
        let decision = match &training_set.classes[..] {
            [first, second] => format!("above 0 means {}, below 0 means {}", second.name, first.name),
            _ => "the winning class's narrowest lead over another".into(),
        };
        let sized = |set: &Dataset| format!("{} ({})", set.name, counted(set.graphs.len(), "graph"));
        let mut notes = vec![
            Note::new("trained on", sized(training_set.dataset())),
            Note::new("applied to", sized(&self.matched.dataset)),
            Note::new(
                "chosen by cross-validation",
                format!("{} with {parameters}", settings.features.method),
            ),
            Note::new("decision", decision),
            self.matched.note(),
        ];
        notes.extend(self.agreement());
        notes
    }

    /// How often the verdict is the class that a new graph came with, where that is one of the training set's.
    fn agreement(&self) -> Option<Note> {
        let trained = &self.classifier.training_set.classes;
        let agrees = |(graph, prediction): (usize, &Prediction)| {
            let given = self.matched.dataset.class_of(graph)?;
            let by_name = trained.iter().position(|class| class.name == given.name);
            Some(by_name? == prediction.class as usize)
        };
        let known = self.predictions.iter().enumerate().filter_map(agrees).collect_vec();
        let share = known.iter().filter(|&&agrees| agrees).count() as f64 / known.len() as f64;
        let value = || format!("{} of {}", percent(share), counted(known.len(), "graph"));
        (!known.is_empty()).then(|| Note::new("agreement with the classes given", value()))
    }

    /// `graph,class,decision`.
    pub fn table(self: &Rc<Self>) -> Table<'static> {
        let this = Rc::clone(self);
        let row = move |graph: usize| {
            let (number, prediction) = (this.matched.dataset.records[graph].number, this.predictions[graph]);
            vec![
                number.into(),
                this.classifier.class(prediction).code.as_str().into(),
                prediction.decision.into(),
            ]
        };
        Table::new(["graph", "class", "decision"], (0..self.predictions.len()).map(row))
    }
}
