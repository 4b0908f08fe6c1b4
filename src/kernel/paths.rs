//! Counting pairs of nodes by their labels and their distance.

use super::fragment::FragmentKind;
use crate::{
    Error, Result,
    base::{SparseVector, format::grouped},
    graph::Graph,
};

/// The most entries in one graph's vector.
const MAX_ENTRIES: usize = 10_000_000;

/// How two labels and a distance are packed into a key.
#[derive(Clone, Copy)]
pub struct PathKeys {
    pub label_bits: u32,
    pub distance_bits: u32,
}

/// For paths of any length.
pub const SP_KEYS: PathKeys = PathKeys { label_bits: 18, distance_bits: 16 };
/// For short paths, whose ends may have any of millions of refined labels.
pub const SHORT_KEYS: PathKeys = PathKeys { label_bits: 25, distance_bits: 4 };

impl PathKeys {
    pub const fn bits(self) -> u32 {
        2 * self.label_bits + self.distance_bits
    }

    fn key(self, [first, second]: [u32; 2], distance: u32) -> u64 {
        (u64::from(first) << self.label_bits | u64::from(second)) << self.distance_bits | u64::from(distance)
    }

    /// The labels and the distance in a key. Any higher bits are passed over.
    pub fn unpack(self, key: u64) -> ([u32; 2], u32) {
        let field = |shift: u32, bits: u32| (key >> shift & ((1 << bits) - 1)) as u32;
        let ends = [self.label_bits, 0].map(|shift| field(shift + self.distance_bits, self.label_bits));
        (ends, field(0, self.distance_bits))
    }

    pub fn fragment(self, key: u64) -> FragmentKind {
        let (ends, distance) = self.unpack(key);
        FragmentKind::Path(ends, distance)
    }
}

/// Which pairs are counted, and how much work that may take.
#[derive(Clone, Copy)]
pub struct PathSearch {
    pub keys: PathKeys,
    /// The greatest distance.
    pub hops: u32,
    /// The most edges that may be followed in one graph.
    pub budget: u64,
}

pub fn check_path_kinds(entries: usize) -> Result<()> {
    if entries <= MAX_ENTRIES {
        return Ok(());
    }
    Err(Error::refused(format!("it has more kinds of path than the limit of {}", grouped(MAX_ENTRIES))))
}

/// A rough time for a search of all distances.
pub fn seconds(graph: &Graph) -> f64 {
    let (nodes, edges) = (graph.node_count() as f64, graph.edge_count() as f64);
    // In a dense graph, searches that run together reach a node at the same few distances.
    let sharing = (2.0 * edges / nodes.max(1.0) / 4.0).clamp(1.0, 16.0);
    5e-6 + 3e-9 * nodes * (nodes + 2.0 * edges) / sharing
}

impl PathSearch {
    /// An entry for each distance and unordered pair of labels. `value` is given the number of pairs, which counts each
    /// twice if its two labels are the same, and whether they are. Takes time nodes × edges at most.
    pub fn vector(self, graph: &Graph, value: fn(f64, bool) -> f64) -> Result<SparseVector> {
        let label = |node: u32| graph.labels()[node as usize];
        let mut nodes: Vec<u32> = graph.nodes().collect();
        nodes.sort_by_key(|&node| label(node));
        let groups: Vec<&[u32]> = nodes.chunk_by(|&a, &b| label(a) == label(b)).collect();
        let group_labels: Vec<u32> = groups.iter().map(|members| label(members[0])).collect();
        let mut group_of = vec![0; nodes.len()];
        for (group, members) in groups.iter().enumerate() {
            members.iter().for_each(|&node| group_of[node as usize] = group);
        }

        let mut search = MultiSourceSearch::new(graph);
        let mut pairs = Vec::<(u64, f64)>::new();
        let mut entries = Vec::new();
        let mut arrivals = vec![0; groups.len()];
        let mut groups_reached = vec![0; groups.len() + 1];
        let mut steps = 0;
        for (from, members) in groups.iter().enumerate() {
            for sources in members.chunks(u64::BITS as usize) {
                steps += search.run(sources, self.hops, |distance, frontier| {
                    // Without branches, and only towards later labels, since a pair is unordered.
                    let mut count = 0;
                    for &(node, searches) in frontier {
                        let to = group_of[node as usize];
                        groups_reached[count] = to;
                        count += usize::from((arrivals[to] == 0) & (to >= from));
                        arrivals[to] += searches.count_ones() * u32::from(to >= from);
                    }
                    pairs.extend(groups_reached[..count].iter().map(|&to| {
                        let key = self.keys.key([group_labels[from], group_labels[to]], distance);
                        (key, f64::from(std::mem::take(&mut arrivals[to])))
                    }));
                });
                self.check_steps(steps)?;
                SparseVector::sum_by_key(&mut pairs);
            }
            let has_one_label = |key: u64| self.keys.unpack(key).0[1] == group_labels[from];
            entries.extend(pairs.drain(..).map(|(key, count)| (key, value(count, has_one_label(key)))));
            check_path_kinds(entries.len())?;
        }
        Ok(SparseVector::from_sorted(entries))
    }

    fn check_steps(self, steps: u64) -> Result<()> {
        let refusal = || {
            Error::refused(format!(
                "its paths of up to {} steps are past the work budget: leave paths out of the parts",
                self.hops
            ))
        };
        (steps <= self.budget).then_some(()).ok_or_else(refusal)
    }
}

/// Up to 64 breadth-first searches at once, one in each bit of a word.
struct MultiSourceSearch<'a> {
    graph: &'a Graph,
    seen: Vec<u64>,
    arriving: Vec<u64>,
    reached: Vec<u32>,
    frontier: Vec<(u32, u64)>,
    /// The nodes that are marked in `seen`, which a short search would spend most of its time clearing.
    marked: Vec<u32>,
}

impl<'a> MultiSourceSearch<'a> {
    fn new(graph: &'a Graph) -> Self {
        let nodes = graph.node_count();
        let (seen, arriving) = (vec![0; nodes], vec![0; nodes]);
        Self { graph, seen, arriving, reached: vec![0; nodes + 1], frontier: Vec::new(), marked: Vec::new() }
    }

    /// Calls `visit` for each distance from 1 to `hops`, with the nodes at that distance and the searches that reach
    /// them. Returns how many edges it followed.
    fn run(&mut self, sources: &[u32], hops: u32, mut visit: impl FnMut(u32, &[(u32, u64)])) -> u64 {
        let Self { graph, seen, arriving, reached, frontier, marked } = self;
        marked.drain(..).for_each(|node| seen[node as usize] = 0);
        marked.extend(sources);
        frontier.clear();
        frontier.extend(sources.iter().zip(0..).map(|(&node, bit)| (node, 1 << bit)));
        frontier.iter().for_each(|&(node, search)| seen[node as usize] = search);
        let (mut distance, mut steps) = (0, 0);
        while !frontier.is_empty() && distance < hops {
            let mut count = 0;
            for (node, searches) in frontier.drain(..) {
                steps += graph.degree(node) as u64;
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
                marked.extend((seen[node as usize] == 0).then_some(node));
                seen[node as usize] |= searches;
                (node, searches)
            }));
            distance += 1;
            visit(distance, frontier);
        }
        steps
    }
}
