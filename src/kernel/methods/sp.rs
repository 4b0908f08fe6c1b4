//! The shortest-path kernel of Borgwardt and Kriegel (2005), with labels at both ends.

use std::f64::consts::FRAC_1_SQRT_2;

use rustc_hash::FxHashMap;

use crate::{
    Error, Result,
    base::{SparseVector, format::grouped},
    graph::Graph,
    kernel::{
        base_kernel::BaseKernel,
        spec::{Features, KernelPart, Measure, MethodSpec, ParameterGrid},
    },
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Shortest path",
    uses: &[],
    rounds: 0,
    grid: ParameterGrid::None,
    parts: &[KernelPart::only(Features::Measured(&PATHS), Some(BaseKernel::Cosine))],
};

const PATHS: Measure = Measure {
    stage: "Finding shortest paths",
    seconds: |graph| check(graph).map(|()| seconds(graph)),
    vector: |graph, _| vector(graph),
};

const LABEL_BITS: u32 = 18;
const DISTANCE_BITS: u32 = 16;
/// The bits of a key that two labels and a distance take.
pub(super) const KEY_BITS: u32 = 2 * LABEL_BITS + DISTANCE_BITS;

/// The most nodes in a graph.
pub const MAX_NODES: usize = 1 << DISTANCE_BITS;
/// The most labels in a set.
pub const MAX_LABELS: usize = 1 << LABEL_BITS;
/// The most entries in one graph's vector.
pub const MAX_ENTRIES: usize = 10_000_000;

/// Refuses a graph that is past the limits.
pub fn check(graph: &Graph) -> Result<()> {
    let cause = if graph.node_count() > MAX_NODES {
        format!("it has {} nodes, and the limit is {}", grouped(graph.node_count()), grouped(MAX_NODES))
    } else if graph.labels().iter().any(|&label| label as usize >= MAX_LABELS) {
        format!("its set has more labels than the limit of {}", grouped(MAX_LABELS))
    } else {
        return Ok(());
    };
    Err(Error::refused(cause))
}

pub(super) fn check_path_kinds(entries: usize) -> Result<()> {
    if entries <= MAX_ENTRIES {
        return Ok(());
    }
    Err(Error::refused(format!("it has more kinds of path than the limit of {}", grouped(MAX_ENTRIES))))
}

/// A rough time for [`vector`].
pub fn seconds(graph: &Graph) -> f64 {
    let (nodes, edges) = (graph.node_count() as f64, graph.edge_count() as f64);
    // In a dense graph, searches that run together reach a node at the same few distances.
    let sharing = (2.0 * edges / nodes.max(1.0) / 4.0).clamp(1.0, 16.0);
    5e-6 + 3e-9 * nodes * (nodes + 2.0 * edges) / sharing
}

/// The number of pairs of nodes for each pair of labels and each distance.
///
/// The kernel counts ordered pairs. Keeping one of (a, b) and (b, a), and dividing the count of (a, a) by √2,
/// halves every dot product, which normalising undoes. Takes time nodes × edges at most.
pub fn vector(graph: &Graph) -> Result<SparseVector> {
    check(graph)?;
    let label = |node: u32| graph.labels()[node as usize];
    let mut nodes: Vec<u32> = graph.nodes().collect();
    nodes.sort_by_key(|&node| label(node));
    let groups: Vec<&[u32]> = nodes.chunk_by(|&a, &b| label(a) == label(b)).collect();
    let mut group_of = vec![0; nodes.len()];
    for (group, members) in groups.iter().enumerate() {
        members.iter().for_each(|&node| group_of[node as usize] = group);
    }

    let mut search = MultiSourceSearch::new(graph);
    let mut pairs = FxHashMap::<u64, f64>::default();
    let mut entries = Vec::new();
    let mut arrivals = vec![0; groups.len()];
    let mut groups_reached = Vec::new();
    for (from, members) in groups.iter().enumerate() {
        for sources in members.chunks(u64::BITS as usize) {
            search.run(sources, |distance, frontier| {
                for &(node, searches) in frontier {
                    let to = group_of[node as usize];
                    if arrivals[to] == 0 {
                        groups_reached.push(to);
                    }
                    arrivals[to] += searches.count_ones();
                }
                for to in groups_reached.drain(..) {
                    let count = f64::from(std::mem::take(&mut arrivals[to]));
                    if to >= from {
                        let ends =
                            u64::from(label(sources[0])) << LABEL_BITS | u64::from(label(groups[to][0]));
                        *pairs.entry(ends << DISTANCE_BITS | distance).or_default() += count;
                    }
                }
            });
        }
        let same_label =
            |key: u64| (key >> DISTANCE_BITS) as usize % MAX_LABELS == label(members[0]) as usize;
        entries
            .extend(pairs.drain().map(|(key, n)| (key, if same_label(key) { n * FRAC_1_SQRT_2 } else { n })));
        check_path_kinds(entries.len())?;
    }
    Ok(SparseVector::summing(entries))
}

/// Up to 64 breadth-first searches at once, one in each bit of a word.
struct MultiSourceSearch<'a> {
    graph: &'a Graph,
    seen: Vec<u64>,
    arriving: Vec<u64>,
    reached: Vec<u32>,
    frontier: Vec<(u32, u64)>,
}

impl<'a> MultiSourceSearch<'a> {
    fn new(graph: &'a Graph) -> Self {
        let nodes = graph.node_count();
        let (seen, arriving) = (vec![0; nodes], vec![0; nodes]);
        Self { graph, seen, arriving, reached: vec![0; nodes + 1], frontier: Vec::new() }
    }

    /// Calls `visit` for each distance from 1, with the nodes at that distance and the searches that reach them.
    fn run(&mut self, sources: &[u32], mut visit: impl FnMut(u64, &[(u32, u64)])) {
        let Self { graph, seen, arriving, reached, frontier } = self;
        seen.fill(0);
        frontier.extend(sources.iter().zip(0..).map(|(&node, bit)| (node, 1 << bit)));
        frontier.iter().for_each(|&(node, search)| seen[node as usize] = search);
        let mut distance = 0;
        while !frontier.is_empty() {
            let mut count = 0;
            for (node, searches) in frontier.drain(..) {
                // Without branches, since whether a neighbour is new cannot be predicted.
                for &next in graph.neighbours(node) {
                    let new = searches & !seen[next as usize];
                    let earlier = arriving[next as usize];
                    arriving[next as usize] = earlier | new;
                    reached[count] = next;
                    count += usize::from((earlier == 0) & (new != 0));
                }
            }
            frontier.extend(reached[..count].iter().map(|&node| {
                let searches = std::mem::take(&mut arriving[node as usize]);
                seen[node as usize] |= searches;
                (node, searches)
            }));
            distance += 1;
            visit(distance, frontier);
        }
    }
}
