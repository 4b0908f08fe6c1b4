//! Regimes against a search of every division, and on timelines with known answers.

use approx::assert_abs_diff_eq;
use itertools::Itertools;
use lsek::{Dataset, EntropyParams, GraphKernel, Method, Timeline};

use super::common;

fn random_set(seed: u64, densities: impl Iterator<Item = f64>) -> Dataset {
    let mut rng = common::rng(seed);
    Dataset::from_graphs(densities.map(|density| common::random_graph(&mut rng, 24, density, 2)).collect())
}

#[test]
fn the_cuts_are_the_best_of_all_divisions() {
    let set = random_set(1, (0..16).map(|step| 0.1 + 0.04 * f64::from(step * 7 % 5)));
    let gram = GraphKernel::new(Method::Lsek).fit(&set).unwrap().gram().unwrap();
    let scatter = |(from, to): (usize, usize)| {
        let (length, block) = ((to - from) as f64, (from..to).cartesian_product(from..to));
        if to - from < 2 {
            f64::INFINITY
        } else {
            length - block.map(|(a, b)| gram.get(a, b)).sum::<f64>() / length
        }
    };
    let total =
        |starts: &Vec<usize>| starts.iter().copied().chain([16]).tuple_windows().map(scatter).sum::<f64>();
    let timeline = Timeline::from_graphs(&set).unwrap();
    for count in 1..=5 {
        let divisions = (1..16).combinations(count - 1).map(|cuts| [vec![0], cuts].concat());
        let best = divisions.min_by(|a, b| total(a).total_cmp(&total(b))).unwrap();
        assert_eq!(timeline.regimes(Some(count as u32)).unwrap().starts(), best);
    }
    let changes = timeline.regimes(None).unwrap().changes().to_vec();
    assert_eq!(changes[0], Some(0.0));
    assert_abs_diff_eq!(changes[9].unwrap(), (2.0 - 2.0 * gram.get(8, 9)).sqrt(), epsilon = 1e-9);
    assert!(timeline.regimes(Some(9)).unwrap_err().to_string().contains("at most 8 regimes"));
}

#[test]
fn independent_or_equal_graphs_make_one_regime() {
    for (seed, count, density) in [(1, 12, 0.2), (2, 40, 0.2), (3, 300, 0.15), (4, 30, 0.0), (5, 1, 0.2)] {
        let set = random_set(seed, std::iter::repeat_n(density, count));
        assert_eq!(Timeline::from_graphs(&set).unwrap().regimes(None).unwrap().starts(), [0]);
    }
}

#[test]
fn changes_are_found_far_into_a_long_timeline() {
    let set = random_set(2, (0..400).map(|step| if (150..333).contains(&step) { 0.35 } else { 0.12 }));
    assert_eq!(Timeline::from_graphs(&set).unwrap().regimes(None).unwrap().starts(), [0, 150, 333]);
}

#[test]
fn the_changes_planted_in_the_simulated_contacts_are_found() {
    let timeline = Timeline::from_graphs(&common::dataset(&common::sample("contacts.zip"))).unwrap();
    let times = timeline.curves(&[], &EntropyParams::default()).unwrap().times().to_vec();
    let starts = timeline.regimes(None).unwrap().starts().iter().map(|&start| times[start]).join(" ");
    assert_eq!(starts, "2024-01-01 2024-01-31 2024-03-01");
}

/// The cuts are those of ruptures 1.1.10, `KernelCPD("linear", min_size=2)`, on a factor of the steps' Gram matrix.
#[test]
fn the_cuts_are_those_of_ruptures() {
    let timeline = Timeline::from_graphs(&common::dataset(&common::sample("contacts.zip"))).unwrap();
    for cuts in [&[30][..], &[27, 30, 32, 60], &[2, 5, 16, 20, 23, 27, 30, 32, 58, 60, 71, 77]] {
        assert_eq!(timeline.regimes(Some(cuts.len() as u32 + 1)).unwrap().starts()[1..], *cuts);
    }
}
