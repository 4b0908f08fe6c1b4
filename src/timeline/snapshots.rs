//! A dataset as a sequence of graphs: its timestamped edges cut into steps, or else its graphs in their order.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::step::Step;
use crate::{
    Error, Result,
    base::{Ordered, Time, format::grouped, limits},
    graph::{Dataset, Graph, TimedEdge, TimedEdges},
};

/// The most snapshots under the default step.
const DEFAULT_SNAPSHOTS: usize = 200;
/// The fewest timestamped edges that the default step leaves to a snapshot, on average.
const DEFAULT_EDGES: usize = 5;
/// How many of a node's partners decide where it is drawn.
const PARTNERS: usize = 6;

pub struct Snapshots {
    pub times: Vec<Time>,
    pub graphs: Vec<Graph>,
    /// For each snapshot, the index in `labels` and `node_names` of each of its nodes.
    pub nodes: Vec<Vec<u32>>,
    /// The label of each node of the whole timeline.
    pub labels: Vec<u32>,
    pub node_names: Vec<String>,
    /// The snapshots' duration, if they were cut from timestamped edges. Each then holds only nodes that have an edge.
    pub step: Option<Step>,
}

fn count(step: Step, (first, last): (f64, f64)) -> usize {
    step.index(last).saturating_sub(step.index(first)).saturating_add(1).try_into().unwrap_or(usize::MAX)
}

/// The shortest round step that is no finer than the times themselves, and gives few enough snapshots.
fn default_step(timed: &TimedEdges, extent: (f64, f64)) -> Step {
    let times = timed.edges.iter().map(|edge| edge.from).filter(|time| time.is_finite());
    let gaps = times.sorted_unstable_by(f64::total_cmp).dedup().tuple_windows().map(|(a, b)| b - a);
    let finest = gaps.min_by(f64::total_cmp).unwrap_or(0.0) * (1.0 - 1e-6);
    let most = (timed.edges.len() / DEFAULT_EDGES).clamp(12, DEFAULT_SNAPSHOTS);
    let steps = Step::round_lengths(timed.has_dates);
    let fits = |step: &Step| step.length() >= finest && count(*step, extent) <= most;
    steps.iter().copied().find(fits).unwrap_or(steps[steps.len() - 1])
}

impl Snapshots {
    /// `step` is the text of that setting, or `None` for the default.
    pub fn of(dataset: &Dataset, step: Option<&str>) -> Result<Self> {
        match dataset.timed.as_deref() {
            Some(timed) => Self::of_edges(timed.as_ref().map_err(Error::clone)?, step),
            None if dataset.graphs.len() > limits::SNAPSHOTS => Err(Error::refused(format!(
                "A timeline takes at most {} graphs.",
                grouped(limits::SNAPSHOTS)
            ))),
            None => Ok(Self::of_graphs(dataset)),
        }
    }

    /// Nodes are the same from graph to graph if they have the same name, or failing names the same number.
    fn of_graphs(dataset: &Dataset) -> Self {
        let (mut known, mut labels, mut node_names) = (FxHashMap::default(), Vec::new(), Vec::new());
        let mut nodes = Vec::new();
        for (graph, record) in dataset.graphs.iter().zip(&dataset.records) {
            let mut number = |node: usize| {
                let name = record.node_names.get(node).cloned().unwrap_or_else(|| (node + 1).to_string());
                *known.entry(name).or_insert_with_key(|name| {
                    labels.push(graph.labels()[node]);
                    node_names.push(name.clone());
                    labels.len() as u32 - 1
                })
            };
            nodes.push((0..graph.node_count()).map(&mut number).collect());
        }
        let named: Option<Vec<Time>> =
            dataset.records.iter().map(|record| record.name.as_ref()?.parse().ok()).collect();
        let is_ordered = |times: &Vec<Time>| {
            times.is_sorted_by(|a, b| a < b) && times.iter().map(std::mem::discriminant).all_equal()
        };
        let numbers = || dataset.records.iter().map(|record| Time::Number(record.number as f64)).collect();
        let times = named.filter(is_ordered).unwrap_or_else(numbers);
        Self { times, graphs: dataset.graphs.clone(), nodes, labels, node_names, step: None }
    }

