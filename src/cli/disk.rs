//! The files that the command line names.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use itertools::Itertools;

pub use crate::read::disk::fault;
use crate::{
    app::Settings,
    read::{
        File,
        disk::{file, walk, whole},
        workspace::{self, Workspace},
    },
};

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

pub fn is_workspace(path: &Path) -> bool {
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

/// The one file at a path.
pub fn one_file(path: &Path) -> crate::Result<File> {
    files(&[path.into()])?.into_iter().exactly_one().map_err(|_| fault(path, "this must be one file"))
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
