//! From vectors to three principal axes, exactly or by landmarks.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    centred::Centred,
    projection::{AXES, Point, Projection},
    spectrum::PositiveSum,
};
use crate::{
    Result,
    base::{
        SparseVector,
        format::{counted, grouped},
    },
    exec::Executor,
    kernel::{KernelSum, Landmarks, Vectors, rows},
    linalg::TopEigenpairs,
};

/// How many axes are fitted on the landmarks. The whole set's first three are then found within their span.
const LANDMARK_AXES: usize = 12;
const STAGE: &str = "Finding principal axes";

/// The first three principal axes of some graphs.
pub struct KpcaFit {
    /// Each graph's coordinates.
    pub points: Vec<Point>,
    /// Each axis's share of the variance.
    pub shares: [f64; AXES],
    /// For each graph, the first graph that has the same vectors, which may be itself.
    pub duplicates: Vec<usize>,
    pub projection: Projection,
    pub landmarks: Landmarks,
    /// Approximations and degenerate cases, in sentences.
    pub notes: Vec<String>,
}

impl KpcaFit {
    pub async fn new(executor: &Executor, vectors: &Vectors, landmarks: Landmarks) -> Result<Self> {
        executor.began("kpca");
        let (graphs, sampled) = (vectors.graph_count(), landmarks.graphs.len());
        let centred = Centred::new(&landmarks.gram);
        let mut search = TopEigenpairs::new(&centred, if sampled == graphs { AXES } else { LANDMARK_AXES });
        while !search.step() {
            executor.step(STAGE, search.progress()).await?;
        }
        let (mut projection, mut points) = Projection::fit(&centred, &search);
        let mut notes = Vec::new();
        if !search.converged() {
            notes.push(
                "Many axes have nearly equal variance, so these three are only close to the best.".into(),
            );
        }
        let mut variance =
            total_variance(executor, &landmarks.index.sum, &centred, projection.rank(), &mut notes).await?;
        if sampled < graphs {
            let products =
                rows::times(executor, "Placing graphs", &landmarks.index, vectors, projection.weights())
                    .await?;
            (projection, points) = projection.refit(&products);
            variance *= graphs as f64 / sampled as f64;
            notes.push(format!(
                "Approximate: the axes come from {} landmarks, drawn at random from the {} graphs.",
                grouped(sampled),
                grouped(graphs),
            ));
        }
        let duplicates = duplicates(vectors);
        // Rounding would otherwise give equal vectors slightly different points.
        (0..points.len()).for_each(|graph| points[graph] = points[duplicates[graph]]);
        notes.extend(degeneracy_notes(vectors, &duplicates, projection.rank()));
        let share =
            |eigenvalue: f64| if eigenvalue > 0.0 { (eigenvalue / variance).clamp(0.0, 1.0) } else { 0.0 };
        let shares = projection.eigenvalues().map(share);
        executor.finished("kpca");
        Ok(Self { points, shares, duplicates, projection, landmarks, notes })
    }

    /// The coordinates of one of some new graphs.
    pub fn project(&self, vectors: &Vectors, graph: usize) -> Result<Point> {
        Ok(self.projection.project(&self.landmarks.index.row(vectors, graph)?))
    }
}

async fn total_variance(
    executor: &Executor,
    kernel: &KernelSum,
    centred: &Centred<'_>,
    rank: usize,
    notes: &mut Vec<String>,
) -> Result<f64> {
    if kernel.is_definite() || rank == 0 {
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

/// For each graph, the first graph with the same vectors.
fn duplicates(vectors: &Vectors) -> Vec<usize> {
    let mut first = FxHashMap::default();
    let bits = |vector| (SparseVector::keys(vector), bytemuck::cast_slice::<_, u64>(vector.values()));
    let graphs = 0..vectors.graph_count();
    graphs.map(|graph| *first.entry(vectors.of(graph).map(bits).collect_vec()).or_insert(graph)).collect()
}

/// Says why there are fewer than three axes, and how many graphs have no features.
fn degeneracy_notes(vectors: &Vectors, duplicates: &[usize], rank: usize) -> Vec<String> {
    let zeros = (0..vectors.graph_count()).filter(|&graph| vectors.entries(graph) == 0).count();
    let flat = match rank {
        _ if vectors.graph_count() == 1 => {
            Some("One graph has nothing to be compared with, so it sits at the origin.")
        }
        _ if zeros == vectors.graph_count() => {
            Some("No graph holds any of these shapes, so all sit at the origin.")
        }
        0 if duplicates.iter().all(|&first| first == 0) => {
            Some("All graphs have the same vector, so all sit at the origin.")
        }
        0 => Some("This kernel finds no variation among the graphs, so all sit at the origin."),
        1 => Some("The graphs vary in only one direction, so the second and third axes are zero."),
        2 => Some("The graphs vary in only two directions, so the third axis is zero."),
        _ => None,
    };
    let empty = (0 < zeros && zeros < vectors.graph_count()).then(|| {
        format!(
            "A vector of zeros stands for the {} in which none of these shapes occurs.",
            counted(zeros, "graph")
        )
    });
    flat.map(String::from).into_iter().chain(empty).collect()
}
