//! The reader module's bindings. It runs in a worker that can be thrown away with its memory.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Changes, Reply, given, reply};
use crate::{
    app::{
        Settings,
        classify::SavedModel,
        files::{FileDigest, digests, needed_choices},
        sample,
    },
    base::packed::{decode, encode},
    read::{self, File, FoldTable, TrainingFormat, workspace::Workspace},
    write,
};

/// Files that belong together.
#[derive(Deserialize, Tsify)]
pub struct FileBytes(#[tsify(type = "{ name: string; bytes: Uint8Array }[]")] Vec<File>);

/// Reads files of any format, and packs what they hold for `openPacked`.
#[wasm_bindgen(js_name = readFiles)]
pub fn read_files(files: Ts<FileBytes>, changes: Ts<Changes>) -> Result<Vec<u8>, JsValue> {
    Ok(encode(&read::read(given(files)?.0, &given(changes)?.settings()?.read_options())?))
}

/// Reads a sample under the default settings, and packs it for `openSample`.
#[wasm_bindgen(js_name = packSample)]
pub fn pack_sample(name: String, bytes: Vec<u8>) -> Result<Vec<u8>, JsValue> {
    Ok(sample::pack(read::read(vec![File { name, bytes }], &Settings::default().read_options())?)?)
}

/// As `readFiles`, for new graphs that must be read as a training set was.
#[wasm_bindgen(js_name = readBeside)]
pub fn read_beside(
    files: Ts<FileBytes>,
    changes: Ts<Changes>,
    training: Ts<TrainingFormat>,
) -> Result<Vec<u8>, JsValue> {
    Ok(encode(&read::read_beside(
        given(files)?.0,
        &given(changes)?.settings()?.read_options(),
        &given(training)?,
    )?))
}

/// Whether a later drop completes the files held.
#[wasm_bindgen(js_name = addsTo)]
pub fn adds_to(held: Ts<FileBytes>, dropped: Ts<FileBytes>) -> Result<bool, JsValue> {
    Ok(read::adds_to(&given(held)?.0, &given(dropped)?.0))
}

/// Whether files make sense only beside others, as a table of nodes, classes or sectors does.
#[wasm_bindgen(js_name = needsOtherFiles)]
pub fn needs_other_files(files: Ts<FileBytes>) -> Result<bool, JsValue> {
    Ok(read::needs_other_files(&given(files)?.0))
}

#[derive(Serialize, Tsify)]
pub struct FileDigests(Vec<FileDigest>);

/// The files as a link lists them.
#[wasm_bindgen(js_name = digestFiles)]
pub fn digest_files(files: Ts<FileBytes>) -> Reply<FileDigests> {
    reply(FileDigests(digests(&given(files)?.0)))
}

#[derive(Serialize, Tsify)]
pub struct SettingPairs(Vec<(String, String)>);

/// Those of some reading choices that the readers would not have guessed anyway.
#[wasm_bindgen(js_name = neededChoices)]
pub fn find_needed_choices(files: Ts<FileBytes>, choices: Ts<Changes>) -> Reply<SettingPairs> {
    reply(SettingPairs(needed_choices(&given(files)?.0, given(choices)?.0.into_iter().collect())?))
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

/// Reads a table of folds, and packs it for `addFolds`.
#[wasm_bindgen(js_name = readFolds)]
pub fn read_folds(name: String, bytes: Vec<u8>) -> Result<Vec<u8>, JsValue> {
    Ok(encode(&FoldTable::read(&File { name, bytes })?))
}

/// A saved model, packed for `predict`.
#[derive(Serialize, Tsify)]
pub struct PackedModel {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    bytes: Vec<u8>,
    /// What `readBeside` needs to read new graphs for it.
    format: TrainingFormat,
}

#[wasm_bindgen(js_name = readModel)]
pub fn read_model(name: String, bytes: Vec<u8>) -> Reply<PackedModel> {
    let model = SavedModel::read(&File { name, bytes })?;
    reply(PackedModel { bytes: encode(&model), format: model.reading })
}

/// The bytes of a model's file, from what `packModel` gave.
#[wasm_bindgen(js_name = writeModel)]
pub fn write_model(packed: &[u8]) -> Result<Vec<u8>, JsValue> {
    Ok(decode::<SavedModel>(packed)?.to_bytes()?)
}
