//! From the Lennard-Jones well to the number `a`.

use serde::Serialize;

use crate::{
    Result,
    base::words::rounded,
    entropy::EntropyModel,
    plot::{FigureData, SerialFigure, learn::PotentialPlot},
    settings::EntropyParams,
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
    pub fn new(physics: &EntropyParams) -> Result<Self> {
        Ok(Self {
            a: rounded(EntropyModel::new(physics)?.a(), 5),
            figure: PotentialPlot::new(physics).data(),
        })
    }
}
