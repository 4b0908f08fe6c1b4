//! The largest eigenpairs by a Lanczos iteration with thick restarts.
//!
//! From one starting vector it needs half the products that a block of four does, but finds only one copy of a
//! repeated eigenvalue. So it starts from one, and starts again from a block unless what it has found leaves
//! too little of the matrix's norm for another copy.

use std::ops::RangeInclusive;

use itertools::Itertools;
use nalgebra::{DMatrix, DVectorView, DVectorViewMut};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::centred::Centred;

/// How many vectors a step adds: more than the copies of an eigenvalue that three axes can show.
pub(super) const BLOCK: usize = 4;
/// After this many steps from one vector, the search must have ruled out a further copy.
const TRIAL_STEPS: usize = 3;
/// A larger matrix outgrows the processor's cache. Reading it is then the cost, which a block shares.
const SINGLE_SIZES: RangeInclusive<usize> = 64..=2400;
/// A pair has converged when |K v − λ v| is this share of the largest eigenvalue.
const TOLERANCE: f64 = 1e-9;
const MAX_STEPS: usize = 400;
/// How many vectors the basis may hold beyond those that a restart keeps.
const ROOM: usize = 32;

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    DVectorView::from(a).dot(&DVectorView::from(b))
}

fn add_scaled(sum: &mut [f64], factor: f64, other: &[f64]) {
    DVectorViewMut::from(sum).axpy(factor, &DVectorView::from(other), 1.0);
}

/// An orthonormal basis, with the matrix's image of each vector.
pub(super) struct Subspace<'a> {
    pub matrix: &'a Centred<'a>,
    pub basis: Vec<Vec<f64>>,
    pub images: Vec<Vec<f64>>,
    /// The matrix within the subspace: `basis[i] · images[j]` for `j <= i`.
    within: Vec<Vec<f64>>,
    rng: ChaCha8Rng,
}

impl<'a> Subspace<'a> {
    pub fn new(matrix: &'a Centred<'a>) -> Self {
        Self {
            matrix,
            basis: Vec::new(),
            images: Vec::new(),
            within: Vec::new(),
            rng: ChaCha8Rng::seed_from_u64(0),
        }
    }

    /// Adds `count` vectors: what is new in `directions`, and random ones for the rest.
    pub fn grow(&mut self, count: usize, directions: Vec<Vec<f64>>) {
        let (known, size) = (self.basis.len(), self.matrix.size());
        let mut directions = directions.into_iter();
        while self.basis.len() < (known + count).min(size) {
            let random = || (0..size).map(|_| self.rng.random_range(-1.0..1.0)).collect();
            let mut vector: Vec<f64> = directions.next().unwrap_or_else(random);
            let before = dot(&vector, &vector).sqrt();
            // Twice, since once leaves rounding that grows from step to step.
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
        self.complete_within();
    }

    fn complete_within(&mut self) {
        for i in self.within.len()..self.basis.len() {
            self.within.push(self.images[..=i].iter().map(|image| dot(&self.basis[i], image)).collect());
        }
    }

    pub fn within(&self) -> DMatrix<f64> {
        DMatrix::from_fn(self.basis.len(), self.basis.len(), |i, j| self.within[i.max(j)][i.min(j)])
    }
}

/// An approximate eigenpair, in the matrix's units.
pub(super) struct Pair {
    pub value: f64,
    pub vector: Vec<f64>,
    pub image: Vec<f64>,
}

/// The search for the largest eigenpairs. Call [`TopEigenpairs::step`] until it gives `true`.
pub struct TopEigenpairs<'a> {
    pub(super) subspace: Subspace<'a>,
    pub(super) pairs: Vec<Pair>,
    wanted: usize,
    /// Whether the subspace grows from one vector, and not from a block.
    is_single: bool,
    residuals: Vec<Vec<f64>>,
    steps: usize,
    worst: f64,
}

impl<'a> TopEigenpairs<'a> {
    /// A search for `wanted` pairs.
    pub fn new(matrix: &'a Centred<'a>, wanted: usize) -> Self {
        let subspace = Subspace::new(matrix);
        let is_single = wanted < BLOCK && SINGLE_SIZES.contains(&matrix.size());
        Self { subspace, pairs: Vec::new(), wanted, is_single, residuals: Vec::new(), steps: 0, worst: 1.0 }
    }

