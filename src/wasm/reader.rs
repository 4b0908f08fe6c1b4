//! The second module's bindings. It runs in a worker that is thrown away afterwards, with its memory.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Changes, Files, given};
use crate::{base::packed::encode, read};

/// Reads files of any format, and packs what they hold for `holdPacked`.
#[wasm_bindgen(js_name = readFiles)]
pub fn read_files(files: Ts<Files>, changes: Ts<Changes>) -> Result<Vec<u8>, JsValue> {
    Ok(encode(&read::read(given(files)?.0, &given(changes)?.settings()?)?))
}
