//! The indicator file.

use super::rows;
use crate::{
    Error, Result,
    read::{file::File, size::SetSize},
};

/// Where the indicator file puts each node.
pub(super) struct TuNodes {
    /// Each node's graph and its number within it, both from 0.
    pub places: Vec<(u32, u32)>,
    /// Each graph's number of nodes.
    pub sizes: Vec<u32>,
}

impl TuNodes {
    pub fn read(file: &File) -> Result<Self> {
        let mut nodes = Self { places: Vec::new(), sizes: Vec::new() };
        rows::each(file, "a graph's number", |[graph], _| {
            if graph as usize >= nodes.sizes.len() || nodes.places.len().is_multiple_of(1 << 16) {
                SetSize { graphs: graph as usize, nodes: nodes.places.len(), edges: 0 }.check(&file.name)?;
                nodes.sizes.resize(nodes.sizes.len().max(graph as usize + 1), 0);
            }
            nodes.places.push((graph, nodes.sizes[graph as usize]));
            nodes.sizes[graph as usize] += 1;
            Ok(())
        })?;
        // The format counts graphs from 1, but a file that counts from 0 can mean only one thing.
        match nodes.sizes.first() {
            None => return Err(Error::in_file(&file.name, "it is empty")),
            Some(0) => {
                nodes.sizes.remove(0);
                nodes.places.iter_mut().for_each(|(graph, _)| *graph -= 1);
            }
            Some(_) => {}
        }
        SetSize { graphs: nodes.sizes.len(), nodes: nodes.places.len(), edges: 0 }.check(&file.name)?;
        Ok(nodes)
    }
}
