use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Shape, packed};

/// Labels below this are summed in a table; the rest are sorted.
const TABLED_LABELS: usize = u64::BITS as usize;

/// For each counted shape, the number of its occurrences rooted at each node of one graph.
///
/// A shape that was not counted reads as 0 everywhere. Each shape's total fits in 128 bits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeCounts {
    shapes: Arc<[Shape]>,
    nodes: usize,
    /// For each shape of [`Shape::ALL`], the words that one count takes: 0 where all are zero, else 1, 2 or 4.
    widths: [u8; Shape::ALL.len()],
    /// Shape by shape in that order, then node by node, low word first.
    #[serde(with = "packed")]
    words: Vec<u32>,
}

impl NodeCounts {
    /// The shapes that were counted, in the order in which they were asked for.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The occurrences rooted at one node.
    pub fn get(&self, shape: Shape, node: u32) -> u128 {
        let (width, words) = self.column(shape);
        join(&words[node as usize * width..][..width])
    }

    /// The sum over all nodes.
    pub fn total(&self, shape: Shape) -> u128 {
        let mut total = 0;
        self.for_each(shape, |_, count| total += count);
        total
    }

    /// Calls `visit(node, count)` for each count above 0, in the order of the nodes.
    #[inline]
    pub fn for_each(&self, shape: Shape, mut visit: impl FnMut(u32, u128)) {
        let above_zero = |&(_, count): &(u32, u128)| count > 0;
        let visit = |(node, count)| visit(node, count);
        match self.column(shape) {
            (0, _) => {}
            (1, words) => (0..).zip(words.iter().map(|&word| word.into())).filter(above_zero).for_each(visit),
            (width, words) => {
                (0..).zip(words.chunks_exact(width).map(join)).filter(above_zero).for_each(visit)
            }
        }
    }

    /// The counts summed by the label of their root: `(label, sum)` for each sum above 0, by ascending label.
    ///
    /// Takes linear time for the first 64 labels, and a sort of the nodes that have a later one.
    pub fn by_label(&self, shape: Shape, labels: &[u32]) -> Vec<(u32, u128)> {
        if self.widths[shape as usize] == 0 {
            return Vec::new();
        }
        let (mut table, mut in_table) = ([0; TABLED_LABELS], 0u64);
        // A label above a node in one word sorts faster than a pair.
        let mut others = Vec::new();
        self.for_each(shape, |node, count| match labels[node as usize] as usize {
            label @ ..TABLED_LABELS => {
                table[label] += count;
                in_table |= 1 << label;
            }
            label => {
                others.reserve(labels.len() - node as usize);
                others.push((label as u64) << 32 | u64::from(node));
            }
        });
        let mut sums = Vec::with_capacity(in_table.count_ones() as usize + others.len());
        while in_table != 0 {
            let label = in_table.trailing_zeros();
            sums.push((label, table[label as usize]));
            in_table &= in_table - 1;
        }
        others.sort_unstable();
        let (width, words) = self.column(shape);
        let count = |&key: &u64| join(&words[key as u32 as usize * width..][..width]);
        let same_label = others.chunk_by(|a, b| a >> 32 == b >> 32);
        sums.extend(same_label.map(|run| ((run[0] >> 32) as u32, run.iter().map(count).sum())));
        sums
    }

    fn column(&self, shape: Shape) -> (usize, &[u32]) {
        let before: usize = self.widths[..shape as usize].iter().map(|&width| usize::from(width)).sum();
        let width = usize::from(self.widths[shape as usize]);
        (width, &self.words[before * self.nodes..][..width * self.nodes])
    }
}

#[inline]
fn join(words: &[u32]) -> u128 {
    words.iter().rfold(0, |high, &word| high << 32 | u128::from(word))
}

/// Gathers one graph's counts, shape by shape in the order of [`Shape::ALL`].
#[derive(Default)]
pub(super) struct Packer {
    nodes: usize,
    widths: [u8; Shape::ALL.len()],
    words: Vec<u32>,
}

impl Packer {
    /// Starts on a graph of this many nodes.
    pub fn restart(&mut self, nodes: usize) {
        self.nodes = nodes;
        self.widths.fill(0);
        self.words.clear();
    }

    /// Adds a shape's counts, which are those of the nodes named in `nodes`, or else of all in order.
    pub fn push<T: Copy>(
        &mut self,
        shape: Shape,
        counts: &[T],
        nodes: Option<&[u32]>,
        widen: impl Fn(T) -> u128,
    ) {
        let counts = counts.iter().map(|&count| widen(count));
        let width = match counts.clone().fold(0, |all, count| all | count).leading_zeros() {
            128 => return,
            96.. => 1,
            64.. => 2,
            _ => 4,
        };
        self.widths[shape as usize] = width as u8;
        if width == 1 && nodes.is_none() {
            return self.words.extend(counts.map(|count| count as u32));
        }
        let start = self.words.len();
        self.words.resize(start + width * self.nodes, 0);
        for (place, mut count) in counts.enumerate() {
            let node = nodes.map_or(place, |nodes| nodes[place] as usize);
            for word in &mut self.words[start + node * width..][..width] {
                *word = count as u32;
                count >>= u32::BITS;
            }
        }
    }

    /// Adds a shape's counts as they were found elsewhere.
    pub fn copy(&mut self, shape: Shape, from: &NodeCounts) {
        let (width, words) = from.column(shape);
        self.widths[shape as usize] = width as u8;
        self.words.extend_from_slice(words);
    }

    /// What was added, in memory of just the right size.
    pub fn finish(&self, shapes: &Arc<[Shape]>) -> NodeCounts {
        NodeCounts {
            shapes: Arc::clone(shapes),
            nodes: self.nodes,
            widths: self.widths,
            words: self.words.clone(),
        }
    }
}
