//! Turning numeric node attributes into labels, by cutting them at quantiles.

use std::f64::consts::SQRT_2;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    Result,
    base::{Ordered, SparseVector},
    exec::Executor,
    graph::Graph,
};

const RUNS: usize = 16;
const CUTS_PER_RUN: usize = 12;

/// The questions that are asked of each node: is this column of its row above this value?
///
/// A node's row is its attributes, their means over its neighbours, and its degree.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct AttributeCuts(Vec<(usize, f32)>);

/// One column of a node's row, where each node has `width` attributes.
fn cell(graph: &Graph, width: usize, node: u32, column: usize) -> f32 {
    let attribute = |node: &u32| graph.attributes.row(*node as usize)[column % width];
    let neighbours = graph.neighbours(node);
    let value = match column / width {
        2.. => neighbours.len() as f64,
        1 if !neighbours.is_empty() => {
            neighbours.iter().map(attribute).sum::<f64>() / neighbours.len() as f64
        }
        _ => attribute(&node),
    };
    value as f32
}

impl AttributeCuts {
    /// Spreads the cuts over the columns and over their quantiles by two low-discrepancy sequences, so no seed is needed.
    pub async fn fit(executor: &Executor, graphs: &[Graph], width: usize) -> Result<Self> {
        let numbers = (1..=RUNS * CUTS_PER_RUN).map(|number| number as f64);
        let columns =
            numbers.clone().map(|j| ((2 * width + 1) as f64 * (j * SQRT_2).fract()) as usize).collect_vec();
        let shares = numbers.map(|j| 0.05 + 0.9 * (j * (5_f64.sqrt() - 1.0) / 2.0).fract()).collect_vec();
        let mut cuts = columns.iter().map(|&column| (column, 0.0)).collect_vec();
        let distinct = columns.into_iter().ordered().dedup().collect_vec();
        let size: usize = graphs.iter().map(|graph| 20 * graph.node_count() + graph.edge_count()).sum();
        let cut_column = |index: usize| {
            let column = distinct[index];
            let all = graphs
                .iter()
                .flat_map(|graph| graph.nodes().map(move |node| cell(graph, width, node, column)));
            let sorted = all.sorted_unstable_by(f32::total_cmp).collect_vec();
            for (cut, share) in cuts.iter_mut().zip(&shares).filter(|(cut, _)| cut.0 == column) {
                let position = share * sorted.len().saturating_sub(1) as f64;
                cut.1 = sorted.get(position as usize).copied().unwrap_or(0.0);
            }
            Ok(())
        };
        executor.each("Cutting attributes", distinct.iter().map(|_| size), cut_column).await?;
        Ok(Self(cuts))
    }

    /// How many nodes lie in each cell after each cut. A cell is a node's label with its answers so far in that run.
    pub fn vector(&self, graph: &Graph) -> SparseVector {
        let width = graph.attributes.columns();
        let mut entries = Vec::new();
        for (run, cuts) in self.0.chunks(CUTS_PER_RUN).enumerate() {
            let answers = |node: u32| {
                let add = |bits: u64, &(column, value)| {
                    bits << 1 | u64::from(cell(graph, width, node, column) > value)
                };
                cuts.iter().fold(graph.labels()[node as usize].into(), add)
            };
            // Nodes that agree on the first answers are neighbours in this order.
            let sorted = graph.nodes().map(answers).sorted_unstable().collect_vec();
            for cut in 0..CUTS_PER_RUN {
                let later = CUTS_PER_RUN - 1 - cut;
                let prefix = ((run * CUTS_PER_RUN + cut) as u64) << (u32::BITS as usize + CUTS_PER_RUN);
                let cells = sorted.chunk_by(|a, b| a >> later == b >> later);
                entries.extend(cells.map(|nodes| (prefix | nodes[0] >> later, nodes.len() as f64)));
            }
        }
        SparseVector::from_sorted(entries)
    }

    /// A rough number of operations for [`AttributeCuts::vector`].
    pub fn operations(graph: &Graph) -> usize {
        RUNS * CUTS_PER_RUN * (graph.node_count() + graph.edge_count())
    }
}
