use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    ridge::Ridge,
    svm::{BinarySvm, Svm},
    targets::RawPrediction,
};
use crate::linalg::dot;

/// A trained learner.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Predictor {
    Svm(Svm),
    Ridge(Ridge),
}

/// A number that is linear in a graph's kernel values with the training graphs.
pub struct DecisionFunction {
    /// The classes for which it is negative and positive. Without them, it is the predicted value.
    pub classes: Option<[u32; 2]>,
    pub weights: Vec<f64>,
    bias: f64,
}

impl DecisionFunction {
    pub fn at(&self, kernel_row: &[f64]) -> f64 {
        dot(&self.weights, kernel_row) + self.bias
    }
}

impl Predictor {
    /// The prediction for a graph, given its kernel values with the training graphs.
    pub fn predict(&self, kernel_row: &[f64]) -> RawPrediction {
        match self {
            Self::Svm(svm) => svm.classify(kernel_row),
            Self::Ridge(ridge) => ridge.predict(kernel_row),
        }
    }

    /// The function that gives a graph its value, or that decides between its class and the closest rival.
    pub fn decision_function(&self, kernel_row: &[f64]) -> DecisionFunction {
        let winner = self.predict(kernel_row).class;
        match self {
            Self::Svm(svm) => {
                let lead = |binary: &BinarySvm| {
                    binary.decision(kernel_row) * if binary.classes[1] == winner { 1.0 } else { -1.0 }
                };
                let machines = svm.machines().iter().filter(|binary| binary.classes.contains(&winner));
                let binary =
                    machines.min_by(|a, b| lead(a).total_cmp(&lead(b))).expect("a model has two classes");
                let mut weights = vec![0.0; kernel_row.len()];
                binary.support.iter().for_each(|&(graph, coefficient)| weights[graph as usize] = coefficient);
                DecisionFunction { classes: Some(binary.classes), weights, bias: binary.bias }
            }
            Self::Ridge(Ridge { outputs }) => {
                let score =
                    |class: u32| dot(&outputs[class as usize].0, kernel_row) + outputs[class as usize].1;
                let others = (0..outputs.len() as u32).filter(|&class| class != winner);
                let Some(rival) = others.max_by(|&a, &b| score(a).total_cmp(&score(b))) else {
                    return DecisionFunction {
                        classes: None,
                        weights: outputs[0].0.clone(),
                        bias: outputs[0].1,
                    };
                };
                let classes = [winner.min(rival), winner.max(rival)];
                let [first, second] = classes.map(|class| &outputs[class as usize]);
                let weights = first.0.iter().zip(&second.0).map(|(first, second)| second - first).collect();
                DecisionFunction { classes: Some(classes), weights, bias: second.1 - first.1 }
            }
        }
    }

    /// Whether it could have been trained on so many graphs and classes, with no classes for a numeric target.
    pub fn fits(&self, graphs: usize, classes: usize) -> bool {
        match self {
            Self::Svm(svm) => {
                let pairs = (0..classes as u32).array_combinations::<2>();
                classes > 1
                    && svm.classes().iter().copied().eq(0..classes as u32)
                    && svm.machines().iter().map(|binary| binary.classes).eq(pairs)
                    && svm
                        .machines()
                        .iter()
                        .flat_map(|binary| &binary.support)
                        .all(|&(graph, _)| (graph as usize) < graphs)
            }
            Self::Ridge(Ridge { outputs }) => {
                outputs.len() == classes.max(1)
                    && outputs.iter().all(|(coefficients, _)| coefficients.len() == graphs)
            }
        }
    }
}
