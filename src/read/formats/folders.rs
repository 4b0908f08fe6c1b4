//! The names of a graph's file and folder, as attributes that may be its class or its name.

use itertools::Itertools;

use super::{guess::is_split, raw::RawDataset};
use crate::{Result, base::Guess, read::choice::invalid_setting};

/// By default the folder is the innermost that groups files, as `ill` does in `ill/patient1/edges.csv`.
pub(super) fn describe(raw: &mut RawDataset, level: Option<u32>) -> Result<()> {
    let files = raw.graphs.iter().map(|graph| graph.file).dedup_by(|a, b| a.name == b.name).collect_vec();
    let names = |level: u32| files.iter().map(move |file| folder_at(file.folder(), level));
    let depth = files.iter().map(|file| file.folder().split('/').count()).max().unwrap_or(0) as u32;
    let levels = (1..=depth.min(20)).filter(|&level| !names(level).all_equal()).collect_vec();
    let groups = |&level: &u32| !names(level).all_unique() && !names(level).all(is_split);
    let grouping = levels.iter().copied().filter(groups).collect_vec();
    if let Some(level) = level.filter(|level| !levels.contains(level)) {
        let expected = format!("auto, or a level at which the folders differ ({})", levels.iter().join(", "));
        return Err(invalid_setting(
            "folder-level",
            level,
            if levels.is_empty() { "auto: there is one folder" } else { &expected },
        ));
    }
    let chosen = level.or(grouping.first().or(levels.first()).copied());
    if let Some(chosen) = chosen.filter(|_| levels.len() > 1) {
        raw.notes.guess(Guess::new("folder-level", chosen, &levels));
        if level.is_none() && grouping.len() > 1 {
            raw.notes.warn("levels of folders that could be the class", grouping.iter().join("; "));
        }
    }
    if files.len() < 2 {
        return Ok(());
    }
    for (index, graph) in raw.graphs.iter().enumerate() {
        let mut set = |name, value| raw.graph_attributes.set(name, index, 0, value);
        set("file", graph.file.stem());
        if let Some(level) = chosen {
            set("folder", folder_at(graph.file.folder(), level));
        }
        if chosen > Some(1) && levels[0] == 1 && !grouping.contains(&1) {
            set("subfolder", folder_at(graph.file.folder(), 1));
        }
    }
    Ok(())
}

fn folder_at(path: &str, level: u32) -> &str {
    path.rsplit('/').nth(level as usize - 1).unwrap_or_default()
}
