//! Finishes a network whose edges have times, and cuts it into snapshots if that is asked for.

use itertools::Itertools;

use super::choice::invalid_setting;
use crate::{
    Result,
    base::{Guess, Note},
    graph::{Dataset, Record},
    settings::Reading,
    timeline::Snapshots,
};

/// Gives the timed edges the labels and names of the set's one network, and drops those that it lacks.
pub(super) fn attach_network(set: &mut Dataset) {
    let Some(Ok(timed)) = set.timed.as_deref_mut() else { return };
    let network = &set.graphs[0];
    timed.edges.retain(|edge| network.has_edge(edge.ends.0, edge.ends.1));
    if timed.times().all_equal() {
        set.notes.push(Note::new("times", "all the same, so this is one network"));
        set.timed = None;
    } else {
        (timed.network, timed.node_names) = (network.clone(), set.records[0].node_names.clone());
    }
}

/// Replaces the network by its snapshots, each named by its time.
pub(super) fn cut_into_snapshots(set: &mut Dataset, reading: &Reading) -> Result<()> {
    let Some(step) = &reading.snapshots else { return Ok(()) };
    if set.timed.is_none() {
        return Err(invalid_setting("snapshots", step, "auto, since these edges have no times"));
    }
    let Snapshots { times, graphs, nodes, node_names, .. } = Snapshots::of(set, Some(step))?;
    let record = |((time, nodes), number): ((_, Vec<u32>), _)| Record {
        number,
        name: Some(format!("{time}")),
        node_names: nodes.iter().filter_map(|&node| node_names.get(node as usize).cloned()).collect(),
        ..Record::default()
    };
    // A step with no edge has no nodes, and so nothing to draw or compare.
    let records = times.into_iter().zip(nodes).zip(1..).map(record);
    (set.graphs, set.records) =
        graphs.into_iter().zip(records).filter(|(graph, _)| graph.node_count() > 0).unzip();
    set.columns.clear();
    set.attribute_names.clear();
    set.guesses.push(Guess::new("snapshots", step, ["auto", step]));
    Ok(())
}