    /// Takes up to four passes over the matrix, and says whether the search is over.
    pub fn step(&mut self) -> bool {
        let matrix = self.subspace.matrix;
        if matrix.size() == 0 {
            return true;
        }
        self.grow();
        self.steps += 1;
        if self.is_single && self.steps < TRIAL_STEPS {
            return false;
        }
        let dimension = self.subspace.basis.len();
        self.find_pairs();
        if self.is_single && self.steps == TRIAL_STEPS && self.may_lack_a_copy() {
            *self = Self { is_single: false, ..Self::new(matrix, self.wanted) };
            return false;
        }
        // The first blocks are random, and say nothing of what lies outside them.
        let explored = dimension > self.wanted + BLOCK;
        dimension == matrix.size() || (explored && self.converged()) || self.steps == MAX_STEPS
    }

    fn grow(&mut self) {
        let mut residuals = std::mem::take(&mut self.residuals);
        if !self.is_single {
            // The block narrows as pairs converge.
            return self.subspace.grow(if residuals.is_empty() { BLOCK } else { residuals.len() }, residuals);
        }
        // All residuals point the same way, which is that of the last image until a restart.
        for _ in 0..BLOCK {
            let direction =
                std::mem::take(&mut residuals).pop().or_else(|| self.subspace.images.last().cloned());
            self.subspace.grow(1, Vec::from_iter(direction));
        }
    }

    /// A copy that was missed is orthogonal to the subspace, so its square is part of what the images leave of
    /// the matrix's squared norm.
    fn may_lack_a_copy(&self) -> bool {
        const ROUNDING: f64 = 1e-9;
        let found: f64 = self.subspace.images.iter().map(|image| dot(image, image)).sum();
        let least = self.pairs.last().map_or(0.0, |pair| pair.value.max(0.0));
        (1.0 + ROUNDING) * self.subspace.matrix.squared_norm() - found >= least * least
    }

    /// Finds the best pairs within the subspace, and their residuals. A full subspace shrinks to its best pairs.
    fn find_pairs(&mut self) {
        let matrix = self.subspace.matrix;
        let eigen = self.subspace.within().symmetric_eigen();
        let (values, dimension) = (&eigen.eigenvalues, self.subspace.basis.len());
        let restart = dimension >= self.wanted + 2 * BLOCK + ROOM && dimension < matrix.size();
        let kept = self.wanted + if restart { 2 * BLOCK } else { 1 };
        let combine = |vectors: &[Vec<f64>], pair: usize| {
            let mut sum = vec![0.0; matrix.size()];
            vectors
                .iter()
                .zip(eigen.eigenvectors.column(pair).iter())
                .for_each(|(v, &w)| add_scaled(&mut sum, w, v));
            sum
        };
        let Subspace { basis, images, .. } = &self.subspace;
        self.pairs = (0..dimension)
            .sorted_by(|&a, &b| values[b].total_cmp(&values[a]))
            .take(kept)
            .map(|pair| Pair {
                value: values[pair],
                vector: combine(basis, pair),
                image: combine(images, pair),
            })
            .collect();
        if restart {
            (self.subspace.basis, self.subspace.images) =
                self.pairs.iter().map(|pair| (pair.vector.clone(), pair.image.clone())).unzip();
            self.subspace.within.clear();
            self.subspace.complete_within();
        }

        let allowed = (TOLERANCE * values.amax()).max(matrix.noise() / 10.0);
        self.worst = 0.0;
        for (rank, pair) in self.pairs.iter().enumerate() {
            let mut residual = pair.image.clone();
            add_scaled(&mut residual, -pair.value, &pair.vector);
            let excess = dot(&residual, &residual).sqrt() / allowed;
            if rank < self.wanted {
                self.worst = self.worst.max(excess);
            }
            if excess > 1.0 && self.residuals.len() < BLOCK {
                self.residuals.push(residual);
            }
        }
        self.pairs.truncate(self.wanted);
    }

    /// Roughly the share of the search that is done.
    pub fn progress(&self) -> f64 {
        (1.0 + self.worst.max(1.0).ln() / TOLERANCE.ln()).clamp(0.0, 1.0)
    }

    /// False if the search was ended by its cap on steps, as it can be where many eigenvalues nearly tie.
    pub fn converged(&self) -> bool {
        self.worst <= 1.0 || self.subspace.basis.len() == self.subspace.matrix.size()
    }
}
