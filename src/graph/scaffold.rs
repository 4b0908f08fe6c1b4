//! Grouping graphs by their scaffolds.

use itertools::Itertools;
use petgraph::{algo::is_isomorphic_matching, graph::UnGraph};
use rustc_hash::FxHashMap;

use super::{
    labeled::Graph,
    parts::{core_nodes, induced},
    refine::Refiner,
};

/// Scaffolds are first compared by their labels after this many rounds of refinement.
const ROUNDS: usize = 6;
/// Refinement confuses a few scaffolds, such as decalin's and bicyclopentyl's, so those of molecules are also tested
/// for isomorphism. Past these limits that could take exponential time, and two scaffolds may share a group.
const EXACT_NODES: usize = 128;
const EXACT_DEGREE: usize = 4;
const EXACT_RIVALS: usize = 16;

/// A scaffold with the labels of its nodes and edges.
type Scaffold = UnGraph<u32, u32>;

/// A group number for each graph. A scaffold is what remains when leaves are removed until none is left, with its
/// node and edge labels. Graphs with no ring form one group.
pub fn scaffold_groups(graphs: &[Graph]) -> Vec<u32> {
    graphs.iter().map(scaffold_numbering()).collect()
}

/// Gives one graph after another its number in [`scaffold_groups`].
pub fn scaffold_numbering() -> impl FnMut(&Graph) -> u32 {
    let mut refiner = Refiner::new(ROUNDS).with_edge_labels(true);
    let mut known: FxHashMap<Vec<u32>, Vec<(Scaffold, u32)>> = FxHashMap::default();
    let mut group_count = 0;
    move |graph: &Graph| {
        let scaffold = induced(graph, &core_nodes(graph, 2));
        let labels = refiner.refine(&scaffold).swap_remove(ROUNDS);
        let rivals = known.entry(labels.iter().copied().sorted_unstable().collect()).or_default();
        let is_exact = scaffold.node_count() <= EXACT_NODES
            && scaffold.nodes().all(|node| scaffold.degree(node) <= EXACT_DEGREE)
            && rivals.len() < EXACT_RIVALS;
        let own = if is_exact { to_petgraph(&scaffold, &labels) } else { UnGraph::default() };
        let is_same = |other: &Scaffold| !is_exact || is_isomorphic_matching(other, &own, u32::eq, u32::eq);
        if let Some((_, group)) = rivals.iter().find(|(other, _)| is_same(other)) {
            return *group;
        }
        rivals.push((own, group_count));
        group_count += 1;
        group_count - 1
    }
}

fn to_petgraph(graph: &Graph, labels: &[u32]) -> Scaffold {
    let mut copy = UnGraph::default();
    labels.iter().for_each(|&label| _ = copy.add_node(label));
    for (edge, (a, b)) in graph.edges().enumerate() {
        copy.add_edge(a.into(), b.into(), graph.edge_labels.get(edge).copied().unwrap_or(0));
    }
    copy
}
