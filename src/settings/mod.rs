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

macro_rules! groups {
    ($($(#[$doc:meta])* $field:ident: $group:ty,)*) => {
        /// All the settings. A stage takes only its own group, so a change recomputes only what follows it.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Settings {
            $($(#[$doc])* pub $field: $group,)*
        }

        impl Settings {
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
    /// How files of graphs are read.
    reading: Reading,
    /// How files of prices are read.
    price_reading: PriceReading,
    /// Which shapes are counted.
    counting: Counting,
    /// The physical parameters of the entropy.
    physics: Physics,
    /// How a graph becomes a vector.
    features: Features,
    /// How two vectors are compared.
    kernel: Kernel,
    /// How the Gram matrix becomes a picture.
    sampling: Sampling,
    /// What random choices start from.
    chance: Chance,
    /// How classifiers are trained and scored.
    classify: Classify,
    /// How prices become networks.
    market: Market,
}

impl Settings {
    /// The defaults, with these settings changed.
    pub fn with<'a>(changes: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self> {
        let mut settings = Self::default();
        changes.into_iter().try_for_each(|(name, text)| settings.set(name, text))?;
        Ok(settings)
    }

    /// These settings, with the parts of a kernel that their method does not have left at the defaults.
    pub fn heeded(&self) -> Self {
        let (mut heeded, Features { method, context, .. }) = (self.clone(), self.features.clone());
        if !method.counts_graphlets() {
            heeded.counting = Counting::default();
        }
        if !matches!(method, Method::Lsek | Method::LsekContext) {
            heeded.physics = Physics::default();
        }
        if !matches!(method, Method::Lsek | Method::Counts) {
            let context = context.filter(|_| matches!(method, Method::LsekContext | Method::WlOa));
            heeded.features = Features { method, context, ..Features::default() };
            heeded.kernel = Kernel::default();
        }
        heeded
    }
}
