use super::{label_counts::FeatureKey, model::EntropyModel};
use crate::{
    base::{Shape, SparseVector},
    settings::Scale,
};

/// Turns counts into the features that a kernel compares: Equation 5, then the scale.
///
/// `asinh` is our addition: asinh(S / max(|S(1)|, 1)) measures an entry in occurrences of its shape.
#[derive(Clone, Copy, Debug)]
pub struct FeatureScaler {
    entropy: Option<EntropyModel>,
    scale: Scale,
    /// S(1) for each shape, or 1 for plain counts.
    of_one: [f64; Shape::ALL.len()],
}

impl FeatureScaler {
    /// Without an entropy model, the counts themselves are scaled.
    pub fn new(entropy: Option<EntropyModel>, scale: Scale) -> Self {
        let of_one =
            std::array::from_fn(|shape| entropy.map_or(1.0, |entropy| entropy.of_one(Shape::ALL[shape])));
        Self { entropy, scale, of_one }
    }

    /// A graph's features, from its counts by label.
    pub fn transform(&self, counts: &SparseVector) -> SparseVector {
        SparseVector::from_sorted(
            counts.entries().map(|(key, n)| (key, self.value(FeatureKey::of(key).shape, n))),
        )
    }

    /// The feature for `n` occurrences of a shape.
    pub fn value(&self, shape: Shape, n: f64) -> f64 {
        let of_one = self.of_one[shape as usize];
        let value = if self.entropy.is_some() { EntropyModel::entropy_from(of_one, n) } else { n };
        match self.scale {
            Scale::Asinh => (value / of_one.abs().max(1.0)).asinh(),
            Scale::None => value,
        }
    }
}
