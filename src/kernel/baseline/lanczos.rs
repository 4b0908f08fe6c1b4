//! The Lanczos iteration, which reduces a symmetric matrix to a tridiagonal one on the span of one vector's images.

use wide::f64x4;

use super::tridiagonal::Tridiagonal;
use crate::graph::Graph;

/// A new direction shorter than this share of the matrix's size is only rounding.
const NEGLIGIBLE: f64 = 1e-13;

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a_eights, a_rest), (b_eights, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut sums = [f64x4::ZERO; 2];
    for (a, b) in a_eights.iter().zip(b_eights) {
        let [a, b]: [[f64x4; 2]; 2] = [*a, *b].map(bytemuck::cast);
        sums = [sums[0] + a[0] * b[0], sums[1] + a[1] * b[1]];
    }
    a_rest.iter().zip(b_rest).map(|(a, b)| a * b).chain((sums[0] + sums[1]).to_array()).sum()
}

/// Takes from `vector` its part along a unit vector, and gives that part's size.
fn remove(vector: &mut [f64], unit: &[f64]) -> f64 {
    let overlap = dot(vector, unit);
    vector.iter_mut().zip(unit).for_each(|(value, along)| *value -= overlap * along);
    overlap
}

/// The sum of `x` over a node's neighbours: one entry of the adjacency matrix times `x`.
pub(super) fn neighbour_sum(graph: &Graph, x: &[f64], node: u32) -> f64 {
    graph.neighbours(node).iter().map(|&other| x[other as usize]).sum()
}

/// The state of the iteration.
pub(super) struct Lanczos {
    /// Orthonormal vectors, of which the first is the start.
    pub basis: Vec<Vec<f64>>,
    /// The matrix in that basis.
    pub reduced: Tridiagonal,
    scale: f64,
}

impl Lanczos {
    /// An iteration from a unit vector.
    pub fn new(start: Vec<f64>) -> Self {
        Self { basis: vec![start], reduced: Tridiagonal::default(), scale: 1.0 }
    }

    /// Adds a row to the reduced matrix and, unless the span is complete, a vector to the basis; says which.
    /// `times(x, i)` is entry `i` of the matrix times `x`.
    ///
    /// Takes time in proportion to the size of the basis.
    pub fn step(&mut self, times: impl Fn(&[f64], u32) -> f64) -> bool {
        let (last, earlier) = self.basis.split_last().expect("the basis is never empty");
        let mut next: Vec<f64> = (0..last.len() as u32).map(|entry| times(last, entry)).collect();
        self.scale = self.scale.max(dot(&next, &next).sqrt());
        if let Some(previous) = earlier.last() {
            remove(&mut next, previous);
        }
        self.reduced.diagonal.push(remove(&mut next, last));
        let mut length = dot(&next, &next).sqrt();
        // Rounding leaves traces of the other vectors. A pass that takes much away leaves traces of its own.
        while length > NEGLIGIBLE * self.scale && self.basis.len() < last.len() {
            for old in &self.basis {
                remove(&mut next, old);
            }
            let before = std::mem::replace(&mut length, dot(&next, &next).sqrt());
            if length > 0.7 * before {
                next.iter_mut().for_each(|value| *value /= length);
                self.reduced.beside.push(length);
                self.basis.push(next);
                return true;
            }
        }
        false
    }

    /// Drops the rest of the basis. The reduced matrix then gains copies of eigenvalues, but its largest is right.
    pub fn keep_last_two(&mut self) {
        self.basis.drain(..self.basis.len().saturating_sub(2));
    }
}
