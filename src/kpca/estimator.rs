use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{fit::KpcaFit, projection::Projection};
use crate::{
    Result,
    exec::run_blocking,
    graph::Dataset,
    kernel::{Embedding, FittedKernel, KernelIndex, Landmarks},
    settings::{KpcaParams, Seed},
};

/// The first three principal axes of a kernel's training graphs.
///
/// ```
/// use lsek::{GraphKernel, KernelPca};
///
/// let mutag = lsek::read_graphs(["www/samples/MUTAG.zip"])?;
/// let pca = KernelPca::fit(&GraphKernel::default().fit(&mutag)?)?;
/// assert!((pca.coordinates()[0][0] - 0.090738).abs() < 1e-6);
/// assert!((pca.transform(&mutag.subset(&[0]))?[0][0] - 0.090738).abs() < 1e-6);
/// # Ok::<(), lsek::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KernelPca {
    embedding: Arc<Embedding>,
    landmarks: Arc<KernelIndex>,
    projection: Projection,
    coordinates: Vec<[f64; 3]>,
    shares: [f64; 3],
    notes: Vec<String>,
}

impl KernelPca {
    /// Finds the axes exactly, or from 2,000 landmarks if there are over 8,000 graphs.
    pub fn fit(kernel: &FittedKernel) -> Result<Self> {
        Self::fit_with(kernel, &KpcaParams::default(), Seed::default().seed)
    }

    /// Finds approximate axes from a seeded sample of 10 to 8,000 graphs (Nyström's method).
    pub fn fit_landmarks(kernel: &FittedKernel, landmarks: u32, seed: u32) -> Result<Self> {
        Self::fit_with(kernel, &KpcaParams::default().landmarks(Some(landmarks))?, seed)
    }

    fn fit_with(kernel: &FittedKernel, params: &KpcaParams, seed: u32) -> Result<Self> {
        let FittedKernel { embedding, index } = kernel;
        let count = Landmarks::count(params, index.size());
        let KpcaFit { points, shares, projection, landmarks, notes, .. } = run_blocking(async |executor| {
            let landmarks = match count < index.size() {
                true => {
                    Landmarks::sample(executor, index.sum.clone(), &embedding.vectors, count, seed).await?
                }
                false => Landmarks::all(Arc::clone(index), kernel.gram_on(executor).await?.into()),
            };
            KpcaFit::new(executor, &embedding.vectors, landmarks).await
        })?;
        Ok(Self {
            embedding: Arc::clone(embedding),
            landmarks: landmarks.index,
            projection,
            coordinates: points,
            shares,
            notes,
        })
    }

    /// Each training graph's coordinates. They are 0 on an axis with no variance.
    pub fn coordinates(&self) -> &[[f64; 3]] {
        &self.coordinates
    }

    /// The largest eigenvalues of the centred Gram matrix.
    pub fn eigenvalues(&self) -> [f64; 3] {
        self.projection.eigenvalues()
    }

    /// Each axis's share of the variance.
    pub fn variance_shares(&self) -> [f64; 3] {
        self.shares
    }

    /// Any approximation or degenerate case, in sentences.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The coordinates of new graphs, whose labels are matched by name.
    pub fn transform(&self, new: &Dataset) -> Result<Vec<[f64; 3]>> {
        let vectors = run_blocking(async |executor| self.embedding.transform(executor, new).await)?;
        let project = |graph| Ok(self.projection.project(&self.landmarks.row(&vectors, graph)?));
        (0..vectors.graph_count()).map(project).collect()
    }
}
