//! Work on made-up graphs and prices, for an idle page.
//!
//! A browser optimises a function only once it has run for some milliseconds, which makes a visitor's first
//! small file several times slower than the second.

use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Session, Work, classify::Study, market::MarketSession};
use crate::{
    Result,
    graph::{Dataset, Graph, Term},
    market::simulate_days,
    settings::Settings,
};

const ROUNDS: usize = 12;
const DAYS: usize = 120;
/// How many graphs, their nodes, the links that each node makes, and how far back those reach. Each kind
/// suits another way of counting. With no reach, links favour the first nodes, which become hubs.
const KINDS: [(usize, u32, u32, u32); 5] =
    [(140, 24, 1, 2), (30, 40, 3, 5), (30, 150, 3, 6), (20, 36, 12, 36), (4, 600, 3, 0)];

/// Runs the common stages, and keeps nothing.
pub async fn rehearse(work: &Work) -> Result<()> {
    let dataset = Rc::new(made_up());
    for _ in 0..ROUNDS {
        for method in ["lsek", "wl"] {
            Session::new(Rc::clone(&dataset)).picture(work, &Settings::with([("method", method)])?).await?;
            work.step("Getting ready", 0.0).await?;
        }
    }
    MarketSession::new(simulate_days(0, DAYS)).curves(work, &Settings::default()).await?;
    let settings = Settings::with([("protocol", "best")])?;
    Study::new(dataset).experiment(&settings).await?.score(work, &settings).await.map(drop)
}

fn made_up() -> Dataset {
    let (mut rng, mut graphs) = (ChaCha8Rng::seed_from_u64(0), Vec::new());
    for (count, nodes, links, reach) in KINDS {
        for _ in 0..count {
            let mut link = |node: u32| match reach {
                0 => (node, (f64::from(node) * rng.random::<f64>().powi(3)) as u32),
                _ => (node, node - rng.random_range(1..=reach.min(node))),
            };
            let edges: Vec<_> = (links..nodes * links).map(|turn| link(turn / links)).collect();
            graphs.push(Graph::new((0..nodes).map(|_| rng.random_range(0..4)).collect(), &edges));
        }
    }
    let mut dataset = Dataset::from_graphs(graphs);
    dataset.classes = (0..2).map(Term::plain).collect();
    dataset.records.iter_mut().for_each(|record| record.class = Some(rng.random_range(0..2)));
    dataset
}
