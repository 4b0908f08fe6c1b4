//! The global Lanczos process, which has matrices in place of vectors, on a component's normalised Laplacian.
//!
//! It starts from the identity less the null vector's projection, so its quadrature weighs all the other
//! eigenvalues equally. It runs on D^(−1/2) A D^(−1/2), which is the identity less the Laplacian. Row i of each
//! matrix is stored over √degree(i): a product is then a mean of neighbours' rows, with one addition an entry.

use std::array::from_fn;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use wide::f32x4;

use crate::graph::Graph;

const VECTORS: usize = 4;
/// Columns are taken this many at a time, so that a sum stays in registers and its terms in the nearest cache.
const PANEL: usize = 4 * VECTORS;

/// How many random vectors an estimate starts from.
pub const PROBES: usize = 4 * PANEL;

/// One row of one panel of columns.
type PanelRow = [f32x4; VECTORS];

/// A row of the Laplacian's tridiagonal matrix.
#[derive(Clone, Copy)]
pub(super) struct TridiagonalRow {
    pub diagonal: f64,
    /// The size of the entry between this row and the next.
    pub off_diagonal: f64,
}

#[derive(Default)]
pub(super) struct GlobalLanczos {
    degrees: Vec<f32>,
    /// Where each node's neighbours start, and where the last one's end.
    offsets: Vec<usize>,
    neighbours: Vec<u32>,
    /// The two latest matrices, panel by panel. They are not scaled; their norms are kept beside them.
    older: Vec<PanelRow>,
    newer: Vec<PanelRow>,
    older_norm: f64,
    newer_norm: f64,
}

impl GlobalLanczos {
    fn load(&mut self, graph: &Graph, nodes: &[u32]) {
        let mut numbers = vec![0; graph.node_count()];
        (0..).zip(nodes).for_each(|(number, &node)| numbers[node as usize] = number);
        self.degrees = nodes.iter().map(|&node| graph.degree(node) as f32).collect();
        self.neighbours.clear();
        self.offsets = vec![0];
        for &node in nodes {
            self.neighbours.extend(graph.neighbours(node).iter().map(|&other| numbers[other as usize]));
            self.offsets.push(self.neighbours.len());
        }
    }

    /// Begins on the connected component with these nodes, and gives the first row.
    pub fn start(&mut self, graph: &Graph, nodes: &[u32]) -> TridiagonalRow {
        self.load(graph, nodes);
        let size = nodes.len();
        // Stored as they are here, all rows of the projection are alike.
        let (ends, others) = (self.neighbours.len() as f32, (size - 1) as f64);
        let unit = (1.0 / others.sqrt()) as f32;
        self.older.clear();
        for degrees in self.degrees.chunks(PANEL) {
            let mut row = [0.0; PANEL];
            row.iter_mut().zip(degrees).for_each(|(entry, degree)| *entry = -unit * degree.sqrt() / ends);
            self.older.extend(std::iter::repeat_n(bytemuck::cast::<_, PanelRow>(row), size));
        }
        // The first product is the adjacency matrix less that projection, so it is written down and not computed.
        self.newer.clone_from(&self.older);
        let add = |matrix: &mut [PanelRow], row: usize, column: usize, value: f32| {
            let panel_row: &mut [f32; PANEL] = bytemuck::cast_mut(&mut matrix[column / PANEL * size + row]);
            panel_row[column % PANEL] += value;
        };
        let inverse_roots: Vec<f32> = self.degrees.iter().map(|degree| unit / degree.sqrt()).collect();
        for (node, (degree, neighbours)) in rows(&self.degrees, &self.offsets, &self.neighbours).enumerate() {
            add(&mut self.older, node, node, inverse_roots[node]);
            for &other in neighbours {
                add(&mut self.newer, node, other as usize, inverse_roots[other as usize] * (1.0 / degree));
            }
        }
        self.older_norm = 1.0;
        self.orthogonalise(-1.0 / others)
    }

