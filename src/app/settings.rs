//! All the settings together, as a link or a command line gives them: by name, and as text.

use crate::{
    Result,
    kernel::{FeatureParams, GraphKernel, Method},
    motif::Motifs,
    settings::{
        BaseKernelParams, Classify, EntropyParams, Group, KpcaParams, NetworkParams, PriceReading,
        ReadOptions, Reading, RegimeParams, RewiringParams, Seed, SettingSpec, ShapeParams, StepParams,
        TrainingParams, unknown,
    },
};

macro_rules! groups {
    ($($field:ident: $group:ty,)*) => {
        /// Every setting. A stage takes only its own groups, so a change recomputes only what follows it.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Settings {
            $(pub $field: $group,)*
        }

        impl Settings {
            pub fn specs() -> Vec<SettingSpec> {
                [$(<$group>::specs(),)*].concat()
            }

            /// Changes one setting, or says why the value is not allowed.
            pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
                let known = $(self.$field.set(name, text)? ||)* false;
                known.then_some(()).ok_or_else(|| unknown(name))
            }

            /// Every setting's name and value, spelled as [`Settings::set`] takes them.
            pub fn texts(&self) -> Vec<(&'static str, String)> {
                [$(self.$field.texts(),)*].concat()
            }
        }
    };
}

groups! {
    reading: Reading,
    price_reading: PriceReading,
    shapes: ShapeParams,
    entropy: EntropyParams,
    features: FeatureParams,
    base_kernel: BaseKernelParams,
    kpca: KpcaParams,
    rewiring: RewiringParams,
    seed: Seed,
    classify: Classify,
    training: TrainingParams,
    network: NetworkParams,
    step: StepParams,
    regimes: RegimeParams,
}

impl Settings {
    /// The defaults, with these settings changed.
    pub fn with<'a>(changes: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        let mut settings = Self::default();
        changes.into_iter().try_for_each(|(name, text)| settings.set(name, text))?;
        Ok(settings)
    }

    pub fn read_options(&self) -> ReadOptions {
        ReadOptions {
            reading: self.reading.clone(),
            price_reading: self.price_reading.clone(),
            keep_order: false,
        }
    }

    /// The kernel, without the settings that its method ignores. Changing those therefore recomputes nothing.
    pub fn graph_kernel(&self) -> GraphKernel {
        let kernel = GraphKernel {
            shapes: self.shapes.clone(),
            entropy: self.entropy.clone(),
            features: self.features.clone(),
            base: self.base_kernel.clone(),
            seed: self.seed.seed,
            for_values: false,
        };
        kernel.canonical()
    }

    pub fn motifs(&self) -> Motifs {
        Motifs { shapes: self.shapes.clone(), rewiring: self.rewiring.clone(), seed: self.seed.seed }
    }

    /// These settings, with those of the kernel that its method ignores at their defaults.
    pub fn without_ignored(&self) -> Self {
        let GraphKernel { shapes, entropy, features, base, .. } = self.graph_kernel();
        Self { shapes, entropy, features, base_kernel: base, ..self.clone() }
    }

    /// The same settings with another method.
    pub fn with_method(&self, method: Method) -> Self {
        let mut settings = self.clone();
        settings.features.method = method;
        settings
    }
}
