use std::{ops::Range, sync::Arc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::scratch::at_least;
use crate::base::{Shape, bits::for_each_one, packed};

/// For each counted shape, the number of its occurrences rooted at each node of one graph.
///
/// A shape that was not counted reads as 0 everywhere. Each shape's total fits in 128 bits.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct NodeCounts {
    /// Shared by the graphs that were counted together.
    packed_counts: Arc<PackedCounts>,
    nodes: Range<usize>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct PackedCounts {
    shapes: Arc<[Shape]>,
    nodes: usize,
    /// Running totals, in the order of [`Shape::ALL`], of each shape's width: the words that one count takes.
    /// That is 0 if all its counts are zero, or else 1, 2 or 4.
    ends: [u8; Shape::ALL.len()],
    /// Shape by shape in that order, then node by node, low word first.
    #[serde(with = "packed")]
    words: Vec<u32>,
}

impl PartialEq for NodeCounts {
    fn eq(&self, other: &Self) -> bool {
        let mut cells = self.shapes().iter().cartesian_product(0..self.nodes.len() as u32);
        (self.shapes(), self.nodes.len()) == (other.shapes(), other.nodes.len())
            && cells.all(|(&shape, node)| self.get(shape, node) == other.get(shape, node))
    }
}

impl Eq for NodeCounts {}

impl NodeCounts {
    /// The shapes that were counted, in the order in which they were asked for.
    pub fn shapes(&self) -> &[Shape] {
        &self.packed_counts.shapes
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
    pub fn for_each(&self, shape: Shape, mut visit: impl FnMut(u32, u128)) {
        if let (width @ 1.., words) = self.column(shape) {
            let counts = (0..).zip(words.chunks_exact(width).map(join));
            counts.filter(|&(_, count)| count > 0).for_each(|(node, count)| visit(node, count));
        }
    }

    /// The counts summed by the label of their root: `(label, sum)` for each sum above 0, by ascending label.
    pub fn by_label(&self, shape: Shape, labels: &[u32]) -> Vec<(u32, u128)> {
        let mut sums = Vec::new();
        self.by_group(shape, &mut LabelGroups::new(labels), |label, sum| sums.push((label, sum)));
        sums
    }

    /// Calls `visit` with each of [`NodeCounts::by_label`], with the grouping done once for many shapes.
    #[inline]
    pub fn by_group(&self, shape: Shape, groups: &mut LabelGroups, mut visit: impl FnMut(u32, u128)) {
        let LabelGroups { labels, of_node, sums } = groups;
        match self.column(shape) {
            (0, _) => {}
            (1, words) => {
                words.iter().zip(&*of_node).for_each(|(&n, &group)| sums[group as usize] += u64::from(n));
                let sums = labels.iter().zip(sums.iter_mut().map(std::mem::take));
                sums.filter(|&(_, sum)| sum > 0).for_each(|(&label, sum)| visit(label, sum.into()));
            }
            _ => {
                let mut sums = vec![0; labels.len()];
                self.for_each(shape, |node, count| sums[of_node[node as usize] as usize] += count);
                labels
                    .iter()
                    .zip(sums)
                    .filter(|&(_, sum)| sum > 0)
                    .for_each(|(&label, sum)| visit(label, sum));
            }
        }
    }

    /// The counts of some of its nodes, numbered from 0.
    pub(super) fn part(&self, nodes: Range<usize>) -> Self {
        Self {
            packed_counts: Arc::clone(&self.packed_counts),
            nodes: self.nodes.start + nodes.start..self.nodes.start + nodes.end,
        }
    }

    #[inline]
    fn column(&self, shape: Shape) -> (usize, &[u32]) {
        let PackedCounts { ends, nodes, words, .. } = &*self.packed_counts;
        let before = (shape as usize).checked_sub(1).map_or(0, |before| usize::from(ends[before]));
        let width = usize::from(ends[shape as usize]) - before;
        (width, &words[before * nodes..][width * self.nodes.start..width * self.nodes.end])
    }
}

/// One graph's nodes, grouped by label.
#[derive(Default)]
pub struct LabelGroups {
    /// The labels that occur, ascending.
    labels: Vec<u32>,
    of_node: Vec<u32>,
    /// Scratch for one sum a group. It is all zeros between uses.
    sums: Vec<u64>,
}

impl LabelGroups {
    /// Groups nodes, given each one's label.
    pub fn new(node_labels: &[u32]) -> Self {
        let mut groups = Self::default();
        groups.regroup(node_labels);
        groups
    }

    /// Groups another graph's nodes, reusing the memory.
    pub fn regroup(&mut self, node_labels: &[u32]) {
        self.labels.clear();
        self.of_node.clear();
        match node_labels.iter().fold(0, |all, label| all | label) < u128::BITS {
            true => self.group_by_bits(node_labels),
            false => self.group_by_sorting(node_labels),
        }
        at_least(&mut self.sums, self.labels.len());
    }

    fn group_by_bits(&mut self, node_labels: &[u32]) {
        let mut present = [0_u64; 2];
        node_labels.iter().for_each(|&label| present[label as usize / 64] |= 1 << (label % 64));
        let mut group_of = [0_u8; u128::BITS as usize];
        for_each_one(present.into_iter(), |label| {
            group_of[label] = self.labels.len() as u8;
            self.labels.push(label as u32);
        });
        self.of_node.extend(node_labels.iter().map(|&label| u32::from(group_of[label as usize])));
    }

    fn group_by_sorting(&mut self, node_labels: &[u32]) {
        // A label and a node packed into one word sort faster than a pair.
        let mut sorted: Vec<u64> =
            node_labels.iter().zip(0..).map(|(&label, node)| u64::from(label) << 32 | node).collect();
        sorted.sort_unstable();
        self.of_node.resize(sorted.len(), 0);
        for same in sorted.chunk_by(|a, b| a >> 32 == b >> 32) {
            same.iter().for_each(|&key| self.of_node[key as u32 as usize] = self.labels.len() as u32);
            self.labels.push((same[0] >> 32) as u32);
        }
    }
}

#[inline]
fn join(words: &[u32]) -> u128 {
    words.iter().rfold(0, |high, &word| high << 32 | u128::from(word))
}

/// Gathers one graph's counts, shape by shape in the order of [`Shape::ALL`].
#[derive(Default)]
pub(super) struct CountPacker {
    nodes: usize,
    widths: [u8; Shape::ALL.len()],
    words: Vec<u32>,
}

impl CountPacker {
    /// Starts on a graph of this many nodes.
    pub fn restart(&mut self, nodes: usize) {
        self.nodes = nodes;
        self.widths.fill(0);
        self.words.clear();
    }

    /// Adds a shape's counts, which are those of the nodes named in `nodes`, or else of all in order.
    pub fn push<T>(&mut self, shape: Shape, counts: &[T], nodes: Option<&[u32]>, widen: impl Fn(T) -> u128)
    where
        T: Copy + Default + std::ops::BitOr<Output = T>,
    {
        let width = match widen(counts.iter().fold(T::default(), |all, &count| all | count)).leading_zeros() {
            128 => return,
            96.. => 1,
            64.. => 2,
            _ => 4,
        };
        self.widths[shape as usize] = width as u8;
        let counts = counts.iter().map(|&count| widen(count));
        if width == 1 && nodes.is_none() {
            return self.words.extend(counts.map(|count| count as u32));
        }
        let start = self.words.len();
        self.words.resize(start + width * self.nodes, 0);
        for (index, mut count) in counts.enumerate() {
            let node = nodes.map_or(index, |nodes| nodes[index] as usize);
            for word in &mut self.words[start + node * width..][..width] {
                *word = count as u32;
                count >>= u32::BITS;
            }
        }
    }

    /// Copies a shape's counts from another result.
    pub fn copy(&mut self, shape: Shape, from: &NodeCounts) {
        let (width, words) = from.column(shape);
        self.widths[shape as usize] = width as u8;
        self.words.extend_from_slice(words);
    }

    /// Copies the counts into an allocation of exactly their size.
    pub fn finish(&self, shapes: &Arc<[Shape]>) -> NodeCounts {
        let mut ends = self.widths;
        (1..ends.len()).for_each(|shape| ends[shape] += ends[shape - 1]);
        let packed_counts =
            PackedCounts { shapes: Arc::clone(shapes), nodes: self.nodes, ends, words: self.words.clone() };
        NodeCounts { packed_counts: Arc::new(packed_counts), nodes: 0..self.nodes }
    }
}
