//! What Explore draws and highlights.

use itertools::Itertools;
use lsek::{
    app::{
        Session, Settings,
        explore::{Formula, HighlightQuery, HighlightSummary, by_target},
    },
    base::Shape,
    exec::Executor,
    graph::{Category, Dataset, Graph},
    graphlet::Counter,
    plot::{
        Colouring, Drawing, Figure, Highlight, Scatter, View,
        primitives::{Mark, Theme},
        render::svg,
    },
};
use pollster::block_on;

use super::{
    common::{mutag, settings},
    degenerate,
};

const RINGS: HighlightQuery =
    HighlightQuery { shape: Shape::Cycle6, label: Some(0), node: None, occurrence: None };

fn figures(dataset: Dataset, settings: &Settings) -> Vec<Box<dyn Figure>> {
    let session = Session::new(dataset);
    let executor = Executor::default();
    vec![
        Box::new(block_on(session.scatter(&executor, settings, by_target(session.dataset()))).unwrap()),
        Box::new(
            block_on(session.scatter(
                &executor,
                settings,
                Colouring::values(
                    "nodes",
                    session.dataset().graphs.iter().map(|graph| Some(graph.node_count() as f64)).collect(),
                ),
            ))
            .unwrap(),
        ),
        Box::new(block_on(session.heatmap(&executor, settings)).unwrap().0),
        block_on(session.show(&executor, settings, 0, RINGS, false)).unwrap().figure.open().unwrap(),
        Formula::new(settings, Shape::Wedge, 48.0).unwrap().curve.open().unwrap(),
        Formula::up_to(settings, Shape::Wedge, 0.0, Some(0.0)).unwrap().curve.open().unwrap(),
    ]
}

#[test]
fn no_figure_shows_nan_at_any_size() {
    let sets = degenerate::sets().into_iter().map(|set| set.0).chain([mutag()]);
    for (set, depth) in sets.cartesian_product(["0", "1", "1000"]) {
        for figure in figures(set, &settings(&[("depth", depth)])) {
            for (width, plane) in [(720.0, None), (720.0, Some([0, 2])), (12.0, None), (12.0, Some([0, 1]))] {
                let svg = svg(
                    &*figure,
                    &View { width, height: width * 0.75, plane, selected: vec![0], ..View::default() },
                );
                let drawn = svg.lines().filter(|line| !line.contains("base64")).join("");
                assert!(!drawn.contains("NaN") && !drawn.contains("inf"), "{drawn}");
            }
        }
    }
}

#[test]
fn names_stay_text() {
    let mut set = mutag();
    set.classes[0] = Category::plain("<script>&\u{1}");
    set.classes[1] = Category::plain("=1+1");
    let (mut escaped_in_svg, mut escaped_in_csv) = (0, 0);
    set.records[0].name = Some("=1+1".into());
    for figure in figures(set, &Settings::default()) {
        let svg = svg(&*figure, &View::default());
        assert!(!svg.contains("<script") && !svg.contains('\u{1}'));
        let csv = String::from_utf8(figure.table().into_csv().unwrap()).unwrap();
        assert_eq!(csv.matches("=1+1").count(), csv.matches("'=1+1").count() + csv.matches("· =1+1").count());
        escaped_in_svg += svg.matches("&lt;script&gt;&amp;").count();
        escaped_in_csv += csv.matches("'=1+1").count();
    }
    assert!(escaped_in_svg > 0 && escaped_in_csv > 0, "{escaped_in_svg} {escaped_in_csv}");
}

#[test]
fn picking_a_shared_point_gives_all_its_graphs() {
    let scatter = figures(mutag(), &Settings::default()).swap_remove(0);
    let view = View::default();
    let drawing = Drawing::of(&*scatter, &view);
    let picked = drawing.hits.iter().map(|hit| scatter.pick(&view, &drawing, hit.at).unwrap().items);
    let groups = picked.unique().collect_vec();
    assert_eq!((groups.len(), groups.concat().len()), (166, 188));
}

#[test]
fn a_marker_grows_with_its_graphs_and_is_split_between_their_classes() {
    let points = [[0.0; 3], [0.0; 3], [0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 1.0, 0.0]];
    let mut scatter = Scatter::new(&points, [0.5; 3], &[0, 0, 0, 3, 4, 4], vec![String::new(); 6]);
    let members = [0, 0, 0, 0, 0, 1].map(Some).into();
    scatter.colouring = Colouring::Groups { title: "class".into(), names: Vec::new(), members };
    let drawing = Drawing::of(&scatter, &View { plane: Some([0, 1]), ..View::default() });
    let (mut radii, mut slices) = (Vec::new(), Vec::new());
    for mark in drawing.marks {
        match mark {
            Mark::Markers(markers) => radii.extend(markers.iter().map(|marker| marker.radius)),
            Mark::Fill(_, colour) => slices.push(colour),
            _ => {}
        }
    }
    radii.sort_by(f32::total_cmp);
    assert!(matches!(radii[..], [one, three] if three > 1.4 * one), "{radii:?}");
    assert!(matches!(slices[..], [first, second] if first != second), "{slices:?}");
}

#[test]
fn no_node_label_has_the_colour_of_a_class() {
    for theme in [false, true].map(Theme::of) {
        assert!((0..10).flat_map(|index| [theme.group(index), theme.label(index)]).all_unique());
    }
}

#[test]
fn a_count_is_split_into_copies_and_roots_only_where_that_is_exact() {
    let breakdown = |labels: [u32; 6], shape, label| {
        let ring = Graph::new(labels.into(), &(0..6).map(|node| (node, (node + 1) % 6)).collect_vec());
        let counts = Counter::new(Shape::TWELVE).count(&ring).unwrap();
        HighlightSummary::new(&ring, &counts, HighlightQuery { shape, label, ..RINGS }).0.breakdown
    };
    let pyridine = [0, 0, 0, 0, 0, 1];
    assert_eq!(breakdown([0; 6], Shape::Wedge, Some(0)), "6 wedges × 2 roots");
    assert_eq!(breakdown(pyridine, Shape::Cycle6, None), "1 ring × 6 roots");
    assert_eq!(breakdown(pyridine, Shape::Cycle6, Some(0)), "a ring counts once for each such root");
}

#[test]
fn stepping_visits_each_occurrence_once() {
    let graph = mutag().graphs.swap_remove(0);
    let counts = Counter::new(Shape::TWELVE).count(&graph).unwrap();
    for (shape, expected) in [(Shape::Wedge, 48), (Shape::Path5, 91), (Shape::Cycle6, 18)] {
        let step = |k: usize| match HighlightSummary::new(
            &graph,
            &counts,
            HighlightQuery { shape, occurrence: Some(k as f64), ..RINGS },
        ) {
            (summary, Highlight::One { nodes, .. }) if summary.count == expected as f64 => nodes,
            other => panic!("{other:?}"),
        };
        assert_eq!(
            (1..=expected).map(step).unique().filter(|nodes| graph.labels()[nodes[0] as usize] == 0).count(),
            expected
        );
        assert_eq!(step(expected + 1), step(1));
    }
}

#[test]
fn search_ignores_case_and_puts_the_closest_first() {
    let mut set = mutag();
    for (index, name) in [(3, "nitrobenzene"), (5, "Benzene oxide"), (9, "BENZENE"), (11, "pyrene")] {
        set.records[index].name = Some(name.into());
    }
    assert_eq!(set.search(" benzene"), [9, 5, 3]);
}
