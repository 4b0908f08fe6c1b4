use crate::graphlet::{
    dense::BitRows,
    needs::Needs,
    order::OrderedGraph,
    scratch::{at_least, zeroed},
    sums::NodeSums,
};

/// Triangles are listed about this many at a time.
const BATCH: usize = 1 << 16;

/// Lists each triangle from its first node (Chiba and Nishizeki), in `O(m √m)` at worst.
#[derive(Default)]
pub struct Triangles {
    /// For each node, one more than the index of the last edge that was seen to lead to it.
    reached_by: Vec<u32>,
    /// The indices of each triangle's edges: the two from its first node, then the third.
    batch: Vec<[u32; 3]>,
    links: BitRows,
}

impl Triangles {
    pub fn fill(&mut self, graph: &OrderedGraph, needs: Needs, node_sums: &mut NodeSums) {
        let (nodes, edges) = (graph.node_count(), graph.edges());
        let shared = zeroed(&mut node_sums.edge_triangles, edges.len());
        let cliques = zeroed(&mut node_sums.cliques, if needs.cliques { nodes } else { 0 });
        let (mut next, mut listed, mut batches) = (0, 0, 0);
        while next < nodes {
            listed = self.list(graph, &mut next, needs.cliques.then_some(cliques));
            self.batch[..listed].as_flattened().iter().for_each(|&edge| shared[edge as usize] += 1);
            batches += 1;
        }
        cliques.iter_mut().for_each(|sixfold| *sixfold /= 6);
        if !needs.diamond_tips {
            return;
        }
        let diamond_tips = zeroed(&mut node_sums.diamond_tips, nodes);
        let mut add_tips = |batch: &[[u32; 3]]| {
            for &[ab, ac, bc] in batch {
                let ([a, b], [_, c]) = (edges[ab as usize], edges[ac as usize]);
                for (tip, opposite) in [(a, bc), (b, ac), (c, ab)] {
                    diamond_tips[tip as usize] += i64::from(shared[opposite as usize] - 1);
                }
            }
        };
        if batches == 1 {
            return add_tips(&self.batch[..listed]);
        }
        next = 0;
        while next < nodes {
            listed = self.list(graph, &mut next, None);
            add_tips(&self.batch[..listed]);
        }
    }

    /// Fills the batch from node `next` on, moves that forward, and says how many triangles it holds.
    fn list(&mut self, graph: &OrderedGraph, next: &mut usize, mut cliques: Option<&mut [i64]>) -> usize {
        if *next == 0 {
            zeroed(&mut self.reached_by, graph.node_count());
        }
        let (edges, mut listed) = (graph.edges(), 0);
        while *next < graph.node_count() && listed < BATCH {
            let (first, forward, before) = (*next, graph.forward(*next), listed);
            *next += 1;
            if forward.len() < 2 {
                continue;
            }
            forward.clone().for_each(|edge| self.reached_by[edges[edge][1] as usize] = edge as u32 + 1);
            for ab in forward.start..forward.end - 1 {
                let further = graph.forward(edges[ab][1] as usize);
                let batch = at_least(&mut self.batch, listed + further.len());
                for (bc, &[_, c]) in (further.start as u32..).zip(&edges[further]) {
                    // Always written and only sometimes kept, since a branch here could not be predicted.
                    let reached_by = self.reached_by[c as usize];
                    batch[listed] = [ab as u32, reached_by.wrapping_sub(1), bc];
                    listed += usize::from(reached_by as usize > forward.start);
                }
            }
            if let Some(cliques) = cliques.as_mut().filter(|_| listed - before >= 3) {
                add_cliques(graph, first, &self.batch[before..listed], &mut self.links, cliques);
            }
        }
        listed
    }
}

/// Adds six to each node of each clique that starts at `first`: the triangles among its later neighbours.
fn add_cliques(
    graph: &OrderedGraph,
    first: usize,
    triangles: &[[u32; 3]],
    links: &mut BitRows,
    sixfold: &mut [i64],
) {
    let (later, start) = (graph.later(first), graph.forward(first).start);
    let pairs = triangles.iter().map(|&[ab, ac, _]| (ab as usize - start, ac as usize - start));
    links.reset(later.len(), later.len());
    pairs.clone().for_each(|(b, c)| links.link(b, c));
    for (b, c) in pairs {
        let common = i64::from(links.common(b, c));
        sixfold[first] += 2 * common;
        sixfold[later[b] as usize] += 3 * common;
        sixfold[later[c] as usize] += 3 * common;
    }
}
