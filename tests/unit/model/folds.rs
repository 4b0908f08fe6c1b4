use std::{rc::Rc, sync::Arc};

use itertools::Itertools;
use lsek::{
    CrossValidation, Learner, Protocol, Splitter,
    app::classify::ModelCache,
    app::{Settings, classify::Experiment},
    graph::Column,
    model::{Folds, TrainingSet, class_sizes, stratified_sample},
    read::File,
    read::FoldTable,
};
use rand::RngExt;

use super::{assert_refused, common, dataset_with_classes};

#[test]
fn folds_differ_by_at_most_one_graph_in_size_and_in_each_class() {
    let mut rng = common::rng(1);
    for count in 2..12 {
        let classes = (0..rng.random_range(12..90)).map(|_| rng.random_range(0..4)).collect_vec();
        let folds = Folds::stratified(&classes, count, 1, 0);
        for class in [None, Some(0), Some(1), Some(2), Some(3)] {
            let counted = |&&graph: &&usize| class.is_none_or(|class| classes[graph] == class);
            let sizes = (0..count).map(|fold| folds.split(fold).1.iter().filter(counted).count());
            let (least, most) = sizes.minmax().into_option().unwrap();
            assert!(most - least <= 1);
        }
    }
}

#[test]
fn seed_and_stream_each_change_the_folds() {
    let deal = |seed, stream| Folds::stratified(&[0; 50], 10, seed, stream);
    assert_eq!(deal(1, 0), deal(1, 0));
    assert!(deal(1, 0) != deal(2, 0) && deal(1, 0) != deal(1, 1) && deal(2, 0) != deal(1, 1));
}

#[test]
fn a_sample_keeps_proportions_and_rare_classes() {
    let classes = [vec![0; 6000], vec![1; 3000], vec![2; 12], vec![3; 4]].concat();
    let sample = stratified_sample(&classes, 314, 10, 1);
    assert!(sample.is_sorted_by(|a, b| a < b));
    assert_eq!(class_sizes(&sample.iter().map(|&graph| classes[graph]).collect_vec()), [200, 100, 10, 4]);
}

fn given_with(text: &str, split: &str) -> lsek::Result<Arc<Experiment>> {
    let mut dataset = dataset_with_classes(&[2, 3]);
    dataset.columns =
        vec![Column { name: "batch".into(), values: ["a", "b", "b", "c", "C"].map(String::from).into() }];
    let cache = ModelCache::new(dataset);
    cache.add_folds(FoldTable::read(&File { name: "folds.csv".into(), bytes: text.into() })?);
    pollster::block_on(cache.experiment(
        &lsek::exec::Executor::default(),
        &Settings::with([("folds", "folds.csv"), ("split", split)])?,
    ))
}

fn given(text: &str) -> lsek::Result<Arc<Experiment>> {
    given_with(text, "random")
}

#[test]
fn given_folds_may_not_part_a_group() {
    assert!(
        given_with(
            "1
2
2
1
1
",
            "column:Batch"
        )
        .is_ok()
    );
    assert_refused(
        given_with(
            "1
2
2
1
2
",
            "column:batch",
        ),
        "parts graph 5 from others of its group",
    );
    assert_refused(
        given_with(
            "1
2
2
1
1
",
            "column:lot",
        ),
        "random, scaffold, column:batch",
    );
}

#[test]
fn given_folds_read_the_same_however_they_were_saved() {
    for text in [
        "graph,repeat,fold\n1,1,1\n2,1,2\n3,1,2\n4,1,1\n5,1,1\n",
        "My folds\r\n\r\nFold;Graph\r\n7;5\r\n9;2\r\n9;3\r\n\r\n7;1\r\n7;4\r\n",
        "\u{feff}fold\n0\n1\n1\n0\n0",
        "0.000e+00\n1.000e+00\n1.000e+00\n0.000e+00\n0.000e+00\n",
        ",fold\n0,0\n1,1\n2,1\n3,0\n4,0\n",
    ] {
        assert_eq!(given(text).unwrap().validation.repeats, [Folds::given(&[0, 1, 1, 0, 0])], "{text}");
    }
}

#[test]
fn graphs_without_a_fold_are_left_out_with_a_note() {
    let experiment = given("graph,fold\n1,1\n2,2\n3,1\n5,2\n").unwrap();
    assert_eq!(experiment.training_set.indices, [0, 1, 2, 4]);
    assert!(experiment.notes[0].contains("no fold there: 1 graph"));
}

#[test]
fn faulty_folds_are_refused_with_the_cause() {
    for (text, cause) in [
        ("graph,fold\n0,1\n", "line 2: there is no graph 0"),
        ("graph,fold\n1,1\n1,2\n", "line 3: this graph has a fold already"),
        ("graph,fold\n1,one\n", "line 2: the fold must be a whole number"),
        ("graph,part\n1,1\n", "no column named fold"),
        ("graph,fold\n", "no rows"),
        ("1\n2\n1\n", "3 rows for 5 graphs"),
        ("1\n1\n1\n1\n1\n", "two classes or more"),
        ("1\n1\n2\n2\n2\n", "two classes or more"),
        ("graph,repeat,fold\n1,1,1\n2,1,2\n3,1,1\n4,1,2\n1,2,1\n", "graph 2 has no fold in repeat 2"),
    ] {
        assert_refused(given(text), cause);
    }
}

#[test]
fn no_group_is_on_both_sides_of_an_outer_or_an_inner_split() {
    let dataset = Rc::new(dataset_with_classes(&[30, 45]));
    let mut rng = common::rng(3);
    let groups = (0..75).map(|_| rng.random_range(0..20)).collect_vec();
    let plan =
        CrossValidation::new(Learner::Svm).splitter(Splitter::Grouped(groups.clone())).repeats(2).unwrap();
    let training_set = TrainingSet::new(&dataset, &|_| true, &plan.params, 1).unwrap();
    let (repeats, note) = plan.outer_folds(&training_set).unwrap();
    let (validation, _) = plan.validation(&training_set, repeats, note).unwrap();
    let splits = validation.splits(Protocol::Nested);
    assert_eq!(splits.len(), 2 * 10 * 6);
    for (training, scored) in splits.into_iter().map(|split| validation.graphs(split)) {
        assert!(!scored.is_empty());
        assert!(training.iter().cartesian_product(&scored).all(|(&a, &b)| groups[a] != groups[b]));
    }
}
