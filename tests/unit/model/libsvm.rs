//! Agreement with libsvm, whose answers `libsvm.py` wrote to `libsvm.json`.

use approx::assert_abs_diff_eq;
use lsek::{
    app::classify::ModelCache,
    model::{
        Learner,
        svm::{Distances, Svm},
    },
};
use serde::Deserialize;

use super::{common, gram_of, rbf, score};

#[derive(Deserialize)]
struct Expected {
    clouds: Vec<Clouds>,
    mutag: Mutag,
}

#[derive(Deserialize)]
struct Clouds {
    points: Vec<[f64; 2]>,
    classes: Vec<u32>,
    weighted: bool,
    predicted: Vec<Vec<u32>>,
    decisions: Vec<Vec<Vec<f64>>>,
}

#[derive(Deserialize)]
struct Mutag {
    parameters: String,
    accuracy: f64,
    std_error: f64,
    balanced_accuracy: f64,
    roc_auc: f64,
    decisions: Vec<f64>,
}

fn expected() -> Expected {
    serde_json::from_str(include_str!("libsvm.json")).unwrap()
}

#[test]
fn decisions_agree_at_every_c_with_weights_and_with_four_classes() {
    for case in expected().clouds {
        let gram = gram_of(&case.points, rbf);
        let held_out = case.predicted[0].len();
        let training: Vec<usize> = (held_out..gram.size()).collect();
        let machines = Svm::train(
            &Distances::of(&gram).unwrap(),
            &case.classes,
            &training,
            case.weighted,
            Learner::Svm.grid(),
        );
        for (cost, svm) in machines.iter().enumerate() {
            for point in 0..held_out {
                let row: Vec<f64> = gram.row(point).collect();
                assert_eq!(svm.classify(&row).class, case.predicted[cost][point]);
                assert_eq!(svm.machines().len(), case.decisions[cost][point].len());
                for (binary, &theirs) in svm.machines().iter().zip(&case.decisions[cost][point]) {
                    assert_abs_diff_eq!(
                        binary.decision(&row),
                        theirs,
                        epsilon = 0.01 * theirs.abs().max(1.0)
                    );
                }
            }
        }
    }
}

#[test]
fn the_best_protocol_agrees_on_mutag() {
    let (theirs, ours) =
        (expected().mutag, score(&ModelCache::new(common::mutag()), &[("protocol", "best")]).unwrap());
    assert_eq!(ours.choices(), [(theirs.parameters, 10)]);
    assert_abs_diff_eq!(ours.estimate().mean, theirs.accuracy, epsilon = 1e-9);
    assert_abs_diff_eq!(ours.estimate().std_error, theirs.std_error, epsilon = 1e-9);
    assert_abs_diff_eq!(ours.confusion().balanced_accuracy(), theirs.balanced_accuracy, epsilon = 1e-9);
    assert_abs_diff_eq!(ours.roc_auc().unwrap(), theirs.roc_auc, epsilon = 1e-9);
    for (prediction, decision) in ours.outcome.predictions[0].iter().zip(theirs.decisions) {
        assert_abs_diff_eq!(prediction.decision, decision, epsilon = 0.01);
    }
}
