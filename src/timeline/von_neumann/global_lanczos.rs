//! The global Lanczos process, which has matrices in place of vectors, on a component's normalised Laplacian.
//!
//! It starts from the identity less the null vector's projection, so its quadrature weighs all the other
//! eigenvalues equally. It runs on D^(−1/2) A D^(−1/2), which is the identity less the Laplacian. Row i of each
//! matrix is stored over √degree(i): a product is then a mean of neighbours' rows, with one addition an entry.
//!
//! From the identity, every matrix is symmetric, and stays so when its columns are stored in the same way. Only the
//! upper triangle is then computed. Nodes ascend by degree, so each entry comes from the cheaper of its two rows.

use std::{array::from_fn, ops::Range};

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
    /// Each node's number within its component. It is kept, since a graph may have very many components.
    numbers: Vec<u32>,
    degrees: Vec<f32>,
    /// Where each node's neighbours start, and where the last one's end.
    offsets: Vec<usize>,
    neighbours: Vec<u32>,
    /// Whether the columns are nodes, as the rows are, and not probes.
    is_symmetric: bool,
    /// For each panel, its columns' weights in an inner product.
    column_weights: Vec<PanelRow>,
    /// The two latest matrices, panel by panel. They are not scaled; their norms are kept beside them.
    older: Vec<PanelRow>,
    newer: Vec<PanelRow>,
    older_norm: f64,
    newer_norm: f64,
}

impl GlobalLanczos {
    fn load(&mut self, graph: &Graph, nodes: &[u32]) {
        let numbers = &mut self.numbers;
        numbers.resize(graph.node_count(), 0);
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
        let (ends, others) = (self.neighbours.len() as f32, (size - 1) as f64);
        let unit = (1.0 / others.sqrt()) as f32;
        let padded = |degrees: &[f32], value: &dyn Fn(f32) -> f32| -> PanelRow {
            bytemuck::cast::<[f32; PANEL], _>(from_fn(|column| {
                degrees.get(column).map_or(0.0, |&it| value(it))
            }))
        };
        self.is_symmetric = true;
        self.column_weights = self.degrees.chunks(PANEL).map(|degrees| padded(degrees, &|it| it)).collect();
        // Stored as they are here, all entries of the projection are alike.
        self.older.clear();
        for degrees in self.degrees.chunks(PANEL) {
            self.older.extend(std::iter::repeat_n(padded(degrees, &|_| -unit / ends), size));
        }
        // The first product is the adjacency matrix less that projection, so it is written down and not computed.
        self.newer.clone_from(&self.older);
        let add = |matrix: &mut [PanelRow], row: usize, column: usize, value: f32| {
            let panel_row: &mut [f32; PANEL] = bytemuck::cast_mut(&mut matrix[column / PANEL * size + row]);
            panel_row[column % PANEL] += value;
        };
        let inverses: Vec<f32> = self.degrees.iter().map(|degree| degree.recip()).collect();
        for (node, (_, neighbours)) in rows(&self.degrees, &self.offsets, &self.neighbours).enumerate() {
            let own = unit * inverses[node];
            add(&mut self.older, node, node, own);
            // Row `other` of one panel, so that the writes stay near each other.
            for &other in neighbours {
                add(&mut self.newer, other as usize, node, own * inverses[other as usize]);
            }
        }
        self.older_norm = 1.0;
        self.orthogonalise(-1.0 / others)
    }

