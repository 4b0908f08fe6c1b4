use std::rc::Rc;

use lsek::{
    app::Settings,
    base::Shape,
    graphlet::Counter,
    read::{Data, read},
    timeline::{CorrelationWindow, Cutoff, PriceHistory, WindowSpec},
};

use super::{common, families::*};

#[test]
fn mutag_has_its_published_counts() {
    let (mutag, mut counter) = (common::mutag(), Counter::new(Shape::ALL));
    let counts: Vec<_> = mutag.graphs.iter().map(|graph| counter.count(graph).unwrap()).collect();
    let sums = Shape::TWELVE.iter().map(|&shape| counts.iter().map(|counts| counts.total(shape)).sum());
    assert_eq!(sums.collect::<Vec<u128>>(), [10856, 0, 15012, 1358, 0, 0, 0, 0, 20706, 1, 340, 2820]);

    let of_label_0 = Shape::TWELVE.iter().map(|&shape| {
        let sums = counts[0].by_label(shape, mutag.graphs[0].labels());
        sums.iter().find(|sum| mutag.labels[sum.0 as usize].code == "0").map_or(0, |sum| sum.1)
    });
    assert_eq!(of_label_0.collect::<Vec<_>>(), [48, 0, 68, 5, 0, 0, 0, 0, 91, 0, 0, 18]);
}

#[test]
fn black_monday_has_its_published_counts() {
    let settings = Settings::default();
    let Ok(Data::Prices(table)) =
        read(vec![common::file(&common::sample("nyse23.csv"))], &settings.read_options())
    else {
        panic!("the sample holds prices");
    };
    let (spec, history) = (WindowSpec::new(&settings.network, &table), PriceHistory::new(Rc::new(table)));
    let day =
        history.window_times(spec).unwrap().iter().position(|date| date.to_string() == "1987-10-19").unwrap();
    let slice = history.slice(spec, day..day + 1);
    let graph = CorrelationWindow::first(&slice, spec).adjacency(Cutoff::Threshold(0.683)).graph(vec![
        0;
        history
            .stocks(
            )
    ]);
    let expected = [256, 4098, 18, 0, 0, 784, 864, 24276, 2653038, 113271, 1282500, 20790864];
    assert_eq!(totals(&count(&graph, Shape::TWELVE)), expected);
}

#[test]
#[ignore = "needs ../shared/data"]
fn all_shapes_fit_the_budget_in_molecules() {
    let mut counter = Counter::new(Shape::ALL);
    for path in ["tu/PTC_MR.zip", "tu/NCI1.zip"].map(common::outside_data) {
        assert!(common::dataset(&path).graphs.iter().all(|graph| counter.count(graph).is_ok()));
    }
}

#[test]
fn all_shapes_fit_the_budget_in_random_molecules() {
    let mut counter = Counter::new(Shape::ALL);
    assert!(common::random_molecules(100).iter().all(|graph| counter.count(graph).is_ok()));
}
