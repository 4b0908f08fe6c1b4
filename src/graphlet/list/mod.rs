//! The occurrences themselves, one at a time.

mod heat;
mod skip;
mod walker;

pub use heat::{Heat, heat};
use walker::{Progress, Walker};

use crate::{base::Shape, graph::Graph};

/// Steps of plain search, some milliseconds' worth, before it is worth skipping ahead by counting.
const PATIENCE: u64 = 4_000_000;
/// Steps of plain search for one occurrence: under half a second in a browser.
const SEARCH_STEPS: u64 = 100_000_000;
/// Steps of counting for one occurrence: about as long again.
const SKIP_STEPS: u64 = 250_000_000;

/// Each occurrence rooted at a node, once, as its nodes in the order of [`Shape::edges`].
///
/// They come in ascending order of those lists, and each is found only when it is asked for.
pub fn occurrences(graph: &Graph, shape: Shape, root: u32) -> impl Iterator<Item = Vec<u32>> {
    let mut walker = Walker::new(graph, shape);
    walker.start(root);
    let mut listed = 0;
    std::iter::from_fn(move || {
        let found = seek(&mut walker, root, listed, 0, [u64::MAX; 2])?;
        listed += 1;
        Some(found)
    })
    .fuse()
}

/// The occurrence that [`occurrences`] gives after `skip` others, in about a second at most.
///
/// `None` past the last one, and also where it lies too far in to reach in that time.
pub fn occurrence(graph: &Graph, shape: Shape, root: u32, skip: u128) -> Option<Vec<u32>> {
    let mut walker = Walker::new(graph, shape);
    walker.start(root);
    seek(&mut walker, root, skip, skip, [SKIP_STEPS, SEARCH_STEPS])
}

/// Moves to the occurrence at `place` among the root's, which lies `ahead` past the walker's next one.
fn seek(walker: &mut Walker, root: u32, place: u128, mut ahead: u128, budgets: [u64; 2]) -> Option<Vec<u32>> {
    let [skip_steps, mut search_steps] = budgets;
    let mut progress = walker.advance(&mut ahead, &mut { PATIENCE });
    if progress == Progress::Paused {
        match skip::narrow(walker.graph, walker.shape, root, place, skip_steps) {
            skip::Narrowed::Within { prefix, skip } => {
                walker.start_at(&prefix);
                ahead = skip;
            }
            skip::Narrowed::PastTheEnd => return None,
            skip::Narrowed::Unknown => {}
        }
        progress = walker.advance(&mut ahead, &mut search_steps);
    }
    (progress == Progress::Found).then(|| walker.nodes().to_vec())
}
