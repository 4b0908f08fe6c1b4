use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// A division of graphs into folds, none of them empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Folds {
    of_graph: Vec<u32>,
    count: usize,
}

impl Folds {
    /// Folds from any number for each graph. They are renumbered from 0, in order.
    pub fn given(numbers: &[u32]) -> Self {
        let mut used = numbers.to_vec();
        used.sort_unstable();
        used.dedup();
        let of_graph = numbers.iter().map(|number| used.partition_point(|it| it < number) as u32).collect();
        Self { of_graph, count: used.len() }
    }

    /// Deals graphs into `count` folds, so that two folds differ by at most one graph in size and in each class.
    /// Each `stream` of a seed gives another division, the same on every platform.
    pub fn stratified(classes: &[u32], count: usize, seed: u32, stream: u64) -> Self {
        let mut of_graph = vec![0; classes.len()];
        for (turn, graph) in shuffled_by_class(classes, seed, stream).into_iter().flatten().enumerate() {
            of_graph[graph] = (turn % count) as u32;
        }
        Self { of_graph, count: count.min(classes.len()) }
    }

    /// The number of folds.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Each graph's fold, from 0.
    pub fn of_graph(&self) -> &[u32] {
        &self.of_graph
    }

    /// The graphs outside a fold, and those in it.
    pub fn split(&self, fold: usize) -> (Vec<usize>, Vec<usize>) {
        (0..self.of_graph.len()).partition(|&graph| self.of_graph[graph] as usize != fold)
    }
}

/// The number of graphs in each class, up to the last that has any.
pub fn class_sizes(classes: &[u32]) -> Vec<usize> {
    let mut sizes = vec![0; classes.iter().max().map_or(0, |&last| last as usize + 1)];
    classes.iter().for_each(|&class| sizes[class as usize] += 1);
    sizes
}

/// Picks `size` graphs, ascending, with each class in proportion, except that a rare class keeps up to `least`.
pub fn stratified_sample(classes: &[u32], size: usize, least: usize, seed: u32) -> Vec<usize> {
    let mut waiting = shuffled_by_class(classes, seed, u64::MAX);
    let sizes = class_sizes(classes);
    let mut sample = Vec::new();
    for _ in 0..size {
        // The class that is furthest behind gives the next graph.
        let progress = |&class: &usize| match sizes[class] - waiting[class].len() {
            taken if taken < least => taken as f64 - least as f64,
            taken => (taken as f64 + 0.5) / sizes[class] as f64,
        };
        let open = (0..sizes.len()).filter(|&class| !waiting[class].is_empty());
        let next = open.min_by(|a, b| progress(a).total_cmp(&progress(b)));
        sample.extend(next.and_then(|class| waiting[class].pop()));
    }
    sample.sort_unstable();
    sample
}

fn shuffled_by_class(classes: &[u32], seed: u32, stream: u64) -> Vec<Vec<usize>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
    rng.set_stream(stream);
    let mut members = vec![Vec::new(); class_sizes(classes).len()];
    classes.iter().enumerate().for_each(|(graph, &class)| members[class as usize].push(graph));
    members.iter_mut().for_each(|members| members.shuffle(&mut rng));
    members
}
