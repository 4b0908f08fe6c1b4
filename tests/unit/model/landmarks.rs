//! Kernel ridge through landmarks, against a direct least-squares fit.

use approx::assert_abs_diff_eq;
use itertools::Itertools;
use lsek::{
    CrossValidation, Dataset, Gram, GraphKernel, Learner, Method, Prediction,
    app::classify::{ModelCache, SavedModel},
    exec::Executor,
};
use nalgebra::{DMatrix, DVector};
use pollster::block_on;

use super::{assert_refused, common, dataset_with_classes, score};

/// Minimises |R a + b − y|² + ridge aᵀ K a over the training graphs, and predicts every graph.
fn direct_fit(gram: &Gram, landmarks: &[usize], y: &[f64], training: &[usize], ridge: f64) -> DVector<f64> {
    let size = landmarks.len();
    let row = |graph: usize, column: usize| landmarks.get(column).map_or(1.0, |&it| gram.get(graph, it));
    let all = DMatrix::from_fn(y.len(), size + 1, row);
    let design = all.select_rows(training);
    let penalty = |i: usize, j: usize| if i.max(j) < size { ridge * row(landmarks[i], j) } else { 0.0 };
    let normal = design.tr_mul(&design) + DMatrix::from_fn(size + 1, size + 1, penalty);
    all * normal.lu().solve(&design.tr_mul(&DVector::from_column_slice(y).select_rows(training))).unwrap()
}

fn value(prediction: &Prediction) -> f64 {
    let &Prediction::Value(value) = prediction else { panic!("{prediction:?}") };
    value
}

fn with_values() -> (Dataset, Vec<f64>) {
    let dataset = dataset_with_classes(&[100, 100, 100]);
    let noise = |graph: usize| (graph as f64 * 12.9898).sin();
    let values = dataset
        .graphs
        .iter()
        .enumerate()
        .map(|(i, graph)| graph.edge_count() as f64 + noise(i))
        .collect_vec();
    (dataset.with_values(&values).unwrap(), values)
}

#[test]
fn held_out_values_and_the_model_are_those_of_a_direct_fit() {
    let ((dataset, y), kernel) = (with_values(), GraphKernel::default().gamma(0.01).unwrap());
    let gram = kernel.fit(&dataset).unwrap().gram().unwrap();
    let plan = CrossValidation::new(Learner::Ridge).folds(4).unwrap().landmarks(25).unwrap();
    let model = plan.fit(&kernel, &dataset).unwrap();
    let weights = model.learnt.predictor.decision_function(&[0.0; 300]).weights;
    let landmarks = weights.iter().positions(|&weight| weight != 0.0).collect_vec();
    assert_eq!(landmarks.len(), 25);

    let ridge: f64 = model.parameters().trim_start_matches("ridge = ").parse().unwrap();
    let expected = direct_fit(&gram, &landmarks, &y, &(0..300).collect_vec(), ridge);
    let predicted = model.predict(&dataset).unwrap().iter().map(value).collect_vec();
    assert_abs_diff_eq!(&predicted[..], expected.as_slice(), epsilon = 1e-5);

    let evaluation = plan.evaluate(&kernel, &dataset).unwrap();
    assert!(
        evaluation
            .notes()
            .iter()
            .any(|note| note.contains("all 300 graphs") && note.contains("25 landmarks"))
    );
    let held_out = evaluation.held_out().next().unwrap();
    let outside =
        |folds: &[u32]| held_out.iter().filter(|row| !folds.contains(&row.1)).map(|row| row.0).collect_vec();
    for fold in 0..4 {
        // The next fold chooses the ridge, and the test fold takes no part in that.
        let next = (fold + 1) % 4;
        let error = |ridge: f64| -> f64 {
            let fit = direct_fit(&gram, &landmarks, &y, &outside(&[fold, next]), ridge);
            held_out.iter().filter(|row| row.1 == next).map(|row| (fit[row.0] - y[row.0]).powi(2)).sum()
        };
        let ridge =
            Learner::Ridge.grid().iter().copied().min_by(|&a, &b| error(a).total_cmp(&error(b))).unwrap();
        let expected = direct_fit(&gram, &landmarks, &y, &outside(&[fold]), ridge);
        for (graph, _, prediction) in held_out.iter().filter(|row| row.1 == fold) {
            assert_abs_diff_eq!(value(prediction), expected[*graph], epsilon = 1e-5);
        }
    }
}

#[test]
fn landmarks_that_are_all_alike_or_span_few_directions_still_give_a_model() {
    let (dataset, _) = with_values();
    let plan = CrossValidation::new(Learner::Ridge).landmarks(200).unwrap();
    let few = plan.evaluate(&GraphKernel::new(Method::Labels), &dataset).unwrap();
    assert!(few.score().mean < 5.0, "{:?}", few.score());
    let copies = dataset.subset(&[0; 40]).with_values(&(0..40).map(f64::from).collect_vec()).unwrap();
    let model = plan.fit(&GraphKernel::default(), &copies).unwrap();
    assert_abs_diff_eq!(value(&model.predict(&copies).unwrap()[0]), 19.5, epsilon = 1e-6);
}

#[test]
fn a_set_past_the_limit_is_scored_whole_and_its_model_can_be_saved() {
    let cache = ModelCache::new(dataset_with_classes(&[6000, 3000]));
    let experiment = block_on(cache.experiment(&Executor::default(), &common::settings(&[]))).unwrap();
    assert_eq!(
        (experiment.validation.learner, experiment.validation.landmarks),
        (Learner::Ridge, Some(2000))
    );

    let changes = [("model-landmarks", "40"), ("gamma", "0.01")];
    let scored = score(&cache, &changes).unwrap();
    assert_eq!(scored.confusion().rows().map(|row| row.iter().sum::<usize>()).collect_vec(), [6000, 3000]);
    assert!(scored.roc_auc().unwrap() > 0.7);

    let executor = Executor::default();
    let trained = block_on(cache.model(&executor, &common::settings(&changes))).unwrap();
    let restored = block_on(SavedModel::of(&trained).restore(&executor)).unwrap();
    let new = cache.dataset().subset(&[3, 8000]);
    assert_eq!(restored.model.predict(&new).unwrap(), trained.model.predict(&new).unwrap());

    assert_refused(score(&cache, &[changes[0], ("fold-count", "2")]), "three folds or more");
    assert_refused(score(&cache, &[changes[0], ("learner", "svm")]), "only kernel ridge");
}
