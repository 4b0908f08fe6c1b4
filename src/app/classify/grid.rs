//! The kernels among which cross-validation chooses.

use crate::settings::{
    BaseKernelParams, BaseKernelType, EntropyParams, FeatureParams, Method, Settings, ShapeParams,
};

const GAMMA_FACTORS: [f64; 3] = [0.25, 1.0, 4.0];
const DEEPEST_CONTEXT: u32 = 3;

/// The settings that a Gram matrix depends on, besides the seed.
pub(super) type KernelKey = (ShapeParams, EntropyParams, FeatureParams, BaseKernelParams);

/// Settings that cannot affect the method are left at their defaults, so that changing them costs nothing.
pub(super) fn kernel_key(settings: &Settings) -> KernelKey {
    let Settings { counting, physics, features, kernel, .. } = settings.heeded();
    (counting, physics, features, kernel)
}

/// One value of a method's own parameter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    /// The method has none, or the settings fix it.
    AsSet,
    /// This factor on the default gamma.
    Gamma(f64),
    /// This context depth, H.
    Context(u32),
}

impl Variant {
    /// The values to try for the method of the settings.
    pub fn all(settings: &Settings) -> Vec<Self> {
        let Settings { features, kernel, .. } = settings;
        let has_gamma = !matches!(kernel.base, BaseKernelType::Linear | BaseKernelType::Minmax);
        match features.method {
            Method::Lsek | Method::Counts if has_gamma && kernel.gamma.is_none() => {
                GAMMA_FACTORS.map(|factor| Self::Gamma(factor * kernel.gamma_factor)).into()
            }
            Method::LsekContext | Method::WlOa if features.context.is_none() => {
                (0..=DEEPEST_CONTEXT).map(Self::Context).collect()
            }
            _ => vec![Self::AsSet],
        }
    }

    /// The settings with this value in place.
    pub fn applied(self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        match self {
            Self::AsSet => {}
            Self::Gamma(factor) => settings.kernel.gamma_factor = factor,
            Self::Context(depth) => settings.features.context = Some(depth),
        }
        settings
    }

    /// This value with a C, in words: `C = 10, γ × 4`.
    pub fn with_cost(self, cost: f64) -> String {
        match self {
            Self::AsSet => format!("C = {cost}"),
            Self::Gamma(factor) => format!("C = {cost}, γ × {factor}"),
            Self::Context(depth) => format!("C = {cost}, H = {depth}"),
        }
    }
}
