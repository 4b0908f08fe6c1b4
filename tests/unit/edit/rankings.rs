//! The rankings of a pair, a class, a value, a group and an axis, against their definitions.

use approx::assert_relative_eq;
use itertools::Itertools;
use lsek::{
    app::{
        Session,
        why::{Contrast, Ranking},
    },
    entropy::FeatureKey,
    exec::Executor,
};
use nalgebra::{DMatrix, DVector};
use pollster::block_on;

use super::{common, some_molecules};

/// Each plain graphlet's key, with its score signed by its side.
fn signed(ranking: &Ranking) -> Vec<(u64, f64)> {
    let mut scores = Vec::new();
    for (side, sign) in ranking.sides.iter().zip([1.0, -1.0]) {
        assert!(side.reasons.is_sorted_by(|a, b| a.score >= b.score));
        let key = |(shape, label)| FeatureKey { round: 0, shape, label }.key();
        scores.extend(side.reasons.iter().filter_map(|it| Some((key(it.cell?), sign * it.score))));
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
fn a_pair_is_told_by_the_fragments_that_differ_and_those_that_are_shared() {
    let session = Session::new(common::molecules("CCO\nCCN\nCC\nCCCC"));
    let ranked = |method| {
        block_on(session.rank_pair(&Executor::default(), &common::settings(&[("method", method)]), [0, 1]))
            .unwrap()
    };
    let titles = |ranking: &Ranking, side: usize| {
        ranking.sides[side].reasons.iter().map(|it| it.title.clone()).collect_vec()
    };
    assert_eq!(titles(&ranked("sp"), 0), ["C to O, 1 step", "C to O, 2 steps"]);
    assert_eq!(titles(&ranked("sp"), 2), ["C to C, 1 step"]);
    assert_eq!(titles(&ranked("wl"), 1)[..2], ["N", "C beside C, N"]);
    for method in ["wl", "wl-oa", "sp", "core-sp", "labels", "jtqk", "lsek-context", "lsek-multiscale"] {
        let ranking = ranked(method);
        let shares = ranking.sides[..2].iter().flat_map(|side| &side.reasons).map(|it| it.score);
        assert_relative_eq!(shares.sum::<f64>(), 1.0, epsilon = 1e-12);
    }
    assert!(titles(&ranked("lsek-multiscale"), 1).contains(&"CH3 to NH2, 2 steps".into()));
}

#[test]
fn every_answer_is_found_in_a_graph_on_its_own_side() {
    let session = some_molecules();
    let dataset = session.dataset();
    let settings = common::settings(&[("method", "lsek-multiscale")]);
    let ranking =
        block_on(session.rank_contrast(&Executor::default(), &settings, &Contrast::Class(1), true)).unwrap();
    for (side, class) in ranking.sides.iter().zip([1, 0]) {
        assert!(side.reasons.iter().filter(|reason| reason.drawing.is_some()).count() > 5);
        for reason in &side.reasons[..5] {
            let index = dataset.index_of(reason.example.number);
            assert_eq!(dataset.records[index].class(), Some(class), "{}", reason.title);
            assert!(reason.example.edges.iter().all(|&(a, b)| dataset.graphs[index].has_edge(a, b)));
        }
    }
}

#[test]
fn without_size_the_correlation_is_that_of_the_residuals() {
    let session = Session::new(common::esol().subset(&(0..80).collect_vec()));
    let (executor, settings) = (Executor::default(), common::settings(&[]));
    let dataset = session.dataset();
    let sizes = DMatrix::from_fn(80, 3, |graph, column| {
        let nodes = dataset.graphs[graph].node_count() as f64;
        [1.0, nodes, nodes.ln_1p()][column]
    });
    let residuals = |values: Vec<f64>| {
        let values = DVector::from_vec(values);
        let fit = (sizes.tr_mul(&sizes)).try_inverse().unwrap() * sizes.tr_mul(&values);
        (values - &sizes * fit).as_slice().to_vec()
    };
    let target = residuals(dataset.records.iter().map(|record| record.value().unwrap()).collect());
    let vectors = &block_on(session.embedding(&executor, &settings)).unwrap().vectors.parts[0];
    let scores =
        signed(&block_on(session.rank_contrast(&executor, &settings, &Contrast::Value, true)).unwrap());
    assert!(scores.len() > 20);
    for (key, score) in scores {
        let entry = residuals(vectors.iter().map(|vector| vector.get(key)).collect());
        assert_relative_eq!(score, pearson(&entry, &target), epsilon = 1e-7);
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
        let scores =
            signed(&block_on(session.rank_contrast(&executor, &settings, &contrast, false)).unwrap());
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
        let refusal = block_on(session.rank_contrast(&executor, &settings, &contrast, false)).unwrap_err();
        assert!(refusal.to_string().contains("not two sides"));
    }
    let refusal =
        block_on(session.rank_pair(&executor, &common::settings(&[("method", "rw")]), [0, 1])).unwrap_err();
    assert!(refusal.to_string().contains("rw has no fragments"));
}
