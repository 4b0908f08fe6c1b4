//! The occurrences themselves, one at a time.

mod coverage;
mod search;
mod skip;

pub use coverage::coverage;
use search::{OccurrenceSearch, SearchStatus};

use crate::{base::Shape, graph::Graph};

/// Steps of plain search, a few milliseconds, after which it pays to skip ahead by counting.
const STEPS_BEFORE_SKIPPING: u64 = 4_000_000;
/// Steps of plain search for one occurrence: under half a second in a browser.
const SEARCH_STEPS: u64 = 100_000_000;
/// Steps of counting for one occurrence: about as long again.
const SKIP_STEPS: u64 = 250_000_000;

/// Each occurrence rooted at a node, once, as its nodes in the order of [`Shape::edges`].
///
/// They come in ascending order of those lists, and each is found only when it is asked for.
#[cfg(test)]
pub fn occurrences(graph: &Graph, shape: Shape, root: u32) -> impl Iterator<Item = Vec<u32>> {
    let mut search = OccurrenceSearch::new(graph, shape);
    search.start(root);
    let mut listed = 0;
    std::iter::from_fn(move || {
        let found = seek(&mut search, root, listed, 0, [u64::MAX; 2])?;
        listed += 1;
        Some(found)
    })
    .fuse()
}

/// The root's occurrence at index `skip`, in ascending order of their nodes, found in about a second at most.
/// Its nodes are in the order of [`Shape::edges`].
///
/// `None` past the last one, and also where it lies too far in to reach in that time.
pub fn occurrence(graph: &Graph, shape: Shape, root: u32, skip: u128) -> Option<Vec<u32>> {
    let mut search = OccurrenceSearch::new(graph, shape);
    search.start(root);
    seek(&mut search, root, skip, skip, [SKIP_STEPS, SEARCH_STEPS])
}

/// Moves to the root's occurrence at `index`, which is `ahead` occurrences after the search's next one.
fn seek(
    search: &mut OccurrenceSearch,
    root: u32,
    index: u128,
    mut ahead: u128,
    budgets: [u64; 2],
) -> Option<Vec<u32>> {
    let [skip_steps, mut search_steps] = budgets;
    let mut status = search.advance(&mut ahead, &mut { STEPS_BEFORE_SKIPPING });
    if status == SearchStatus::Paused {
        match skip::narrow(search.graph, search.shape, root, index, skip_steps) {
            skip::Narrowed::Within { prefix, skip } => {
                search.start_at(&prefix);
                ahead = skip;
            }
            skip::Narrowed::PastTheEnd => return None,
            skip::Narrowed::Unknown => {}
        }
        status = search.advance(&mut ahead, &mut search_steps);
    }
    (status == SearchStatus::Found).then(|| search.nodes().to_vec())
}
