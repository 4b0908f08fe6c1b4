//! The types that describe a method.

use super::base_kernel::BaseKernel;
use crate::{Result, base::SparseVector, graph::Graph};

/// All that the library, the command line and the page know of a method.
pub struct MethodSpec {
    pub title: &'static str,
    /// The settings that affect it. It ignores the others, and the page hides them.
    pub uses: &'static [Uses],
    /// Its rounds of label refinement. With [`Uses::Context`], the user can override them.
    pub rounds: u32,
    /// What cross-validation searches.
    pub grid: ParameterGrid,
    /// The kernel is the weighted sum of these.
    pub parts: &'static [KernelPart],
}

/// Settings that a method may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uses {
    Shapes,
    Entropy,
    Scale,
    Context,
    /// The choice of base kernel, with its parameters.
    BaseKernel,
    Seed,
}

/// The parameter of a method that cross-validation chooses, unless the user has set it.
#[derive(Clone, Copy)]
pub enum ParameterGrid {
    None,
    /// Factors on the default gamma.
    Gamma(&'static [f64]),
    /// Rounds of refinement.
    Context(&'static [u32]),
}

/// One term of a kernel.
pub struct KernelPart {
    pub weight: f64,
    pub features: Features,
    /// How two vectors are compared. `None` leaves it to the settings.
    pub base: Option<BaseKernel>,
}

impl KernelPart {
    /// The part of a kernel that has only one.
    pub const fn only(features: Features, base: Option<BaseKernel>) -> Self {
        Self { weight: 1.0, features, base }
    }
}

/// What a graph's vector holds.
#[derive(Clone, Copy)]
pub enum Features {
    /// The count of each shape by its root's label, as an entropy if the method uses [`Uses::Entropy`].
    Graphlets,
    /// The number of nodes with each label, in each round of refinement.
    LabelHistogram,
    /// The same with weighted nodes. The measure gives each node's weight, keyed by the node's number.
    WeightedHistogram(&'static Measure),
    /// The vector that a measure computes.
    Measured(&'static Measure),
    /// The same, for a measure that depends on a statistic of the training graphs.
    Calibrated {
        /// Gives each graph's statistic under the key 0. The largest in training is [`MeasureInput::largest`].
        statistic: &'static Measure,
        /// Refuses a new graph, given its statistic and the largest in training.
        check: fn(f64, f64) -> Result<()>,
        measure: &'static Measure,
    },
}

impl Features {
    pub fn measures(self) -> Vec<&'static Measure> {
        match self {
            Self::Graphlets | Self::LabelHistogram => Vec::new(),
            Self::WeightedHistogram(measure) | Self::Measured(measure) => vec![measure],
            Self::Calibrated { statistic, measure, .. } => vec![statistic, measure],
        }
    }
}

/// A vector that is computed for each graph by itself, and so in parallel.
///
/// The text of an error is printed after the graph's name.
pub struct Measure {
    /// The text of the progress line. It also identifies the measure to a worker, so it must be unique in a method.
    pub stage: &'static str,
    /// A rough time on one core in a browser. An error refuses the graph before any graph is computed.
    pub seconds: fn(&Graph) -> Result<f64>,
    pub vector: fn(&Graph, MeasureInput) -> Result<SparseVector>,
}

/// What a [`Measure`] may depend on besides its graph.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct MeasureInput {
    pub seed: u32,
    /// See [`Features::Calibrated`].
    pub largest: f64,
}
