use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

use super::centred::Centred;
use crate::{
    base::{Matrix, Ordered},
    linalg::{SymmetricOperator, TopEigenpairs, dot},
};

/// The number of principal axes that are kept.
pub const AXES: usize = 3;

/// A graph's coordinates on the principal axes.
pub type Point = [f64; AXES];

/// One principal axis: a graph's coordinate is `weights · its kernel row + offset`.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct PrincipalAxis {
    weights: Vec<f64>,
    offset: f64,
    eigenvalue: f64,
}

/// Fitted principal axes, which project any graph from its kernel values with the landmarks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Projection {
    axes: Vec<PrincipalAxis>,
}

impl Projection {
    /// The axes of a finished search, with the first three coordinates of the matrix's own graphs.
    ///
    /// A coordinate is an eigenvector entry times the root of its eigenvalue. Axes with no variance are left
    /// out, and their coordinates are 0.
    pub fn fit(matrix: &Centred, search: &TopEigenpairs) -> (Self, Vec<Point>) {
        let floor = matrix.noise().max(1e-12 * search.pairs.first().map_or(0.0, |pair| pair.value));
        let mut points = vec![[0.0; AXES]; matrix.size()];
        let mut axes = Vec::new();
        for (rank, pair) in search.pairs.iter().take_while(|pair| pair.value > floor).enumerate() {
            let eigenvalue = pair.value * matrix.unit();
            let mean = pair.vector.iter().sum::<f64>() / matrix.size() as f64;
            let weights: Vec<f64> =
                pair.vector.iter().map(|entry| (entry - mean) / eigenvalue.sqrt()).collect();
            axes.push(PrincipalAxis { offset: -dot(&weights, matrix.row_means()), weights, eigenvalue });
            if rank < AXES {
                // K v / √λ equals v √λ, and is what `project` gives for a copy of the same graph.
                let factor = matrix.unit() / eigenvalue.sqrt();
                points.iter_mut().zip(&pair.image).for_each(|(point, image)| point[rank] = image * factor);
            }
        }
        Self { axes }.oriented(points)
    }

    /// Rotates axes that were fitted on landmarks to the principal axes of the whole set, which removes most of
    /// the sampling error. `products` holds each graph's kernel row times [`Projection::weights`].
    pub fn refit(&self, products: &Matrix) -> (Self, Vec<Point>) {
        if self.axes.is_empty() {
            return (self.clone(), vec![[0.0; AXES]; products.rows()]);
        }
        let mut all = DMatrix::from_row_slice(products.rows(), products.columns(), products.values());
        let means = all.row_mean();
        all.row_iter_mut().for_each(|mut row| row -= &means);
        let eigen = all.tr_mul(&all).symmetric_eigen();
        let largest =
            (0..self.axes.len()).ordered_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]));
        let mut points = vec![[0.0; AXES]; products.rows()];
        let mut axes = Vec::new();
        for (rank, pair) in largest.take(AXES).enumerate() {
            let rotation = eigen.eigenvectors.column(pair);
            let mix = |part: &dyn Fn(&PrincipalAxis) -> f64| {
                self.axes.iter().zip(&rotation).map(|(a, t)| part(a) * t).sum::<f64>()
            };
            axes.push(PrincipalAxis {
                weights: (0..self.axes[0].weights.len()).map(|i| mix(&|axis| axis.weights[i])).collect(),
                offset: -means.tr_dot(&rotation),
                eigenvalue: eigen.eigenvalues[pair],
            });
            points
                .iter_mut()
                .zip(&(&all * rotation))
                .for_each(|(point, &coordinate)| point[rank] = coordinate);
        }
        Self { axes }.oriented(points)
    }

    /// Points each axis towards its farthest graph; where two are equally far, towards the first.
    fn oriented(mut self, mut points: Vec<Point>) -> (Self, Vec<Point>) {
        for (rank, axis) in self.axes.iter_mut().take(AXES).enumerate() {
            let largest = points.iter().map(|point| point[rank].abs()).fold(0.0, f64::max);
            let farthest = points.iter().find(|point| point[rank].abs() >= largest * (1.0 - 1e-9));
            if farthest.is_some_and(|point| point[rank] < 0.0) {
                points.iter_mut().for_each(|point| point[rank] = -point[rank]);
                axis.weights.iter_mut().for_each(|weight| *weight = -*weight);
                axis.offset = -axis.offset;
            }
        }
        (self, points)
    }

    /// How many axes have any variance.
    pub fn rank(&self) -> usize {
        self.axes.len()
    }

    /// The first three eigenvalues, with 0 for an axis that has no variance.
    pub fn eigenvalues(&self) -> [f64; AXES] {
        std::array::from_fn(|rank| self.axes.get(rank).map_or(0.0, |axis| axis.eigenvalue))
    }

    /// Each axis's weights on a kernel row.
    pub fn weights(&self) -> Vec<Vec<f64>> {
        self.axes.iter().map(|axis| axis.weights.clone()).collect()
    }

    /// A graph's coordinates, from its kernel values with the landmarks.
    pub fn project(&self, row: &[f64]) -> Point {
        std::array::from_fn(|rank| {
            self.axes.get(rank).map_or(0.0, |axis| dot(&axis.weights, row) + axis.offset)
        })
    }
}
