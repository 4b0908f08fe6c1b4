use super::score::MotifScore;
use crate::{
    Result,
    base::Shape,
    exec::run_blocking,
    graph::Dataset,
    settings::{RewiringParams, Seed, ShapeParams},
};

/// Compares the count of each shape in a graph with its counts in random copies that keep every node's degree.
///
/// ```
/// use lsek::{Graph, Dataset, Motifs, Shape};
///
/// // A ring of 30 nodes, each linked to the next two.
/// let edges: Vec<_> = (0..30).flat_map(|a| [(a, (a + 1) % 30), (a, (a + 2) % 30)]).collect();
/// let ring = Dataset::from_graphs(vec![Graph::from_edges(vec![0; 30], &edges)?]);
/// let triangles = Motifs::default().shapes(&[Shape::Triangle])?.score(&ring)?[0][0];
/// assert_eq!(triangles.count, 30);
/// assert!(triangles.z.is_some_and(|z| z > 5.0));
/// # Ok::<(), lsek::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Motifs {
    pub(crate) shapes: ShapeParams,
    pub(crate) rewiring: RewiringParams,
    pub(crate) seed: u32,
}

impl Default for Motifs {
    fn default() -> Self {
        Self {
            shapes: ShapeParams::default(),
            rewiring: RewiringParams::default(),
            seed: Seed::default().seed,
        }
    }
}

impl Motifs {
    /// The shapes to count, at least one. The default is [`Shape::TWELVE`].
    pub fn shapes(self, shapes: &[Shape]) -> Result<Self> {
        Ok(Self { shapes: self.shapes.shapes(Some(shapes.to_vec()))?, ..self })
    }

    /// How many copies are made, from 2 to 10,000. The default is 100.
    pub fn copies(self, copies: u32) -> Result<Self> {
        Ok(Self { rewiring: self.rewiring.copies(copies)?, ..self })
    }

    /// How many swaps are attempted for each edge of a copy, from 1 to 1,000. The default is 20.
    pub fn swaps(self, swaps: u32) -> Result<Self> {
        Ok(Self { rewiring: self.rewiring.swaps(swaps)?, ..self })
    }

    /// The seed of the copies. The default is 1.
    pub fn seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// For each graph, a score for each shape in the order of [`Shape::ALL`]. Labels play no part.
    pub fn score(&self, dataset: &Dataset) -> Result<Vec<Vec<MotifScore>>> {
        run_blocking(async |executor| self.score_on(executor, dataset, 0..dataset.graphs.len()).await)
    }
}
