use itertools::Itertools;
use lsek::{
    graph::Graph,
    layout::{layout, layout_near},
};

use super::{common, measure::*};

/// The graph's layout, mirrored, turned and shifted.
fn displaced(graph: &Graph) -> Vec<Option<Point>> {
    layout(graph).iter().map(|[x, y]| Some([0.6 * x + 0.8 * y + 7.0, 0.8 * x - 0.6 * y - 3.0])).collect()
}

fn with_leaf(graph: &Graph, parent: u32) -> Graph {
    let edges = graph.edges().chain([(parent, graph.node_count() as u32)]).collect_vec();
    Graph::new(vec![0; graph.node_count() + 1], &edges)
}

fn farthest_move(graph: &Graph, before: &[Option<Point>]) -> f32 {
    let points = layout_near(graph, before);
    assert_usable(&points, graph.node_count());
    points.iter().zip(before).filter_map(|(&new, &old)| Some(distance(new, old?))).fold(0.0, f32::max)
}

#[test]
fn an_unchanged_molecule_stays_where_it_was() {
    for graph in &common::mutag().graphs {
        assert!(farthest_move(graph, &displaced(graph)) < 1e-2);
    }
}

#[test]
fn a_new_atom_seldom_moves_the_others() {
    let graphs = common::mutag().graphs;
    let is_steady = |graph: &&Graph| {
        let parent = graph.nodes().find(|&atom| graph.degree(atom) == 2).unwrap();
        farthest_move(&with_leaf(graph, parent), &displaced(graph)) < 0.1
    };
    assert!(graphs.iter().filter(is_steady).count() * 10 > graphs.len() * 8);
}

#[test]
fn a_new_node_barely_moves_a_network() {
    let graph = grid(9, 12);
    assert!(farthest_move(&with_leaf(&graph, 3), &displaced(&graph)) < 0.3);
}

#[test]
fn a_new_lone_node_moves_nothing() {
    let ring = walks(&[&[0, 1, 2, 3, 4, 5, 0]]);
    let before = layout(&ring).into_iter().map(Some).collect_vec();
    assert!(farthest_move(&Graph::new(vec![0; 7], &ring.edges().collect_vec()), &before) < 1e-3);
}

#[test]
fn useless_former_positions_do_no_harm() {
    let mut rng = common::rng(5);
    for (size, density) in [(0, 0.0), (12, 0.15), (30, 0.3), (200, 0.003)] {
        let graph = common::random_graph(&mut rng, size, density, 1);
        for former in [None, Some([0.0; 2]), Some([f32::NAN, 1.0]), Some([1e30; 2])] {
            for count in [0, 5, 500] {
                assert_usable(&layout_near(&graph, &vec![former; count]), size as usize);
            }
        }
    }
}
