//! The largest eigenpairs by a Lanczos iteration with thick restarts.
//!
//! Starting from one vector takes half as many products as starting from a block of four, but finds only one copy
//! of a repeated eigenvalue. So the search starts from one vector, and starts again from a block unless the
//! matrix's Frobenius norm shows that no copy can have been missed.

use std::ops::RangeInclusive;

use nalgebra::DMatrix;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::vector::{add_scaled, dot};
use crate::base::Ordered;

/// How many vectors a step adds. It exceeds the three axes of kernel PCA, so all of those are found if they tie.
pub const BLOCK: usize = 4;
/// After this many steps from one vector, the search switches to a block unless it has ruled out a missed copy.
const TRIAL_STEPS: usize = 3;
/// The sizes for which one starting vector is tried. A larger matrix does not fit the processor's cache, and a
/// block is then faster, since it reads the matrix once for four products.
const SINGLE_VECTOR_SIZES: RangeInclusive<usize> = 64..=2400;
/// A pair has converged when |K v − λ v| is this share of the largest eigenvalue.
const TOLERANCE: f64 = 1e-9;
const MAX_STEPS: usize = 400;
/// How many vectors the basis may hold beyond those that a restart keeps.
const EXTRA_VECTORS: usize = 32;

/// A symmetric matrix that is known by its products with vectors.
pub trait SymmetricOperator {
    fn size(&self) -> usize;

    /// Its product with each of some vectors.
    fn times(&self, vectors: &[Vec<f64>]) -> Vec<Vec<f64>>;

    /// The sum of its squared eigenvalues, or any upper bound.
    fn squared_norm(&self) -> f64 {
        f64::INFINITY
    }

    /// The size below which an eigenvalue is only rounding error in the entries.
    fn noise(&self) -> f64 {
        0.0
    }
}

/// An orthonormal basis, with the matrix's image of each vector.
pub struct KrylovSubspace<'a> {
    matrix: &'a dyn SymmetricOperator,
    pub basis: Vec<Vec<f64>>,
    pub images: Vec<Vec<f64>>,
    /// The matrix within the subspace: `basis[i] · images[j]` for `j <= i`.
    projected: Vec<Vec<f64>>,
    rng: ChaCha8Rng,
}

impl<'a> KrylovSubspace<'a> {
    pub fn new(matrix: &'a dyn SymmetricOperator) -> Self {
        Self {
            matrix,
            basis: Vec::new(),
            images: Vec::new(),
            projected: Vec::new(),
            rng: ChaCha8Rng::seed_from_u64(0),
        }
    }

    /// Adds `count` vectors: `directions` made orthogonal to the basis, then random vectors if those run out.
    pub fn grow(&mut self, count: usize, directions: Vec<Vec<f64>>) {
        let known = self.basis.len();
        let size = self.matrix.size();
        let mut directions = directions.into_iter();
        while self.basis.len() < (known + count).min(size) {
            let random = || (0..size).map(|_| self.rng.random_range(-1.0..1.0)).collect();
            let mut vector: Vec<f64> = directions.next().unwrap_or_else(random);
            let before = dot(&vector, &vector).sqrt();
            // Orthogonalising only once leaves rounding errors that grow from step to step.
            for old in self.basis.iter().chain(&self.basis) {
                let overlap = dot(old, &vector);
                add_scaled(&mut vector, -overlap, old);
            }
            let length = dot(&vector, &vector).sqrt();
            if length > 1e-10 * before {
                self.basis.push(vector.iter().map(|value| value / length).collect());
            }
        }
        self.images.extend(self.matrix.times(&self.basis[known..]));
        self.extend_projected();
    }

    fn extend_projected(&mut self) {
        for i in self.projected.len()..self.basis.len() {
            self.projected.push(self.images[..=i].iter().map(|image| dot(&self.basis[i], image)).collect());
        }
    }

    pub fn projected(&self) -> DMatrix<f64> {
        DMatrix::from_fn(self.basis.len(), self.basis.len(), |i, j| self.projected[i.max(j)][i.min(j)])
    }
}

/// An approximate eigenvalue and eigenvector, with the matrix's product with that vector.
pub struct Eigenpair {
    pub value: f64,
    pub vector: Vec<f64>,
    pub image: Vec<f64>,
}

/// The search for the largest eigenpairs. Call [`TopEigenpairs::step`] until it gives `true`.
pub struct TopEigenpairs<'a> {
    subspace: KrylovSubspace<'a>,
    pub pairs: Vec<Eigenpair>,
    wanted: usize,
    /// Whether the subspace grows from one vector, and not from a block.
    is_single_vector: bool,
    /// Whether each copy of a repeated eigenvalue must be found.
    finds_repeated: bool,
    residuals: Vec<Vec<f64>>,
    steps: usize,
    worst_residual: f64,
}

impl<'a> TopEigenpairs<'a> {
    /// A search for `wanted` pairs.
    pub fn new(matrix: &'a dyn SymmetricOperator, wanted: usize) -> Self {
        let subspace = KrylovSubspace::new(matrix);
        let is_single_vector = wanted < BLOCK && SINGLE_VECTOR_SIZES.contains(&matrix.size());
        Self {
            subspace,
            pairs: Vec::new(),
            wanted,
            is_single_vector,
            finds_repeated: true,
            residuals: Vec::new(),
            steps: 0,
            worst_residual: 1.0,
        }
    }

