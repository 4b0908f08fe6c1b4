//! The iterative solver against a full decomposition.

use approx::assert_abs_diff_eq;
use itertools::Itertools;
use lsek::{
    app::Session,
    base::Gram,
    exec::Executor,
    kpca::{ClassSpread, Point, centred::Centred, neighbour_agreement, projection::Projection},
    linalg::TopEigenpairs,
};
use nalgebra::DMatrix;
use pollster::block_on;
use rand::RngExt;

use super::{
    common::{dataset, mutag, outside_data, rng, settings},
    kpca, random_set,
};

fn centred(gram: &Gram) -> DMatrix<f64> {
    let size = gram.size();
    let centring = DMatrix::identity(size, size) - DMatrix::repeat(size, size, 1.0 / size as f64);
    &centring * DMatrix::from_fn(size, size, |i, j| gram.get(i, j)) * &centring
}

fn eigenvalues(gram: &Gram) -> Vec<f64> {
    centred(gram).symmetric_eigenvalues().iter().copied().sorted_by(|a, b| b.total_cmp(a)).collect()
}

/// Each axis must be an eigenvector of the right eigenvalue and length, at right angles to the others.
fn assert_principal(gram: &Gram, points: &[Point]) {
    let expected = eigenvalues(gram);
    let axes = DMatrix::from_fn(points.len(), 3, |graph, axis| points[graph][axis]);
    let values = DMatrix::from_fn(3, 3, |i, j| {
        if i == j { expected.get(i).map_or(0.0, |value| value.max(0.0)) } else { 0.0 }
    });
    assert!((axes.tr_mul(&axes) - &values).amax() < 1e-8 * expected[0]);
    assert!((centred(gram) * &axes - &axes * values).amax() < 1e-7 * expected[0].powf(1.5));
}

#[test]
fn axes_match_a_full_decomposition() {
    let sizes = [2, 3, 4, 5, 9, 13, 60, 131];
    for (graphs, kernel) in
        sizes.into_iter().cartesian_product(["rbf", "linear", "poly", "sigmoid", "minmax"])
    {
        let mut set = random_set(graphs.into(), graphs + 4);
        set = set.subset(&(4..set.graphs.len()).collect_vec());
        let kpca = kpca(&set, &[("kernel", kernel)]);
        assert_principal(&kpca.landmarks.gram, &kpca.points);
        let values = eigenvalues(&kpca.landmarks.gram);
        let positive: f64 = values.iter().filter(|&&value| value > 0.0).sum();
        assert_abs_diff_eq!(kpca.shares[0], values[0] / positive, epsilon = 1e-8);
        for axis in 0..3 {
            let (low, high) = kpca.points.iter().map(|point| point[axis]).minmax().into_option().unwrap();
            assert!(high >= -low * (1.0 - 1e-8), "axis {axis} points away from its farthest graph");
        }
    }
}

#[test]
fn tied_axes_are_all_found() {
    // Four equal groups tie three ways; a ring ties in pairs; the identity ties everywhere.
    let groups = Gram::from_fn(80, |i, j| if i == j { 1.0 } else { 0.6 * f64::from(i % 4 == j % 4) });
    let ring = Gram::from_fn(90, |i, j| (2.0 * (std::f64::consts::TAU * (i - j) as f64 / 90.0).cos()).exp());
    // Three equal bands over a spread of weaker ones: one starting vector would find only one of the three.
    let wave = |i: usize, band: usize| (std::f64::consts::PI * (i as f64 + 0.5) * band as f64 / 120.0).cos();
    let weight = |band: usize| if band <= 3 { 1.0 } else { 0.5_f64.powi(band as i32 - 3) };
    let bands =
        Gram::from_fn(120, |i, j| (1..60).map(|band| weight(band) * wave(i, band) * wave(j, band)).sum());
    for gram in [groups, ring, bands, Gram::from_fn(50, |i, j| f64::from(i == j))] {
        let matrix = Centred::new(&gram);
        let mut search = TopEigenpairs::new(&matrix, 3);
        while !search.step() {}
        assert!(search.converged());
        assert_principal(&gram, &Projection::fit(&matrix, &search).1);
    }
}

