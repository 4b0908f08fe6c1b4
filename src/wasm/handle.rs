use wasm_bindgen::prelude::*;

use crate::app::dataset::OpenDataset;

/// A reference to an open dataset, which is freed with the last of them.
#[wasm_bindgen]
pub struct DatasetHandle(pub(super) OpenDataset);

#[wasm_bindgen]
impl DatasetHandle {
    /// Another reference, for a request to own.
    pub fn share(&self) -> Self {
        Self(self.0.clone())
    }
}