    /// The largest eigenvalue alone, from a vector that is not orthogonal to its eigenvector.
    pub fn largest_eigenvalue(matrix: &'a dyn SymmetricOperator, start: Vec<f64>) -> f64 {
        let mut search = Self {
            is_single_vector: true,
            finds_repeated: false,
            residuals: vec![start],
            ..Self::new(matrix, 1)
        };
        while !search.step() {}
        search.pairs.first().map_or(0.0, |pair| pair.value)
    }

    /// Takes up to four passes over the matrix, and says whether the search is over.
    pub fn step(&mut self) -> bool {
        let matrix = self.subspace.matrix;
        if matrix.size() == 0 {
            return true;
        }
        self.grow();
        self.steps += 1;
        if self.is_single_vector && self.steps < TRIAL_STEPS {
            return false;
        }
        let dimension = self.subspace.basis.len();
        self.find_pairs();
        if self.finds_repeated
            && self.is_single_vector
            && self.steps == TRIAL_STEPS
            && self.may_miss_repeated_eigenvalue()
        {
            *self = Self { is_single_vector: false, ..Self::new(matrix, self.wanted) };
            return false;
        }
        // The first blocks are random, and say nothing of what lies outside them.
        let explored = dimension > self.wanted + BLOCK;
        dimension == matrix.size() || (explored && self.converged()) || self.steps == MAX_STEPS
    }

    fn grow(&mut self) {
        let mut residuals = std::mem::take(&mut self.residuals);
        if !self.is_single_vector {
            // The block narrows as pairs converge.
            return self.subspace.grow(if residuals.is_empty() { BLOCK } else { residuals.len() }, residuals);
        }
        // From one vector, all residuals are parallel. The next direction is a residual if there is one, and
        // otherwise the last image.
        for _ in 0..BLOCK {
            let direction =
                std::mem::take(&mut residuals).pop().or_else(|| self.subspace.images.last().cloned());
            self.subspace.grow(1, Vec::from_iter(direction));
        }
    }

    /// Whether a repeated eigenvalue may have been missed. Its eigenvector would be orthogonal to the subspace, so
    /// its square would fit in the matrix's squared norm less the squared lengths of the images.
    fn may_miss_repeated_eigenvalue(&self) -> bool {
        const ROUNDING: f64 = 1e-9;
        let found: f64 = self.subspace.images.iter().map(|image| dot(image, image)).sum();
        let least = self.pairs.last().map_or(0.0, |pair| pair.value.max(0.0));
        (1.0 + ROUNDING) * self.subspace.matrix.squared_norm() - found >= least * least
    }

    /// Finds the largest Ritz pairs and their residuals. A full subspace restarts from those pairs.
    fn find_pairs(&mut self) {
        let matrix = self.subspace.matrix;
        let eigen = self.subspace.projected().symmetric_eigen();
        let values = &eigen.eigenvalues;
        let dimension = self.subspace.basis.len();
        let restart = dimension >= self.wanted + 2 * BLOCK + EXTRA_VECTORS && dimension < matrix.size();
        let kept = self.wanted + if restart { 2 * BLOCK } else { 1 };
        let combine = |vectors: &[Vec<f64>], pair: usize| {
            let mut sum = vec![0.0; matrix.size()];
            vectors
                .iter()
                .zip(eigen.eigenvectors.column(pair).iter())
                .for_each(|(v, &w)| add_scaled(&mut sum, w, v));
            sum
        };
        let KrylovSubspace { basis, images, .. } = &self.subspace;
        self.pairs = (0..dimension)
            .ordered_by(|&a, &b| values[b].total_cmp(&values[a]))
            .take(kept)
            .map(|pair| Eigenpair {
                value: values[pair],
                vector: combine(basis, pair),
                image: combine(images, pair),
            })
            .collect();
        if restart {
            (self.subspace.basis, self.subspace.images) =
                self.pairs.iter().map(|pair| (pair.vector.clone(), pair.image.clone())).unzip();
            self.subspace.projected.clear();
            self.subspace.extend_projected();
        }

        let allowed = (TOLERANCE * values.amax()).max(matrix.noise() / 10.0);
        self.worst_residual = 0.0;
        for (rank, pair) in self.pairs.iter().enumerate() {
            let mut residual = pair.image.clone();
            add_scaled(&mut residual, -pair.value, &pair.vector);
            let excess = dot(&residual, &residual).sqrt() / allowed;
            if rank < self.wanted {
                self.worst_residual = self.worst_residual.max(excess);
            }
            if excess > 1.0 && self.residuals.len() < BLOCK {
                self.residuals.push(residual);
            }
        }
        self.pairs.truncate(self.wanted);
    }

    /// Roughly the share of the search that is done.
    pub fn progress(&self) -> f64 {
        (1.0 + self.worst_residual.max(1.0).ln() / TOLERANCE.ln()).clamp(0.0, 1.0)
    }

    /// False if the search was ended by its cap on steps, as it can be where many eigenvalues nearly tie.
    pub fn converged(&self) -> bool {
        self.worst_residual <= 1.0 || self.subspace.basis.len() == self.subspace.matrix.size()
    }
}
