//! A workspace as one file, which [`Workspace::read`] opens.

use std::io::{Cursor, Write};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use crate::{
    Error, Result,
    base::limits,
    read::workspace::{FORMAT, INDEX, IndexedDataset, Saved, Workspace, WorkspaceIndex, member},
};

/// The bytes of a `.lsek` file. One that would be too large to open again is refused.
pub fn workspace(workspace: &Workspace) -> Result<Vec<u8>> {
    let listed = |saved: &Saved| IndexedDataset {
        kind: saved.kind.clone(),
        id: saved.id.clone(),
        files: saved.files.iter().map(|file| file.name.clone()).collect(),
    };
    let state = workspace.state.iter().cloned().collect();
    let index = WorkspaceIndex { format: FORMAT, state, data: workspace.data.iter().map(listed).collect() };
    let index = serde_json::to_vec_pretty(&index).map_err(Error::refused)?;
    let sizes = workspace.data.iter().flat_map(|saved| &saved.files).map(|file| file.bytes.len() as u64);
    limits::check_file_size("the workspace", sizes.sum::<u64>() + index.len() as u64)?;
    zipped(&index, &workspace.data).map_err(Error::refused)
}

fn zipped(index: &[u8], data: &[Saved]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let quickly = SimpleFileOptions::default().compression_level(Some(2));
    zip.start_file(INDEX, quickly)?;
    zip.write_all(index)?;
    for saved in data {
        for (place, file) in saved.files.iter().enumerate() {
            zip.start_file(member(&saved.kind, place), quickly)?;
            zip.write_all(&file.bytes)?;
        }
    }
    Ok(zip.finish()?.into_inner())
}
