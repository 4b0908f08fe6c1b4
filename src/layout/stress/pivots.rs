//! The distances from a few nodes, the pivots, to all others. A drawing is fitted to these.

use nalgebra::DMatrix;
use rand::seq::SliceRandom;

use crate::{
    graph::Graph,
    layout::plane::{Point2, rng},
};

/// Up to this many nodes, each one is a pivot.
const ALL_PAIRS: usize = 500;
/// How many pivots the initial drawing uses.
const MDS_PIVOTS: usize = 16;

/// A node that stands in for its region: the nodes to which it is the nearest pivot.
pub struct Pivot {
    pub node: usize,
    pub distances: Vec<f32>,
    pub region_size: f32,
    pub region_radius: f32,
}

/// How many pivots a connected graph gets: fewer when it is huge, to bound time and memory.
pub fn pivot_count(nodes: usize) -> usize {
    if nodes <= ALL_PAIRS { nodes } else { (4_000_000 / nodes).clamp(MDS_PIVOTS, 300) }
}

/// Picks `count` pivots among `size` nodes. The first few lie as far apart as can be, to span the graph.
/// The rest are drawn at random, since in a small world the farthest nodes are all stray leaves.
pub fn choose(size: usize, count: usize, distances_from: &mut dyn FnMut(usize) -> Vec<f32>) -> Vec<Pivot> {
    let mut unused: Vec<usize> = (0..size).collect();
    unused.shuffle(&mut rng());
    let mut nearest = vec![f32::INFINITY; size];
    let mut pivots = Vec::with_capacity(count);
    for index in 0..count {
        let distance_to_pivots = |slot: &usize| nearest[unused[*slot]];
        let choices = if index < MDS_PIVOTS.min(count / 2) { unused.len() } else { 1 };
        let slot = (0..choices).max_by(|a, b| distance_to_pivots(a).total_cmp(&distance_to_pivots(b)));
        let node = unused.swap_remove(slot.unwrap_or(0));
        let distances = distances_from(node);
        nearest.iter_mut().zip(&distances).for_each(|(nearest, &distance)| *nearest = nearest.min(distance));
        pivots.push(Pivot { node, distances, region_size: 1.0, region_radius: 0.0 });
    }
    for node in unused {
        // Ties are common. They go to the smallest region, so that no pivot outweighs the others.
        let tied = pivots.iter_mut().filter(|pivot| pivot.distances[node] == nearest[node]);
        if let Some(pivot) = tied.min_by(|a, b| a.region_size.total_cmp(&b.region_size)) {
            pivot.region_size += 1.0;
            pivot.region_radius = pivot.region_radius.max(nearest[node]);
        }
    }
    pivots
}

/// The number of edges from `source` to each node of a connected graph.
pub fn hops(graph: &Graph, source: usize) -> Vec<f32> {
    let mut hops = vec![u32::MAX; graph.node_count()];
    let mut queue = vec![source as u32; graph.node_count() + 1];
    let (mut next, mut end) = (0, 1);
    hops[source] = 0;
    // Stopping once all are reached spares a dense graph most of its edges.
    while next < end && end < hops.len() {
        let onward = hops[queue[next] as usize] + 1;
        for &other in graph.neighbours(queue[next]) {
            // Written without a branch, which would often be mispredicted.
            let known = hops[other as usize];
            queue[end] = other;
            end += usize::from(known == u32::MAX);
            hops[other as usize] = known.min(onward);
        }
        next += 1;
    }
    hops.into_iter().map(|hops| hops as f32).collect()
}

/// A first drawing by pivot MDS (Brandes and Pich, 2006), which gets the overall shape right.
/// There must be at least two pivots.
pub fn pivot_mds(pivots: &[Pivot]) -> Vec<Point2> {
    let pivots = &pivots[..pivots.len().min(MDS_PIVOTS)];
    let (size, count) = (pivots[0].distances.len(), pivots.len());
    let square = |distance: f32| f64::from(distance).powi(2);
    let mean_square = |pivot: &Pivot| pivot.distances.iter().map(|&d| square(d)).sum::<f64>() / size as f64;
    let means: Vec<_> = pivots.iter().map(mean_square).collect();
    let centred_row = |node: usize| {
        let mut row = [0.0; MDS_PIVOTS];
        (0..count).for_each(|index| row[index] = square(pivots[index].distances[node]) - means[index]);
        let mean = row.iter().sum::<f64>() / count as f64;
        row.map(|value| value - mean)
    };
    let mut products = DMatrix::<f64>::zeros(count, count);
    for row in (0..size).map(centred_row) {
        for (column, factor) in products.as_mut_slice().chunks_mut(count).zip(row) {
            column.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
        }
    }
    let mut eigen = products.symmetric_eigen();
    let [x, y] = [(); 2].map(|()| {
        let (index, value) = eigen.eigenvalues.argmax();
        eigen.eigenvalues[index] = f64::NEG_INFINITY;
        // The eigenvalues grow as the fourth power of an axis's length, the projections as its square.
        (index, value.max(1e-6).powf(-0.25))
    });
    let along = |row: &[f64], (axis, scale): (usize, f64)| {
        (eigen.eigenvectors.column(axis).iter().zip(row).map(|(a, b)| a * b).sum::<f64>() * scale) as f32
    };
    (0..size).map(centred_row).map(|row| Point2::new(along(&row, x), along(&row, y))).collect()
}
