//! A sequence of graphs, called snapshots, and its curves: edges, shape entropies, von Neumann entropy, shocks and regimes.
//!
//! The passes and the curves work on any [`SnapshotSource`]. There are two: `graphs`, a given list or one cut from timestamped edges, and `prices`, the
//! correlation networks of a table of prices.

mod chunk;
mod curves;
mod estimator;
mod graphs;
mod passes;
mod prices;
mod regimes;
mod shock;
mod size;
mod snapshots;
mod source;
mod step;
mod von_neumann;

pub use curves::Curves;
pub(crate) use curves::{Curve, needs_counts};
pub use estimator::Timeline;
pub(crate) use graphs::GraphSequence;
pub(crate) use passes::{Spectral, count_seconds, count_shapes, von_neumann_entropies};
pub use prices::PriceTable;
pub(crate) use prices::{
    CorrelationNetworks, CorrelationWindow, Event, NetworkSpec, PriceHistory, StockLabels, WindowSpec,
    named_events, planted_crises, simulate, spacing, trading_days, uncountable_on,
};
#[cfg(test)]
pub(crate) use prices::{Cutoff, ThresholdRange};
pub use regimes::Regimes;
pub(crate) use regimes::{Segmentations, SnapshotKernel};
pub(crate) use shock::{highest, peaks};
pub(crate) use snapshots::Snapshots;
pub(crate) use source::SnapshotSource;
#[cfg(test)]
pub(crate) use {shock::shocks, von_neumann::VonNeumann};

use crate::exec::JobType;

pub(crate) const JOBS: &[JobType] = &[
    JobType::of::<prices::SizeJob>(),
    JobType::of::<prices::ThresholdJob>(),
    JobType::of::<passes::SnapshotCountJob>(),
    JobType::of::<passes::VonNeumannJob>(),
];
