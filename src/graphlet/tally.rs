//! The sums at each node from which the default shapes follow, and the formulas that lead there.
//!
//! All but `sixes` are at most `(2m)²`, which fits 64 bits with room to spare.

use itertools::izip;

use super::{order::Ordered, wide_product, zeroed};
use crate::base::Shape;

/// Subgraphs at each node, whether induced or not. Only those that the chosen shapes need are up to date.
#[derive(Default)]
pub struct Tally {
    /// Triangles on each edge, in the order of [`Ordered::edges`].
    pub edge_triangles: Vec<u32>,
    /// Diamonds in which the node has degree 2.
    pub tips: Vec<i64>,
    /// Cliques of four.
    pub cliques: Vec<i64>,
    /// Cycles of four.
    pub squares: Vec<i64>,
    /// Closed walks of five steps.
    pub fives: Vec<i64>,
    /// Closed walks of six steps, less twice the degrees of the four nodes of each square through the node.
    pub sixes: Vec<i128>,
    triangles: Vec<i64>,
    /// Diamonds in which the node has degree 3.
    chords: Vec<i64>,
    /// Paws in which the node has degree 2.
    sides: Vec<i64>,
    /// Paws in which the node has degree 1.
    tails: Vec<i64>,
    /// Paths of three nodes that start at the node.
    paths3: Vec<i64>,
    /// Paths of four nodes that start at the node.
    paths4: Vec<i64>,
}

impl Tally {
    /// Fills in the triangles at each node from those on each edge.
    pub fn sum_triangles(&mut self, graph: &Ordered) {
        let triangles = zeroed(&mut self.triangles, graph.node_count());
        for (&[a, b], &shared) in graph.edges().iter().zip(&self.edge_triangles) {
            triangles[a as usize] += i64::from(shared);
            triangles[b as usize] += i64::from(shared);
        }
        triangles.iter_mut().for_each(|twice| *twice >>= 1);
    }

    /// Fills in the paths, paws and diamonds that follow from the triangles, in linear time.
    pub fn sum_neighbourhoods(&mut self, graph: &Ordered) {
        let (nodes, degrees, triangles) = (graph.node_count(), graph.degrees(), &self.triangles);
        let paths3 = graph.sum_neighbours(degrees, &mut self.paths3);
        paths3.iter_mut().zip(degrees).for_each(|(paths, d)| *paths -= d);
        let paths4 = graph.sum_neighbours(paths3, &mut self.paths4);
        izip!(paths4, degrees, triangles).for_each(|(paths, d, t)| *paths -= d * (d - 1) + 2 * t);

        let [chords, sides, tails] =
            [&mut self.chords, &mut self.sides, &mut self.tails].map(|sums| zeroed(sums, nodes));
        if triangles.iter().all(|&count| count == 0) {
            return;
        }
        for (&[a, b], &shared) in graph.edges().iter().zip(&self.edge_triangles) {
            let shared = i64::from(shared);
            for (node, other) in [(a as usize, b as usize), (b as usize, a as usize)] {
                chords[node] += (shared * (shared - 1)) >> 1;
                sides[node] += shared * (degrees[other] - 2);
                tails[node] += triangles[other] - shared;
            }
        }
    }

    /// The count at each node of a default shape other than the stars and `cycle6`.
    ///
    /// Each is a count of subgraphs or walks, less those that have further edges or repeat a node.
    pub fn count(&self, graph: &Ordered, shape: Shape, counts: &mut Vec<i64>) {
        let Self { tips, cliques, squares, fives, triangles, chords, sides, tails, paths3, paths4, .. } =
            self;
        let degrees = graph.degrees();
        let induced_squares =
            izip!(squares, tips, chords, cliques).map(|(square, tip, chord, k)| square - tip - chord + 3 * k);
        counts.clear();
        match shape {
            Shape::Wedge => counts.extend(izip!(paths3, triangles).map(|(path, t)| path - 2 * t)),
            Shape::Triangle => counts.extend(triangles),
            Shape::Path4 => counts.extend(
                izip!(paths4, induced_squares, tails, sides, tips)
                    .map(|(path, square, tail, side, tip)| path - 2 * (square + tail - tip) - side),
            ),
            Shape::Cycle4 => counts.extend(induced_squares),
            Shape::Paw => counts.extend(
                izip!(triangles, degrees, chords, cliques)
                    .map(|(t, d, chord, k)| t * (d - 2) - 2 * chord + 3 * k),
            ),
            Shape::Diamond => counts.extend(izip!(chords, cliques).map(|(chord, k)| chord - 3 * k)),
            Shape::Clique4 => counts.extend(cliques),
            Shape::Path5 => izip!(graph.sum_neighbours(paths4, counts), degrees, paths3, triangles, squares)
                .for_each(|(count, d, path, t, square)| {
                    *count -= (d - 1) * path + 2 * t * (d - 3) + 2 * square
                }),
            Shape::Cycle5 => counts.extend(
                izip!(fives, triangles, degrees, sides, tails)
                    .map(|(walks, t, d, side, tail)| (walks >> 1) - t * (2 * d + 1) - side - tail),
            ),
            _ => unreachable!("{shape} is counted elsewhere"),
        }
    }

    /// For each node, the sets of three neighbours with a link among them, which are no induced star.
    pub fn linked_triples(&self, graph: &Ordered) -> impl Iterator<Item = i64> {
        izip!(&self.triangles, graph.degrees(), &self.chords, &self.cliques)
            .map(|(t, d, chord, k)| t * (d - 2) - chord + k)
    }

    /// Turns `sixes` into the cycles of six, by taking away each closed walk that repeats a node.
    pub fn keep_six_cycles(&mut self, graph: &Ordered) {
        let Self { sixes, squares, triangles, chords, tips, paths4, .. } = self;
        let degrees = graph.degrees();
        for (&[a, b], &shared) in graph.edges().iter().zip(&self.edge_triangles) {
            let (a, b) = (a as usize, b as usize);
            // Walks of three steps between an edge's ends that turn back on the way.
            let turning = degrees[a] + degrees[b] - 1;
            for (node, other) in [(a, b), (b, a)] {
                let at_neighbour = 2 * squares[other] + 4 * i64::from(shared) * triangles[other];
                sixes[node] -= i128::from(turning * turning + at_neighbour);
            }
        }
        for (six, &d, &square, &t, chord, tip, path) in
            izip!(sixes, degrees, &*squares, &*triangles, &*chords, &*tips, &*paths4)
        {
            let two_triangles = 4 * t * t - 8 * t - 12 * chord - 6 * tip;
            *six = (*six - wide_product(2 * d, square) + i128::from(12 * square - path - two_triangles)) >> 1;
        }
    }
}
