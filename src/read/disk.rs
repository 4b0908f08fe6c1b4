//! Files and folders on disk.

use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use walkdir::WalkDir;

use super::file::File;
use crate::{Error, Result, base::limits};

/// The file at a path, or every file under it that is not hidden.
pub fn walk(path: &Path) -> Result<Vec<File>> {
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_visible)
    {
        let entry = entry.map_err(|error| {
            let cause = error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
            fault(error.path().unwrap_or(path), cause)
        })?;
        if !entry.file_type().is_dir() {
            files.push(file(entry.path())?);
        }
    }
    if files.is_empty() { Err(fault(path, "this folder holds no files")) } else { Ok(files) }
}

pub fn file(path: &Path) -> Result<File> {
    let name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let size = path.metadata().map_err(|cause| fault(path, cause))?.len();
    limits::check_file_size(&name, size)?;
    whole(&name, fs::File::open(path).map_err(|cause| fault(path, cause))?, size as usize)
}

/// A pipe does not tell its size, so reading stops just past the limit.
pub fn whole(name: &str, source: impl Read, expected: usize) -> Result<File> {
    let mut bytes = Vec::with_capacity(expected);
    let read = source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    limits::check_file_size(name, read.map_err(|cause| Error::in_file(name, cause))? as u64)?;
    Ok(File { name: name.into(), bytes })
}

pub fn fault(path: &Path, cause: impl ToString) -> Error {
    Error::in_file(&path.to_string_lossy(), cause)
}

/// The files at some paths, in that order.
pub fn walk_all(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(walk(path.as_ref())?);
    }
    Ok(files)
}
