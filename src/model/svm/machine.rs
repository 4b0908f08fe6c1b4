use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    distances::Distances,
    solver::{Solver, Variable},
};
use crate::model::targets::RawPrediction;

/// An SVM for two classes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BinarySvm {
    /// The classes for which its decision is negative and positive.
    pub classes: [u32; 2],
    /// The support vectors: each one's index in a kernel row, and its signed coefficient.
    pub support: Vec<(u32, f64)>,
    /// The constant of the decision function.
    pub bias: f64,
}

impl BinarySvm {
    /// Σ coefficient × kernel value + bias.
    pub fn decision(&self, kernel_row: &[f64]) -> f64 {
        let term = |&(graph, coefficient): &(u32, f64)| coefficient * kernel_row[graph as usize];
        // Four sums, so that no addition waits for the one before.
        let (fours, rest) = self.support.as_chunks::<4>();
        let sums =
            fours.iter().fold([0.0; 4], |sums, four| std::array::from_fn(|i| sums[i] + term(&four[i])));
        sums.into_iter().chain(rest.iter().map(term)).sum::<f64>() + self.bias
    }
}

/// A trained C-SVM: one [`BinarySvm`] for each pair of classes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Svm {
    /// The classes that it was trained on, ascending.
    classes: Vec<u32>,
    machines: Vec<BinarySvm>,
    capped: bool,
}

impl Svm {
    /// Trains on the graphs in `training` once for each C in `costs`, which ascend; each starts from the last.
    ///
    /// `classes` has an entry for every graph in `distances`. If `weighted`, a class's C is multiplied by the
    /// mean size of the training classes over its own. Time is about quadratic in the training graphs.
    pub fn train(
        distances: &Distances,
        classes: &[u32],
        training: &[usize],
        weighted: bool,
        costs: &[f64],
    ) -> Vec<Self> {
        let mut present: Vec<u32> = training.iter().map(|&graph| classes[graph]).collect();
        present.sort_unstable();
        present.dedup();
        let members_of = |&class: &u32| training.iter().copied().filter(|&it| classes[it] == class).collect();
        let members: Vec<Vec<usize>> = present.iter().map(members_of).collect();
        let mean_size = training.len() as f64 / present.len() as f64;
        let side = |class: usize, sign: f64| {
            let weight = if weighted { mean_size / members[class].len() as f64 } else { 1.0 };
            members[class].iter().map(move |&graph| Variable::new(graph, sign * weight))
        };

        let mut machines =
            vec![Self { classes: present.clone(), machines: Vec::new(), capped: false }; costs.len()];
        for [first, second] in (0..present.len()).array_combinations() {
            let variables = side(first, -1.0).merge_by(side(second, 1.0), |a, b| a.graph < b.graph);
            let mut solver = Solver::new(distances, variables.collect());
            for (machine, &cost) in machines.iter_mut().zip(costs) {
                machine.capped |= !solver.solve(cost);
                machine.machines.push(BinarySvm {
                    classes: [present[first], present[second]],
                    support: solver.support().map(|it| (it.graph as u32, it.coefficient)).collect(),
                    bias: solver.bias(),
                });
            }
        }
        machines
    }

    /// Classifies a graph, given its kernel values with all the graphs of the [`Distances`] trained on.
    /// The class with most votes wins, and the first of them in a tie.
    pub fn classify(&self, kernel_row: &[f64]) -> RawPrediction {
        if let [binary] = &self.machines[..] {
            let decision = binary.decision(kernel_row);
            return RawPrediction { class: binary.classes[usize::from(decision >= 0.0)], decision };
        }
        let mut votes_and_leads = vec![(0, f64::INFINITY); self.classes.len()];
        for ([first, second], binary) in (0..self.classes.len()).array_combinations().zip(&self.machines) {
            let decision = binary.decision(kernel_row);
            votes_and_leads[if decision >= 0.0 { second } else { first }].0 += 1;
            votes_and_leads[first].1 = votes_and_leads[first].1.min(-decision);
            votes_and_leads[second].1 = votes_and_leads[second].1.min(decision);
        }
        let winner = votes_and_leads.iter().zip(&self.classes).rev().max_by_key(|((votes, _), _)| votes);
        winner.map_or_else(RawPrediction::default, |(&(_, lead), &class)| RawPrediction {
            class,
            decision: if lead.is_finite() { lead } else { 0.0 },
        })
    }

    pub fn classes(&self) -> &[u32] {
        &self.classes
    }

    /// The machine for each pair of classes.
    pub fn machines(&self) -> &[BinarySvm] {
        &self.machines
    }

    /// Whether the solver stopped at its cap on steps, short of the optimum, for any pair of classes.
    pub fn capped(&self) -> bool {
        self.capped
    }
}
