//! Predictions for a copy, and the contributions of its entries and nodes.

use std::{rc::Rc, sync::Arc};

use approx::assert_relative_eq;
use itertools::Itertools;
use lsek::{
    app::{
        Session, Settings,
        classify::{ModelCache, TrainedModel},
        edit::{Editor, Tool, ToolState},
    },
    base::{Shape, SparseVector},
    entropy::FeatureKey,
    exec::Executor,
    graph::{Category, Dataset, Target},
    graphlet::Counter,
    kernel::Vectors,
};
use pollster::block_on;

use super::{common, edit_list, some_molecules};

fn trained(dataset: &Rc<Dataset>, settings: &Settings) -> Arc<TrainedModel> {
    block_on(ModelCache::new(Rc::clone(dataset)).model(&Executor::default(), settings)).unwrap()
}

/// The decision for a vector built from nothing, out of the share of each shape at each root that is `kept`.
fn naive_decision(classifier: &TrainedModel, one: &Dataset, kept: impl Fn(Shape, u32) -> f64) -> f64 {
    let kernel = &classifier.model.kernel;
    let shapes = classifier.kernel().shapes.for_graphs();
    let graph = &one.graphs[0];
    let counts = Counter::new(shapes).count(graph).unwrap();
    let mut entries = Vec::new();
    for (round, labels) in kernel.embedding.node_labels(graph).by_round.into_iter().enumerate() {
        for (&shape, node) in shapes.iter().cartesian_product(graph.nodes()) {
            let n = kept(shape, node) * counts.get(shape, node) as f64;
            entries.push((FeatureKey { round, shape, label: labels[node as usize] }.key(), n));
        }
    }
    let vector = classifier.kernel().scaler().unwrap().transform(&SparseVector::summing(entries));
    classifier
        .model
        .svm()
        .unwrap()
        .classify(&kernel.index.row(&Vectors::of_one_part(vec![vector]), 0).unwrap())
        .decision
}

#[test]
fn a_contribution_is_the_slope_of_the_decision_and_its_roots_share_it() {
    let dataset = Rc::clone(some_molecules().dataset());
    for changes in [&[][..], &[("kernel", "minmax")], &[("method", "counts")]] {
        let classifier = trained(&dataset, &common::settings(changes));
        let one = dataset.subset(&[4]);
        let explained = block_on(classifier.explain(&Executor::default(), &one)).unwrap();
        let whole = naive_decision(&classifier, &one, |_, _| 1.0);
        let labels = one.graphs[0].labels();
        let graph = &one.graphs[0];
        let mut shares = vec![0.0; labels.len()];
        let counts = Counter::new(Shape::TWELVE).count(graph).unwrap();
        for &shape in Shape::TWELVE {
            for (label, n) in counts.by_label(shape, labels) {
                let kept = |other, root: u32| {
                    if (other, labels[root as usize]) == (shape, label) { 0.99 } else { 1.0 }
                };
                let push = 100.0 * (whole - naive_decision(&classifier, &one, kept));
                for root in graph.nodes().filter(|&root| labels[root as usize] == label) {
                    shares[root as usize] += push * counts.get(shape, root) as f64 / n as f64;
                }
                let reasons = &explained.ranking.sides[usize::from(push > 0.0)].reasons;
                let listed = reasons.iter().find(|reason| reason.cell == Some((shape, label)));
                assert_relative_eq!(listed.map_or(0.0, |reason| reason.score), push.abs(), epsilon = 1e-7);
            }
        }
        assert!(shares.iter().any(|share| share.abs() > 1e-3));
        assert_relative_eq!(explained.contributions.values[..], shares[..], epsilon = 1e-7);
    }
}

#[test]
fn classes_and_labels_keep_their_meaning_when_training_leaves_some_out() {
    let mut dataset = Dataset::clone(some_molecules().dataset());
    dataset.classes = ["lone", "small", "middling", "large"].map(Category::plain).into();
    dataset.labels.insert(0, Category::plain("unused"));
    for (graph, record) in dataset.graphs.iter_mut().zip(&mut dataset.records) {
        record.target =
            Some(Target::Class(1 + u32::from(graph.node_count() > 14) + u32::from(graph.node_count() > 20)));
        *graph = graph.clone().relabeled(graph.labels().iter().map(|label| label + 1).collect());
    }
    dataset.records[0].target = Some(Target::Class(0));
    let dataset = Rc::new(dataset);
    let classifier = trained(&dataset, &Settings::default());
    let is_right = |&index: &usize| {
        let decision =
            block_on(classifier.class_decision(&Executor::default(), &dataset.subset(&[index]))).unwrap();
        let class = decision.row.predicted.unwrap().class as u32;
        assert_eq!(decision.classes[usize::from(decision.decision >= 0.0)].0, class);
        Some(class) == dataset.records[index].class()
    };
    assert!((1..dataset.graphs.len()).filter(is_right).count() > 55);
}

