use itertools::Itertools;
use lsek::{
    graph::Graph,
    layout::{layout, layout_by_distance},
};
use rand::RngExt;

use super::{common, measure::*};

#[test]
fn degenerate_graphs_are_drawn() {
    for size in [0, 1, 2, 3, 4, 7, 60, 600] {
        let star = (1..size).map(|leaf| (0, leaf)).collect_vec();
        let path = (0..size).tuple_windows().collect_vec();
        let clique = (0..size).array_combinations().map(|[a, b]| (a, b)).collect_vec();
        for edges in [vec![], star, path, clique] {
            assert_usable(&layout(&Graph::new(vec![0; size as usize], &edges)), size as usize);
        }
    }
}

#[test]
fn random_graphs_are_drawn_and_the_same_each_time() {
    let mut rng = common::rng(3);
    for _ in 0..400 {
        let size = rng.random_range(2..70);
        let degree = rng.random_range(0.7..if size % 4 == 0 { 30.0 } else { 3.5 });
        let graph = common::random_graph(&mut rng, size, (degree / f64::from(size)).min(1.0), 1);
        let points = layout(&graph);
        assert_usable(&points, size as usize);
        assert_eq!(points, layout(&graph));
    }
}

#[test]
fn a_mesh_is_unfolded_and_laid_flat() {
    for graph in [grid(8, 20), grid(25, 40)] {
        let points = layout(&graph);
        assert!(!has_crossing(&graph, &points));
        assert!(aspect(&points) > 1.4);
        assert!(segments(&graph, &points).into_iter().all(|(a, b)| (0.7..1.3).contains(&distance(a, b))));
    }
}

#[test]
fn a_clique_shows_no_false_clusters() {
    let points =
        layout(&Graph::new(vec![0; 300], &(0..300).array_combinations().map(|[a, b]| (a, b)).collect_vec()));
    let slice = |point: &Point| (point[1].atan2(point[0]).to_degrees() + 180.0) as usize / 20 % 18;
    let counts = points.iter().counts_by(slice);
    assert!(counts.len() == 18 && counts.values().all(|count| (8..28).contains(count)), "{counts:?}");
}

#[test]
fn components_fill_a_landscape_box_without_overlap() {
    let (mut edges, mut rings, mut size) = (Vec::new(), Vec::new(), 0);
    for length in (1..=12).cycle().take(48) {
        edges.extend((0..length).map(|step| (size + step, size + (step + 1) % length)));
        rings.push(size as usize..(size + length) as usize);
        size += length;
    }
    let points = layout(&Graph::new(vec![0; size as usize], &edges));
    assert!((1.1..1.6).contains(&aspect(&points)));
    assert!(extent(&points, 0).1 - extent(&points, 0).0 < 32.0);
    for [a, b] in rings.into_iter().map(|ring| &points[ring]).array_combinations() {
        let is_before = |a, b, axis| extent(a, axis).1 + 1.0 < extent(b, axis).0;
        assert!((0..2).any(|axis| is_before(a, b, axis) || is_before(b, a, axis)));
    }
}

#[test]
fn faint_groups_show_in_a_layout_by_distance() {
    let mut rng = common::rng(4);
    let noise = (0..200 * 200).map(|_| rng.random_range(0.0..0.1)).collect_vec();
    let apart =
        |a: usize, b: usize| noise[a.min(b) * 200 + a.max(b)] + if a % 5 == b % 5 { 1.2 } else { 1.3 };
    let points = layout_by_distance(200, apart);
    assert_usable(&points, 200);
    let nearest = |a: usize| {
        let gap = |b: &usize| distance(points[a], points[*b]);
        (0..200).filter(|&b| b != a).min_by(|b, c| gap(b).total_cmp(&gap(c))).unwrap()
    };
    assert!((0..200).filter(|&a| nearest(a) % 5 == a % 5).count() > 190);
}

#[test]
fn useless_distances_still_give_a_layout() {
    for size in [0, 1, 2, 3, 50] {
        for value in [0.0, 1.0, -1.0, f32::MAX, f32::INFINITY, f32::NAN] {
            assert_usable(&layout_by_distance(size, |_, _| value), size);
        }
    }
}

#[test]
fn the_leaves_of_a_huge_hub_keep_apart() {
    let star = (1..30_000).map(|leaf| (0, leaf)).collect_vec();
    let mut points = layout(&Graph::new(vec![0; 30_000], &star));
    points.sort_by(|a, b| a[0].total_cmp(&b[0]));
    for (index, &a) in points.iter().enumerate() {
        let mut beside = points[index + 1..].iter().take_while(|b| b[0] < a[0] + 0.5);
        assert!(a[0].is_finite() && a[1].is_finite() && beside.all(|&b| distance(a, b) >= 0.5));
    }
}