    /// As [`GlobalLanczos::start`], with [`PROBES`] seeded columns of random signs in the place of the identity.
    pub fn start_from_probes(&mut self, graph: &Graph, nodes: &[u32]) -> TridiagonalRow {
        self.load(graph, nodes);
        let (mut rng, ends) = (ChaCha8Rng::seed_from_u64(0), self.neighbours.len() as f32);
        self.newer.clear();
        for _ in 0..PROBES / PANEL {
            let signs = |degree: &f32| {
                let (bits, size) = (rng.next_u32(), degree.sqrt().recip());
                let row: [f32; PANEL] = from_fn(|column| size * (1.0 - 2.0 * (bits >> column & 1) as f32));
                bytemuck::cast::<_, PanelRow>(row)
            };
            let first = self.newer.len();
            self.newer.extend(self.degrees.iter().map(signs));
            // Stored as it is here, the null vector is constant, so its projection is a weighted mean.
            let panel = &mut self.newer[first..];
            let add = |sum: PanelRow, (row, degree): (&PanelRow, &f32)| {
                from_fn(|i| sum[i] + row[i] * (degree / ends))
            };
            let mean = panel.iter().zip(&self.degrees).fold(PanelRow::default(), add);
            panel.iter_mut().for_each(|row| *row = from_fn(|i| row[i] - mean[i]));
        }
        self.older.clear();
        self.older.resize(self.newer.len(), PanelRow::default());
        self.older_norm = 1.0;
        // With nothing to subtract, this only finds the probes' norm.
        self.orthogonalise(0.0);
        self.step()
    }

    /// The mean and the mean square of the Laplacian's eigenvalues other than 0.
    pub fn exact_moments(&self) -> [f64; 2] {
        let of_node = |(degree, neighbours): (f32, &[u32])| {
            neighbours
                .iter()
                .map(|&other| f64::from(degree * self.degrees[other as usize]).recip())
                .sum::<f64>()
        };
        let off_diagonal: f64 = rows(&self.degrees, &self.offsets, &self.neighbours).map(of_node).sum();
        let size = self.degrees.len() as f64;
        [size, size + off_diagonal].map(|trace| trace / (size - 1.0))
    }

    /// The next row.
    pub fn step(&mut self) -> TridiagonalRow {
        let size = self.degrees.len();
        let scale = (1.0 / self.newer_norm) as f32;
        let back = f32x4::splat((self.newer_norm / self.older_norm) as f32);
        let mut overlap = 0.0;
        for (newer, older) in self.newer.chunks_exact(size).zip(self.older.chunks_exact_mut(size)) {
            let mut panel_overlap = f32x4::ZERO;
            for (((degree, neighbours), own), result) in
                rows(&self.degrees, &self.offsets, &self.neighbours).zip(newer).zip(older)
            {
                let mut sums = [f32x4::ZERO; VECTORS];
                for &other in neighbours {
                    sums.iter_mut().zip(&newer[other as usize]).for_each(|(sum, &term)| *sum += term);
                }
                let (mean, mut row_overlap) = (f32x4::splat(scale / degree), f32x4::ZERO);
                for ((result, sum), &own) in result.iter_mut().zip(sums).zip(own) {
                    *result = sum * mean - *result * back;
                    row_overlap += *result * own;
                }
                panel_overlap += row_overlap * degree;
            }
            overlap += total(panel_overlap);
        }
        std::mem::swap(&mut self.older, &mut self.newer);
        self.older_norm = self.newer_norm;
        self.orthogonalise(overlap / self.older_norm)
    }

    /// Subtracts the newer matrix's projection on the older, whose length is `overlap`. This completes a row.
    fn orthogonalise(&mut self, overlap: f64) -> TridiagonalRow {
        let (size, along) = (self.degrees.len(), f32x4::splat((overlap / self.older_norm) as f32));
        let mut squares = 0.0;
        for (newer, older) in self.newer.chunks_exact_mut(size).zip(self.older.chunks_exact(size)) {
            let mut panel_squares = f32x4::ZERO;
            for ((newer, older), &degree) in newer.iter_mut().zip(older).zip(&self.degrees) {
                let mut row_squares = f32x4::ZERO;
                for (newer, &older) in newer.iter_mut().zip(older) {
                    *newer -= older * along;
                    row_squares += *newer * *newer;
                }
                panel_squares += row_squares * degree;
            }
            squares += total(panel_squares);
        }
        self.newer_norm = squares.sqrt();
        TridiagonalRow { diagonal: 1.0 - overlap, off_diagonal: self.newer_norm }
    }
}

/// Each node's degree and neighbours.
fn rows<'a>(
    degrees: &[f32],
    offsets: &[usize],
    neighbours: &'a [u32],
) -> impl Iterator<Item = (f32, &'a [u32])> {
    degrees.iter().copied().zip(offsets.windows(2).map(|ends| &neighbours[ends[0]..ends[1]]))
}

/// The sum of the lanes, in an order that is the same on every machine.
fn total(lanes: f32x4) -> f64 {
    lanes.to_array().map(f64::from).iter().sum()
}