#[test]
fn taking_a_ring_off_the_first_molecule_changes_its_class() {
    let session = Rc::new(Session::new(common::mutag()));
    let executor = Executor::default();
    let settings = Settings::default();
    let classifier = trained(session.dataset(), &settings);
    let editor = Editor::new(session);
    let class = |edits: &str| {
        let copy = block_on(editor.copy(&executor, 0, &edit_list(edits))).unwrap();
        block_on(classifier.class_decision(&executor, &copy)).unwrap().row.predicted.unwrap().class_name
    };
    let tool = ToolState { tool: Tool::Remove, label: 0, from: None };
    let actions =
        block_on(editor.show(&executor, &settings, 0, &edit_list("copy"), tool, None)).unwrap().actions;
    let rings = actions.into_iter().skip(17 + 19).map(|action| action.edit.unwrap());
    let after = rings.map(|ring| (class(&format!("copy,{ring}")), ring)).collect_vec();
    assert_eq!(class("copy"), "mutagenic");
    assert!(after.contains(&("not mutagenic".into(), "drop:1-2-3-6".into())), "{after:?}");
}

#[test]
fn the_pushes_of_all_fragments_sum_to_the_slope_as_every_count_shrinks() {
    let dataset = Rc::new(common::esol().subset(&(0..100).collect_vec()));
    let one = common::molecules("OCCc1ccccc1Cl");
    // Only smooth base kernels have one slope in every direction.
    let trained =
        trained(&dataset, &common::settings(&[("method", "lsek-multiscale"), ("parts", "paths,linear")]));
    let explained = block_on(trained.explain(&Executor::default(), &one)).unwrap();
    let kernel = &trained.model.kernel;
    let vectors = block_on(kernel.embedding.transform(&Executor::default(), &one)).unwrap();
    let value = |kept: f64| {
        let shrunk = |(part, vector): (usize, &SparseVector)| {
            let factor = if part + 1 == vectors.parts.len() { kept } else { kept.sqrt() };
            vec![SparseVector::from_sorted(vector.entries().map(|(key, value)| (key, factor * value)))]
        };
        let row =
            kernel.index.row(&Vectors { parts: vectors.of(0).enumerate().map(shrunk).collect() }, 0).unwrap();
        trained.model.learnt.predictor.predict(&row).decision
    };
    let slope = (value(1.0) - value(0.99)) / 0.01;
    assert_relative_eq!(explained.contributions.values.iter().sum::<f64>(), slope, max_relative = 0.02);
    let [lower, higher] = [0, 1]
        .map(|side| explained.ranking.sides[side].reasons.iter().map(|it| it.title.as_str()).collect_vec());
    assert!(lower.contains(&"Cl (no H)") && higher.contains(&"OH"), "{lower:?} {higher:?}");
}

#[test]
fn an_edited_molecule_is_the_molecule_that_it_looks_like() {
    let session =
        Rc::new(Session::new(common::molecules("Oc1ccccc1\nNc1ccccc1\nc1ccccc1\nCOc1ccccc1\nCC=O\nCC")));
    let executor = Executor::default();
    let kernel =
        block_on(session.kernel(&executor, &common::settings(&[("method", "lsek-multiscale")]))).unwrap();
    let editor = Editor::new(Rc::clone(&session));
    // The labels are C, N and O.
    for (original, edits, same) in [
        (0, "copy", 0),
        (0, "copy,label:2-1", 1),
        (0, "copy,drop:1", 2),
        (0, "copy,add:1-1", 3),
        (4, "copy,drop:3", 5),
        (0, "copy,clear,add:1,add:1-1", 5),
    ] {
        let copy = block_on(editor.copy(&executor, original, &edit_list(edits))).unwrap();
        assert_relative_eq!(kernel.transform(&copy).unwrap().row(0)[same], 1.0, epsilon = 1e-12);
    }
}
