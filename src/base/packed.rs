//! Serialisation for the trip between workers, where both ends run the same build.
//!
//! Use `#[serde(with = "packed")]` on a long `Vec` of numbers to send it as one block of bytes.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

use super::{Error, Result};

/// A value as bytes for another worker.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("our types all serialise")
}

/// The value that [`encode`] was given.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes)
        .map_err(|cause| Error::refused(format!("a worker sent a damaged message: {cause}")))
}

/// Writes numbers as they lie in memory.
pub fn serialize<T: Pod, S: Serializer>(values: &[T], to: S) -> std::result::Result<S::Ok, S::Error> {
    to.serialize_bytes(bytemuck::cast_slice(values))
}

/// Reads what [`serialize`] wrote.
pub fn deserialize<'a, T: Pod, D: Deserializer<'a>>(from: D) -> std::result::Result<Vec<T>, D::Error> {
    <&[u8]>::deserialize(from).map(bytemuck::pod_collect_to_vec)
}
