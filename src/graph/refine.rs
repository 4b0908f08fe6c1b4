//! Weisfeiler-Lehman refinement: each round, a node's label takes in those of its neighbours.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Graph;

/// A node's label followed by its neighbours' in ascending order.
type Signature = Box<[u32]>;

/// The dictionary that gives equal surroundings equal labels across the graphs that it refines.
#[derive(Debug, Default)]
pub struct Refiner {
    fitted: Option<Rc<Refiner>>,
    rounds: Vec<FxHashMap<Signature, u32>>,
}

impl Refiner {
    /// An empty dictionary for this many rounds.
    pub fn new(rounds: usize) -> Self {
        Self { fitted: None, rounds: vec![FxHashMap::default(); rounds] }
    }

    /// A dictionary for new graphs, which agrees with `fitted` and leaves it unchanged.
    pub fn extending(fitted: &Rc<Self>) -> Self {
        Self { fitted: Some(Rc::clone(fitted)), ..Self::new(fitted.rounds.len()) }
    }

    /// Each node's label after 0, 1, 2, … rounds. Each round numbers its labels from 0.
    ///
    /// Takes time in proportion to rounds × edges.
    pub fn refine(&mut self, graph: &Graph) -> Vec<Vec<u32>> {
        let mut history = vec![graph.labels().to_vec()];
        let mut signature = Vec::new();
        for round in 0..self.rounds.len() {
            let before = &history[round];
            let refined = graph.nodes().map(|node| {
                signature.clear();
                signature.push(before[node as usize]);
                signature.extend(graph.neighbours(node).iter().map(|&other| before[other as usize]));
                signature[1..].sort_unstable();
                self.find(round, &signature).unwrap_or_else(|| {
                    let label = self.known(round) as u32;
                    self.rounds[round].insert(signature.as_slice().into(), label);
                    label
                })
            });
            history.push(refined.collect());
        }
        history
    }

    /// What each label after `round` rounds (from 1) stands for: the node's label one round earlier, then
    /// its neighbours'.
    pub fn signatures(&self, round: usize) -> Vec<&[u32]> {
        let mut signatures = self.fitted.as_ref().map_or_else(Vec::new, |fitted| fitted.signatures(round));
        signatures.resize(self.known(round - 1), &[]);
        for (signature, &label) in &self.rounds[round - 1] {
            signatures[label as usize] = signature;
        }
        signatures
    }

    fn find(&self, round: usize, signature: &[u32]) -> Option<u32> {
        let fitted = self.fitted.as_ref().and_then(|fitted| fitted.find(round, signature));
        fitted.or_else(|| self.rounds[round].get(signature).copied())
    }

    fn known(&self, round: usize) -> usize {
        self.fitted.as_ref().map_or(0, |fitted| fitted.known(round)) + self.rounds[round].len()
    }
}
