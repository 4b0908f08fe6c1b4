//! The rankings of a pair, a class, a group and an axis, against their definitions.

use std::collections::BTreeMap;

use approx::assert_relative_eq;
use itertools::Itertools;
use lsek::{
    app::why::{Contrast, Ranking},
    entropy::FeatureKey,
    exec::Executor,
    graph::Refiner,
};
use pollster::block_on;

use super::{common, some_molecules};

/// Each ranked entry's key, with its score signed by its side.
fn signed(ranking: &Ranking) -> Vec<(u64, f64)> {
    let mut scores = Vec::new();
    for (side, sign) in ranking.sides.iter().zip([1.0, -1.0]) {
        assert!(side.reasons.is_sorted_by(|a, b| a.score >= b.score));
        let key = |shape, label| FeatureKey { round: 0, shape, label }.key();
        scores.extend(side.reasons.iter().map(|it| (key(it.shape, it.label), sign * it.score)));
    }
    scores
}

#[test]
fn a_pairs_entries_sum_to_the_squared_distance_that_the_kernel_sees() {
    let session = some_molecules();
    let executor = Executor::default();
    let settings = common::settings(&[]);
    let kernel = block_on(session.kernel(&executor, &settings)).unwrap();
    for pair in [[0, 1], [7, 30], [62, 2]] {
        let [x, y] = pair.map(|index| &kernel.embedding.vectors.parts[0][index]);
        let squared = -kernel.training_row(pair[0]).unwrap()[pair[1]].ln() / kernel.gamma().unwrap();
        let shares = signed(&block_on(session.rank_pair(&executor, &settings, pair)).unwrap());
        assert_relative_eq!(shares.iter().map(|share| share.1.abs()).sum::<f64>(), 1.0, epsilon = 1e-12);
        for (key, share) in shares {
            let gap = x.get(key) - y.get(key);
            assert_relative_eq!(share * squared, gap * gap.abs(), epsilon = 1e-9);
        }
    }
}

#[test]
fn contexts_are_counted_under_the_label_of_their_root() {
    let session = some_molecules();
    let executor = Executor::default();
    let settings = common::settings(&[("method", "lsek-context"), ("shapes", "wedge")]);
    let embedding = block_on(session.embedding(&executor, &settings)).unwrap();
    let label_counts = block_on(session.label_counts(&executor, &settings)).unwrap();
    let mut refiner = Refiner::extending(&label_counts.refiner);
    let mut gaps = BTreeMap::new();
    for index in [0, 1] {
        let graph = &session.dataset().graphs[index];
        for (round, labels) in refiner.refine(graph).into_iter().enumerate() {
            for (label, &own) in labels.into_iter().zip(graph.labels()) {
                let key = FeatureKey { round, shape: lsek::Shape::Wedge, label }.key();
                gaps.insert(
                    key,
                    (
                        own,
                        (embedding.vectors.parts[0][0].get(key) - embedding.vectors.parts[0][1].get(key))
                            .abs(),
                    ),
                );
            }
        }
    }
    let total: f64 = gaps.values().map(|gap| gap.1).sum();
    let shares = signed(&block_on(session.rank_pair(&executor, &settings, [0, 1])).unwrap());
    assert!(shares.len() > 1);
    assert_relative_eq!(shares.iter().map(|share| share.1.abs()).sum::<f64>(), 1.0, epsilon = 1e-12);
    for (key, share) in shares {
        let part: f64 = gaps.values().filter(|gap| gap.0 == FeatureKey::of(key).label).map(|gap| gap.1).sum();
        assert_relative_eq!(share.abs(), part / total, epsilon = 1e-12);
    }
}

fn pearson(x: &[f64], y: &[f64]) -> f64 {
    let centred =
        |all: &[f64]| all.iter().map(|one| one - all.iter().sum::<f64>() / all.len() as f64).collect_vec();
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (x, y) = (centred(x), centred(y));
    dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).sqrt()
}

#[test]
fn a_class_a_group_and_an_axis_are_ranked_by_correlation() {
    let session = some_molecules();
    let executor = Executor::default();
    let settings = common::settings(&[("context", "1")]);
    let vectors = &block_on(session.embedding(&executor, &settings)).unwrap().vectors.parts[0];
    let points = &block_on(session.kpca(&executor, &settings)).unwrap().points;
    let records = &session.dataset().records;
    for (contrast, target) in [
        (Contrast::Class(1), records.iter().map(|record| f64::from(record.class() == Some(1))).collect_vec()),
        (Contrast::Group((0..9).collect()), (0..records.len()).map(|index| f64::from(index < 9)).collect()),
        (Contrast::Axis(1), points.iter().map(|point| point[1]).collect()),
    ] {
        let scores = signed(&block_on(session.rank_contrast(&executor, &settings, &contrast)).unwrap());
        let plain =
            vectors.iter().flat_map(|vector| vector.keys()).filter(|&&key| FeatureKey::of(key).round == 0);
        for &key in plain.unique() {
            let expected = pearson(&vectors.iter().map(|vector| vector.get(key)).collect_vec(), &target);
            let score = scores.iter().find(|score| score.0 == key).map_or(0.0, |score| score.1);
            assert_relative_eq!(score, expected, epsilon = 1e-9);
        }
    }
}

#[test]
fn a_question_without_an_answer_says_so() {
    let session = some_molecules();
    let executor = Executor::default();
    let settings = common::settings(&[]);
    let duplicates = block_on(session.rank_pair(&executor, &settings, [3, 3])).unwrap();
    assert!(signed(&duplicates).is_empty() && duplicates.method.contains("same vector"));
    for contrast in [Contrast::Group(vec![]), Contrast::Group((0..999).collect()), Contrast::Axis(3)] {
        let refusal = block_on(session.rank_contrast(&executor, &settings, &contrast)).unwrap_err();
        assert!(refusal.to_string().contains("not two sides"));
    }
    let refusal =
        block_on(session.rank_pair(&executor, &common::settings(&[("method", "wl")]), [0, 1])).unwrap_err();
    assert!(refusal.to_string().contains("wl has no (shape, label) entries"));
}
