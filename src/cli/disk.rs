//! The files that the command line names.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::{
    Error,
    base::limits,
    read::{
        File,
        workspace::{self, Workspace},
    },
    settings::Settings,
};
use walkdir::WalkDir;

/// Whether a path stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The settings of the first workspace at these paths, if there is one.
pub fn saved_settings(paths: &[PathBuf]) -> crate::Result<Vec<(String, String)>> {
    match paths.iter().find(|path| is_workspace(path)) {
        Some(path) => {
            // The state also holds the page's selections.
            let (mut state, specs) = (Workspace::read(&file(path)?)?.state, Settings::specs());
            state.retain(|(name, _)| specs.iter().any(|spec| spec.name == name));
            Ok(state)
        }
        None => Ok(Vec::new()),
    }
}

fn is_workspace(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(workspace::EXTENSION))
}

/// The files at these paths, or those of one kind that a workspace holds.
pub fn data_files(paths: &[PathBuf], kind: Option<&str>) -> crate::Result<Vec<File>> {
    match paths {
        [path] if is_workspace(path) => Workspace::read(&file(path)?)?.files(kind),
        _ => files(paths),
    }
}

/// The files at these paths, with every file under those that are folders.
pub fn files(paths: &[PathBuf]) -> crate::Result<Vec<File>> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(if is_standard(path) {
            vec![whole("stdin", io::stdin().lock(), 0)?]
        } else {
            walk(path)?
        });
    }
    Ok(files)
}

fn walk(path: &Path) -> crate::Result<Vec<File>> {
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

fn file(path: &Path) -> crate::Result<File> {
    let name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let size = path.metadata().map_err(|cause| fault(path, cause))?.len();
    limits::check_file_size(&name, size)?;
    whole(&name, fs::File::open(path).map_err(|cause| fault(path, cause))?, size as usize)
}

/// A pipe does not tell its size, so reading stops just past the limit.
fn whole(name: &str, source: impl Read, expected: usize) -> crate::Result<File> {
    let mut bytes = Vec::with_capacity(expected);
    let read = source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    limits::check_file_size(name, read.map_err(|cause| Error::in_file(name, cause))? as u64)?;
    Ok(File { name: name.into(), bytes })
}

/// Refuses a file that has no folder to go in, so that a slip in its path does not cost a whole run.
pub fn check_destination(path: &Path) -> crate::Result<()> {
    match path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        Some(folder) if !folder.is_dir() => {
            Err(fault(path, format!("there is no folder {}", folder.display())))
        }
        _ => Ok(()),
    }
}

pub fn create(path: &Path) -> crate::Result<fs::File> {
    fs::File::create(path).map_err(|cause| fault(path, cause))
}

pub fn fault(path: &Path, cause: impl ToString) -> Error {
    Error::in_file(&path.to_string_lossy(), cause)
}
