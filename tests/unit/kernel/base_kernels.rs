//! The indexed comparison against each base kernel's formula, on enough entries to fill several blocks.

use std::collections::BTreeMap;

use itertools::Itertools;
use lsek::{
    base::SparseVector,
    exec::run_blocking,
    kernel::{BaseKernel, KernelIndex, KernelSum, Vectors},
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

fn by_formula(base: BaseKernel, x: &SparseVector, y: &SparseVector) -> f64 {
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
    match base {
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
fn every_base_kernel_agrees_with_its_formula() {
    let bases = [
        (BaseKernel::Rbf { gamma: 0.3 }, true),
        (BaseKernel::Linear, false),
        (BaseKernel::Poly { gamma: 0.5, offset: 1.0, degree: 3 }, false),
        (BaseKernel::Sigmoid { gamma: 0.5, offset: -0.2 }, false),
        (BaseKernel::MinMax, true),
        (BaseKernel::Cosine, true),
        (BaseKernel::Intersection, true),
        (BaseKernel::JensenTsallis { rounds: ROUNDS as usize - 1 }, true),
    ];
    for (base, unit_diagonal) in bases {
        let least = if base == BaseKernel::Intersection { 0.0 } else { -0.05 };
        let (references, new) = (vectors(1, 75, least), vectors(2, 1, least));
        let index = index_of(vec![(1.0, base)], &Vectors::of_one_part(references.clone()));
        for x in [&references[40], &new[0]] {
            for (found, y) in row(&index, x).into_iter().zip_eq(&references) {
                let expected = by_formula(base, x, y);
                assert!((found - expected).abs() < 1e-12, "{base:?}: {found}, not {expected}");
            }
        }
        for (i, x) in references.iter().enumerate().filter(|_| unit_diagonal) {
            assert_eq!(row(&index, x)[i], 1.0, "{base:?}");
        }
    }
}

fn index_of(parts: Vec<(f64, BaseKernel)>, references: &Vectors) -> KernelIndex {
    run_blocking(async |executor| KernelIndex::new(executor, KernelSum(parts), references).await).unwrap()
}

fn row(index: &KernelIndex, x: &SparseVector) -> Vec<f64> {
    index.row(&Vectors::of_one_part(vec![x.clone()]), 0).unwrap()
}

#[test]
fn a_kernel_of_several_parts_is_their_weighted_sum() {
    let parts = vec![(0.25, BaseKernel::Rbf { gamma: 0.3 }), (2.0, BaseKernel::Linear)];
    let references = Vectors { parts: vec![vectors(3, 9, -0.05), vectors(4, 9, -0.05)] };
    let index = index_of(parts.clone(), &references);
    for (i, j) in (0..9).cartesian_product(0..9) {
        let terms = parts
            .iter()
            .zip(&references.parts)
            .map(|(&(weight, base), x)| weight * by_formula(base, &x[i], &x[j]));
        assert!((index.row(&references, i).unwrap()[j] - terms.sum::<f64>()).abs() < 1e-12);
        assert!((index.row(&references, i).unwrap()[i] - index.diagonal()[i]).abs() < 1e-12);
    }
}

#[test]
fn huge_vectors_that_differ_little_keep_their_distance() {
    let vectors = [0.0, 1.0].map(|step| SparseVector::from_sorted([(0, 1e15 + step), (1, 3e14)]));
    let index =
        index_of(vec![(1.0, BaseKernel::Rbf { gamma: 1.0 })], &Vectors::of_one_part(vectors.to_vec()));
    assert!((row(&index, &vectors[1])[0] - (-1.0_f64).exp()).abs() < 1e-12);
}
