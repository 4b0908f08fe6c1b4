use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::key_ranges::KeyRanges;
use crate::{
    base::SparseVector,
    settings::{BaseKernelParams, BaseKernelType},
};

/// How two vectors x and y give a kernel value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BaseKernel {
    /// exp(−γ |x − y|²).
    Rbf { gamma: f64 },
    /// x·y.
    Linear,
    /// (γ x·y + c)^degree.
    Poly { gamma: f64, offset: f64, degree: u32 },
    /// tanh(γ x·y + c).
    Sigmoid { gamma: f64, offset: f64 },
    /// Σ min(xᵢ, yᵢ) / Σ max(xᵢ, yᵢ), an entry's positive and negative parts being two coordinates.
    MinMax,
    /// x·y, normalised to a unit diagonal.
    Cosine,
    /// Σ min(xᵢ, yᵢ), normalised to a unit diagonal.
    Intersection,
    /// Σ exp((x·y − 1) / 2) over the rounds of refinement from 0, normalised to a unit diagonal.
    /// The exponent is minus the Jensen-Tsallis difference of two distributions at q = 2.
    JensenTsallis {
        /// The last round.
        rounds: usize,
    },
}

impl BaseKernel {
    /// A base kernel, with gamma taken from `vectors` unless the settings give it.
    ///
    /// For `rbf` that is 1 over the mean squared distance between two of them. For `poly` and `sigmoid` it is
    /// 1 over their mean squared length, which keeps γ x·y near 1. Where the mean is 0 it is 1.
    pub fn fit(params: &BaseKernelParams, vectors: &[SparseVector]) -> Self {
        let gamma = |mean: fn(&[SparseVector]) -> f64| {
            let from_data = || Some(mean(vectors)).filter(|&mean| mean > 0.0).map_or(1.0, f64::recip);
            params.gamma.unwrap_or_else(from_data) * params.gamma_factor
        };
        let offset = params.offset.or(params.base.default_offset()).unwrap_or_default();
        match params.base {
            BaseKernelType::Rbf => Self::Rbf { gamma: gamma(mean_squared_distance) },
            BaseKernelType::Linear => Self::Linear,
            BaseKernelType::Poly => {
                Self::Poly { gamma: gamma(mean_squared_length), offset, degree: params.degree }
            }
            BaseKernelType::Sigmoid => Self::Sigmoid { gamma: gamma(mean_squared_length), offset },
            BaseKernelType::Minmax => Self::MinMax,
        }
    }

    /// Its γ, if it has one.
    pub fn gamma(self) -> Option<f64> {
        match self {
            Self::Rbf { gamma } | Self::Poly { gamma, .. } | Self::Sigmoid { gamma, .. } => Some(gamma),
            _ => None,
        }
    }

    /// Whether its Gram matrices never have a negative eigenvalue.
    pub fn is_definite(self) -> bool {
        match self {
            Self::Sigmoid { .. } => false,
            Self::Poly { offset, .. } => offset >= 0.0,
            _ => true,
        }
    }
}

fn mean_squared_length(vectors: &[SparseVector]) -> f64 {
    vectors.iter().flat_map(SparseVector::values).map(|value| value * value).sum::<f64>()
        / vectors.len() as f64
}

/// Over all pairs i ≠ j, which is twice the sum of the entries' sample variances.
pub(super) fn mean_squared_distance(vectors: &[SparseVector]) -> f64 {
    #[derive(Default)]
    struct Moments {
        seen: f64,
        mean: f64,
        squares: f64,
    }
    impl Moments {
        /// Welford's update, so that equal vectors give exactly 0 however large they are.
        fn add(&mut self, value: f64) {
            let from_mean = value - self.mean;
            self.seen += 1.0;
            self.mean += from_mean / self.seen;
            self.squares += from_mean * (value - self.mean);
        }
    }
    let count = vectors.len() as f64;
    let with_zeros = |m: Moments| m.squares + m.mean * m.mean * m.seen * (count - m.seen) / count;
    let mut ranges = KeyRanges::new(vectors.iter().collect());
    let (mut by_key, mut squares) = (FxHashMap::<u64, Moments>::default(), 0.0);
    while ranges.visit_next(|key, _, value| by_key.entry(key).or_default().add(value)).is_some() {
        squares += by_key.drain().map(|(_, moments)| with_zeros(moments)).sum::<f64>();
    }
    2.0 * squares / (count - 1.0).max(1.0)
}
