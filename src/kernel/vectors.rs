use serde::{Deserialize, Serialize};

use crate::base::SparseVector;

/// The features of some graphs: for each part of a kernel, a vector for each graph.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Vectors {
    pub parts: Vec<Vec<SparseVector>>,
}

impl Vectors {
    /// The vectors of a kernel with one part.
    pub fn of_one_part(vectors: Vec<SparseVector>) -> Self {
        Self { parts: vec![vectors] }
    }

    pub fn graph_count(&self) -> usize {
        self.parts[0].len()
    }

    /// One graph's vector in each part.
    pub fn of(&self, graph: usize) -> impl Iterator<Item = &SparseVector> {
        self.parts.iter().map(move |part| &part[graph])
    }

    /// How many entries one graph has in all parts.
    pub fn entries(&self, graph: usize) -> usize {
        self.of(graph).map(|vector| vector.keys().len()).sum()
    }

    /// A copy of some graphs' vectors.
    pub fn select(&self, graphs: impl Iterator<Item = usize> + Clone) -> Self {
        let of_part = |part: &Vec<SparseVector>| graphs.clone().map(|graph| part[graph].clone()).collect();
        Self { parts: self.parts.iter().map(of_part).collect() }
    }
}
