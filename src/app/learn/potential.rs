//! From the Lennard-Jones potential to the number `a`.

use serde::Serialize;

use crate::{
    Result,
    base::format::rounded,
    entropy::EntropyModel,
    plot::{FigureData, SerialFigure, learn::PotentialPlot},
    settings::EntropyParams,
};

/// The potential's plot, and the `a` that it gives.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct PotentialExample {
    /// The curve, marked at the distances that are summed over.
    pub figure: FigureData,
    pub a: String,
}

impl PotentialExample {
    pub fn new(params: &EntropyParams) -> Result<Self> {
        Ok(Self { a: rounded(EntropyModel::new(params)?.a(), 5), figure: PotentialPlot::new(params).data() })
    }
}
