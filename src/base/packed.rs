//! Compact serialisation, as used between workers.
//!
//! `#[serde(with = "packed")]` writes a long `Vec` of numbers as one block of bytes. Text formats
//! such as JSON get a plain list.

use std::borrow::Cow;

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

use super::{Error, Result};

/// Serialises a value for another worker.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_vec(value).expect("our types all serialise")
}

/// The inverse of [`encode`].
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes)
        .map_err(|cause| Error::refused(format!("a worker sent a damaged message: {cause}")))
}

pub fn serialize<T: Pod + Serialize, S: Serializer>(
    values: &[T],
    to: S,
) -> std::result::Result<S::Ok, S::Error> {
    match to.is_human_readable() {
        true => values.serialize(to),
        false => to.serialize_bytes(bytemuck::cast_slice(values)),
    }
}

pub fn deserialize<'a, T: Pod + Deserialize<'a>, D: Deserializer<'a>>(
    from: D,
) -> std::result::Result<Vec<T>, D::Error> {
    match from.is_human_readable() {
        true => Vec::deserialize(from),
        false => serde_bytes::deserialize(from).map(|bytes: Cow<[u8]>| bytemuck::pod_collect_to_vec(&bytes)),
    }
}
