//! Vectors to a 3-D kernel PCA, exactly or by landmarks.

use std::{rc::Rc, sync::Arc};

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashMap;

use super::{Executor, compare};
use crate::{
    Result,
    base::{
        Gram, SparseVector,
        words::{counted, grouped},
    },
    kernel::{BaseKernel, KernelIndex},
    kpca::{AXES, Centred, Point, PositiveSum, Projection, TopEigenpairs},
};

/// Axes fitted on landmarks, among which the whole set then finds its own first three.
const LANDMARK_AXES: usize = 12;
const STAGE: &str = "Finding principal axes";

/// Graphs placed on their first three principal axes.
pub struct KernelPca {
    /// Each graph's coordinates.
    pub points: Vec<Point>,
    /// Each axis's share of the variance.
    pub shares: [f64; AXES],
    /// For each graph, the first graph that has the same vector, which may be itself.
    pub duplicates: Vec<usize>,
    /// The axes.
    pub projection: Projection,
    /// The places of the graphs that the axes were fitted on, ascending: all, or the landmarks.
    pub fitted_on: Vec<usize>,
    /// Their Gram matrix.
    pub gram: Rc<Gram>,
    /// Gives any vector's kernel values with them.
    pub index: Arc<KernelIndex>,
    /// What a reader should know of this picture, in sentences.
    pub notes: Vec<String>,
}

impl KernelPca {
    /// The kernel PCA of any vectors.
    pub async fn of(executor: &Executor, rule: BaseKernel, vectors: &[SparseVector]) -> Result<Self> {
        let references = vectors.iter().collect_vec();
        let index = compare::index(executor, rule, &references).await?;
        let gram = Rc::new(compare::gram(executor, &index, &references).await?);
        Self::from_gram(executor, rule, vectors, (0..vectors.len()).collect(), index, gram).await
    }

    /// The kernel PCA of a seeded sample of the vectors, extended to all of them (Nyström's method).
    pub(super) async fn by_landmarks(
        executor: &Executor,
        rule: BaseKernel,
        vectors: &[SparseVector],
        landmarks: usize,
        seed: u32,
    ) -> Result<Self> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
        let places =
            rand::seq::index::sample(&mut rng, vectors.len(), landmarks).into_iter().sorted().collect_vec();
        let references = places.iter().map(|&place| &vectors[place]).collect_vec();
        let index = compare::index(executor, rule, &references).await?;
        let gram = Rc::new(compare::gram(executor, &index, &references).await?);
        executor.finished("gram");
        Self::from_gram(executor, rule, vectors, places, index, gram).await
    }

    pub(super) async fn from_gram(
        executor: &Executor,
        rule: BaseKernel,
        vectors: &[SparseVector],
        fitted_on: Vec<usize>,
        index: Arc<KernelIndex>,
        gram: Rc<Gram>,
    ) -> Result<Self> {
        executor.began("kpca");
        let exact = fitted_on.len() == vectors.len();
        let centred = Centred::new(&gram);
        let mut search = TopEigenpairs::new(&centred, if exact { AXES } else { LANDMARK_AXES });
        while !search.step() {
            executor.step(STAGE, search.progress()).await?;
        }
        let (mut projection, mut points) = Projection::fit(&search);
        let mut notes = Vec::new();
        if !search.converged() {
            notes.push(
                "Many axes have nearly equal variance, so these three are only close to the best.".into(),
            );
        }
        let mut variance = total_variance(executor, rule, &centred, projection.rank(), &mut notes).await?;
        if !exact {
            let all =
                compare::coordinates(executor, &index, &projection, &vectors.iter().collect_vec()).await?;
            (projection, points) = projection.refit(&all);
            variance *= vectors.len() as f64 / fitted_on.len() as f64;
            notes.push(format!(
                "Approximate: the axes come from {} landmarks, drawn at random from the {} graphs.",
                grouped(fitted_on.len()),
                grouped(vectors.len()),
            ));
        }
        let duplicates = duplicates(vectors);
        // Equal vectors differ here only by rounding.
        (0..points.len()).for_each(|graph| points[graph] = points[duplicates[graph]]);
        notes.extend(flatness(vectors, &duplicates, projection.rank()));
        let share =
            |eigenvalue: f64| if eigenvalue > 0.0 { (eigenvalue / variance).clamp(0.0, 1.0) } else { 0.0 };
        let shares = projection.eigenvalues().map(share);
        executor.finished("kpca");
        Ok(Self { points, shares, duplicates, projection, fitted_on, gram, index, notes })
    }

    /// Where a new graph's vector falls.
    pub fn place(&self, vector: &SparseVector) -> Result<Point> {
        Ok(self.projection.place(&self.index.row(vector)?))
    }
}

async fn total_variance(
    executor: &Executor,
    rule: BaseKernel,
    centred: &Centred<'_>,
    rank: usize,
    notes: &mut Vec<String>,
) -> Result<f64> {
    if rule.is_definite() || rank == 0 {
        return Ok(centred.trace());
    }
    let mut sum = PositiveSum::new(centred);
    notes.push(format!(
        "This kernel is not positive definite, so the axes and their shares use only its positive eigenvalues{}.",
        if sum.is_exact() { "" } else { ", whose sum is estimated" },
    ));
    loop {
        match sum.step() {
            Some(total) => return Ok(total),
            None => executor.step(STAGE, sum.progress()).await?,
        }
    }
}

fn duplicates(vectors: &[SparseVector]) -> Vec<usize> {
    let mut first = FxHashMap::default();
    let mut duplicates = Vec::with_capacity(vectors.len());
    for (graph, vector) in vectors.iter().enumerate() {
        let bits: &[u64] = bytemuck::cast_slice(vector.values());
        duplicates.push(*first.entry((vector.keys(), bits)).or_insert(graph));
    }
    duplicates
}

/// Why the picture has fewer than three dimensions, and which graphs gave it nothing to measure.
fn flatness(vectors: &[SparseVector], duplicates: &[usize], rank: usize) -> Vec<String> {
    let zeros = vectors.iter().filter(|vector| vector.keys().is_empty()).count();
    let flat = match rank {
        _ if vectors.len() == 1 => {
            Some("One graph has nothing to be compared with, so it sits at the origin.")
        }
        _ if zeros == vectors.len() => Some("No graph holds any of these shapes, so all sit at the origin."),
        0 if duplicates.iter().all(|&twin| twin == 0) => {
            Some("All graphs have the same vector, so all sit at the origin.")
        }
        0 => Some("This kernel finds no variation among the graphs, so all sit at the origin."),
        1 => Some("The graphs vary in only one direction, so the second and third axes are zero."),
        2 => Some("The graphs vary in only two directions, so the third axis is zero."),
        _ => None,
    };
    let empty = (0 < zeros && zeros < vectors.len()).then(|| {
        format!(
            "A vector of zeros stands for the {} in which none of these shapes occurs.",
            counted(zeros, "graph")
        )
    });
    flat.map(String::from).into_iter().chain(empty).collect()
}