    /// As [`GlobalLanczos::start`], with [`PROBES`] seeded columns of random signs in the place of the identity.
    pub fn start_from_probes(&mut self, graph: &Graph, nodes: &[u32]) -> TridiagonalRow {
        self.load(graph, nodes);
        let (mut rng, ends) = (ChaCha8Rng::seed_from_u64(0), self.neighbours.len() as f32);
        self.is_symmetric = false;
        self.column_weights = vec![[f32x4::ONE; VECTORS]; PROBES / PANEL];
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

    /// The rows of a panel that are computed, each range with how often it stands in the matrix.
    fn computed_rows(&self, panel: usize) -> [(Range<usize>, f64); 2] {
        let size = self.degrees.len();
        let diagonal = if self.is_symmetric { panel * PANEL..size.min((panel + 1) * PANEL) } else { 0..size };
        [(0..diagonal.start, 2.0), (diagonal, 1.0)]
    }

    /// The next row.
    pub fn step(&mut self) -> TridiagonalRow {
        let size = self.degrees.len();
        if self.is_symmetric {
            mirror(&mut self.newer, size);
        }
        let scale = (1.0 / self.newer_norm) as f32;
        let back = f32x4::splat((self.newer_norm / self.older_norm) as f32);
        let mut overlap = 0.0;
        for (panel, weights) in self.column_weights.iter().enumerate() {
            for (range, times) in self.computed_rows(panel) {
                let (newer, older) = (&self.newer[panel * size..][..size], &mut self.older[panel * size..]);
                let offsets = &self.offsets[range.start..=range.end];
                let nodes = rows(&self.degrees[range.clone()], offsets, &self.neighbours);
                let mut overlaps = PanelRow::default();
                for (((degree, neighbours), own), result) in
                    nodes.zip(&newer[range.clone()]).zip(&mut older[range])
                {
                    let mut sums = PanelRow::default();
                    for &other in neighbours {
                        sums.iter_mut().zip(&newer[other as usize]).for_each(|(sum, &term)| *sum += term);
                    }
                    let mean = f32x4::splat(scale / degree);
                    *result = from_fn(|i| sums[i] * mean - result[i] * back);
                    overlaps = from_fn(|i| overlaps[i] + result[i] * own[i] * degree);
                }
                overlap += times * weighted_sum(overlaps, weights);
            }
        }
        std::mem::swap(&mut self.older, &mut self.newer);
        self.older_norm = self.newer_norm;
        self.orthogonalise(overlap / self.older_norm)
    }

    /// Subtracts the newer matrix's projection on the older, whose length is `overlap`. This completes a row.
    fn orthogonalise(&mut self, overlap: f64) -> TridiagonalRow {
        let (size, along) = (self.degrees.len(), f32x4::splat((overlap / self.older_norm) as f32));
        let mut norm = 0.0;
        for (panel, weights) in self.column_weights.iter().enumerate() {
            for (range, times) in self.computed_rows(panel) {
                let stored = panel * size + range.start..panel * size + range.end;
                let pairs = self.newer[stored.clone()].iter_mut().zip(&self.older[stored]);
                let mut squares = PanelRow::default();
                for ((newer, older), &degree) in pairs.zip(&self.degrees[range]) {
                    *newer = from_fn(|i| newer[i] - older[i] * along);
                    squares = from_fn(|i| squares[i] + newer[i] * newer[i] * degree);
                }
                norm += times * weighted_sum(squares, weights);
            }
        }
        self.newer_norm = norm.sqrt();
        TridiagonalRow { diagonal: 1.0 - overlap, off_diagonal: self.newer_norm }
    }
}

/// Copies the part of a square matrix that is above its diagonal blocks to below them.
#[inline(never)]
fn mirror(matrix: &mut [PanelRow], size: usize) {
    for panel in 1..size.div_ceil(PANEL) {
        let (earlier, later) = matrix.split_at_mut(panel * size);
        let (first, width) = (panel * PANEL, PANEL.min(size - panel * PANEL));
        for (target, block) in earlier.chunks_exact_mut(size).zip(later.as_chunks::<PANEL>().0) {
            for (vector, rows) in target[first..first + width].chunks_mut(4).enumerate() {
                let tiles: [_; VECTORS] =
                    from_fn(|tile| f32x4::transpose(from_fn(|row| block[4 * tile + row][vector])));
                rows.iter_mut()
                    .enumerate()
                    .for_each(|(index, row)| *row = from_fn(|tile| tiles[tile][index]));
            }
        }
    }
}

/// Each node's degree and neighbours.
fn rows<'a>(
    degrees: &[f32],
    offsets: &[usize],
    neighbours: &'a [u32],
) -> impl Iterator<Item = (f32, &'a [u32])> {
    degrees.iter().copied().zip(offsets.array_windows().map(|&[start, end]| &neighbours[start..end]))
}

/// Sums in an order that is the same on every machine.
fn weighted_sum(row: PanelRow, weights: &PanelRow) -> f64 {
    let lanes = row.iter().zip(weights).fold(f32x4::ZERO, |sum, (&row, &weight)| sum + row * weight);
    lanes.to_array().map(f64::from).iter().sum()
}
