use approx::{assert_abs_diff_eq, assert_relative_eq};
use itertools::Itertools;
use jiff::civil::date;
use lsek::{
    PriceTable, Timeline,
    app::market::TimelineSession,
    base::Shape,
    graph::{Dataset, Graph},
    settings::EntropyParams,
    timeline::Curves,
};

use super::{common, curves, plain, random_table};

fn graph_curves(graphs: Vec<Graph>, shapes: &[Shape]) -> lsek::Result<Curves> {
    Timeline::from_graphs(&Dataset::from_graphs(graphs))?.curves(shapes, &EntropyParams::default())
}

#[test]
fn a_list_of_graphs_agrees_with_naive_code() {
    let mut rng = common::rng(1);
    let graphs = (0..12).map(|step| common::random_graph(&mut rng, 3 * step, 0.4, 3)).collect_vec();
    let found = graph_curves(graphs.clone(), &[Shape::Triangle, Shape::Wedge, Shape::Triangle]).unwrap();
    assert_eq!(
        (found.times()[2], found.threshold(), found.entropy(Shape::Paw)),
        (lsek::Time::Number(3.0), None, None)
    );
    let floor = plain::triangle_entropy(0.01 * 33.0 * 32.0 * 31.0 / 2.0);
    let mut earlier: Vec<f64> = Vec::new();
    for (step, graph) in graphs.iter().enumerate() {
        let mut rooted = [0.0; 3];
        for node in graph.nodes() {
            rooted[graph.labels()[node as usize] as usize] += plain::triangles(graph, node) as f64;
        }
        let by_label: f64 = rooted.map(plain::triangle_entropy).iter().sum();
        assert_relative_eq!(
            found.entropy(Shape::Triangle).unwrap()[step].unwrap(),
            by_label,
            max_relative = 1e-12
        );
        assert_eq!(found.edges()[step], Some(graph.edge_count() as f64));
        let von_neumann = if step == 0 { 0.0 } else { plain::von_neumann(graph) };
        assert_abs_diff_eq!(found.von_neumann()[step].unwrap(), von_neumann, epsilon = 1e-5);

        let now = plain::triangle_entropy(rooted.iter().sum());
        let mean = earlier.iter().sum::<f64>() / step as f64;
        let shock = earlier.last().map_or(0.0, |before| (now - before) / (before + mean + floor));
        assert_abs_diff_eq!(found.shock()[step].unwrap(), shock, epsilon = 1e-12);
        earlier.push(now);
    }
}

#[test]
fn both_sources_and_the_session_give_the_same_curves() {
    let sectors = (0..20).map(|stock| ["Banks", "Oil"][stock % 2].into()).collect();
    let table = random_table(2, 60, 20, 0.0).with_sectors(sectors).unwrap();
    for (label, label_count, shapes) in [("none", 1, "triangle"), ("sector", 2, "triangle,cycle5")] {
        let changes = [("share", "0.3"), ("stock-label", label), ("shapes", shapes)];
        let settings = common::settings(&changes);
        let shapes = settings.shapes.for_market();
        let timeline = Timeline::from_prices(&table, &settings.network).unwrap();
        let expected = timeline.curves(shapes, &EntropyParams::default()).unwrap();
        assert_eq!(expected.times(), &table.row_times()[28..]);

        let labels = (0..20).map(|stock| stock % label_count).collect_vec();
        let network = |weights| plain::network(labels.clone(), weights, expected.threshold().unwrap());
        let graphs = plain::weights(&table, 28, true).iter().map(network).collect();
        for found in [graph_curves(graphs, shapes).unwrap(), curves(&table, &changes)] {
            assert_eq!(found.edges(), expected.edges());
            assert_eq!(found.von_neumann(), expected.von_neumann());
            assert_eq!(found.shock(), expected.shock());
            assert_eq!(found.entropies, expected.entropies);
        }
    }
}

#[test]
fn tiny_graphs_have_no_shock() {
    let found = graph_curves(vec![Graph::new(vec![0; 2], &[(0, 1)]); 3], &[]).unwrap();
    assert_eq!(found.shock(), [Some(0.0); 3]);
}

#[test]
fn a_refusal_names_the_graph() {
    let edge = Graph::new(vec![0; 2], &[(0, 1)]);
    let complete = common::random_graph(&mut common::rng(3), 60, 1.0, 1);
    let error = graph_curves(vec![edge.clone(), complete], &[Shape::Path9]).unwrap_err();
    assert!(error.to_string().starts_with("path9 cannot be counted in the network of 2"));
    let long_path = Graph::new(vec![0; 10_001], &(0..10_001).tuple_windows().collect_vec());
    let dataset = Dataset::from_graphs(vec![edge, long_path]);
    let curves = Timeline::from_graphs(&dataset).unwrap().curves(&[], &EntropyParams::default()).unwrap();
    assert!(curves.approximation().unwrap().contains("estimated from 64 random vectors"));
    // The mean of x ln x over a long path's spectrum is 1 − ln 2.
    assert!((curves.von_neumann[1].unwrap() - (10_001_f64.ln() - 1.0 + 2_f64.ln())).abs() < 1e-3);

    let (session, exact) =
        (TimelineSession::of_graphs(dataset), super::common::settings(&[("von-neumann", "exact")]));
    let error = pollster::block_on(session.curves(&Default::default(), &exact)).unwrap_err();
    assert!(error.to_string().starts_with("Snapshot 2 has a connected component of more than 10,000 nodes"));
}

#[test]
fn a_price_table_is_checked() {
    let table = |days: [i8; 2], tickers: [&str; 2], prices: &[f64]| {
        PriceTable::new(
            days.map(|day| date(2024, 1, day)).into(),
            tickers.map(String::from).into(),
            prices.into(),
        )
    };
    let good = table([1, 2], ["A", "B"], &[1.0, 2.0, 3.0, 4.0]).unwrap();
    assert_eq!(good.prices_on(date(2024, 1, 2)), Some(&[3.0, 4.0][..]));
    assert_eq!(good.prices_on(date(2024, 1, 3)), None);
    for (result, message) in [
        (table([2, 2], ["A", "B"], &[1.0; 4]), "must ascend"),
        (table([1, 2], ["A", "A"], &[1.0; 4]), "A is given twice"),
        (table([1, 2], ["A", "B"], &[1.0; 3]), "needs 4 prices, and this has 3"),
        (good.with_sectors(vec!["Oil".into()]), "1 sector for 2 stocks"),
    ] {
        assert!(result.unwrap_err().to_string().contains(message), "{message}");
    }
}

#[test]
fn a_timeline_can_cross_threads() {
    const fn assert_shareable<T: Send + Sync>() {}
    assert_shareable::<(Timeline, Curves, PriceTable)>();
}
