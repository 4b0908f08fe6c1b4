//! Induced subgraphs and connected components.

use super::Graph;

/// The subgraph on some nodes, given in ascending order, and renumbered from 0 in that order.
pub(crate) fn induced(graph: &Graph, nodes: &[u32]) -> Graph {
    let mut offsets = vec![0];
    let mut neighbours = Vec::new();
    for &node in nodes {
        let indices = graph.neighbours(node).iter().filter_map(|other| nodes.binary_search(other).ok());
        neighbours.extend(indices.map(|index| index as u32));
        offsets.push(neighbours.len() as u32);
    }
    let labels = nodes.iter().map(|&node| graph.labels()[node as usize]).collect();
    Graph::from_sorted_lists(labels, offsets, neighbours)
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
