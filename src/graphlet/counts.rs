use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Shape, packed};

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
    pub fn by_label(&self, shape: Shape, labels: &[u32]) -> Vec<(u32, u128)> {
        self.by_group(shape, &mut LabelGroups::new(labels)).collect()
    }

    /// As [`NodeCounts::by_label`], with the sorting done once for many shapes.
    pub fn by_group<'a>(
        &self,
        shape: Shape,
        groups: &'a mut LabelGroups,
    ) -> impl Iterator<Item = (u32, u128)> + use<'a> {
        let LabelGroups { labels, of_node, sums } = groups;
        sums.clear();
        if self.widths[shape as usize] > 0 {
            sums.resize(labels.len(), 0);
            self.for_each(shape, |node, count| sums[of_node[node as usize] as usize] += count);
        }
        labels.iter().copied().zip(sums.iter().copied()).filter(|&(_, sum)| sum > 0)
    }

    fn column(&self, shape: Shape) -> (usize, &[u32]) {
        let before: usize = self.widths[..shape as usize].iter().map(|&width| usize::from(width)).sum();
        let width = usize::from(self.widths[shape as usize]);
        (width, &self.words[before * self.nodes..][..width * self.nodes])
    }
}

/// One graph's nodes, grouped by label.
pub struct LabelGroups {
    /// The labels that occur, ascending.
    labels: Vec<u32>,
    of_node: Vec<u32>,
    sums: Vec<u128>,
}

impl LabelGroups {
    /// Groups nodes, given each one's label.
    pub fn new(node_labels: &[u32]) -> Self {
        // A label above a node in one word sorts faster than a pair.
        let mut sorted: Vec<u64> =
            node_labels.iter().zip(0..).map(|(&label, node)| u64::from(label) << 32 | node).collect();
        sorted.sort_unstable();
        let (mut labels, mut of_node) = (Vec::new(), vec![0; sorted.len()]);
        for same in sorted.chunk_by(|a, b| a >> 32 == b >> 32) {
            same.iter().for_each(|&key| of_node[key as u32 as usize] = labels.len() as u32);
            labels.push((same[0] >> 32) as u32);
        }
        Self { labels, of_node, sums: Vec::new() }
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
