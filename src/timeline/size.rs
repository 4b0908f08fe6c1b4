use serde::{Deserialize, Serialize};

/// What the first pass finds of a snapshot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GraphSize {
    pub edges: u32,
    /// Each triangle counts once.
    pub triangles: u64,
}
