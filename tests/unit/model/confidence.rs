//! Probabilities, intervals and the mark on unusual graphs, judged on graphs that took no part in the fit.

use itertools::Itertools;
use lsek::{
    BaseKernelType, CrossValidation, Dataset, Graph, GraphKernel, Learner, Method, Prediction, Target,
};
use rand::RngExt;

use super::{common, dataset_with_classes};

/// The graphs at even indices, and those at odd ones.
fn halves(dataset: &Dataset) -> [Dataset; 2] {
    [0, 1].map(|first| dataset.subset(&(first..dataset.graphs.len()).step_by(2).collect_vec()))
}

#[test]
fn probabilities_match_how_often_the_class_is_right() {
    for (sizes, learner) in
        [(&[400, 400][..], Learner::Svm), (&[270, 270, 270], Learner::Svm), (&[500, 200], Learner::Ridge)]
    {
        let [training, new] = halves(&dataset_with_classes(sizes));
        let kernel = GraphKernel::default().gamma(0.01).unwrap();
        let model = CrossValidation::new(learner).folds(5).unwrap().fit(&kernel, &training).unwrap();
        let outcome = |(graph, (prediction, confidence)): (usize, (Prediction, lsek::Confidence))| {
            let is_right = matches!(prediction, Prediction::Class { name, .. } if name == new.class_of(graph).unwrap().name);
            (confidence.probability.unwrap(), f64::from(is_right))
        };
        let outcomes = model.predict_with_confidence(&new).unwrap().into_iter().enumerate().map(outcome);
        let outcomes = outcomes.sorted_by(|a, b| a.0.total_cmp(&b.0)).collect_vec();
        // The less and the more confident half are each within three standard errors.
        for half in outcomes.chunks(outcomes.len().div_ceil(2)) {
            let excess =
                half.iter().map(|(probability, right)| probability - right).sum::<f64>() / half.len() as f64;
            assert!(excess.abs() < 0.11, "{sizes:?}: {excess}");
        }
    }
}

#[test]
fn intervals_cover_about_nine_in_ten_new_values() {
    let (dataset, mut rng) = (dataset_with_classes(&[400, 400]), common::rng(4));
    let values = dataset
        .graphs
        .iter()
        .map(|graph| graph.edge_count() as f64 + rng.random_range(-2.0_f64..2.0).powi(3));
    let [training, new] = halves(&dataset.clone().with_values(&values.collect_vec()).unwrap());
    let kernel = GraphKernel::default().gamma(0.01).unwrap();
    let model = CrossValidation::new(Learner::Ridge).fit(&kernel, &training).unwrap();
    let intervals =
        model.predict_with_confidence(&new).unwrap().into_iter().map(|(_, it)| it.interval.unwrap());
    let covers = |&([low, high], target): &([f64; 2], Option<Target>)| matches!(target, Some(Target::Value(value)) if low <= value && value <= high);
    let covered = intervals.zip(new.targets()).filter(covers).count();
    assert!((340..=380).contains(&covered), "{covered} of 400");
}

#[test]
fn a_stranger_is_marked_and_a_training_graph_is_not() {
    let mutag = common::mutag();
    let clique =
        Graph::from_edges(vec![0; 7], &(0..7).array_combinations().map(|[a, b]| (a, b)).collect_vec())
            .unwrap();
    let mut new = mutag.subset(&[3, 3]);
    new.graphs[1] = clique;
    let linear = GraphKernel::default().base_kernel(BaseKernelType::Linear);
    for kernel in [GraphKernel::default(), GraphKernel::new(Method::Jtqk), linear] {
        let model = CrossValidation::new(Learner::Svm).folds(2).unwrap().fit(&kernel, &mutag).unwrap();
        let [(_, known), (_, stranger)] = &model.predict_with_confidence(&new).unwrap()[..] else { panic!() };
        assert!((known.similarity - 1.0).abs() < 1e-12 && !known.unlike, "{known:?}");
        assert!(stranger.unlike, "{kernel:?} {stranger:?}");
    }
}
