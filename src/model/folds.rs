use std::cmp::Reverse;

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::base::Ordered;

/// A division of graphs into folds, none of them empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Folds {
    of_graph: Vec<u32>,
    count: usize,
}

impl Folds {
    /// Folds from a fold number for each graph. The numbers are renumbered from 0, in order.
    pub fn given(numbers: &[u32]) -> Self {
        let mut used = numbers.to_vec();
        used.sort_unstable();
        used.dedup();
        let of_graph = numbers.iter().map(|number| used.partition_point(|it| it < number) as u32).collect();
        Self { of_graph, count: used.len() }
    }

    /// Divides graphs into `count` folds, so that two folds differ by at most one graph in size and in each class.
    /// Each `stream` of a seed gives another division, the same on every platform.
    pub fn stratified(classes: &[u32], count: usize, seed: u32, stream: u64) -> Self {
        let mut of_graph = vec![0; classes.len()];
        for (turn, graph) in shuffled_by_class(classes, seed, stream).into_iter().flatten().enumerate() {
            of_graph[graph] = (turn % count) as u32;
        }
        Self { of_graph, count: count.min(classes.len()) }
    }

    /// Keeps each group whole, while spreading the classes as evenly as that allows. Large groups are placed first.
    pub fn grouped(groups: &[u32], classes: &[u32], count: usize, seed: u32, stream: u64) -> Self {
        let mut members = Self::given(groups).members();
        members.shuffle(&mut generator(seed, stream));
        let members = members.into_iter().ordered_by_key(|group| Reverse(group.len()));
        let totals = class_sizes(classes);
        let count = count.min(members.len());
        // The share of each class that each fold holds so far.
        let mut shares = vec![vec![0.0; totals.len()]; count];
        let mut of_graph = vec![0; groups.len()];
        for group in members {
            let class_of = |&graph: &usize| classes[graph] as usize;
            let load = |fold: usize| {
                let overlap: f64 =
                    group.iter().map(class_of).map(|class| shares[fold][class] / totals[class] as f64).sum();
                (overlap, shares[fold].iter().sum::<f64>())
            };
            let fold = (0..count)
                .min_by(|&a, &b| load(a).partial_cmp(&load(b)).expect("shares are finite"))
                .unwrap_or(0);
            group.iter().map(class_of).for_each(|class| shares[fold][class] += 1.0 / totals[class] as f64);
            group.into_iter().for_each(|graph| of_graph[graph] = fold as u32);
        }
        Self { of_graph, count }
    }

    /// The graphs of each fold.
    pub fn members(&self) -> Vec<Vec<usize>> {
        let mut members = vec![Vec::new(); self.count];
        self.of_graph.iter().enumerate().for_each(|(graph, &fold)| members[fold as usize].push(graph));
        members
    }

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
    let mut remaining = shuffled_by_class(classes, seed, u64::MAX);
    let sizes = class_sizes(classes);
    let mut sample = Vec::new();
    for _ in 0..size {
        // The class that is furthest behind gives the next graph.
        let progress = |&class: &usize| match sizes[class] - remaining[class].len() {
            taken if taken < least => taken as f64 - least as f64,
            taken => (taken as f64 + 0.5) / sizes[class] as f64,
        };
        let open = (0..sizes.len()).filter(|&class| !remaining[class].is_empty());
        let next = open.min_by(|a, b| progress(a).total_cmp(&progress(b)));
        sample.extend(next.and_then(|class| remaining[class].pop()));
    }
    sample.sort_unstable();
    sample
}

fn generator(seed: u32, stream: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
    rng.set_stream(stream);
    rng
}

fn shuffled_by_class(classes: &[u32], seed: u32, stream: u64) -> Vec<Vec<usize>> {
    let mut rng = generator(seed, stream);
    let mut members = vec![Vec::new(); class_sizes(classes).len()];
    classes.iter().enumerate().for_each(|(graph, &class)| members[class as usize].push(graph));
    members.iter_mut().for_each(|members| members.shuffle(&mut rng));
    members
}
