use std::sync::Arc;

use itertools::Itertools;
use lsek::{
    app::{
        Settings,
        classify::{ModelCache, Predictions},
    },
    exec::Executor,
    graph::{Category, Dataset},
};
use pollster::block_on;

use super::{assert_refused, common};

fn predict(training: Dataset, new: Option<Dataset>, method: &str) -> lsek::Result<Predictions> {
    block_on(ModelCache::new(training).predict(
        &Executor::default(),
        &common::settings(&[("method", method)]),
        new,
    ))
}

/// MUTAG's indices, with every fourth held out.
fn split_indices() -> (Vec<usize>, Vec<usize>) {
    (0..188).partition(|index| index % 4 != 0)
}

#[test]
fn held_out_graphs_get_the_same_good_predictions_in_one_file_or_two() {
    let (mutag, (known, unknown)) = (common::mutag(), split_indices());
    let mut blanked = mutag.clone();
    unknown.iter().for_each(|&index| blanked.records[index].target = None);
    for method in ["lsek", "lsek-context", "sp"] {
        let apart = predict(mutag.subset(&known), Some(mutag.subset(&unknown)), method).unwrap();
        let together = predict(blanked.clone(), None, method).unwrap();
        let mut right = 0;
        for ((a, b), &index) in apart.predictions.iter().zip_eq(&together.predictions).zip_eq(&unknown) {
            assert!(a.class == b.class && (a.decision - b.decision).abs() < 0.01, "{method}: {a:?} {b:?}");
            right += usize::from(mutag.class_of(index) == Some(apart.trained.class(*a)));
        }
        assert!(right >= 36, "{method} got {right} of 47");
    }
}

#[test]
fn labels_are_matched_by_name() {
    let mutag = common::mutag();
    let mut recoded = mutag.subset(&split_indices().1);
    let last = recoded.labels.len() as u32 - 1;
    recoded.labels.reverse();
    recoded.graphs = recoded
        .graphs
        .into_iter()
        .map(|it| it.clone().relabeled(it.labels().iter().map(|l| last - l).collect()))
        .collect();
    let predictions = |new| predict(mutag.clone(), Some(new), "lsek").unwrap().predictions;
    assert_eq!(predictions(recoded.clone()), predictions(mutag.subset(&split_indices().1)));

    recoded.labels = (0..=last).map(|label| Category::plain(format!("X{label}"))).collect();
    assert_refused(predict(mutag, Some(recoded), "lsek"), "matched by name");
}

#[test]
fn a_label_that_only_unclassed_graphs_have_counts_as_unseen() {
    let mut mutag = common::mutag();
    let rare = mutag.labels.len() as u32 - 1;
    for index in mutag.graphs.iter().positions(|graph| graph.labels().contains(&rare)).collect_vec() {
        mutag.records[index].target = None;
    }
    let name = mutag.labels[rare as usize].name.clone();
    assert_eq!(predict(mutag, None, "lsek").unwrap().labels.unseen, [name]);
}

#[test]
fn nothing_to_predict_is_refused() {
    assert_refused(predict(common::mutag(), None, "lsek"), "has a class already");
}

#[test]
fn the_classifier_is_kept_and_classifies_a_kernel_row() {
    let cache = ModelCache::new(common::mutag());
    let classifier = || block_on(cache.model(&Executor::default(), &Settings::default())).unwrap();
    let first = classifier();
    assert!(Arc::ptr_eq(&first, &classifier()));
    let prediction =
        |graph| first.model.svm().unwrap().classify(&first.model.kernel.training_row(graph).unwrap());
    let named = (0..188).map(|graph| first.class(prediction(graph)));
    assert!(
        named.enumerate().filter(|&(graph, class)| cache.dataset().class_of(graph) == Some(class)).count()
            > 165
    );
}