#[test]
fn a_large_sigmoid_estimates_its_shares_closely_and_says_so() {
    let kpca = kpca(&random_set(7, 520), &[("kernel", "sigmoid")]);
    let values = eigenvalues(&kpca.landmarks.gram);
    let positive: f64 = values.iter().filter(|&&value| value > 0.0).sum();
    assert_abs_diff_eq!(kpca.shares[0], values[0] / positive, epsilon = 5e-4);
    assert!(
        kpca.notes.iter().any(|note| note.contains("not positive definite") && note.contains("estimated"))
    );
}

#[test]
fn a_training_vector_projects_onto_its_own_point() {
    for changes in [&[][..], &[("landmarks", "60")], &[("kernel", "linear"), ("scale", "none")]] {
        let session = Session::new(mutag());
        let executor = Executor::default();
        let settings = settings(changes);
        let kpca = block_on(session.kpca(&executor, &settings)).unwrap();
        let tolerance = 1e-10 * kpca.projection.eigenvalues()[0].sqrt();
        let embedding = block_on(session.embedding(&executor, &settings)).unwrap();
        for (graph, point) in kpca.points.iter().enumerate() {
            assert_abs_diff_eq!(
                kpca.project(&embedding.vectors, graph).unwrap()[..],
                point[..],
                epsilon = tolerance
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn landmarks_give_nearly_the_exact_axes() {
    assert_landmarks_are_close(&dataset(&outside_data("tu/NCI1.zip")), 1000);
}

#[test]
fn landmarks_give_nearly_the_exact_axes_of_mutag() {
    assert_landmarks_are_close(&mutag(), 150);
}

fn assert_landmarks_are_close(set: &lsek::Dataset, landmarks: u32) {
    let (exact, sampled) = (kpca(set, &[]), kpca(set, &[("landmarks", &landmarks.to_string())]));
    let pairs = || exact.points.as_flattened().iter().zip(sampled.points.as_flattened());
    let error = (pairs().map(|(a, b)| (a - b).powi(2)).sum::<f64>()
        / pairs().map(|(a, _)| a * a).sum::<f64>())
    .sqrt();
    assert!(0.0 < error && error < 0.05, "relative error {error}");
    assert!(
        sampled
            .notes
            .iter()
            .any(|note| note.contains(&format!("{} landmarks", lsek::base::format::grouped(landmarks))))
    );
}

#[test]
fn neighbour_votes_match_a_plain_search() {
    let mut rng = rng(8);
    // On a coarse grid, so that many distances tie.
    let points = (0..150)
        .map(|_| ([(); 3].map(|()| f64::from(rng.random_range(0..5))), rng.random_range(0..3)))
        .collect_vec();
    let right = points.iter().enumerate().map(|(graph, (point, class))| {
        let others = points.iter().enumerate().filter(|other| other.0 != graph);
        let away = others
            .map(|(_, (other, class))| ((0..3).map(|k| (other[k] - point[k]).powi(2)).sum::<f64>(), *class));
        let away = away.sorted_by(|a, b| a.0.total_cmp(&b.0)).collect_vec();
        let votes = away.iter().filter(|other| other.0 <= away[4].0).counts_by(|other| other.1);
        let winners = votes.iter().max_set_by_key(|vote| vote.1);
        f64::from(winners.iter().any(|vote| vote.0 == class)) / winners.len() as f64
    });
    assert_abs_diff_eq!(neighbour_agreement(&points), right.sum::<f64>() / 150.0, epsilon = 1e-12);
}

#[test]
fn separation_depends_on_the_viewing_direction() {
    let mut rng = rng(9);
    let point = |graph: u32| {
        ([rng.random(), rng.random(), f64::from(graph % 2) + 0.1 * rng.random::<f64>()], graph % 2)
    };
    let spread = ClassSpread::new(&(0..200).map(point).collect_vec());
    assert!(spread.separation([0.0, 0.0, 1.0], [0.0, 1.0, 0.0]) > 0.99);
    assert!(spread.separation([1.0, 0.0, 0.0], [0.0, 1.0, 0.0]) < 0.05);
}
