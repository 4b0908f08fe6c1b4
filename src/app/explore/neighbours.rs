//! The graphs of a set that lie nearest to one graph.

use itertools::{Itertools, izip};
use serde::Serialize;

use crate::{
    Result,
    app::{Session, Settings},
    base::format::rounded,
    exec::Executor,
    graph::Dataset,
};

/// The graph whose neighbours are wanted.
#[derive(Clone, Copy)]
pub enum Centre<'a> {
    /// A graph of the set, which is not its own neighbour.
    Member(usize),
    /// The first graph of another dataset.
    Outsider(&'a Dataset),
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Neighbour {
    /// Its index in the set.
    pub index: usize,
    /// Its value under the list's measure.
    pub value: String,
}

/// Graphs from the nearest outward.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Neighbours {
    #[cfg_attr(feature = "bindings", tsify(type = "'similarity' | 'distance'"))]
    pub measure: &'static str,
    pub list: Vec<Neighbour>,
}

impl Session {
    /// The nearest graphs in the kernel's own space, where |a − b|² = K(a, a) + K(b, b) − 2 K(a, b).
    ///
    /// Similarity gives the same order only if every K(b, b) is 1. Under any other kernel it favours large
    /// graphs, so the distance is given instead.
    pub async fn neighbours(
        &self,
        executor: &Executor,
        settings: &Settings,
        centre: Centre<'_>,
        count: usize,
    ) -> Result<Neighbours> {
        let kernel = self.kernel(executor, settings).await?;
        let diagonal = kernel.index.diagonal();
        let (row, own, skipped) = match centre {
            Centre::Member(index) => (kernel.training_row(index)?, diagonal[index], Some(index)),
            Centre::Outsider(single) => {
                let vectors = kernel.embedding.transform(executor, single).await?;
                (kernel.index.row(&vectors, 0)?, kernel.index.self_value(&vectors, 0), None)
            }
        };
        let is_normalised = diagonal.iter().all(|value| (value - 1.0).abs() < 1e-9);
        let others = izip!(0.., row, diagonal).filter(|other| Some(other.0) != skipped);
        let nearest = others
            .map(|(index, value, theirs)| {
                (index, value, own + if is_normalised { 1.0 } else { theirs } - 2.0 * value)
            })
            .k_smallest_by(count, |a, b| a.2.total_cmp(&b.2).then(a.0.cmp(&b.0)));
        let neighbour = |(index, similarity, squared): (usize, f64, f64)| {
            // Between equal vectors the subtraction leaves only rounding.
            let distance = if squared > 1e-12 * own.abs() { squared.sqrt() } else { 0.0 };
            Neighbour {
                index,
                value: if is_normalised { format!("{similarity:.3}") } else { rounded(distance, 3) },
            }
        };
        let measure = if is_normalised { "similarity" } else { "distance" };
        Ok(Neighbours { measure, list: nearest.map(neighbour).collect() })
    }
}
