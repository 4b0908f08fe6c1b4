//! The kernels among which cross-validation chooses.

use std::fmt;

use strum::VariantArray;

use super::{params::GraphKernel, spec::ParameterGrid};
use crate::{graph::Dataset, settings::Part};

/// One value of the parameter that a method's [`ParameterGrid`] searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KernelVariant {
    /// There is no such parameter, or the user has set it.
    AsGiven,
    /// A factor on the default gamma.
    Gamma(f64),
    /// The context depth, H.
    Context(u32),
    /// Whether the attributes' part is kept.
    Attributes(bool),
}

impl KernelVariant {
    /// The values to try for a kernel on a training set.
    pub fn all(kernel: &GraphKernel, training: &Dataset) -> Vec<Self> {
        let GraphKernel { base, features, .. } = kernel;
        match kernel.method().spec().grid {
            ParameterGrid::Gamma(factors) if base.base.has_gamma() && base.gamma.is_none() => {
                factors.iter().map(|factor| Self::Gamma(factor * base.gamma_factor)).collect()
            }
            ParameterGrid::Context(depths) if features.context.is_none() => {
                depths.iter().copied().map(Self::Context).collect()
            }
            ParameterGrid::Attributes if features.parts.is_none() && training.attribute_count() > 0 => {
                vec![Self::Attributes(true), Self::Attributes(false)]
            }
            _ => vec![Self::AsGiven],
        }
    }

    /// A copy of the kernel with its parameter set to this value.
    pub fn applied(self, kernel: &GraphKernel) -> GraphKernel {
        let mut kernel = kernel.clone();
        match self {
            Self::AsGiven | Self::Attributes(true) => {}
            Self::Attributes(false) => {
                kernel.features.parts =
                    Some(Part::VARIANTS.iter().copied().filter(|&part| part != Part::Attributes).collect());
            }
            Self::Gamma(factor) => kernel.base.gamma_factor = factor,
            Self::Context(depth) => kernel.features.context = Some(depth),
        }
        kernel
    }
}

/// The value as it follows another in a list, such as `, γ × 4`.
impl fmt::Display for KernelVariant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::AsGiven => Ok(()),
            Self::Gamma(factor) => write!(out, ", γ × {factor}"),
            Self::Context(depth) => write!(out, ", H = {depth}"),
            Self::Attributes(kept) => write!(out, ", attributes {}", if *kept { "on" } else { "off" }),
        }
    }
}
