use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    passes::Spectral,
    shock::shocks,
    source::SnapshotSource,
    von_neumann::{LARGEST_UNSAMPLED, PROBES},
};
use crate::{
    Result,
    base::{Shape, SparseVector, Time},
    entropy::{EntropyModel, FeatureKey},
    settings::EntropyParams,
};

/// A value for each snapshot, with `None` in a gap. It is shorter while it is being computed.
pub type Curve = Vec<Option<f64>>;

/// The curves of a [`Timeline`](crate::Timeline).
///
/// Each has a value for each snapshot, and `None` in a gap: a window of prices in which fewer than three stocks
/// have prices that are complete and vary.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Curves {
    pub(crate) times: Vec<Time>,
    pub(crate) threshold: Option<f64>,
    pub(crate) edges: Curve,
    pub(crate) shocks: Curve,
    pub(crate) entropies: Vec<(Shape, Curve)>,
    pub(crate) past_turning_point: Vec<Shape>,
    pub(crate) von_neumann: Curve,
    pub(crate) is_estimate: bool,
    pub(crate) nodes: Curve,
}

/// Whether these shapes' curves need the counting pass. With one label, the sizes give the triangle curve.
pub fn needs_counts(source: &dyn SnapshotSource, shapes: &[Shape]) -> bool {
    !(shapes == [Shape::Triangle] && source.has_one_label())
}

impl Curves {
    /// Builds the curves from the results of the passes, which may be unfinished.
    pub(crate) fn new(
        source: &dyn SnapshotSource,
        shapes: &[Shape],
        model: EntropyModel,
        counts: &[SparseVector],
        spectral: &[Option<Spectral>],
    ) -> Result<Self> {
        let sizes = source.sizes();
        let is_counted = needs_counts(source, shapes);
        let triangles = sizes.iter().map(|size| size.map(|size| size.triangles)).collect_vec();
        let rooted = |triangles: u64| 3.0 * triangles as f64;
        let curve = |shape: Shape| -> Curve {
            if !is_counted {
                return triangles
                    .iter()
                    .map(|count| count.map(|count| model.entropy(shape, rooted(count))))
                    .collect();
            }
            let entropy = |counts: &SparseVector| {
                let of_shape = counts.entries().filter(|&(key, _)| FeatureKey::of(key).shape == shape);
                of_shape.fold(0.0, |sum, (_, n)| sum + model.entropy(shape, n))
            };
            counts.iter().zip(sizes).map(|(counts, size)| size.map(|_| entropy(counts))).collect()
        };

        let mut largest = [0.0; Shape::ALL.len()];
        if !is_counted {
            largest[Shape::Triangle as usize] = triangles.iter().flatten().copied().max().map_or(0.0, rooted);
        }
        for (key, n) in counts.iter().flat_map(SparseVector::entries) {
            let shape = FeatureKey::of(key).shape as usize;
            largest[shape] = n.max(largest[shape]);
        }
        let is_past = |shape: &Shape| model.is_past_turning_point(*shape, largest[*shape as usize]);

        let default_model = EntropyModel::new(&EntropyParams::default())?;
        Ok(Self {
            times: source.times().to_vec(),
            threshold: source.threshold(),
            edges: sizes.iter().map(|size| size.map(|size| size.edges.into())).collect(),
            shocks: shocks(&triangles, source.node_count(), |n| default_model.entropy(Shape::Triangle, n)),
            entropies: shapes.iter().map(|&shape| (shape, curve(shape))).collect(),
            past_turning_point: shapes.iter().copied().filter(is_past).collect(),
            is_estimate: source.estimates_von_neumann(),
            von_neumann: spectral.iter().map(|found| Some((*found)?.von_neumann)).collect(),
            nodes: spectral.iter().map(|found| Some((*found)?.linked_nodes as f64)).collect(),
        })
    }

    /// Each snapshot's time: a window's last row, a step's start, or a graph's number.
    pub fn times(&self) -> &[Time] {
        &self.times
    }

    /// The number of nodes that have an edge.
    pub fn nodes(&self) -> &[Option<f64>] {
        &self.nodes
    }

    /// The absolute correlation from which two stocks are linked, under the pooled and fixed rules.
    pub fn threshold(&self) -> Option<f64> {
        self.threshold
    }

    /// The number of edges.
    pub fn edges(&self) -> &[Option<f64>] {
        &self.edges
    }

    /// The von Neumann entropy of the normalised Laplacian, to within 10⁻⁵ unless [`Curves::approximation`] says that
    /// it is estimated.
    pub fn von_neumann(&self) -> &[Option<f64>] {
        &self.von_neumann
    }

    /// The relative rise in the triangle entropy since the snapshot before, with one label and the default
    /// entropy parameters. The first is 0, and the snapshot after a gap has none.
    pub fn shock(&self) -> &[Option<f64>] {
        &self.shocks
    }

    /// A shape's entropy, summed over labels, if that shape was asked for.
    pub fn entropy(&self, shape: Shape) -> Option<&[Option<f64>]> {
        self.entropies.iter().find(|(other, _)| *other == shape).map(|(_, curve)| curve.as_slice())
    }

    /// The shapes whose count in some snapshot is so large that their entropy falls as it grows.
    pub fn past_turning_point(&self) -> &[Shape] {
        &self.past_turning_point
    }

    /// A note for the reader if the von Neumann entropy is estimated, which happens when exact values would be slow.
    pub fn approximation(&self) -> Option<String> {
        self.is_estimate.then(|| {
            format!(
                "Approximate: the von Neumann entropy of connected parts of over {LARGEST_UNSAMPLED} nodes is \
                 estimated from {PROBES} random vectors, to about 0.001. The setting von-neumann makes it exact."
            )
        })
    }
}
