//! The sums at each node, and the formulas that give the default shapes' counts from them.
//!
//! All but `walks6` are at most `(2m)²`, which fits 64 bits with room to spare.

use itertools::izip;

use super::{order::OrderedGraph, scratch::zeroed};
use crate::base::Shape;

/// Subgraphs at each node, whether induced or not. Only those that the chosen shapes need are up to date.
#[derive(Default)]
pub struct NodeSums {
    /// Triangles on each edge, in the order of [`OrderedGraph::edges`].
    pub edge_triangles: Vec<u32>,
    /// Diamonds in which the node has degree 2.
    pub diamond_tips: Vec<i64>,
    /// Cliques of four.
    pub cliques: Vec<i64>,
    /// Cycles of four.
    pub squares: Vec<i64>,
    /// Closed walks of five steps.
    pub walks5: Vec<i64>,
    /// Closed walks of six steps, less twice the degrees of the four nodes of each square through the node.
    pub walks6: Vec<i128>,
    triangles: Vec<i64>,
    /// Diamonds in which the node has degree 3.
    diamond_hubs: Vec<i64>,
    /// Paws in which the node has degree 2.
    paw_sides: Vec<i64>,
    /// Paws in which the node has degree 1.
    paw_tails: Vec<i64>,
    /// Paths of three nodes that start at the node.
    paths3: Vec<i64>,
    /// Paths of four nodes that start at the node.
    paths4: Vec<i64>,
}

impl NodeSums {
    /// Fills in the triangles at each node from those on each edge.
    pub fn sum_triangles(&mut self, graph: &OrderedGraph) {
        let triangles = zeroed(&mut self.triangles, graph.node_count());
        for (&[a, b], &shared) in graph.edges().iter().zip(&self.edge_triangles) {
            triangles[a as usize] += i64::from(shared);
            triangles[b as usize] += i64::from(shared);
        }
        triangles.iter_mut().for_each(|twice| *twice >>= 1);
    }

    /// Fills in the paths, paws and diamonds that follow from the triangles, in linear time.
    pub fn sum_neighbourhoods(&mut self, graph: &OrderedGraph) {
        let (nodes, degrees, triangles) = (graph.node_count(), graph.degrees(), &self.triangles);
        let paths3 = graph.sum_neighbours(degrees, &mut self.paths3);
        paths3.iter_mut().zip(degrees).for_each(|(paths, d)| *paths -= d);
        let paths4 = graph.sum_neighbours(paths3, &mut self.paths4);
        izip!(paths4, degrees, triangles).for_each(|(paths, d, t)| *paths -= d * (d - 1) + 2 * t);

        let [diamond_hubs, paw_sides, paw_tails] =
            [&mut self.diamond_hubs, &mut self.paw_sides, &mut self.paw_tails]
                .map(|sums| zeroed(sums, nodes));
        if triangles.iter().all(|&count| count == 0) {
            return;
        }
        for (&[a, b], &shared) in graph.edges().iter().zip(&self.edge_triangles) {
            let shared = i64::from(shared);
            for (node, other) in [(a as usize, b as usize), (b as usize, a as usize)] {
                diamond_hubs[node] += (shared * (shared - 1)) >> 1;
                paw_sides[node] += shared * (degrees[other] - 2);
                paw_tails[node] += triangles[other] - shared;
            }
        }
    }

    /// The count at each node of a default shape other than the stars and `cycle6`.
    ///
    /// Each is a count of subgraphs or walks, less those that have further edges or repeat a node.
    pub fn count(&self, graph: &OrderedGraph, shape: Shape, counts: &mut Vec<i64>) {
        let Self {
            diamond_tips,
            cliques,
            squares,
            walks5,
            triangles,
            diamond_hubs,
            paw_sides,
            paw_tails,
            paths3,
            paths4,
            ..
        } = self;
        let degrees = graph.degrees();
        let induced_squares = izip!(squares, diamond_tips, diamond_hubs, cliques)
            .map(|(square, tip, hub, k)| square - tip - hub + 3 * k);
        counts.clear();
        match shape {
            Shape::Wedge => counts.extend(izip!(paths3, triangles).map(|(path, t)| path - 2 * t)),
            Shape::Triangle => counts.extend(triangles),
            Shape::Path4 => counts.extend(
                izip!(paths4, induced_squares, paw_tails, paw_sides, diamond_tips)
                    .map(|(path, square, tail, side, tip)| path - 2 * (square + tail - tip) - side),
            ),
            Shape::Cycle4 => counts.extend(induced_squares),
            Shape::Paw => counts.extend(
                izip!(triangles, degrees, diamond_hubs, cliques)
                    .map(|(t, d, hub, k)| t * (d - 2) - 2 * hub + 3 * k),
            ),
            Shape::Diamond => counts.extend(izip!(diamond_hubs, cliques).map(|(hub, k)| hub - 3 * k)),
            Shape::Clique4 => counts.extend(cliques),
            Shape::Path5 => izip!(graph.sum_neighbours(paths4, counts), degrees, paths3, triangles, squares)
                .for_each(|(count, d, path, t, square)| {
                    *count -= (d - 1) * path + 2 * t * (d - 3) + 2 * square
                }),
            Shape::Cycle5 => counts.extend(
                izip!(walks5, triangles, degrees, paw_sides, paw_tails)
                    .map(|(walks, t, d, side, tail)| (walks >> 1) - t * (2 * d + 1) - side - tail),
            ),
            _ => unreachable!("{shape} is counted elsewhere"),
        }
    }

    /// For each node, the sets of three neighbours with a link among them, which are no induced star.
    pub fn linked_triples(&self, graph: &OrderedGraph) -> impl Iterator<Item = i64> {
        izip!(&self.triangles, graph.degrees(), &self.diamond_hubs, &self.cliques)
            .map(|(t, d, hub, k)| t * (d - 2) - hub + k)
    }

    /// Turns `walks6` into the cycles of six, by taking away each closed walk that repeats a node.
    pub fn walks_to_six_cycles(&mut self, graph: &OrderedGraph) {
        let Self { walks6, squares, triangles, diamond_hubs, diamond_tips, paths4, .. } = self;
        let degrees = graph.degrees();
        for (&[a, b], &shared) in graph.edges().iter().zip(&self.edge_triangles) {
            let (a, b) = (a as usize, b as usize);
            // Walks of three steps between an edge's ends that turn back on the way.
            let turning = degrees[a] + degrees[b] - 1;
            for (node, other) in [(a, b), (b, a)] {
                let at_neighbour = 2 * squares[other] + 4 * i64::from(shared) * triangles[other];
                walks6[node] -= i128::from(turning * turning + at_neighbour);
            }
        }
        for (six, &d, &square, &t, hub, tip, path) in
            izip!(walks6, degrees, &*squares, &*triangles, &*diamond_hubs, &*diamond_tips, &*paths4)
        {
            let two_triangles = 4 * t * t - 8 * t - 12 * hub - 6 * tip;
            *six = (*six - wide_product(2 * d, square) + i128::from(12 * square - path - two_triangles)) >> 1;
        }
    }
}

/// A product of two counts. WebAssembly multiplies 128 bits in software, so small ones avoid that.
#[inline]
pub fn wide_product(a: i64, b: i64) -> i128 {
    if (a | b) >> 31 == 0 { (a * b).into() } else { i128::from(a) * i128::from(b) }
}
