//! A graph's edges and neighbours as indices into a drawing.

use crate::{graph::Graph, layout::plane::NodePair};

pub fn bonds(graph: &Graph) -> Vec<NodePair> {
    graph.edges().map(|(a, b)| (a as usize, b as usize)).collect()
}

pub fn neighbours(graph: &Graph, atom: usize) -> impl Iterator<Item = usize> + Clone {
    graph.neighbours(atom as u32).iter().map(|&other| other as usize)
}
