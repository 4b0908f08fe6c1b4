use serde::{Deserialize, Serialize};

use crate::base::Shape;

/// One shape's count in a graph, beside its counts in the rewired copies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MotifScore {
    /// The shape that was counted.
    pub shape: Shape,
    /// Its occurrences in the graph, each counted once whatever its root.
    pub count: u128,
    /// The mean of the copies' counts.
    pub mean: f64,
    /// Their sample standard deviation.
    pub std: f64,
    /// `(count − mean) / std`, or `None` if every copy has the same count.
    pub z: Option<f64>,
    /// Its entry in the significance profile: `z` over the length of the vector of all the shapes' `z`.
    pub profile: Option<f64>,
}

/// One shape's count in a graph, with the running mean and variance of its copies (Welford's method).
#[derive(Clone, Copy, Default)]
pub(super) struct Moments {
    count: u128,
    /// The first copy's count. The rest are measured from it, since an `f64` would round a large count.
    origin: u128,
    copies: f64,
    mean: f64,
    squares: f64,
}

impl Moments {
    /// Takes the counts in order. Copy 0 is the graph itself.
    pub fn add(&mut self, copy: u32, count: u128) {
        match copy {
            0 => self.count = count,
            1 => (self.origin, self.copies) = (count, 1.0),
            _ => {
                let value = self.offset_of(count);
                let deviation = value - self.mean;
                self.copies += 1.0;
                self.mean += deviation / self.copies;
                self.squares += deviation * (value - self.mean);
            }
        }
    }

    fn offset_of(&self, count: u128) -> f64 {
        let distance = count.abs_diff(self.origin) as f64;
        if count < self.origin { -distance } else { distance }
    }
}

/// One graph's scores, from the moments of each shape over at least two copies.
pub(super) fn scores(shapes: &[Shape], moments: &[Moments]) -> Vec<MotifScore> {
    let score = |(&shape, moments): (&Shape, &Moments)| {
        let std = (moments.squares / (moments.copies - 1.0)).sqrt();
        let z = (std > 0.0).then(|| (moments.offset_of(moments.count) - moments.mean) / std);
        let mean = moments.origin as f64 + moments.mean;
        MotifScore { shape, count: moments.count, mean, std, z, profile: None }
    };
    let mut scores: Vec<_> = shapes.iter().zip(moments).map(score).collect();
    let length = scores.iter().filter_map(|score| score.z).map(|z| z * z).sum::<f64>().sqrt();
    for score in &mut scores {
        score.profile = score.z.map(|z| if length > 0.0 { z / length } else { 0.0 });
    }
    scores
}
