//! Cross-validation from graphs to scores.

use itertools::{Itertools, iproduct};
use lsek::{
    Error,
    app::{
        Settings,
        classify::{Ablation, ModelCache, Over, Score},
    },
    exec::Executor,
    graph::Target,
    kernel::{KernelVariant, Method},
    model::{
        Learner, Split,
        svm::{Distances, Svm},
    },
    settings::Protocol,
    write::Cell,
};
use pollster::block_on;
use rand::seq::SliceRandom;

use super::{assert_refused, common, dataset_with_classes, score};

#[test]
fn nested_accuracy_on_mutag_is_far_above_the_majority_rate() {
    let cache = ModelCache::new(common::mutag());
    for method in ["lsek", "lsek-context"] {
        assert!(score(&cache, &[("method", method)]).unwrap().estimate().mean > 0.84);
    }
}

#[test]
fn with_classes_shuffled_nested_accuracy_falls_to_chance() {
    let mut dataset = common::mutag();
    let mut classes = dataset.records.iter().map(|record| record.class()).collect_vec();
    classes.shuffle(&mut common::rng(1));
    dataset
        .records
        .iter_mut()
        .zip(classes)
        .for_each(|(record, class)| record.target = class.map(Target::Class));
    let shuffled = score(&ModelCache::new(dataset), &[]).unwrap();
    assert!(shuffled.estimate().mean < shuffled.experiment.validation.majority_rate() + 0.03);
    assert!((shuffled.confusion().balanced_accuracy() - 0.5).abs() < 0.06);
}

#[test]
fn no_inner_split_touches_its_test_fold() {
    let experiment = block_on(
        ModelCache::new(dataset_with_classes(&[17, 26]))
            .experiment(&Executor::default(), &common::settings(&[("repeats", "2")])),
    );
    let validation = &experiment.unwrap().validation;
    let splits = validation.splits(Protocol::Nested);
    assert_eq!(splits.len(), 2 * 10 * 6);
    for split in splits.into_iter().filter(|split| split.inner.is_some()) {
        let (training, scored) = validation.graphs(split);
        let outer_training = validation.graphs(Split { inner: None, ..split }).0;
        assert_eq!(training.into_iter().merge(scored).collect_vec(), outer_training);
    }
}

#[test]
fn nested_choices_match_a_plain_search() {
    let cache = ModelCache::new(dataset_with_classes(&[25, 25, 20]));
    let nested = score(&cache, &[]).unwrap();
    let settings = Settings::default();
    let validation = &nested.experiment.validation;
    let gram = |variant: &KernelVariant| {
        variant.applied(&settings.graph_kernel()).fit(cache.dataset()).unwrap().gram().unwrap()
    };
    let grams = nested.variants.iter().map(gram).collect_vec();
    let accuracy = |(cost, kernel): (usize, usize), split: Split| {
        let ((training, scored), gram) = (validation.graphs(split), &grams[kernel]);
        let svm = &Svm::train(
            &Distances::of(gram).unwrap(),
            validation.classes(),
            &training,
            false,
            Learner::Svm.grid(),
        )[cost];
        let is_right =
            |&&it: &&usize| svm.classify(&gram.row(it).collect_vec()).class == validation.classes()[it];
        scored.iter().filter(is_right).count() as f64 / scored.len() as f64
    };
    for fold in 0..3 {
        let split = |inner| Split { repeat: 0, fold, inner };
        let error = |&point: &_| {
            (-1e9 * (0..5).map(|it| accuracy(point, split(Some(it)))).sum::<f64>()).round() as i64
        };
        let best = iproduct!(0..Learner::Svm.grid().len(), 0..grams.len()).min_by_key(error).unwrap();
        let chosen = nested.outcome.chosen[0][fold];
        assert_eq!((chosen.value, chosen.kernel), best);
        assert_eq!(nested.outcome.by_fold(lsek::Metric::Accuracy)[0][fold], accuracy(best, split(None)));
    }
}

#[test]
fn a_score_does_not_depend_on_what_ran_before() {
    let used = ModelCache::new(dataset_with_classes(&[20, 20]));
    let dataset = dataset_with_classes(&[20, 20]);
    for changes in
        [&[("protocol", "best")][..], &[], &[("seed", "2")], &[("depth", "1")], &[("protocol", "best")]]
    {
        let fresh = score(&ModelCache::new(dataset.clone()), changes).unwrap();
        assert_eq!(score(&used, changes).unwrap().outcome, fresh.outcome);
    }
}

#[test]
fn a_parameter_that_the_user_gives_is_not_searched() {
    let count =
        |changes| KernelVariant::all(&common::settings(changes).graph_kernel(), &Default::default()).len();
    assert_eq!([count(&[]), count(&[("method", "wl-oa")])], [3, 4]);
    assert_eq!([count(&[("gamma", "2")]), count(&[("method", "wl-oa"), ("context", "1")])], [1, 1]);
}

#[test]
fn classes_are_weighted_past_four_to_one() {
    let run = |sizes, changes| score(&ModelCache::new(dataset_with_classes(sizes)), changes).unwrap();
    assert!(!run(&[40, 10], &[]).experiment.validation.weighted);
    let (weighted, equal) = (run(&[120, 12], &[]), run(&[120, 12], &[("class-weights", "equal")]));
    assert!(weighted.experiment.notes[0].contains("balanced accuracy") && equal.experiment.notes.is_empty());
    assert!(weighted.confusion().balanced_accuracy() > equal.confusion().balanced_accuracy() + 0.05);
}

