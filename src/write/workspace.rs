//! A workspace as one file, which [`Workspace::read`] opens.

use std::io::{Cursor, Write};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use crate::{
    Error, Result,
    base::limits,
    read::workspace::{
        FORMAT, INDEX, IndexedDataset, SavedDataset, Workspace, WorkspaceIndex, member, result_member,
    },
};

/// The bytes of a `.lsek` file. One that would be too large to open again is refused.
pub fn workspace(workspace: &Workspace) -> Result<Vec<u8>> {
    let listed = |saved: &SavedDataset| IndexedDataset {
        kind: saved.kind.clone(),
        id: saved.id.clone(),
        files: saved.files.iter().map(|file| file.name.clone()).collect(),
        name: saved.name.clone(),
        guesses: saved.guesses.iter().cloned().collect(),
        results: saved.results.iter().map(|result| result.key.clone()).collect(),
    };
    let state = workspace.state.iter().cloned().collect();
    let index = WorkspaceIndex { format: FORMAT, state, data: workspace.data.iter().map(listed).collect() };
    let index = serde_json::to_vec_pretty(&index).map_err(Error::refused)?;
    let sizes = workspace.data.iter().flat_map(members).map(|(_, bytes)| bytes.len() as u64);
    limits::check_file_size("the workspace", sizes.sum::<u64>() + index.len() as u64)?;
    zipped(&index, &workspace.data).map_err(Error::refused)
}

/// The path in the zip and the bytes of each of a dataset's files and results.
fn members(saved: &SavedDataset) -> impl Iterator<Item = (String, &[u8])> {
    let files =
        saved.files.iter().enumerate().map(|(index, file)| (member(&saved.kind, index), &*file.bytes));
    let results = saved.results.iter().enumerate();
    files.chain(results.map(|(index, result)| (result_member(&saved.kind, index), &*result.bytes)))
}

fn zipped(index: &[u8], data: &[SavedDataset]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let quickly = SimpleFileOptions::default().compression_level(Some(2));
    zip.start_file(INDEX, quickly)?;
    zip.write_all(index)?;
    for (path, bytes) in data.iter().flat_map(members) {
        zip.start_file(path, quickly)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
