use serde::{Deserialize, Serialize};

/// A score or a prediction, as the browser and a workspace keep it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct SavedResult {
    /// Says what it is, in which layout, and under which settings it was computed.
    pub key: String,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "bindings", tsify(type = "Uint8Array"))]
    pub bytes: Vec<u8>,
}
