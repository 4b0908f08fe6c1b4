//! An SVM trained on two principal axes, so that it can be drawn, and scored beside that of the whole kernel.

use itertools::Itertools;
use serde::Serialize;

use crate::{
    Error, Result,
    app::{Session, Settings},
    base::{Gram, format::percent},
    exec::Executor,
    model::{
        Folds,
        svm::{Distances, Svm},
    },
    plot::{FigureData, SerialFigure, learn::MarginPlot},
};

/// PC1 and PC3, the plane in which MUTAG's classes are easiest to see apart.
const PLANE: [usize; 2] = [0, 2];

/// An SVM's accuracies, as percentages.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Accuracies {
    /// On its training graphs.
    pub seen: String,
    /// On held-out folds.
    pub unseen: String,
}

/// An SVM in a plane, and how it scores against that of the whole kernel.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct MarginExample {
    /// The plane, with the boundary and its margins.
    pub figure: FigureData,
    /// The number of support vectors in the plane.
    pub support: usize,
    /// The scores in the plane.
    pub flat: Accuracies,
    /// The scores on the whole kernel.
    pub full: Accuracies,
}

/// Trains an SVM on all the graphs, and cross-validates it.
fn train(gram: &Gram, classes: &[u32], folds: &Folds, cost: f64) -> Result<(Svm, Accuracies)> {
    let distances = Distances::of(gram)?;
    let fit = |training: &[usize]| Svm::train(&distances, classes, training, false, &[cost]).swap_remove(0);
    let correct = |svm: &Svm, graphs: &[usize]| {
        let is_correct = |graph: usize| svm.classify(&gram.row(graph).collect_vec()).class == classes[graph];
        graphs.iter().filter(|&&graph| is_correct(graph)).count()
    };
    let all = (0..classes.len()).collect_vec();
    let svm = fit(&all);
    let splits = (0..folds.count()).map(|fold| folds.split(fold));
    let held_out = splits.map(|(training, test)| correct(&fit(&training), &test)).sum();
    let [seen, unseen] =
        [correct(&svm, &all), held_out].map(|correct| percent(correct as f64 / all.len() as f64));
    Ok((svm, Accuracies { seen, unseen }))
}

impl Session {
    /// Trains both SVMs with C = `cost`. It cannot be interrupted, so it is only for a small set with two classes.
    pub async fn margin(&self, executor: &Executor, settings: &Settings, cost: f64) -> Result<MarginExample> {
        let dataset = self.dataset();
        let kpca = self.kpca(executor, settings).await?;
        let classes: Option<Vec<u32>> = dataset.records.iter().map(|record| record.class()).collect();
        let classes = classes
            .filter(|classes| {
                classes.iter().unique().count() == 2 && classes.len() == kpca.landmarks.gram.size()
            })
            .ok_or_else(|| Error::refused("a margin can be drawn only for a small set with two classes"))?;
        let folds = Folds::stratified(&classes, settings.classify.fold_count as usize, settings.seed.seed, 0);
        let points = kpca.points.iter().map(|point| PLANE.map(|axis| point[axis])).collect_vec();
        let plane =
            Gram::from_fn(points.len(), |i, j| points[i][0] * points[j][0] + points[i][1] * points[j][1]);
        let (svm, flat) = train(&plane, &classes, &folds, cost)?;
        let binary = &svm.machines()[0];
        let weight =
            |axis: usize| binary.support.iter().map(|&(graph, b)| b * points[graph as usize][axis]).sum();
        let plot = MarginPlot {
            axes: PLANE,
            weights: [0, 1].map(weight),
            bias: binary.bias,
            support: binary.support.iter().map(|support| support.0).collect(),
            names: (0..points.len()).map(|graph| dataset.title_of(graph)).collect(),
            class_names: dataset.classes.iter().map(|class| class.title("class")).collect(),
            classes: classes.clone(),
            points,
        };
        let (_, full) = train(&kpca.landmarks.gram, &classes, &folds, cost)?;
        Ok(MarginExample { figure: plot.data(), support: binary.support.len(), flat, full })
    }
}
