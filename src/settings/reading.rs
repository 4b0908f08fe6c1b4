//! The settings that overrule what the readers of graphs guess.

use super::{
    domain::{AnyText, OrAuto},
    table::settings,
};

settings! {
    /// How files of graphs are read.
    Reading {
        /// The node attribute that is the label, or degree, or none.
        label: Option<String> = None, "label", "Node label", OrAuto(AnyText);
        /// The set to read, where the files hold several TU sets.
        tu_set: Option<String> = None, "tu-set", "TU set", OrAuto(AnyText);
    }
}
