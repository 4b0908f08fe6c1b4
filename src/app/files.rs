//! What the page asks about the user's files, besides reading them.

use flate2::Crc;
use indexmap::IndexMap;
use serde::Serialize;

use super::Settings;
use crate::{
    Error, Result,
    base::{Guess, format::counted},
    read::{self, Data, File},
};

/// A longer list would not fit in a link, so it becomes one entry.
const MAX_LISTED: usize = 200;

/// A file, or a folder with all that it holds, as a link lists it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct FileDigest {
    /// A folder's name ends in `/`.
    pub name: String,
    /// The CRC-32 of its contents, in eight hexadecimal digits. Links hold it, so it must never change.
    pub digest: String,
}

/// An entry for each file and outermost folder, in the order given.
pub fn digests(files: &[File]) -> Vec<FileDigest> {
    let mut entries: IndexMap<String, Vec<(&str, &[u8])>> = IndexMap::new();
    for File { name, bytes } in files {
        let (outer, inner) = name.split_at(name.find('/').map_or(name.len(), |slash| slash + 1));
        entries.entry(outer.into()).or_default().push((inner, bytes));
    }
    if entries.len() > MAX_LISTED {
        let all = files.iter().map(|file| (file.name.as_str(), file.bytes.as_slice())).collect();
        entries = IndexMap::from([(counted(files.len(), "file"), all)]);
    } else {
        // The order within a folder is the disk's, and does not affect how it is read.
        entries.values_mut().for_each(|members| members.sort_unstable());
    }
    entries.into_iter().map(|(name, members)| FileDigest { name, digest: digest(&members) }).collect()
}

fn digest(members: &[(&str, &[u8])]) -> String {
    let mut crc = Crc::new();
    for (path, bytes) in members {
        crc.update(path.as_bytes());
        crc.update(bytes);
    }
    format!("{:08x}", crc.sum())
}

/// Keeps only the reading choices that differ from what the readers would guess.
pub fn needed_choices(files: &[File], mut choices: Vec<(String, String)>) -> Result<Vec<(String, String)>> {
    let mut needed: Vec<(String, String)> = Vec::new();
    // Each choice can change the other guesses, so the files are read again until none is added.
    while !choices.is_empty() {
        let options = Settings::with(needed.iter().map(|(name, text)| (&**name, &**text)))?.read_options();
        let outcome = read::read(files.to_vec(), &options);
        let is_needed = |(name, text): &mut (String, String)| match &outcome {
            Ok(data) => !guesses(data).iter().any(|guess| guess.setting == *name && guess.value == *text),
            Err(Error::Undecided { setting, .. }) => setting == name,
            Err(_) => true,
        };
        let before = needed.len();
        needed.extend(choices.extract_if(.., is_needed));
        if needed.len() == before {
            // If reading still fails, keep the rest: a question such as `density` may be settled by a differently named
            // choice.
            needed.extend(choices.drain(..).filter(|_| outcome.is_err()));
        }
    }
    Ok(needed)
}

fn guesses(data: &Data) -> &[Guess] {
    match data {
        Data::Graphs(dataset) => &dataset.guesses,
        Data::Prices(table) => &table.guesses,
    }
}
