use serde::{Deserialize, Serialize};

/// A snapshot's numbers of edges and triangles, which the first pass finds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GraphSize {
    pub edges: u32,
    /// Each triangle counts once.
    pub triangles: u64,
}
