//! Values from an independent brute-force implementation, checked against ORCA and scikit-learn.

use approx::{assert_abs_diff_eq, assert_relative_eq};
use itertools::Itertools;
use lsek::{
    Error,
    app::Session,
    base::Shape,
    entropy::{EntropyModel, FeatureKey},
    exec::Executor,
};
use pollster::block_on;

use super::{
    common::{mutag, settings},
    gram, kpca,
};

fn entropy_model(changes: &[(&str, &str)]) -> lsek::Result<EntropyModel> {
    EntropyModel::new(&settings(changes).entropy)
}

#[test]
fn a_at_two_depths() {
    assert_relative_eq!(entropy_model(&[]).unwrap().a(), 12.102275492088793, max_relative = 1e-14);
    assert_relative_eq!(
        entropy_model(&[("depth", "1")]).unwrap().a(),
        2.5952979469614617,
        max_relative = 1e-14
    );
}

#[test]
fn a_survives_a_well_too_deep_for_plain_arithmetic() {
    assert_abs_diff_eq!(entropy_model(&[("depth", "1000")]).unwrap().a(), 983.3724, epsilon = 1e-3);
}

#[test]
fn parameters_without_a_positive_epsilon_are_refused() {
    assert!(matches!(entropy_model(&[("sigma", "5")]), Err(Error::Setting { .. })));
    assert!(matches!(entropy_model(&[("r-min", "4")]), Err(Error::Setting { .. })));
}

#[test]
fn entropy_peaks_at_the_turning_point() {
    let entropy_model = entropy_model(&[("depth", "1")]).unwrap();
    let turn = entropy_model.ln_turning_point(Shape::Cycle6).exp();
    let [before, at, after] =
        [0.99, 1.0, 1.01].map(|share| entropy_model.entropy(Shape::Cycle6, turn * share));
    assert!(before < at && at > after);
    assert!(entropy_model.is_past_turning_point(Shape::Cycle6, turn * 1.01));
    assert!(!entropy_model.is_past_turning_point(Shape::Cycle6, turn * 0.99));
}

#[test]
fn entropies_of_the_first_molecule() {
    let embedding =
        block_on(Session::new(mutag()).embedding(&Executor::default(), &settings(&[("scale", "none")])));
    let entry = |shape| {
        embedding.as_ref().unwrap().vectors.parts[0][0].get(FeatureKey { round: 0, shape, label: 0 }.key())
    };
    assert_abs_diff_eq!(entry(Shape::Wedge), 817.8006291487, epsilon = 1e-9);
    assert_abs_diff_eq!(entry(Shape::Cycle6), 1061.5090388268, epsilon = 1e-9);
}

#[test]
fn gamma_and_kernel_values() {
    let model = block_on(Session::new(mutag()).kernel(&Executor::default(), &settings(&[]))).unwrap();
    assert_abs_diff_eq!(model.gamma().unwrap(), 0.0830269866, epsilon = 1e-10);
    let gram = gram(&mutag(), &[]);
    assert_abs_diff_eq!(gram.get(0, 1), 0.6102312685, epsilon = 1e-10);
    assert_abs_diff_eq!(gram.get(0, 187), 0.4575097878, epsilon = 1e-10);
    assert!((0..188).all(|graph| gram.get(graph, graph) == 1.0));
}

#[test]
fn kernel_pca() {
    let kpca = kpca(&mutag(), &[]);
    assert_abs_diff_eq!(
        kpca.projection.eigenvalues()[..],
        [18.933341, 17.651046, 15.476812][..],
        epsilon = 1e-6
    );
    assert_abs_diff_eq!(kpca.shares[..], [0.186, 0.173, 0.152][..], epsilon = 5e-4);
    assert_abs_diff_eq!(kpca.points[0][..], [0.090738, -0.370615, -0.374473][..], epsilon = 1e-6);
    assert_eq!(kpca.duplicates.iter().unique().count(), 166);
}
