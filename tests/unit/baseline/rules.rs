//! The indexed comparison against each rule's formula, on enough entries to fill several blocks.

use std::collections::BTreeMap;

use itertools::Itertools;
use lsek::{
    base::SparseVector,
    kernel::{BaseKernel, KernelIndex},
};
use rand::RngExt;

use super::common;

const ROUNDS: u64 = 3;

/// In each round, keys that every vector has, that many have, that few have, and that one has.
fn vectors(seed: u64, count: usize, least: f64) -> Vec<SparseVector> {
    let mut rng = common::rng(seed);
    let mut vector = |_| {
        let mut entries = Vec::new();
        for (round, (draws, among)) in
            (0..ROUNDS).cartesian_product([(3, 1), (40, 90), (200, 5000), (300, 1 << 40)])
        {
            for _ in 0..draws {
                let key = round << SparseVector::ROUND_SHIFT | rng.random_range(0..among);
                entries.push((key, rng.random_range(least..0.05)));
            }
        }
        SparseVector::summing(entries)
    };
    (0..count).map(&mut vector).collect()
}

fn by_formula(rule: BaseKernel, x: &SparseVector, y: &SparseVector) -> f64 {
    let pairs: BTreeMap<u64, (f64, f64)> =
        x.keys().iter().chain(y.keys()).map(|&key| (key, (x.get(key), y.get(key)))).collect();
    let sum = |term: fn(f64, f64) -> f64| pairs.values().map(|&(x, y)| term(x, y)).sum::<f64>();
    let rounds = |term: fn(f64, f64) -> f64| {
        let in_round = |round: u64| {
            pairs.range(round << SparseVector::ROUND_SHIFT..(round + 1) << SparseVector::ROUND_SHIFT)
        };
        let dots = (0..ROUNDS).map(|round| in_round(round).map(|(_, &(x, y))| term(x, y)).sum::<f64>());
        dots.map(|dot| ((dot - 1.0) / 2.0).exp()).sum::<f64>()
    };
    let dot = sum(|x, y| x * y);
    match rule {
        BaseKernel::Rbf { gamma } => (-gamma * sum(|x, y| (x - y).powi(2))).exp(),
        BaseKernel::Linear => dot,
        BaseKernel::Poly { gamma, offset, degree } => (gamma * dot + offset).powi(degree as i32),
        BaseKernel::Sigmoid { gamma, offset } => (gamma * dot + offset).tanh(),
        BaseKernel::MinMax => {
            sum(|x, y| x.min(y).max(0.0) - x.max(y).min(0.0))
                / sum(|x, y| x.max(y).max(0.0) - x.min(y).min(0.0))
        }
        BaseKernel::Cosine => dot / (sum(|x, _| x * x) * sum(|_, y| y * y)).sqrt(),
        BaseKernel::Intersection => sum(f64::min) / (sum(|x, _| x) * sum(|_, y| y)).sqrt(),
        BaseKernel::JensenTsallis { .. } => {
            rounds(|x, y| x * y) / (rounds(|x, _| x * x) * rounds(|_, y| y * y)).sqrt()
        }
    }
}

#[test]
fn every_rule_agrees_with_its_formula() {
    let rules = [
        (BaseKernel::Rbf { gamma: 0.3 }, true),
        (BaseKernel::Linear, false),
        (BaseKernel::Poly { gamma: 0.5, offset: 1.0, degree: 3 }, false),
        (BaseKernel::Sigmoid { gamma: 0.5, offset: -0.2 }, false),
        (BaseKernel::MinMax, true),
        (BaseKernel::Cosine, true),
        (BaseKernel::Intersection, true),
        (BaseKernel::JensenTsallis { rounds: ROUNDS as usize - 1 }, true),
    ];
    for (rule, unit_diagonal) in rules {
        let least = if rule == BaseKernel::Intersection { 0.0 } else { -0.05 };
        let (references, new) = (vectors(1, 75, least), vectors(2, 1, least));
        let index = KernelIndex::new(rule, &references.iter().collect_vec());
        for x in [&references[40], &new[0]] {
            for (found, y) in index.row(x).unwrap().into_iter().zip_eq(&references) {
                let expected = by_formula(rule, x, y);
                assert!((found - expected).abs() < 1e-12, "{rule:?}: {found}, not {expected}");
            }
        }
        for (i, x) in references.iter().enumerate().filter(|_| unit_diagonal) {
            assert_eq!(index.row(x).unwrap()[i], 1.0, "{rule:?}");
        }
    }
}