#[test]
fn small_classes_get_fewer_folds_and_lone_graphs_are_left_out() {
    let small = score(&ModelCache::new(dataset_with_classes(&[1, 6, 3])), &[]).unwrap();
    assert_eq!(small.outcome.by_fold(lsek::Metric::Accuracy)[0].len(), 3);
    assert_eq!(small.experiment.training_set.indices, (1..10).collect_vec());
    assert!(small.experiment.notes[0].ends_with("c0.") && small.experiment.notes[1].contains("3 folds"));
    assert_eq!(
        score(&ModelCache::new(dataset_with_classes(&[2, 2])), &[])
            .unwrap()
            .outcome
            .by_fold(lsek::Metric::Accuracy)[0]
            .len(),
        2
    );
}

#[test]
fn sets_that_cannot_be_classified_are_refused_with_the_cause() {
    let mut unclassed = dataset_with_classes(&[3]);
    unclassed.records.iter_mut().for_each(|record| record.target = None);
    for (dataset, cause) in [
        (unclassed, "no graph in toy has a class"),
        (dataset_with_classes(&[9]), "only one class, c0"),
        (dataset_with_classes(&[9, 1]), "too small"),
        (dataset_with_classes(&[1; 101]), "101 classes"),
    ] {
        assert_refused(score(&ModelCache::new(dataset), &[]), cause);
    }
}

#[test]
fn an_svm_on_a_set_past_the_limit_needs_a_sample() {
    let cache = ModelCache::new(dataset_with_classes(&[6000, 3000]));
    assert!(
        matches!(score(&cache, &[("learner", "svm")]), Err(Error::Undecided { setting, .. }) if setting == "sample")
    );
    let sampled = score(&cache, &[("sample", "300"), ("method", "labels"), ("protocol", "best")]).unwrap();
    assert_eq!(sampled.confusion().rows().map(|row| row.iter().sum::<usize>()).collect_vec(), [200, 100]);
    assert!(sampled.experiment.notes[0].contains("300 of the 9,000"));
}

#[test]
fn an_unscaled_linear_kernel_is_marked_as_capped() {
    let changes = [("kernel", "linear"), ("scale", "none"), ("protocol", "best"), ("fold-count", "2")];
    let capped = score(&ModelCache::new(common::mutag()), &changes).unwrap();
    assert!(capped.cap_note().unwrap().contains("approximate"));
}

fn ablation(changes: &[(&str, &str)], over: Over) -> lsek::Result<Ablation> {
    let settings = common::settings(changes);
    let ablation = Ablation::new(
        block_on(
            ModelCache::new(dataset_with_classes(&[20, 20])).experiment(&Executor::default(), &settings),
        )?,
        &settings,
        over,
    )?;
    while block_on(ablation.advance(&Executor::default()))? {}
    Ok(ablation)
}

#[test]
fn ablation_is_the_method_with_other_settings() {
    let plain = |changes| {
        let scores = [score(&ModelCache::new(dataset_with_classes(&[20, 20])), changes).unwrap()];
        Score::table(&scores, false).rows.next().unwrap().swap_remove(1)
    };
    let by_shape =
        ablation(&[("shapes", "wedge,triangle,path4")], Over::Shape).unwrap().table().rows.collect_vec();
    assert_eq!(
        by_shape[1],
        ["triangle".into(), plain(&[("shapes", "triangle")]), plain(&[("shapes", "wedge,path4")])]
    );
    let by_depth = ablation(&[], Over::Depth).unwrap().table().rows.collect_vec();
    assert_eq!([&by_depth[2][0], &by_depth[2][2]], [&1.0.into(), &plain(&[("depth", "1")])]);
}

#[test]
fn ablation_leaves_gaps_where_there_is_nothing_to_score() {
    assert_eq!(
        ablation(&[("shapes", "wedge")], Over::Shape).unwrap().table().rows.next().unwrap()[2],
        Cell::Empty
    );
    let steep = ablation(&[("sigma", "3"), ("beta", "4")], Over::Beta).unwrap();
    assert!(steep.notes()[0].starts_with("The entropy is not defined at beta 0.1, "));
    assert_eq!(steep.table().rows.next().unwrap()[2], Cell::Empty);
    assert_refused(ablation(&[("method", "wl")], Over::Depth), "wl does not depend on depth");
}

#[test]
fn a_cached_score_survives_changes_that_cannot_affect_it() {
    let cache = ModelCache::new(dataset_with_classes(&[20, 20]));
    let experiment = score(&cache, &[("method", "wl")]).and(score(&cache, &[])).unwrap().experiment;
    let known = |changes| {
        experiment.known_scores(&common::settings(changes)).iter().map(|it| it.method).collect_vec()
    };
    assert_eq!(known(&[("protocol", "best")]), [Method::Lsek, Method::Wl]);
    assert_eq!(known(&[("depth", "2"), ("context", "1")]), [Method::Wl]);
}

#[test]
fn a_sample_does_not_depend_on_the_folds_asked_for_before() {
    let cache = ModelCache::new(dataset_with_classes(&[1000, 12]));
    let folds = |count| {
        let experiment = block_on(cache.experiment(
            &Executor::default(),
            &common::settings(&[("sample", "200"), ("fold-count", count)]),
        ));
        experiment.unwrap().validation.repeats[0].count()
    };
    assert_eq!([folds("3"), folds("10")], [3, 10]);
}
