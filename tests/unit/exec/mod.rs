//! Scheduling and cancelling, against a host whose workers are simulated in this thread.

pub mod fake_host;

use std::{cell::Cell, ops::Range};

use fake_host::FakeHost;
use itertools::Itertools;
use lsek::{
    Error, Method, Result,
    app::{Session, classify::ModelCache, market::TimelineSession},
    exec::{Cached, Executor, Job},
};
use pollster::block_on;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::common;

/// Squares numbers, and refuses those from `limit` up.
#[derive(Serialize, Deserialize)]
struct Squares {
    limit: usize,
    bytes: usize,
    working_bytes: usize,
}

impl Job for Squares {
    const NAME: &'static str = "squares";
    type Slice = Range<usize>;
    type Output = Vec<usize>;

    fn run(&self, numbers: Range<usize>) -> Result<Vec<usize>> {
        numbers.map(|it| if it < self.limit { Ok(it * it) } else { Err(Error::refused(it)) }).collect()
    }

    fn bytes(&self) -> usize {
        self.bytes
    }

    fn working_bytes(&self) -> usize {
        self.working_bytes
    }
}

const ALL: Squares = Squares { limit: usize::MAX, bytes: 0, working_bytes: 0 };

/// How the job ended, and what had been merged by then.
fn run(host: &FakeHost, job: &Squares, seconds: &[f64]) -> (Result<()>, Vec<usize>) {
    let mut merged = Vec::new();
    let ended = block_on(host.executor().run_job(
        "Squaring",
        job,
        seconds,
        |items| items,
        |_, more| merged.extend(more),
    ));
    (ended, merged)
}

fn squares(count: usize) -> Vec<usize> {
    (0..count).map(|it| it * it).collect()
}

#[test]
fn results_are_merged_in_order_and_progress_rises_to_one() {
    for workers in [0, 1, 2, 5] {
        let host = FakeHost::new(workers);
        assert_eq!(run(&host, &ALL, &[0.004; 200]), (Ok(()), squares(200)));
        let progress = host.0.progress.borrow();
        assert!(progress.is_sorted() && progress.len() > 50 && progress[progress.len() - 1] > 0.999);
        assert_eq!(host.workers_used(), workers.saturating_sub(1), "the owner is one of the {workers}");
    }
}

#[test]
fn short_work_stays_with_the_owner_and_long_slices_never_do() {
    let host = FakeHost::new(4);
    assert_eq!(run(&host, &ALL, &[0.001; 10]).1, squares(10));
    assert_eq!(host.workers_used(), 0);

    let host = FakeHost::new(1);
    assert_eq!(run(&host, &ALL, &[0.5; 3]).1, squares(3));
    assert_eq!(*host.0.sent_to.borrow(), [0, 0, 0]);
}

#[test]
fn a_large_job_goes_to_only_as_many_workers_as_memory_allows() {
    for (bytes, working_bytes, workers) in [(250 << 20, 0, 2), (50 << 20, 200 << 20, 4)] {
        let host = FakeHost::new(8);
        assert_eq!(run(&host, &Squares { bytes, working_bytes, ..ALL }, &[0.5; 20]).1, squares(20));
        assert_eq!(host.workers_used(), workers);
    }
}

#[test]
fn the_first_error_in_order_is_reported_whichever_slice_ends_first() {
    for workers in [0, 1, 4] {
        let (ended, merged) = run(&FakeHost::new(workers), &Squares { limit: 77, ..ALL }, &[0.02; 200]);
        assert_eq!((ended, merged), (Err(Error::refused(77)), squares(77)));
    }
}

#[test]
fn cancelling_stops_the_work_and_keeps_an_ordered_prefix() {
    for workers in [0, 1, 4] {
        let host = FakeHost::new(workers).cancelling_after(10);
        let (ended, merged) = run(&host, &ALL, &[0.02; 1000]);
        assert_eq!(ended, Err(Error::Cancelled));
        assert!(merged.len() <= 10, "{} items were merged", merged.len());
        assert_eq!(merged, squares(merged.len()));
    }
}

#[test]
fn a_cancelled_stage_leaves_nothing_in_its_cache() {
    let cached = Cached::default();
    let runs = Cell::new(0);
    let get = |key: u32, result: Result<u32>| {
        let make = async {
            runs.update(|runs| runs + 1);
            result
        };
        block_on(cached.get(key, make)).map(|value| *value)
    };
    assert_eq!(get(1, Err(Error::Cancelled)), Err(Error::Cancelled));
    assert_eq!([get(1, Ok(5)), get(1, Ok(6)), get(2, Ok(7))], [Ok(5), Ok(5), Ok(7)]);
    assert_eq!(runs.get(), 3);
}

#[test]
fn every_method_gives_the_same_matrix_on_workers_as_on_threads() {
    let mut rng = common::rng(1);
    let dataset =
        lsek::Dataset::from_graphs((0..160).map(|_| common::random_graph(&mut rng, 60, 0.08, 3)).collect());
    let host = FakeHost::new(3);
    for method in Method::VARIANTS {
        let settings = common::settings(&[("method", &method.to_string())]);
        let gram = |executor| block_on(Session::new(dataset.clone()).gram(&executor, &settings)).unwrap();
        assert_eq!(gram(host.executor()), gram(Executor::default()), "{method}");
    }
    assert!(host.0.jobs.borrow().iter().contains(&"measure"));
}

#[test]
fn a_market_gives_the_same_curves_on_workers_as_on_threads() {
    let host = FakeHost::new(3);
    // With few stocks, the jobs would be too short to share.
    let market = lsek::timeline::simulate(1);
    let prices = market.prices.values()[..150 * market.tickers.len()].to_vec();
    let table = lsek::PriceTable::new(market.dates[..150].to_vec(), market.tickers, prices).unwrap();
    let curves = |executor| {
        let session = TimelineSession::new(table.clone());
        format!(
            "{:?}",
            block_on(session.curves(&executor, &common::settings(&[("shapes", "wedge,cycle5")]))).unwrap()
        )
    };
    assert_eq!(curves(host.executor()), curves(Executor::default()));
    assert!(host.workers_used() > 0);
}

#[test]
fn a_cancelled_cross_validation_resumes_and_ends_with_the_same_score() {
    let settings = common::settings(&[("method", "wl"), ("repeats", "2")]);
    let experiment =
        || block_on(ModelCache::new(common::mutag()).experiment(&Executor::default(), &settings)).unwrap();
    let whole = FakeHost::new(2);
    let expected = block_on(experiment().score(&whole.executor(), &settings)).unwrap();
    assert!(whole.0.jobs.borrow().iter().contains(&"svm trials"));

    let experiment = experiment();
    let checks = whole.0.checks.get();
    let first = FakeHost::new(2).cancelling_after(checks * 3 / 4);
    assert_eq!(block_on(experiment.score(&first.executor(), &settings)).err(), Some(Error::Cancelled));
    let second = FakeHost::new(2);
    assert_eq!(block_on(experiment.score(&second.executor(), &settings)).unwrap().outcome, expected.outcome);
    let seconds = |host: &FakeHost| host.0.last_estimate.get();
    assert!(seconds(&second) < 0.6 * seconds(&whole), "the splits that were done are not done again");
}
