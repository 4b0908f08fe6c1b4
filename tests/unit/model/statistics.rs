use approx::assert_abs_diff_eq;
use lsek::{
    app::classify::published::published,
    kernel::Method,
    model::{Confusion, ScoreGap, roc_auc},
};

#[test]
fn roc_auc_counts_a_tie_as_half() {
    assert_eq!(roc_auc(vec![0.4, 0.1], &[0.4, 0.8]), Some(0.875));
    assert_eq!(roc_auc(vec![], &[0.4]), None);
}

#[test]
fn balanced_accuracy_skips_a_class_that_does_not_occur() {
    assert_eq!(Confusion::of(3, [(0, 0), (0, 1), (2, 2)]).balanced_accuracy(), 0.75);
}

/// The expected values are from `scipy.stats.t`, with the variance corrected as `ScoreGap` describes.
#[test]
fn the_corrected_test_agrees_with_scipy() {
    for (repeats, folds, noise, p_value) in [
        (1, 2, 0.220077922, 0.666666667),
        (1, 3, 0.078555332, 0.387627564),
        (1, 10, 0.015494304, 0.017032220),
        (3, 5, 0.017667776, 0.029260264),
        (10, 10, 0.009814734, 0.000104377),
    ] {
        let lead = |index: usize| (index * 7 % 5) as f64 / 100.0;
        let first: Vec<Vec<f64>> =
            (0..repeats).map(|it| (it * folds..(it + 1) * folds).map(lead).collect()).collect();
        let gap = ScoreGap::between(&first, &vec![vec![0.0; folds]; repeats]);
        assert_abs_diff_eq!(gap.noise, noise, epsilon = 1e-8);
        assert_abs_diff_eq!(gap.p_value, p_value, epsilon = 1e-8);
        assert_eq!(gap.exceeds_noise(), p_value < 0.05);
    }
}

#[test]
fn equal_accuracies_are_no_gap() {
    let gap = ScoreGap::between(&[vec![0.5, 0.7]], &[vec![0.5, 0.7]]);
    assert_eq!((gap.difference, gap.p_value, gap.exceeds_noise()), (0.0, 1.0, false));
}

#[test]
fn the_papers_figures_belong_only_to_its_own_sets() {
    assert_eq!(published("mutag", 188, Method::Lsek).unwrap().mean, 0.9);
    assert_eq!(published("MUTAG", 150, Method::Lsek), None);
    assert_eq!(published("PROTEINS", 1113, Method::CoreSp), None);
    assert_eq!(published("MUTAG", 188, Method::LsekContext), None);
}
