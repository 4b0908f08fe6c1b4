//! The Jensen-Tsallis quantum walk kernel of Bai, Rossi, Bunke and Hancock (2014), reconstructed from its abstract.

use itertools::Itertools;
use nalgebra::{DMatrix, SymmetricEigen};

use crate::{
    Error, Result,
    base::{Ordered, SparseVector, format::grouped},
    graph::{
        Graph,
        parts::{components, induced},
    },
    kernel::{
        base_kernel::BaseKernel,
        spec::{Features, KernelPart, Measure, MethodSpec, ParameterGrid},
    },
    linalg::{add_scaled, dot},
};

pub const SPEC: MethodSpec = MethodSpec {
    title: "Jensen-Tsallis quantum walk",
    uses: &[],
    rounds: ROUNDS,
    grid: ParameterGrid::None,
    parts: &[KernelPart::only(
        Features::WeightedHistogram(&QUANTUM_WALK),
        Some(BaseKernel::JensenTsallis { rounds: ROUNDS as usize }),
    )],
};

const QUANTUM_WALK: Measure = Measure {
    stage: "Following quantum walks",
    seconds: |graph| check(graph).map(|()| seconds(graph)),
    vector: |graph, _| Ok(SparseVector::from_sorted((0..).zip(probabilities(graph)?))),
};

const ROUNDS: u32 = 10;
/// The most nodes in a connected component, whose Laplacian and eigenvectors then take 576 MB.
pub const MAX_NODES: usize = 6000;
/// Eigenvalues this close are treated as equal.
const SAME_EIGENVALUE: f64 = 1e-8;

/// Refuses a graph that is past the limit.
fn check(graph: &Graph) -> Result<()> {
    let Some(nodes) = components(graph).find(|nodes| nodes.len() > MAX_NODES) else { return Ok(()) };
    let nodes = grouped(nodes.len());
    let most = grouped(MAX_NODES);
    Err(Error::refused(format!("it has a connected part of {nodes} nodes, and the limit is {most}")))
}

/// A rough time for [`probabilities`].
fn seconds(graph: &Graph) -> f64 {
    let of_component = |nodes: f64| 1e-6 + 6e-8 * nodes.powi(2) + 1.2e-9 * nodes.powi(3);
    components(graph).map(|nodes| of_component(nodes.len() as f64)).sum()
}

/// The time average of the walk's probability of being at each node: Σ (Pψ)² over the projections P on the
/// eigenspaces of the Laplacian, where ψ = √(degree / sum of degrees), or is uniform if there is no edge.
///
/// For each connected component, takes time nodes³ and memory nodes² at most.
pub fn probabilities(graph: &Graph) -> Result<Vec<f64>> {
    check(graph)?;
    if graph.edge_count() == 0 {
        return Ok(vec![1.0 / graph.node_count() as f64; graph.node_count()]);
    }
    let mut all = vec![0.0; graph.node_count()];
    for mut nodes in components(graph).filter(|nodes| nodes.len() > 1) {
        nodes.sort_unstable();
        let component = induced(graph, &nodes);
        let share = component.edge_count() as f64 / graph.edge_count() as f64;
        for (&node, probability) in nodes.iter().zip(within_component(&component)) {
            all[node as usize] = share * probability;
        }
    }
    Ok(all)
}

fn within_component(graph: &Graph) -> Vec<f64> {
    let degree = |node: u32| graph.degree(node) as f64;
    let start: Vec<f64> =
        graph.nodes().map(|node| (degree(node) / (2 * graph.edge_count()) as f64).sqrt()).collect();
    let mut laplacian = DMatrix::zeros(start.len(), start.len());
    for node in graph.nodes() {
        laplacian[(node as usize, node as usize)] = degree(node);
        graph.neighbours(node).iter().for_each(|&other| laplacian[(other as usize, node as usize)] = -1.0);
    }
    let SymmetricEigen { eigenvalues: values, eigenvectors } = laplacian.symmetric_eigen();
    let vectors = eigenvectors.as_slice().chunks(start.len()).collect_vec();

    let ascending = (0..values.len()).ordered_by(|&a, &b| values[a].total_cmp(&values[b])).collect_vec();
    let mut probabilities = vec![0.0; start.len()];
    let mut projection = vec![0.0; start.len()];
    for eigenspace in ascending.chunk_by(|&a, &b| values[b] - values[a] <= SAME_EIGENVALUE) {
        projection.fill(0.0);
        for vector in eigenspace.iter().map(|&index| vectors[index]) {
            add_scaled(&mut projection, dot(vector, &start), vector);
        }
        probabilities.iter_mut().zip(&projection).for_each(|(sum, amplitude)| *sum += amplitude * amplitude);
    }
    probabilities
}
