//! The second module's bindings. It runs in a worker that is thrown away afterwards, with its memory.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Changes, Files, Reply, given, reply};
use crate::{
    base::packed::encode,
    read::{self, File, workspace::Workspace},
    write,
};

/// Reads files of any format, and packs what they hold for `holdPacked`.
#[wasm_bindgen(js_name = readFiles)]
pub fn read_files(files: Ts<Files>, changes: Ts<Changes>) -> Result<Vec<u8>, JsValue> {
    Ok(encode(&read::read(given(files)?.0, &given(changes)?.settings()?)?))
}

/// As `readFiles`, for new graphs that may lack the columns which the settings name.
#[wasm_bindgen(js_name = readBeside)]
pub fn read_beside(files: Ts<Files>, changes: Ts<Changes>) -> Result<Vec<u8>, JsValue> {
    Ok(encode(&read::read_beside(given(files)?.0, &given(changes)?.settings()?)?))
}

/// Whether a later drop completes the files held.
#[wasm_bindgen(js_name = addsTo)]
pub fn adds_to(held: Ts<Files>, dropped: Ts<Files>) -> Result<bool, JsValue> {
    Ok(read::adds_to(&given(held)?.0, &given(dropped)?.0))
}

/// Opens a `.lsek` file.
#[wasm_bindgen(js_name = readWorkspace)]
pub fn read_workspace(name: String, bytes: Vec<u8>) -> Reply<Workspace> {
    reply(Workspace::read(&File { name, bytes })?)
}

/// The bytes of a `.lsek` file.
#[wasm_bindgen(js_name = writeWorkspace)]
pub fn write_workspace(workspace: Ts<Workspace>) -> Result<Vec<u8>, JsValue> {
    Ok(write::workspace(&given(workspace)?)?)
}