    fn of_edges(timed: &TimedEdges, step: Option<&str>) -> Result<Self> {
        let extent = timed.times().minmax().into_option().unwrap_or_default();
        let step =
            step.map_or_else(|| Ok(default_step(timed, extent)), |text| Step::parse(text, timed.has_dates))?;
        if extent.0.abs().max(extent.1.abs()) / step.length() > 2f64.powi(f64::MANTISSA_DIGITS as i32) {
            return Err(Error::refused(format!("These times are too large to tell steps of {step} apart.")));
        }
        let steps_of = |step: Step, edge: &TimedEdge| {
            let place =
                |time: f64| (step.index(time.clamp(extent.0, extent.1)) - step.index(extent.0)) as usize;
            let first = place(edge.from);
            first..1 + if edge.to == edge.from { first } else { place(edge.to) }
        };
        let excess = |step: Step| {
            if count(step, extent) > limits::SNAPSHOTS {
                return Some(format!("{} snapshots", grouped(limits::SNAPSHOTS)));
            }
            let edges =
                timed.edges.iter().map(|edge| steps_of(step, edge).len()).fold(0, usize::saturating_add);
            (edges > 2 * limits::EDGES).then(|| format!("{} edges", grouped(2 * limits::EDGES)))
        };
        if let Some(limit) = excess(step) {
            let longer = Step::round_lengths(timed.has_dates)
                .into_iter()
                .filter(|other| other.length() > step.length());
            let advice = longer.into_iter().find(|&other| excess(other).is_none());
            let advice = advice.map(|other| format!(" A step of {other} would do.")).unwrap_or_default();
            return Err(Error::refused(format!(
                "A step of {step} makes more than the limit of {limit}.{advice}"
            )));
        }

        // Nodes that never have an edge take no part.
        let network = &timed.network;
        let linked = network.nodes().filter(|&node| network.degree(node) > 0).collect_vec();
        let mut numbers = vec![0; network.node_count()];
        linked.iter().zip(0..).for_each(|(&node, number)| numbers[node as usize] = number);
        let labels = linked.iter().map(|&node| network.labels()[node as usize]).collect_vec();
        let name = |&node: &u32| {
            timed.node_names.get(node as usize).cloned().unwrap_or_else(|| (node + 1).to_string())
        };

        let mut edges = vec![Vec::new(); count(step, extent)];
        for edge in &timed.edges {
            let ends = (numbers[edge.ends.0 as usize], numbers[edge.ends.1 as usize]);
            steps_of(step, edge).for_each(|snapshot| edges[snapshot].push(ends));
        }
        let times = (0..edges.len()).map(|place| step.start(step.index(extent.0) + place as i64)).collect();
        let snapshot = |mut edges: Vec<(u32, u32)>| {
            let nodes = edges.iter().flat_map(|&(a, b)| [a, b]).sorted_unstable().dedup().collect_vec();
            nodes.iter().zip(0..).for_each(|(&node, number)| numbers[node as usize] = number);
            edges.iter_mut().for_each(|edge| *edge = (numbers[edge.0 as usize], numbers[edge.1 as usize]));
            (Graph::new(nodes.iter().map(|&node| labels[node as usize]).collect(), &edges), nodes)
        };
        let (graphs, nodes) = edges.into_iter().map(snapshot).unzip();
        Ok(Self {
            times,
            graphs,
            nodes,
            labels,
            node_names: linked.iter().map(name).collect(),
            step: Some(step),
        })
    }

    fn edges_among_all(&self, snapshot: usize) -> impl Iterator<Item = (u32, u32)> {
        let nodes = &self.nodes[snapshot];
        self.graphs[snapshot].edges().map(|(a, b)| (nodes[a as usize], nodes[b as usize]))
    }

    /// One snapshot as a network of all the nodes.
    pub fn among_all(&self, snapshot: usize) -> Graph {
        let mut labels = self.labels.clone();
        let own = self.nodes[snapshot].iter().zip(self.graphs[snapshot].labels());
        own.for_each(|(&node, &label)| labels[node as usize] = label);
        Graph::new(labels, &self.edges_among_all(snapshot).collect_vec())
    }

    /// Each node's edges to the few partners that it meets in the most snapshots. All the edges together would make
    /// a nearly complete graph, whose layout shows nothing.
    pub fn most_frequent_edges(&self) -> Graph {
        let edges = (0..self.graphs.len()).flat_map(|snapshot| self.edges_among_all(snapshot));
        let counted = edges.map(|(a, b)| (a.min(b), a.max(b))).sorted_unstable().dedup_with_count();
        let mut seen = vec![0; self.labels.len()];
        let is_kept = |&(a, b): &(u32, u32)| {
            seen[a as usize] += 1;
            seen[b as usize] += 1;
            seen[a as usize].min(seen[b as usize]) <= PARTNERS
        };
        let ranked = counted.ordered_by_key(|&(count, _)| std::cmp::Reverse(count)).map(|(_, edge)| edge);
        Graph::new(self.labels.clone(), &ranked.filter(is_kept).collect_vec())
    }
}
