//! The graphlet sampling kernel of Shervashidze and others (2009), on seven unlabeled nodes.

use std::sync::{
    LazyLock,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use itertools::Itertools;
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    base::SparseVector,
    graph::Graph,
    kernel::{
        base_kernel::BaseKernel,
        spec::{Features, KernelPart, Measure, MethodSpec, ParameterGrid, Uses},
    },
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Graphlet sampling",
    uses: &[Uses::Seed],
    rounds: 0,
    grid: ParameterGrid::None,
    parts: &[KernelPart::only(Features::Measured(&SAMPLED_GRAPHLETS), Some(BaseKernel::Cosine))],
};

const SAMPLED_GRAPHLETS: Measure = Measure {
    stage: "Sampling graphlets",
    seconds: |graph| Ok(seconds(graph)),
    vector: |graph, input| Ok(vector(graph, input.seed)),
};

const SAMPLES: usize = 1000;
const SIZE: usize = 7;
const PAIRS: usize = SIZE * (SIZE - 1) / 2;

/// A rough time for [`vector`].
fn seconds(graph: &Graph) -> f64 {
    2e-7 * SAMPLES as f64 + 1e-8 * (graph.node_count() + graph.edge_count()) as f64
}

/// The share of each isomorphism class among 1,000 uniform samples of seven nodes.
/// A smaller graph is padded with isolated nodes.
///
/// The samples depend only on the seed and the edges. So a copy of a graph gets the same vector in any dataset,
/// while different graphs of the same size have independent sampling errors.
pub fn vector(graph: &Graph, seed: u32) -> SparseVector {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
    let mix = |hash: u64, (a, b): (u32, u32)| {
        (hash.rotate_left(23) ^ (u64::from(a) << 32 | u64::from(b))).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    rng.set_stream(graph.edges().fold(0, mix));
    let mut nodes: Vec<u32> = graph.nodes().collect();
    let sample = |_| {
        let (chosen, _) = nodes.partial_shuffle(&mut rng, SIZE);
        let mut edges = 0;
        for (a, &node) in chosen.iter().enumerate() {
            for (b, &other) in chosen[..a].iter().enumerate() {
                edges |= u32::from(graph.has_edge(node, other)) << pair(a, b);
            }
        }
        class(edges)
    };
    let mut classes: Vec<u32> = (0..SAMPLES).map(sample).collect();
    classes.sort_unstable();
    let shares = classes.chunk_by(u32::eq).map(|same| (same[0].into(), same.len() as f64 / SAMPLES as f64));
    SparseVector::from_sorted(shares)
}

/// The bit that says whether two of the seven nodes are linked.
fn pair(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) - 1) / 2 + a.min(b)
}

/// The canonical form of a graph on seven nodes: its smallest bit mask of edges under any renumbering. The first
/// graph of each class fills in the table for all its renumberings.
fn class(edges: u32) -> u32 {
    const UNKNOWN: u32 = u32::MAX;
    static CLASSES: LazyLock<Vec<AtomicU32>> =
        LazyLock::new(|| (0..1 << PAIRS).map(|_| AtomicU32::new(UNKNOWN)).collect());
    /// Where each permutation of the nodes sends each bit.
    static RENUMBERINGS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
        let pairs = || (0..SIZE).flat_map(|a| (0..a).map(move |b| (a, b)));
        (0..SIZE)
            .permutations(SIZE)
            .map(|to| pairs().map(|(a, b)| pair(to[a], to[b]) as u8).collect())
            .collect()
    });

    let known = CLASSES[edges as usize].load(Relaxed);
    if known != UNKNOWN {
        return known;
    }
    let bits: Vec<usize> = (0..PAIRS).filter(|bit| edges >> bit & 1 == 1).collect();
    let copies: Vec<u32> = RENUMBERINGS.iter().map(|to| bits.iter().map(|&bit| 1 << to[bit]).sum()).collect();
    let least = copies.iter().copied().fold(edges, u32::min);
    copies.iter().for_each(|&copy| CLASSES[copy as usize].store(least, Relaxed));
    least
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_1044_graphs_on_seven_nodes() {
        assert_eq!((0..1 << PAIRS).filter(|&edges| class(edges) == edges).count(), 1044);
    }
}
