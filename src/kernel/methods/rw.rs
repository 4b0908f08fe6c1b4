//! The geometric random walk kernel of Gärtner, Flach and Wrobel (2003), without labels.
//!
//! It is Σ λᵏ wₖ(G) wₖ(H), where wₖ counts the walks of k steps: the walks of a product graph are pairs of
//! walks. So each graph has the vector of its √λᵏ wₖ, and no product graph is needed.

use crate::{
    Error, Result,
    base::{SparseVector, format::rounded},
    graph::Graph,
    kernel::{
        base_kernel::BaseKernel,
        spec::{Features, KernelPart, Measure, MethodSpec, ParameterGrid},
    },
    linalg::{SymmetricOperator, TopEigenpairs, dot},
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Geometric random walk",
    uses: &[],
    rounds: 0,
    grid: ParameterGrid::None,
    parts: &[KernelPart::only(
        Features::Calibrated { statistic: &RADIUS, check, measure: &WALKS },
        Some(BaseKernel::Cosine),
    )],
};

const RADIUS: Measure = Measure {
    stage: "Finding the largest eigenvalue",
    seconds: |graph| Ok(radius_seconds(graph)),
    vector: |graph, _| Ok(SparseVector::from_sorted([(0, radius(graph))])),
};

const WALKS: Measure = Measure {
    stage: "Counting walks",
    seconds: |graph| Ok(seconds(graph)),
    vector: |graph, input| Ok(vector(graph, input.largest)),
};

/// λ ρ², where ρ is the largest adjacency eigenvalue in the training set.
const DECAY: f64 = 0.9;
/// The series ends where a term is this share of the vector's length.
const NEGLIGIBLE: f64 = 1e-15;
/// The slowest rate at which a new graph's terms may shrink. At 1 its kernel with itself is infinite.
const SLOWEST_RATE: f64 = 0.999;
/// A power of the adjacency matrix has wider gaps between its eigenvalues, so the largest is found in fewer steps.
const POWER: u32 = 12;

/// A rough time for [`radius`].
fn radius_seconds(graph: &Graph) -> f64 {
    4e-5 + 3e-6 * graph.node_count() as f64 + 6e-7 * graph.edge_count() as f64
}

/// The sum of `x` over a node's neighbours: one entry of the adjacency matrix times `x`.
fn neighbour_sum(graph: &Graph, x: &[f64], node: u32) -> f64 {
    graph.neighbours(node).iter().map(|&other| x[other as usize]).sum()
}

/// The adjacency matrix over the largest degree, to the power [`POWER`].
struct AdjacencyPower<'a> {
    graph: &'a Graph,
    largest_degree: f64,
}

impl SymmetricOperator for AdjacencyPower<'_> {
    fn size(&self) -> usize {
        self.graph.node_count()
    }

    fn times(&self, vectors: &[Vec<f64>]) -> Vec<Vec<f64>> {
        let scale = self.largest_degree.recip();
        let step = |x: Vec<f64>, _| {
            self.graph.nodes().map(|node| scale * neighbour_sum(self.graph, &x, node)).collect()
        };
        vectors.iter().map(|x| (0..POWER).fold(x.clone(), step)).collect()
    }
}

/// The largest eigenvalue of the adjacency matrix. Takes some hundreds of passes over the edges.
pub fn radius(graph: &Graph) -> f64 {
    let largest_degree = graph.nodes().map(|node| graph.degree(node)).max().unwrap_or(0) as f64;
    if largest_degree == 0.0 {
        return 0.0;
    }
    // Its eigenvector has no negative entry, so it is not orthogonal to a vector of ones.
    let power = TopEigenpairs::largest_eigenvalue(
        &AdjacencyPower { graph, largest_degree },
        vec![1.0; graph.node_count()],
    );
    largest_degree * power.powf(f64::from(POWER).recip())
}

/// √λ for a set whose largest [`radius`] is given. A set with no edge is treated as one with a single edge.
fn step_weight(set_radius: f64) -> f64 {
    DECAY.sqrt() / set_radius.max(1.0)
}

/// Refuses a new graph of this [`radius`] whose series would not converge at the training set's decay.
fn check(radius: f64, set_radius: f64) -> Result<()> {
    let most = SLOWEST_RATE / step_weight(set_radius);
    if radius <= most {
        return Ok(());
    }
    Err(Error::refused(format!(
        "its largest eigenvalue is {}, and at the decay fitted to the training set the sum over its walks \
         can be taken only up to {}; put it in the training set, with or without a class",
        rounded(radius, 4),
        rounded(most, 4),
    )))
}

/// A rough time for [`vector`].
fn seconds(graph: &Graph) -> f64 {
    1e-5 + 3e-7 * (graph.node_count() + graph.edge_count()) as f64
}

/// √λᵏ wₖ under the key k, until the terms are lost in rounding. The graph must pass [`check`].
///
/// Takes up to 330 passes over the edges for a graph of the training set.
fn vector(graph: &Graph, set_radius: f64) -> SparseVector {
    let weight = step_weight(set_radius);
    // With x = Aʲ1, w₂ⱼ is x·x and w₂ⱼ₊₁ is x·Ax, so each pass gives two terms.
    let (mut x, mut next) = (vec![1.0; graph.node_count()], vec![0.0; graph.node_count()]);
    let mut terms = Vec::new();
    let mut squares = 0.0_f64;
    while let even = dot(&x, &x)
        && even > NEGLIGIBLE * squares.sqrt()
    {
        next.iter_mut().zip(0..).for_each(|(sum, node)| *sum = weight * neighbour_sum(graph, &x, node));
        let odd = dot(&x, &next);
        terms.extend([even, odd]);
        squares += even * even + odd * odd;
        std::mem::swap(&mut x, &mut next);
    }
    SparseVector::from_sorted((0..).zip(terms))
}
