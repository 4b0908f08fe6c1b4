//! Induced subgraphs, cores and connected components.

use super::Graph;

/// The subgraph on some nodes, given in ascending order, and renumbered from 0 in that order. It keeps the labels of
/// its nodes and edges.
pub(crate) fn induced(graph: &Graph, nodes: &[u32]) -> Graph {
    let mut offsets = vec![0];
    let mut neighbours = Vec::new();
    for &node in nodes {
        let indices = graph.neighbours(node).iter().filter_map(|other| nodes.binary_search(other).ok());
        neighbours.extend(indices.map(|index| index as u32));
        offsets.push(neighbours.len() as u32);
    }
    let labels = nodes.iter().map(|&node| graph.labels()[node as usize]).collect();
    let mut part = Graph::from_sorted_lists(labels, offsets, neighbours);
    let is_kept = |node| nodes.binary_search(&node).is_ok();
    let kept = graph.edges().zip(&graph.edge_labels).filter(|&((a, b), _)| is_kept(a) && is_kept(b));
    part.edge_labels = kept.map(|(_, &label)| label).collect();
    part
}

/// The k-core: the nodes that remain after repeatedly removing those with fewer than `k` neighbours.
pub(crate) fn core_nodes(graph: &Graph, k: usize) -> Vec<u32> {
    let mut degrees: Vec<usize> = graph.nodes().map(|node| graph.degree(node)).collect();
    let mut leaving: Vec<u32> = graph.nodes().filter(|&node| graph.degree(node) < k).collect();
    while let Some(node) = leaving.pop() {
        for &other in graph.neighbours(node) {
            if degrees[other as usize] == k {
                leaving.push(other);
            }
            degrees[other as usize] -= 1;
        }
    }
    graph.nodes().filter(|&node| degrees[node as usize] >= k).collect()
}

/// The nodes of each connected component.
pub(crate) fn components(graph: &Graph) -> impl Iterator<Item = Vec<u32>> {
    let mut seen = vec![false; graph.node_count()];
    graph.nodes().filter_map(move |first| {
        let mut is_new = |node: &u32| !std::mem::replace(&mut seen[*node as usize], true);
        let mut nodes = is_new(&first).then(|| vec![first])?;
        let mut visited = 0;
        while let Some(&node) = nodes.get(visited) {
            nodes.extend(graph.neighbours(node).iter().copied().filter(&mut is_new));
            visited += 1;
        }
        Some(nodes)
    })
}
