//! A saved workspace: a zip of `workspace.json`, the user's files as they were given, and results.
//!
//! Format 2 added each dataset's name, guesses and results. Format 1 held the guesses among the settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{archive, file::File};
use crate::{Error, Result, base::SavedResult};

/// The newest format that can be read, and the one that is written.
pub const FORMAT: u64 = 2;
/// The ending of a workspace's file name.
pub const EXTENSION: &str = "lsek";
/// The member that describes the rest.
pub const INDEX: &str = "workspace.json";

/// The data, settings, selections and results of a page.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Workspace {
    /// The name and text of each setting and selection, as in a link.
    pub state: Vec<(String, String)>,
    /// At most one set of graphs and one table of prices.
    pub data: Vec<SavedDataset>,
}

/// One dataset of a workspace.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct SavedDataset {
    /// `graphs` or `prices`.
    #[cfg_attr(feature = "bindings", tsify(type = "'graphs' | 'prices'"))]
    pub kind: String,
    /// Its name in a link.
    pub id: String,
    /// The user's files; none for a sample.
    #[cfg_attr(feature = "bindings", tsify(type = "{ name: string; bytes: Uint8Array }[]"))]
    pub files: Vec<File>,
    /// What the user calls it.
    pub name: Option<String>,
    /// The setting and value of each guess that the readers made.
    pub guesses: Vec<(String, String)>,
    pub results: Vec<SavedResult>,
}

/// What `workspace.json` holds.
#[derive(Serialize, Deserialize)]
pub(crate) struct WorkspaceIndex {
    pub format: u64,
    pub state: BTreeMap<String, String>,
    pub data: Vec<IndexedDataset>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct IndexedDataset {
    pub kind: String,
    pub id: String,
    /// The files' names as given, which [`member`] turns into their paths in the zip.
    pub files: Vec<String>,
    pub name: Option<String>,
    #[serde(default)]
    pub guesses: BTreeMap<String, String>,
    /// The results' keys, in the order that [`result_member`] numbers them.
    #[serde(default)]
    pub results: Vec<String>,
}

/// Where a dataset's file lies in the zip. Users' names could clash, or lead out of the folder when unpacked.
pub(crate) fn member(kind: &str, index: usize) -> String {
    format!("{kind}/{}", index + 1)
}

pub(crate) fn result_member(kind: &str, index: usize) -> String {
    format!("{kind}/results/{}", index + 1)
}

impl Workspace {
    /// Opens a workspace of this or an earlier format.
    pub fn read(file: &File) -> Result<Self> {
        let fault =
            |cause: String| Error::in_file(&file.name, format!("this workspace cannot be opened: {cause}"));
        let mut members: BTreeMap<_, _> = archive::members(file)?.into_iter().collect();
        let mut take = |name: &str| members.remove(name).ok_or_else(|| fault(format!("it lacks {name}")));
        let index: serde_json::Value =
            serde_json::from_slice(&take(INDEX)?).map_err(|cause| fault(cause.to_string()))?;
        if let Some(format) = index["format"].as_u64().filter(|&format| format > FORMAT) {
            return Err(fault(format!(
                "it has format {format}, from a newer LSEK than this, which reads up to {FORMAT}"
            )));
        }
        let index = WorkspaceIndex::deserialize(index).map_err(|cause| fault(cause.to_string()))?;
        let mut data = Vec::new();
        for IndexedDataset { kind, id, files, name, guesses, results } in index.data {
            if !matches!(kind.as_str(), "graphs" | "prices") {
                return Err(fault("its data is neither graphs nor prices".into()));
            }
            let file = |(index, name)| Ok(File { name, bytes: take(&member(&kind, index))? });
            let files = files.into_iter().enumerate().map(file).collect::<Result<_>>()?;
            let result = |(index, key)| Ok(SavedResult { key, bytes: take(&result_member(&kind, index))? });
            let results = results.into_iter().enumerate().map(result).collect::<Result<_>>()?;
            data.push(SavedDataset {
                kind,
                id,
                files,
                name,
                guesses: guesses.into_iter().collect(),
                results,
            });
        }
        Ok(Self { state: index.state.into_iter().collect(), data })
    }

    /// The files of its graphs or of its prices; with no `kind`, of whichever was on view.
    pub fn files(self, kind: Option<&str>) -> Result<Vec<File>> {
        let shown = self.state.iter().find(|(name, _)| name == "data").map(|(_, id)| id);
        let is_wanted =
            |saved: &SavedDataset| kind.map_or(Some(&saved.id) == shown, |kind| saved.kind == kind);
        match self.data.into_iter().find(is_wanted) {
            Some(saved) if !saved.files.is_empty() => Ok(saved.files),
            Some(sample) => Err(Error::refused(format!(
                "this workspace names the page's sample \"{}\", and holds no files of it",
                sample.id
            ))),
            None => Err(Error::refused(format!("this workspace holds no {}", kind.unwrap_or("data")))),
        }
    }
}
