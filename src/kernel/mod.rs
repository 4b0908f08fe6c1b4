//! Graph kernels (Equation 6, and the baselines).
//!
//! A method is a weighted sum of parts, each of which is a sparse vector for every graph and a base kernel that
//! compares two vectors. `methods` describes each method, `encoder` computes its vectors, `embedding` holds them, and `index` and
//! `rows` turn those into kernel values.

mod attributes;
mod base_kernel;
mod columns;
mod count_cache;
mod embedding;
mod encoder;
mod exp;
mod feature_cache;
mod feature_names;
mod fitted;
mod fragment;
mod grid;
mod histogram;
mod index;
mod inverted;
mod key_ranges;
mod label_match;
mod landmarks;
mod measure;
pub mod methods;
mod params;
mod part_index;
mod parts;
pub mod paths;
pub mod rows;
mod spec;
mod vectors;

pub use base_kernel::BaseKernel;
pub use columns::FeatureColumns;
pub use embedding::Embedding;
pub use feature_cache::FeatureCache;
pub use fitted::FittedKernel;
pub use fragment::{Fragment, FragmentKind, Level, NodeLabels};
pub use grid::KernelVariant;
pub use index::{KernelIndex, KernelSum};
pub use label_match::LabelMatch;
pub use landmarks::Landmarks;
pub use methods::Method;
pub use params::{FeatureParams, GraphKernel};
pub use spec::{Features, Uses};
pub use vectors::Vectors;

use crate::exec::JobType;

pub const JOBS: &[JobType] = &[JobType::of::<measure::MeasureJob>(), JobType::of::<rows::RowsJob>()];
