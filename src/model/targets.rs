use serde::{Deserialize, Serialize};

use super::folds::class_sizes;

/// What is to be learnt, for each graph of a training set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Targets {
    /// Classes, numbered from 0 without gaps.
    Classes(Vec<u32>),
    Values(Vec<f64>),
}

impl Targets {
    pub fn graph_count(&self) -> usize {
        match self {
            Self::Classes(classes) => classes.len(),
            Self::Values(values) => values.len(),
        }
    }

    /// Each graph's class, or none at all for a numeric target.
    pub fn classes(&self) -> &[u32] {
        match self {
            Self::Classes(classes) => classes,
            Self::Values(_) => &[],
        }
    }

    /// Each graph's value, or none at all for classes.
    pub fn values(&self) -> &[f64] {
        match self {
            Self::Classes(_) => &[],
            Self::Values(values) => values,
        }
    }

    /// What kernel ridge fits: the values, or for each class a 0 or 1 for each graph.
    pub fn columns(&self) -> Vec<Vec<f64>> {
        match self {
            Self::Values(values) => vec![values.clone()],
            Self::Classes(classes) => (0..class_sizes(classes).len() as u32)
                .map(|wanted| classes.iter().map(|&class| f64::from(class == wanted)).collect())
                .collect(),
        }
    }

    /// What folds should balance for some graphs: their classes, or else one stratum for all.
    pub fn strata(&self, graphs: impl Iterator<Item = usize>) -> Vec<u32> {
        graphs.map(|graph| self.classes().get(graph).copied().unwrap_or(0)).collect()
    }
}

/// A learner's output for one graph, before its class is given a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RawPrediction {
    /// The predicted class, or 0 for a numeric target.
    pub class: u32,
    /// With two classes, positive for the second and negative for the first. With more, the predicted class's
    /// smallest lead over another. For a numeric target, the predicted value.
    pub decision: f64,
}
