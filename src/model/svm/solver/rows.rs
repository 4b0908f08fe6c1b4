use std::ops::Range;

use wide::f32x8;

use super::{argmax::LANES, variable::Variable};
use crate::model::svm::distances::Distances;

/// The distances among some variables, packed for SIMD. A row is gathered when it is first needed.
pub(super) struct RowCache<'a> {
    distances: &'a Distances,
    /// Each variable's graph, then padding to fill the last block.
    graphs: Vec<u32>,
    starts: Vec<Option<usize>>,
    blocks: Vec<f32x8>,
}

impl<'a> RowCache<'a> {
    pub fn new(distances: &'a Distances) -> Self {
        Self { distances, graphs: Vec::new(), starts: Vec::new(), blocks: Vec::new() }
    }

    /// Switches to other variables, keeping the memory.
    pub fn reset(&mut self, variables: &[Variable]) {
        self.graphs = variables.iter().map(|it| it.graph as u32).collect();
        self.graphs.resize(variables.len().next_multiple_of(LANES), 0);
        self.starts = vec![None; variables.len()];
        self.blocks.clear();
        self.blocks.reserve_exact(variables.len() * self.graphs.len() / LANES);
    }

    /// Makes a variable's row ready for [`RowCache::get`].
    #[inline]
    pub fn fetch(&mut self, variable: usize) -> Range<usize> {
        let start = self.starts[variable].unwrap_or_else(|| self.gather(variable));
        start..start + self.graphs.len() / LANES
    }

    #[inline]
    pub fn get(&self, fetched: &Range<usize>) -> &[f32x8] {
        &self.blocks[fetched.clone()]
    }

    #[inline(never)]
    fn gather(&mut self, variable: usize) -> usize {
        let start = self.blocks.len();
        let row = self.distances.row(self.graphs[variable] as usize);
        let block =
            |graphs: &[u32; LANES]| f32x8::from_array(std::array::from_fn(|lane| row[graphs[lane] as usize]));
        self.blocks.extend(self.graphs.as_chunks().0.iter().map(block));
        *self.starts[variable].insert(start)
    }
}
