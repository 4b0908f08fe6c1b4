//! The reader module's bindings. It runs in a worker that can be thrown away with its memory.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Changes, Reply, given, reply};
use crate::{
    base::packed::encode,
    read::{self, Data, File, workspace::Workspace},
    settings::Settings,
    write,
};

/// Files that belong together.
#[derive(Deserialize, Tsify)]
pub struct Files(#[tsify(type = "{ name: string; bytes: Uint8Array }[]")] Vec<File>);

/// Reads files of any format, and packs what they hold for `holdPacked`.
#[wasm_bindgen(js_name = readFiles)]
pub fn read_files(files: Ts<Files>, changes: Ts<Changes>) -> Result<Vec<u8>, JsValue> {
    Ok(encode(&read::read(given(files)?.0, &given(changes)?.settings()?.read_options())?))
}

/// Reads a set of graphs under the default settings, and packs it for `holdSample`.
#[wasm_bindgen(js_name = readSample)]
pub fn read_sample(name: String, bytes: Vec<u8>) -> Result<Vec<u8>, JsValue> {
    match read::read(vec![File { name, bytes }], &Settings::default().read_options())? {
        Data::Graphs(dataset) => Ok(encode(&dataset)),
        Data::Prices(_) => Err("the sample holds no graphs".into()),
    }
}

/// As `readFiles`, for new graphs that may lack the columns which the settings name.
#[wasm_bindgen(js_name = readBeside)]
pub fn read_beside(files: Ts<Files>, changes: Ts<Changes>) -> Result<Vec<u8>, JsValue> {
    Ok(encode(&read::read_beside(given(files)?.0, &given(changes)?.settings()?.read_options())?))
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
