use std::ops::Range;

use super::{degrees::DegreeStats, scratch::zeroed};
use crate::graph::Graph;

/// A graph whose hubs come last, so that no node has more than about `√(2m)` later neighbours.
#[derive(Default)]
pub struct OrderedGraph {
    offsets: Vec<u32>,
    neighbours: Vec<u32>,
    degrees: Vec<i64>,
    edges: Vec<[u32; 2]>,
    /// Where the edges from each node to later ones start.
    edge_offsets: Vec<u32>,
    /// Each node's number in the graph that was given; empty where the numbers are unchanged.
    originals: Vec<u32>,
    /// The reverse of `originals`.
    numbers: Vec<u32>,
    /// For each position in `neighbours`, how many lists end just before it.
    lists_ended: Vec<u32>,
}

impl OrderedGraph {
    /// Copies a graph. If `degrees` shows hubs, nodes are sorted by degree and isolated ones are dropped.
    pub fn load(&mut self, graph: &Graph, degrees: Option<DegreeStats>) {
        self.originals.clear();
        if let Some(DegreeStats { max, has_hubs: true, .. }) = degrees {
            self.sort_nodes(graph, max);
            self.renumber(graph);
        } else {
            let (offsets, neighbours) = graph.lists();
            offsets.clone_into(&mut self.offsets);
            neighbours.clone_into(&mut self.neighbours);
        }
        self.degrees.clear();
        let ends = self.offsets[1..].iter().zip(&self.offsets);
        self.degrees.extend(ends.map(|(end, start)| i64::from(end - start)));
        self.list_edges();
    }

    fn sort_nodes(&mut self, graph: &Graph, max_degree: usize) {
        let non_isolated = || graph.nodes().filter(|&node| graph.degree(node) > 0);
        let starts = zeroed(&mut self.offsets, max_degree + 2);
        non_isolated().for_each(|node| starts[graph.degree(node) + 1] += 1);
        (1..starts.len()).for_each(|degree| starts[degree] += starts[degree - 1]);
        let originals = zeroed(&mut self.originals, starts[max_degree + 1] as usize);
        let numbers = zeroed(&mut self.numbers, graph.node_count());
        for node in non_isolated() {
            let number = &mut starts[graph.degree(node)];
            (originals[*number as usize], numbers[node as usize]) = (node, *number);
            *number += 1;
        }
    }

    fn renumber(&mut self, graph: &Graph) {
        // Shifted by one, so that filling the lists leaves each offset at its final value.
        let ends = &mut zeroed(&mut self.offsets, self.originals.len() + 1)[1..];
        (1..ends.len())
            .for_each(|node| ends[node] = ends[node - 1] + graph.degree(self.originals[node - 1]) as u32);
        let neighbours = zeroed(&mut self.neighbours, 2 * graph.edge_count());
        for (node, &original) in (0..).zip(&self.originals) {
            for &neighbour in graph.neighbours(original) {
                let end = &mut ends[self.numbers[neighbour as usize] as usize];
                neighbours[*end as usize] = node;
                *end += 1;
            }
        }
    }

    /// Runs through all the lists in one loop without branches: a loop for each short list would be mispredicted.
    fn list_edges(&mut self) {
        let (nodes, ends) = (self.degrees.len(), self.neighbours.len());
        let lists_ended = zeroed(&mut self.lists_ended, ends + 1);
        self.offsets[1..].iter().for_each(|&offset| lists_ended[offset as usize] += 1);
        let edges = zeroed(&mut self.edges, ends / 2 + 1);
        let edge_offsets = zeroed(&mut self.edge_offsets, nodes + 1);
        let (mut node, mut listed) = (0, 0);
        for (&neighbour, &ended) in self.neighbours.iter().zip(&*lists_ended) {
            node += ended;
            edges[listed] = [node, neighbour];
            listed += usize::from(neighbour > node);
            edge_offsets[node as usize + 1] = listed as u32;
        }
        // Isolated nodes were passed over.
        edge_offsets.iter_mut().fold(0, |before, offset| {
            *offset = before.max(*offset);
            *offset
        });
        self.edges.pop();
    }

    pub fn node_count(&self) -> usize {
        self.degrees.len()
    }

    pub fn degrees(&self) -> &[i64] {
        &self.degrees
    }

    /// Each node's number in the graph that was loaded, unless all are unchanged.
    pub fn originals(&self) -> Option<&[u32]> {
        (!self.originals.is_empty()).then_some(&self.originals)
    }

    /// A node's neighbours, ascending.
    #[inline]
    pub fn neighbours(&self, node: usize) -> &[u32] {
        &self.neighbours[self.offsets[node] as usize..self.offsets[node + 1] as usize]
    }

    /// The first `count` of a node's neighbours.
    #[inline]
    pub fn first_neighbours(&self, node: usize, count: u32) -> &[u32] {
        &self.neighbours[self.offsets[node] as usize..][..count as usize]
    }

    /// The neighbours that come before a node.
    #[inline]
    pub fn earlier(&self, node: usize) -> &[u32] {
        self.first_neighbours(node, self.degrees[node] as u32 - self.forward(node).len() as u32)
    }

    /// The neighbours that come after a node.
    #[inline]
    pub fn later(&self, node: usize) -> &[u32] {
        let end = self.offsets[node + 1] as usize;
        &self.neighbours[end - self.forward(node).len()..end]
    }

    /// Each edge once, earlier end first, ascending.
    pub fn edges(&self) -> &[[u32; 2]] {
        &self.edges
    }

    /// The indices in [`Self::edges`] of those from a node to later ones.
    #[inline]
    pub fn forward(&self, node: usize) -> Range<usize> {
        self.edge_offsets[node] as usize..self.edge_offsets[node + 1] as usize
    }

    /// Sets each node's sum to that of its neighbours' values.
    pub fn sum_neighbours<'a>(&self, values: &[i64], sums: &'a mut Vec<i64>) -> &'a mut [i64] {
        let sums = zeroed(sums, values.len());
        for &[a, b] in &self.edges {
            sums[a as usize] += values[b as usize];
            sums[b as usize] += values[a as usize];
        }
        sums
    }
}
