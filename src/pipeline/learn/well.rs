//! From the Lennard-Jones well to the number `a`.

use serde::Serialize;

use crate::{
    Result,
    base::words::rounded,
    entropy::Law,
    plot::{FigureData, Portable, learn::Well},
    settings::Physics,
};

/// The well, and what it comes to.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct WorkedWell {
    /// The well, with the distances that are summed over.
    pub figure: FigureData,
    /// The number through which it acts.
    pub a: String,
}

impl WorkedWell {
    /// The well of these parameters.
    pub fn new(physics: &Physics) -> Result<Self> {
        Ok(Self { a: rounded(Law::new(physics)?.a(), 5), figure: Well::new(physics).data() })
    }
}
