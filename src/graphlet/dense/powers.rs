use std::{array::from_fn, ops::Range};

use bytemuck::cast;
use wide::u32x4;

use super::BitRows;
use crate::{
    base::bits::for_each_one,
    graphlet::{
        needs::Needs,
        order::OrderedGraph,
        scratch::{at_least, zeroed},
        sums::NodeSums,
    },
};

/// Columns in a strip: as many as can be summed in registers.
pub const LANES: usize = 32;

/// One row of a strip of columns.
type StripRow = [u32; LANES];

/// Finds closed walks from the second and third powers of the adjacency matrix, a strip of columns at a time.
///
/// A product takes `n / 4` vector additions for each link, or each missing link where those are fewer.
/// Only a few strips are ever held.
#[derive(Default)]
pub struct Powers {
    matrix: RowLists,
    first: Vec<StripRow>,
    second: Vec<StripRow>,
    third: Vec<StripRow>,
}

/// For each node, its neighbours or else all other nodes, whichever are fewer.
#[derive(Default)]
struct RowLists {
    /// The end of each node's list, and whether it is of the other nodes.
    rows: Vec<(usize, bool)>,
    lists: Vec<u16>,
}

impl RowLists {
    fn load(&mut self, graph: &OrderedGraph, adjacency: &BitRows) {
        let nodes = graph.node_count();
        self.rows.clear();
        self.lists.clear();
        for node in 0..nodes {
            let neighbours = graph.neighbours(node);
            let inverted = 2 * neighbours.len() > nodes;
            if inverted {
                for_each_one(adjacency.row(node).iter().map(|word| !word), |other| {
                    self.lists.extend((other < nodes).then_some(other as u16));
                });
            } else {
                self.lists.extend(neighbours.iter().map(|&neighbour| neighbour as u16));
            }
            self.rows.push((self.lists.len(), inverted));
        }
    }

    /// Multiplies a strip by the matrix, in the rows that are wanted.
    fn multiply(&self, strip: &[StripRow], product: &mut [StripRow], wanted: &dyn Fn(usize) -> bool) {
        let all = sum_rows(strip.iter());
        let mut start = 0;
        for (node, (row, &(end, inverted))) in product.iter_mut().zip(&self.rows).enumerate() {
            if wanted(node) {
                let listed = sum_rows(self.lists[start..end].iter().map(|&other| &strip[usize::from(other)]));
                *row = if inverted { from_fn(|lane| all[lane].wrapping_sub(listed[lane])) } else { listed };
            }
            start = end;
        }
    }
}

#[inline]
fn sum_rows<'a>(rows: impl Iterator<Item = &'a StripRow>) -> StripRow {
    let mut sum = [u32x4::ZERO; LANES / 4];
    for &row in rows {
        let row: [u32x4; LANES / 4] = cast(row);
        sum.iter_mut().zip(row).for_each(|(sum, part)| *sum += part);
    }
    cast(sum)
}

/// For each lane, the sum down a strip of a term of its rows.
#[inline]
fn sum_columns(rows: usize, term: impl Fn(usize, usize) -> u64) -> [u64; LANES] {
    let mut sums = [0; LANES];
    for row in 0..rows {
        sums.iter_mut().enumerate().for_each(|(lane, sum)| *sum += term(row, lane));
    }
    sums
}

impl Powers {
    /// Fills in `squares`, and `diamond_tips`, `walks5` and `walks6` where needed.
    pub fn fill(
        &mut self,
        graph: &OrderedGraph,
        adjacency: &BitRows,
        needs: Needs,
        node_sums: &mut NodeSums,
    ) {
        let nodes = graph.node_count();
        self.matrix.load(graph, adjacency);
        for sums in [&mut node_sums.diamond_tips, &mut node_sums.squares, &mut node_sums.walks5] {
            zeroed(sums, nodes);
        }
        zeroed(&mut node_sums.walks6, nodes);
        at_least(&mut self.second, nodes);
        at_least(&mut self.third, nodes);
        for start in (0..nodes).step_by(LANES) {
            let columns = start..nodes.min(start + LANES);
            let first = zeroed(&mut self.first, nodes);
            for (lane, node) in columns.clone().enumerate() {
                graph.neighbours(node).iter().for_each(|&neighbour| first[neighbour as usize][lane] = 1);
            }
            self.matrix.multiply(first, &mut self.second, &|_| true);
            if needs.cycles5 || needs.cycles6 {
                self.matrix.multiply(&self.second[..nodes], &mut self.third, &|_| true);
            }
            self.sum_walks(graph, columns.clone(), needs, node_sums);
            if needs.diamond_tips {
                self.add_tips(graph, columns, &mut node_sums.diamond_tips);
            }
        }
        node_sums.diamond_tips.iter_mut().for_each(|twice| *twice >>= 1);
    }

    fn sum_walks(&self, graph: &OrderedGraph, columns: Range<usize>, needs: Needs, node_sums: &mut NodeSums) {
        let (nodes, degrees) = (graph.node_count(), graph.degrees());
        let (second, third) = (&self.second[..nodes], &self.third[..nodes]);
        let path_pairs =
            |row: usize, lane: usize| u64::from(second[row][lane] * second[row][lane].wrapping_sub(1));
        let own_pairs = |node: usize| degrees[node] * (degrees[node] - 1);
        for (node, pairs) in columns.clone().zip(sum_columns(nodes, path_pairs)) {
            node_sums.squares[node] = (pairs as i64 - own_pairs(node)) / 2;
        }
        if needs.cycles5 {
            let walks =
                sum_columns(nodes, |row, lane| u64::from(second[row][lane]) * u64::from(third[row][lane]));
            columns.clone().zip(walks).for_each(|(node, walks)| node_sums.walks5[node] = walks as i64);
        }
        if needs.cycles6 {
            let walks = sum_columns(nodes, |row, lane| u64::from(third[row][lane]).pow(2));
            let opposite =
                sum_columns(nodes, |row, lane| path_pairs(row, lane) * u64::from(degrees[row] as u32));
            for (lane, node) in columns.enumerate() {
                let beside = graph.neighbours(node).iter().map(|&other| {
                    let (walks, degree) = (third[other as usize][lane], degrees[other as usize]);
                    let squares_on_edge = i64::from(walks) - (degrees[node] + degree - 1);
                    squares_on_edge * degree
                });
                let own = degrees[node] * (2 * node_sums.squares[node] - own_pairs(node));
                let square_degrees = own + 2 * beside.sum::<i64>() + opposite[lane] as i64;
                node_sums.walks6[node] = i128::from(walks[lane]) - i128::from(square_degrees);
            }
        }
    }

    /// Adds, for each triangle on an edge from this strip, the other triangles on that edge to its third node.
    fn add_tips(&mut self, graph: &OrderedGraph, columns: Range<usize>, diamond_tips: &mut [i64]) {
        let (first, others) = (&self.first, &mut self.second[..graph.node_count()]);
        for (others, linked) in others.iter_mut().zip(first) {
            *others = from_fn(|lane| others[lane].wrapping_sub(1) & linked[lane].wrapping_neg());
        }
        self.matrix.multiply(others, &mut self.third, &|node| first[node] != [0; LANES]);
        for (lane, node) in columns.enumerate() {
            for &tip in graph.neighbours(node) {
                diamond_tips[tip as usize] += i64::from(self.third[tip as usize][lane]);
            }
        }
    }
}
