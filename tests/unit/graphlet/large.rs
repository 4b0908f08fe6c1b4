use lsek::{
    base::Shape,
    graphlet::{Cause, CountAlgorithm, CountError, Counter, seconds},
};

use super::{common, families::*};

#[test]
fn a_complete_graph_passes_64_bits() {
    let counts = count(&complete(1828), Shape::TWELVE);
    let ordered = |nodes| falling(1828, nodes);
    let expected = [
        0,
        ordered(3) / 2,
        0,
        0,
        0,
        0,
        0,
        ordered(4) / 6,
        ordered(5),
        ordered(5) / 24,
        ordered(5) / 2,
        ordered(6) / 2,
    ];
    assert_eq!(totals(&counts), expected);
    assert!(counts.total(Shape::Cycle6) > u64::MAX.into());
    assert_eq!(counts.by_label(Shape::Cycle6, &[7; 1828]), [(7, ordered(6) / 2)]);
}

#[test]
fn a_star_passes_64_bits_and_is_refused_past_128() {
    let stars = count(&bipartite(1, 968), &[Shape::Star8]).get(Shape::Star8, 0);
    assert_eq!(stars, falling(968, 8) / 40320);
    assert!(stars > u64::MAX.into());

    let mut counter = Counter::new(&[Shape::Star7, Shape::Star8]);
    let near_the_limit = counter.count(&bipartite(1, 240_000)).unwrap();
    assert_eq!(near_the_limit.total(Shape::Star8), falling(240_000, 7) / 40320 * 239_993);
    let refusal = Err(CountError { shape: Shape::Star8, cause: Cause::Overflow });
    assert_eq!(counter.count(&bipartite(1, 250_000)), refusal);
    assert_eq!(counter.count(&bipartite(2, 240_000)), refusal, "each hub fits, but not their sum");
}

#[test]
fn hubs_with_shared_leaves_have_their_closed_forms() {
    let (n, counts) = (100_000, count(&bipartite(3, 100_000), Shape::TWELVE));
    let at = |node| Shape::TWELVE.iter().map(|&shape| counts.get(shape, node)).collect::<Vec<_>>();
    let pairs = falling(n, 2);
    assert_eq!(
        at(0),
        [2 * n, 0, 0, falling(n, 3) / 6, pairs, 0, 0, 0, 2 * pairs, falling(n, 4) / 24, 0, falling(n, 3)]
    );
    let others = falling(n - 1, 2);
    assert_eq!(at(3), [3 * (n - 1), 0, 0, 1, 3 * (n - 1), 0, 0, 0, 6 * others, 0, 0, 3 * others]);
}

#[test]
fn leaves_are_set_aside_without_changing_a_count() {
    let core = common::random_graph(&mut common::rng(2), 20, 0.4, 1);
    let branches = (20..100).map(|node| (node % 2, node));
    let leaves = (100..400).map(|node| (node % 60, node));
    let graph = graph(400, core.edges().chain(branches).chain(leaves));
    let mut counter = Counter::new(Shape::TWELVE);
    let counts = counter.count(&graph).unwrap();
    assert!(
        counts.total(Shape::Cycle6) > 0 && counts == counter.count_by(&graph, CountAlgorithm::Dense).unwrap()
    );
}

#[test]
fn a_hopeless_search_is_refused_by_name_and_the_counter_goes_on() {
    let mut counter = Counter::new(&[Shape::Triangle, Shape::Cycle10]);
    let refusal = counter.count(&complete(60)).unwrap_err();
    assert_eq!(refusal, CountError { shape: Shape::Cycle10, cause: Cause::Budget });
    let message = refusal.in_graph(17).to_string();
    assert!(message.contains("cycle10") && message.contains("graph 17"), "{message}");
    assert_eq!(totals(&counter.count(&wheel(9)).unwrap()), [27, 90]);
}

#[test]
fn the_estimate_grows_with_the_work() {
    let mut rng = common::rng(1);
    let graphs = [
        graph(0, []),
        petersen(),
        common::random_graph(&mut rng, 300, 0.05, 1),
        common::random_graph(&mut rng, 600, 0.5, 1),
    ];
    assert!(graphs.iter().map(|graph| seconds(graph, Shape::TWELVE)).is_sorted_by(|a, b| 0.0 < *a && a < b));
    assert!(seconds(&graphs[3], &[Shape::Triangle]) < seconds(&graphs[3], Shape::TWELVE) / 3.0);
}
