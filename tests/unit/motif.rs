//! Counts against chance, and the nodes of one network.

use std::collections::BTreeSet;

use approx::assert_relative_eq;
use itertools::Itertools;
use lsek::{
    Dataset, Error, Graph, MotifScore, Motifs, Shape,
    app::{
        Session,
        explore::{HighlightQuery, Neighbourhood, NodeMatches},
    },
    exec::run_blocking,
    motif::rewire::rewired,
    plot::{
        Drawing, SignificanceProfile, View,
        primitives::{Mark, Rect},
        render::svg,
    },
};
use pollster::block_on;

use super::{
    common::{dataset, random_graph, rng, sample, settings},
    exec::fake_host::FakeHost,
    graphlet::{brute, families},
};

fn karate() -> Dataset {
    dataset(&sample("karate.graphml"))
}

fn score(motifs: &Motifs, graph: &Graph) -> Vec<MotifScore> {
    motifs.score(&Dataset::from_graphs(vec![graph.clone()])).unwrap().concat()
}

fn naive_count(graph: &Graph, shape: Shape) -> u128 {
    graph.nodes().flat_map(|root| brute::occurrences(graph, shape, root)).collect::<BTreeSet<_>>().len()
        as u128
}

#[test]
fn the_karate_club_has_45_triangles_against_39_and_a_half() {
    let triangles = Motifs::default().score(&karate()).unwrap()[0][1];
    assert_eq!((triangles.shape, triangles.count), (Shape::Triangle, 45));
    // Three standard errors of the mean and of the deviation of 100 copies.
    assert!((triangles.mean - 39.5).abs() < 1.35 && (triangles.std - 4.5).abs() < 0.96, "{triangles:?}");
}

#[test]
fn a_copy_is_another_simple_graph_with_the_same_degrees() {
    for (seed, density) in (0..).zip([0.03, 0.2, 0.5, 0.9]) {
        let graph = random_graph(&mut rng(seed), 60, density, 3);
        let copy = rewired(&graph, 20, &mut rng(seed));
        assert!(graph.nodes().all(|node| graph.degree(node) == copy.degree(node)));
        assert_eq!(copy, Graph::new(graph.labels().to_vec(), &copy.edges().collect_vec()));
        assert!(copy.edges().ne(graph.edges()));
    }
}

#[test]
fn every_graph_with_the_degrees_is_equally_likely() {
    // Six nodes of degree 2 make 60 rings and 10 pairs of triangles.
    let ring = families::graph(6, (0..6).map(|node| (node, (node + 1) % 6)));
    let mut rng = rng(1);
    let drawn = (0..14_000).map(|_| rewired(&ring, 20, &mut rng).edges().collect_vec()).counts();
    assert_eq!(drawn.len(), 70);
    let chi_squared: f64 = drawn.values().map(|&times| (times as f64 - 200.0).powi(2) / 200.0).sum();
    assert!(chi_squared < 111.0, "{chi_squared} is past the 0.1% point of 69 degrees of freedom");
}

#[test]
fn scores_agree_with_naive_counts_of_the_same_copies() {
    let graph = random_graph(&mut rng(5), 9, 0.45, 2);
    let shapes = &Shape::ALL[..17];
    let scores = score(&Motifs::default().shapes(shapes).unwrap().copies(5).unwrap().seed(7), &graph);
    let copy = |stream| {
        let mut rng = rng(7);
        rng.set_stream(stream);
        rewired(&graph, 20, &mut rng)
    };
    let copies = (1..=5).map(copy).collect_vec();
    for (&shape, score) in shapes.iter().zip_eq(&scores) {
        let counts = copies.iter().map(|copy| naive_count(copy, shape) as f64).collect_vec();
        let mean = counts.iter().sum::<f64>() / 5.0;
        let std = (counts.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / 4.0).sqrt();
        assert_eq!(score.count, naive_count(&graph, shape), "{shape}");
        assert_relative_eq!(score.mean, mean, epsilon = 1e-9);
        assert_relative_eq!(score.std, std, epsilon = 1e-9);
        assert_eq!(score.z.is_some(), std > 0.0, "{shape}");
        assert_relative_eq!(
            score.z.unwrap_or(0.0) * std,
            (score.count as f64 - mean) * f64::from(std > 0.0),
            epsilon = 1e-9
        );
    }
    let squares = scores.iter().filter_map(|score| score.profile).map(|entry| entry * entry);
    assert_relative_eq!(squares.sum::<f64>(), 1.0, epsilon = 1e-12);
}

