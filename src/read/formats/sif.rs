//! Cytoscape's SIF: on each line a node, a kind of interaction, and the nodes that it is linked to.

use super::raw::{Fault, IGNORED_ON_EDGES, RawDataset};
use crate::{
    Error, Result,
    read::{
        file::File,
        text::{lines, quoted},
    },
};

pub(super) fn read<'a>(file: &'a File, raw: &mut RawDataset<'a>) -> Result<()> {
    let text = file.text();
    // Names may hold spaces only in a file that has tabs.
    let separator = if text.contains('\t') { '\t' } else { ' ' };
    let graph = raw.begin(file).map_err(|cause| Error::in_file(&file.name, cause))?;
    raw.notes.note(IGNORED_ON_EDGES, "interaction");
    for (line, text) in lines(&text) {
        let mut add = || -> Fault {
            let mut words = text.split(separator).map(str::trim).filter(|word| !word.is_empty());
            let Some(source) = words.next() else { return Ok(()) };
            let source = raw.node(graph, source)?;
            if words.clone().count() == 1 {
                return Err(format!(
                    "expected a node, an interaction and a node, but found {}",
                    quoted(text)
                ));
            }
            words.skip(1).try_for_each(|target| {
                let target = raw.node(graph, target)?;
                raw.add_edge(graph, source, target)
            })
        };
        add().map_err(|cause| Error::at_line(&file.name, line, cause))?;
    }
    Ok(())
}
