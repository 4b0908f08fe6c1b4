//! The types that describe a method.

use super::{
    base_kernel::BaseKernel,
    fragment::{Fragment, FragmentKind, Level},
    paths::{SHORT_KEYS, SP_KEYS},
};
use crate::{Result, base::SparseVector, entropy::FeatureKey, graph::Graph, settings::Part};

/// All that the library, the command line and the page know of a method.
pub struct MethodSpec {
    pub title: &'static str,
    /// The settings that affect it. It ignores the others, and the page hides them.
    pub uses: &'static [Uses],
    /// Its rounds of label refinement. With [`Uses::Context`] or [`Uses::Rounds`], the user can override them.
    pub rounds: u32,
    /// What cross-validation searches.
    pub grid: ParameterGrid,
    /// The kernel is the mean of these. See `GraphKernel::weighted_parts` for the exceptions.
    pub parts: &'static [KernelPart],
}

/// Settings that a method may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uses {
    Shapes,
    Entropy,
    Scale,
    Context,
    Rounds,
    EdgeLabels,
    /// The choice of parts. Such a method always uses edge labels.
    Parts,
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
    /// With the attributes' part and without, since some attributes only add noise.
    Attributes,
}

/// One term of a kernel.
pub struct KernelPart {
    pub features: Features,
    /// How two vectors are compared. `None` leaves it to the settings.
    pub base: Option<BaseKernel>,
}

impl KernelPart {
    /// The part of a kernel that has only one.
    pub const fn only(features: Features, base: Option<BaseKernel>) -> Self {
        Self { features, base }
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
    /// The same, where its keys are [`SP_KEYS`].
    ShortestPaths(&'static Measure),
    /// The same, for a measure that depends on a statistic of the training graphs.
    Calibrated {
        /// Gives each graph's statistic under the key 0. The largest in training is [`MeasureInput::largest`].
        statistic: &'static Measure,
        /// Refuses a new graph, given its statistic and the largest in training.
        check: fn(f64, f64) -> Result<()>,
        measure: &'static Measure,
    },
    /// The number of nodes with each label of one level.
    NodesAt(Level),
    /// The entropy of each shape, by its root's label at one level.
    GraphletsAt(Level),
    /// A measure of the paths of up to so many steps, by the labels of their ends at one level.
    PathsAt(Level, &'static Measure, u32),
    /// The number of nodes in each cell of their attributes.
    AttributeCells,
    /// The number of nodes with each detailed label, for properties that add up over nodes.
    NodeSums,
}

impl Features {
    pub fn measures(self) -> Vec<&'static Measure> {
        match self {
            Self::WeightedHistogram(measure)
            | Self::Measured(measure)
            | Self::ShortestPaths(measure)
            | Self::PathsAt(_, measure, _) => vec![measure],
            Self::Calibrated { statistic, measure, .. } => vec![statistic, measure],
            _ => Vec::new(),
        }
    }

    /// The name by which the setting `parts` switches it on and off, if it can.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::NodesAt(_) => Some(Part::Nodes),
            Self::GraphletsAt(_) => Some(Part::Graphlets),
            Self::PathsAt(..) => Some(Part::Paths),
            Self::AttributeCells => Some(Part::Attributes),
            Self::NodeSums => Some(Part::Linear),
            _ => None,
        }
    }

    /// The level of its labels, where it has only one.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::NodesAt(level) | Self::GraphletsAt(level) | Self::PathsAt(level, ..) => Some(level),
            Self::NodeSums => Some(Level::Detail),
            _ => None,
        }
    }

    /// What the entry under a key counts, if that can be shown on a graph.
    pub fn fragment(self, key: u64) -> Option<Fragment> {
        let round = Level::Round((key >> SparseVector::ROUND_SHIFT) as u8);
        let graphlet = || FragmentKind::Graphlet(FeatureKey::of(key).shape, key as u32);
        let (level, kind) = match self {
            Self::Graphlets if round == Level::PLAIN => (round, graphlet()),
            // A refined label all but fixes the shapes at its node, so they count as one fragment.
            Self::Graphlets | Self::LabelHistogram | Self::WeightedHistogram(_) => {
                (round, FragmentKind::Node(key as u32))
            }
            Self::NodesAt(_) | Self::NodeSums => (self.level()?, FragmentKind::Node(key as u32)),
            Self::GraphletsAt(level) => (level, graphlet()),
            Self::PathsAt(level, ..) => (level, SHORT_KEYS.fragment(key)),
            Self::ShortestPaths(_) => (Level::PLAIN, SP_KEYS.fragment(key)),
            Self::Measured(_) | Self::Calibrated { .. } | Self::AttributeCells => return None,
        };
        Some(Fragment { level, kind })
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
#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct MeasureInput {
    pub seed: u32,
    /// See [`Features::Calibrated`].
    pub largest: f64,
    /// See [`Features::PathsAt`].
    pub hops: u32,
}
