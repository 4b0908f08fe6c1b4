//! Drawings in which distances on the page follow given distances d.
//!
//! They minimise the stress Σ (|pᵢ − pⱼ| − dᵢⱼ)² / dᵢⱼ² by stochastic gradient descent (Zheng, Pawar and
//! Goodman, 2018). In a large graph, pivots stand in for far nodes (Ortmann, Klimenta and Brandes, 2016).
//! Time and memory are O(pivots × nodes), after one breadth-first search for each pivot.

mod pivots;

use rand::{RngExt, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::plane::{Point2, centre, jitter, length, rng};
use crate::graph::Graph;
use pivots::Pivot;
pub use pivots::pivot_count;

const ROUNDS: usize = 30;
/// The fraction of the distance to its best position that a node moves in the last round.
const LAST_MOVE: f32 = 0.1;
/// The most neighbours of a node that are sampled in each round of a large graph.
const MAX_SAMPLED_NEIGHBOURS: usize = 5;

/// Draws a connected graph of two or more nodes, with edges of length one on average.
/// Starts from the positions `before` if most nodes have one.
pub fn of_graph(graph: &Graph, before: &[Option<Point2>]) -> Vec<Point2> {
    let size = graph.node_count();
    let pivots = pivots::choose(size, pivot_count(size), &mut |source| pivots::hops(graph, source));
    let (start, first_step) = match warm_start(graph, before) {
        Some(points) => (points, 0.3),
        None => (scaled_pivot_mds(&pivots), 8.0),
    };
    let mut points = descend(&start, &pivots, first_step, (pivots.len() < size).then_some(graph));
    let edge_length = |(a, b): (u32, u32)| f64::from(length(points[a as usize] - points[b as usize]));
    let mean = (graph.edges().map(edge_length).sum::<f64>() / graph.edge_count() as f64) as f32;
    points.iter_mut().for_each(|point| *point /= mean.max(1e-3));
    points
}

/// Draws `size` items from the order of the distances between them, to no particular scale.
///
/// Distances that differ little, as those of correlations do, would give a featureless ring. In an evenly
/// filled plane the k-th nearest point is about √k away, so that is the distance aimed at.
pub fn of_distances(size: usize, distance: &dyn Fn(usize, usize) -> f32) -> Vec<Point2> {
    if size < 2 {
        return vec![Point2::ZERO; size];
    }
    let ranks: Vec<_> = (0..size).map(|item| ranks_from(item, size, distance)).collect();
    let mutual = |a: usize, b: usize| (ranks[a][b] * ranks[b][a]).sqrt().sqrt();
    let pivots = pivots::choose(size, size, &mut |a| (0..size).map(|b| mutual(a, b)).collect());
    descend(&scaled_pivot_mds(&pivots), &pivots, size as f32 / 4.0, None)
}

/// For each item, how many others are at least as near to `from`.
fn ranks_from(from: usize, size: usize, distance: &dyn Fn(usize, usize) -> f32) -> Vec<f32> {
    // The bits of floats that are not negative sort as the floats do.
    let key = |distance: f32| if distance.is_finite() { distance.max(0.0).abs().to_bits() } else { u32::MAX };
    let mut others: Vec<_> =
        (0..size).filter(|&to| to != from).map(|to| (key(distance(from, to)), to)).collect();
    others.sort_unstable_by_key(|other| other.0);
    let (mut ranks, mut rank) = (vec![0.0; size], 0);
    for tied in others.chunk_by(|a, b| a.0 == b.0) {
        rank += tied.len();
        tied.iter().for_each(|&(_, to)| ranks[to] = rank as f32);
    }
    ranks
}

/// The former positions, with each new node amid its neighbours, unless most nodes are new.
fn warm_start(graph: &Graph, before: &[Option<Point2>]) -> Option<Vec<Point2>> {
    let known: Vec<_> = before.iter().flatten().copied().collect();
    let middle = centre(&known);
    // A drawing far larger than the graph can be is no use as a start.
    let is_compact = known.iter().all(|point| length(point - middle) < 2.0 * graph.node_count() as f32);
    let amid_neighbours = |node| {
        let around: Vec<_> =
            graph.neighbours(node).iter().filter_map(|&other| before[other as usize]).collect();
        if around.is_empty() { middle } else { centre(&around) }
    };
    let position = |node: u32| before[node as usize].unwrap_or_else(|| amid_neighbours(node)) - middle;
    (is_compact && 2 * known.len() > graph.node_count()).then(|| graph.nodes().map(position).collect())
}

/// The initial drawing, scaled to match the distances.
fn scaled_pivot_mds(pivots: &[Pivot]) -> Vec<Point2> {
    let points = pivots::pivot_mds(pivots);
    let wanted: f32 = pivots[0].distances.iter().sum();
    let drawn: f32 = points.iter().map(|point| length(point - points[pivots[0].node])).sum();
    let scale = wanted / drawn.max(1e-3);
    points.iter().map(|point| point * scale).collect()
}

/// Improves a drawing in ever smaller steps. `sparse` is the graph, where not every node is a pivot.
fn descend(start: &[Point2], pivots: &[Pivot], first_step: f32, sparse: Option<&Graph>) -> Vec<Point2> {
    let mut rng = rng();
    let (xs, ys) = start.iter().map(|point| (point.re, point.im)).unzip();
    let mut drawing = Coordinates { xs, ys };
    let mut order: Vec<_> = pivots.iter().collect();
    // The more nodes pull on each, the smaller the step at which a drawing comes to rest.
    let pull: f32 = order[order.len() - 1].distances.iter().map(|distance| distance.max(1.0).powi(-2)).sum();
    let last_step = LAST_MOVE / pull;
    for round in 0..ROUNDS {
        let step = first_step * (last_step / first_step).powf(round as f32 / (ROUNDS - 1) as f32);
        drawing.add_jitter(0.2 * step.min(1.0), &mut rng);
        order.shuffle(&mut rng);
        order.iter().for_each(|pivot| drawing.step_towards_pivot(pivot, step));
        if let Some(graph) = sparse {
            graph.nodes().for_each(|node| drawing.step_towards_neighbours(graph, node, step, &mut rng));
        }
    }
    (0..start.len()).map(|node| drawing.at(node)).collect()
}

/// A drawing with each coordinate in an array of its own, so that loops over all nodes vectorise.
struct Coordinates {
    xs: Vec<f32>,
    ys: Vec<f32>,
}

impl Coordinates {
    fn at(&self, node: usize) -> Point2 {
        Point2::new(self.xs[node], self.ys[node])
    }

    /// Without this, nodes with equal distances to all others would never separate once they met.
    fn add_jitter(&mut self, by: f32, rng: &mut ChaCha8Rng) {
        for (x, y) in self.xs.iter_mut().zip(&mut self.ys) {
            let shift = jitter(rng) * by;
            *x += shift.re;
            *y += shift.im;
        }
    }

    /// Moves every node towards its proper distance from a pivot.
    fn step_towards_pivot(&mut self, pivot: &Pivot, step: f32) {
        let from = self.at(pivot.node);
        // A distant pivot has the weight of its whole region, and a near one only of a part.
        let density = pivot.region_size / (2.0 * pivot.region_radius + 1.0).powi(2);
        let least = |a: f32, b: f32| if a < b { a } else { b };
        for ((x, y), &wanted) in self.xs.iter_mut().zip(&mut self.ys).zip(&pivot.distances) {
            let (dx, dy, square) = (*x - from.re, *y - from.im, wanted * wanted + 1e-6);
            let drawn = (dx * dx + dy * dy + 1e-9).sqrt();
            let weight = least(pivot.region_size, 1.0 + density * square);
            let share = least(step * weight, square) * (wanted - drawn) / (square * drawn);
            *x += dx * share;
            *y += dy * share;
        }
    }

    /// Corrects local detail that the pivots miss: a node's distance from some nodes one and two edges away.
    fn step_towards_neighbours(&mut self, graph: &Graph, node: u32, step: f32, rng: &mut ChaCha8Rng) {
        let neighbours = graph.neighbours(node);
        let sampled = neighbours.len().min(MAX_SAMPLED_NEIGHBOURS);
        let first = rng.random_range(0..neighbours.len() as u32) as usize;
        let step = step * neighbours.len() as f32 / sampled as f32;
        let mut point = self.at(node as usize);
        let step_towards = |point: &mut Point2, other: u32, wanted: f32, share: f32| {
            let away = *point - self.at(other as usize);
            *point += away * (wanted / (length(away) + 1e-6) - 1.0) * share.min(0.5);
        };
        for &neighbour in neighbours[first..].iter().chain(neighbours).take(sampled) {
            step_towards(&mut point, neighbour, 1.0, step);
            let onward = graph.neighbours(neighbour);
            let beyond = onward[rng.random_range(0..onward.len() as u32) as usize];
            if beyond != node && !graph.has_edge(node, beyond) {
                step_towards(&mut point, beyond, 2.0, step * onward.len().min(8) as f32 / 4.0);
            }
        }
        (self.xs[node as usize], self.ys[node as usize]) = (point.re, point.im);
    }
}