#[test]
fn a_clique_holds_each_shape_as_often_as_it_should() {
    let counts = score(&Motifs::default(), &families::complete(6)).iter().map(|it| it.count).collect_vec();
    assert_eq!(counts, [0, 20, 0, 0, 0, 0, 0, 15, 360, 30, 72, 60]);
}

#[test]
fn a_graph_that_cannot_be_rewired_has_no_z_scores() {
    let star = families::bipartite(1, 1200);
    for graph in
        [families::graph(0, []), families::graph(3, []), families::complete(2), families::complete(5), star]
    {
        let shapes = [Shape::Wedge, Shape::Triangle, Shape::Star8];
        let scores = score(&Motifs::default().shapes(&shapes).unwrap().copies(3).unwrap(), &graph);
        assert!(
            scores.iter().all(|it| (it.mean, it.std, it.z, it.profile) == (it.count as f64, 0.0, None, None))
        );
        assert!(!svg(&SignificanceProfile(scores), &View::default()).contains("NaN"));
    }
}

#[test]
fn scores_depend_on_neither_the_workers_nor_the_other_graphs() {
    let graphs = (0..3).map(|seed| random_graph(&mut rng(seed), 80, 0.1, 1)).collect_vec();
    let motifs = Motifs::default();
    let alone = graphs.iter().map(|graph| score(&motifs, graph)).collect_vec();
    assert_ne!(score(&motifs.clone().seed(2), &graphs[0]), alone[0]);
    let set = Dataset::from_graphs(graphs);
    for workers in [1, 4] {
        let host = FakeHost::new(workers);
        assert_eq!(block_on(motifs.score_on(&host.executor(), &set, 0..3)).unwrap(), alone);
        assert_eq!(host.workers_used(), workers - 1);
    }
    let cancelling = FakeHost::new(2).cancelling_after(3).executor();
    assert_eq!(block_on(motifs.score_on(&cancelling, &set, 0..3)), Err(Error::Cancelled));
}

#[test]
fn work_past_the_budget_and_settings_out_of_range_are_refused() {
    let dense = Dataset::from_graphs(vec![families::complete(3), families::complete(60)]);
    let refusal = Motifs::default().shapes(&[Shape::Cycle10]).unwrap().score(&dense).unwrap_err();
    assert!(refusal.to_string().starts_with("cycle10 cannot be counted in graph 2: it would take more"));
    assert!(Motifs::default().copies(1).is_err() && Motifs::default().shapes(&[]).is_err());
}

#[test]
fn a_node_is_found_by_its_name_and_drawn_with_its_neighbours() {
    let karate = karate();
    let found = run_blocking(async |executor| NodeMatches::find(executor, &karate, 0, " 3 ").await).unwrap();
    assert_eq!(found.total, 8);
    assert_eq!(
        found.listed[..3].iter().map(|it| (&*it.name, it.degree)).collect_vec(),
        [("3", 10), ("34", 17), ("33", 12)]
    );
    let around = Neighbourhood::new(&karate, 0, 0).unwrap();
    assert_eq!((&*around.caption, around.nodes.len()), ("16 neighbours, with 18 edges among them.", 17));
    assert_eq!(around.figure.open().unwrap().describe(1).1, "3 · Mr. Hi · 10 neighbours");
    assert!(Neighbourhood::new(&karate, 0, 34).is_none());
}

#[test]
fn a_large_network_fills_its_pane_and_glows_on_top() {
    let session = Session::new(Dataset::from_graphs(vec![random_graph(&mut rng(1), 2000, 0.004, 1)]));
    let focus = HighlightQuery { shape: Shape::Triangle, label: None, node: None, occurrence: None };
    let shown =
        run_blocking(async |executor| session.show(executor, &settings(&[]), 0, focus, true).await).unwrap();
    let view = View { width: 600.0, height: 400.0, ..View::default() };
    let drawing = Drawing::of(&*shown.figure.open().unwrap(), &view);
    let extent = Rect::around(drawing.hits.iter().map(|hit| hit.at));
    assert!(extent.width() > 560.0 && extent.height() > 370.0, "{extent:?}");
    let Some(Mark::Markers(nodes)) = drawing.marks.last() else { panic!("the nodes are not on top") };
    let (cold, hot) = (nodes[0], nodes[1999]);
    assert!(hot.radius > 3.0 * cold.radius && hot.colour == view.theme().group(1), "{cold:?}, {hot:?}");
}
