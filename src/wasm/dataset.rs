//! The requests that open a dataset. The worker's script keeps each under the handle that its request names.

use wasm_bindgen::prelude::*;

use super::{Reply, handle::DatasetHandle, reply, request::Request};
use crate::{
    app::{
        dataset::{DatasetInfo, OpenDataset},
        sample,
    },
    base::packed::decode,
};

fn open(request: &Request, dataset: OpenDataset) -> Reply<DatasetInfo> {
    let info = dataset.info();
    request.keep(DatasetHandle(dataset));
    reply(info)
}

/// Opens what the reader module's `readFiles` gave.
#[wasm_bindgen(js_name = openPacked)]
pub fn open_packed(request: Request, bytes: &[u8]) -> Reply<DatasetInfo> {
    open(&request, OpenDataset::new(decode(bytes)?))
}

/// Opens what its `packSample` gave when the site was built.
#[wasm_bindgen(js_name = openSample)]
pub fn open_sample(request: Request, bytes: &[u8]) -> Reply<DatasetInfo> {
    open(&request, OpenDataset::new(sample::unpack(bytes)?))
}

/// Opens the simulated market of the settings' seed.
#[wasm_bindgen(js_name = openSimulated)]
pub fn open_simulated(request: Request) -> Reply<DatasetInfo> {
    open(&request, OpenDataset::simulated(request.settings()?.seed.seed))
}
