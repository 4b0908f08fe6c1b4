//! Every setting with its default, range and meaning.
//!
//! The page's controls, its links and the command line's options are all made from these tables, and all
//! hand their values to [`Settings::set`] as text.

mod classify;
mod domain;
mod graphs;
mod market;
mod price_reading;
mod reading;
mod table;

pub use classify::*;
pub use domain::{Choice, Control, Slider};
pub use graphs::*;
pub use market::*;
pub use price_reading::*;
pub use reading::*;
pub use table::{Group, Spec};

use crate::{Error, Result};

/// Declares a struct of several groups, whose settings can be changed by name.
macro_rules! groups {
    ($(#[$own_doc:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $group:ty,)* }) => {
        $(#[$own_doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name {
            $($(#[$doc])* pub $field: $group,)*
        }

        impl $name {
            /// A description of every setting.
            pub fn specs() -> Vec<Spec> {
                [$(<$group>::specs(),)*].concat()
            }

            /// Changes one setting, or says why the value is not allowed.
            pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
                let known = $(self.$field.set(name, text)? ||)* false;
                known.then_some(()).ok_or_else(|| Error::refused(format!("there is no setting named \"{name}\"")))
            }

            /// Every setting's name and value, spelled as [`Settings::set`] takes them.
            pub fn texts(&self) -> Vec<(&'static str, String)> {
                [$(self.$field.texts(),)*].concat()
            }
        }
    };
}

groups! {
    /// Every setting.
    Settings {
    /// How files of graphs are read.
    reading: Reading,
    /// How files of prices are read.
    price_reading: PriceReading,
    /// Which shapes are counted.
    counting: ShapeParams,
    /// The physical parameters of the entropy.
    physics: EntropyParams,
    /// How a graph becomes a vector.
    features: FeatureParams,
    /// How two vectors are compared.
    kernel: BaseKernelParams,
    /// How the Gram matrix becomes a picture.
    sampling: KpcaParams,
    /// What random choices start from.
    chance: Seed,
    /// How classifiers are trained and scored.
    classify: Classify,
    /// How prices become networks.
    market: NetworkParams,
}}

/// The choices that overrule what the readers would guess.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    /// How files of graphs are read.
    pub reading: Reading,
    /// How files of prices are read.
    pub price_reading: PriceReading,
}

impl Settings {
    /// The settings that the readers take.
    pub fn read_options(&self) -> ReadOptions {
        ReadOptions { reading: self.reading.clone(), price_reading: self.price_reading.clone() }
    }

    /// The defaults, with these settings changed.
    pub fn with<'a>(changes: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        let mut settings = Self::default();
        changes.into_iter().try_for_each(|(name, text)| settings.set(name, text))?;
        Ok(settings)
    }

    /// These settings, with the parts of a kernel that their method does not have left at the defaults.
    pub fn heeded(&self) -> Self {
        let (mut heeded, FeatureParams { method, context, .. }) = (self.clone(), self.features.clone());
        if !method.counts_graphlets() {
            heeded.counting = ShapeParams::default();
        }
        if !matches!(method, Method::Lsek | Method::LsekContext) {
            heeded.physics = EntropyParams::default();
        }
        if !matches!(method, Method::Lsek | Method::Counts) {
            let context = context.filter(|_| matches!(method, Method::LsekContext | Method::WlOa));
            heeded.features = FeatureParams { method, context, ..FeatureParams::default() };
            heeded.kernel = BaseKernelParams::default();
        }
        heeded
    }
}
