use std::sync::Arc;

use super::{Cause, CountError, NodeCounts, counts::Packer, occurrences};
use crate::{base::Shape, graph::Graph};

const BUDGET: usize = 50_000_000;

/// Counts a choice of shapes in one graph after another, reusing its memory.
pub struct Counter {
    shapes: Arc<[Shape]>,
    packer: Packer,
}

impl Counter {
    /// A counter of these shapes.
    pub fn new(shapes: &[Shape]) -> Self {
        Self { shapes: shapes.into(), packer: Packer::default() }
    }

    /// The exact number of occurrences of each shape rooted at each node.
    pub fn count(&mut self, graph: &Graph) -> Result<NodeCounts, CountError> {
        self.packer.clear();
        for &shape in Shape::ALL.iter().filter(|shape| self.shapes.contains(shape)) {
            let (mut left, mut counts) = (BUDGET, Vec::new());
            for root in graph.nodes() {
                let count = occurrences(graph, shape, root).take(left).count();
                left -= count;
                counts.push(count as u128);
            }
            if left == 0 {
                return Err(CountError { shape, cause: Cause::Budget });
            }
            self.packer.push(shape, counts.iter().copied());
        }
        Ok(self.packer.finish(&self.shapes, graph.node_count()))
    }
}

/// Roughly how long counting takes in a browser.
pub fn seconds(graph: &Graph, shapes: &[Shape]) -> f64 {
    let paths: f64 = graph.nodes().map(|node| (graph.degree(node) as f64).powi(3)).sum();
    2e-8 * paths * shapes.len() as f64
}
