//! What a disposable worker runs.

use wasm_bindgen::prelude::*;

use crate::{app::job_named, exec::SliceRunner};

/// A job that a worker has been sent.
#[wasm_bindgen]
pub struct UnpackedJob(SliceRunner);

#[wasm_bindgen]
impl UnpackedJob {
    /// Decodes a job.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, bytes: &[u8]) -> Result<Self, JsValue> {
        let kind = job_named(name).ok_or_else(|| JsError::new(&format!("no job is listed as {name}")))?;
        Ok(Self((kind.unpack)(bytes)?))
    }

    /// Runs one encoded slice.
    pub fn run(&self, slice: &[u8]) -> Vec<u8> {
        (self.0)(slice)
    }
}
