//! Where a copy's nodes are drawn once the user has dragged some.

use std::rc::Rc;

use itertools::Itertools;

use super::{edits::Edit, history::Version};

/// The positions in the last version. From the first drag on, the drawing is the user's: nodes stay where they
/// are, and new ones keep their place beside the node that they are attached to.
pub(super) fn positions(versions: &[Rc<Version>], edits: &[Edit]) -> Vec<[f32; 2]> {
    let mut positions = versions[0].positions.clone();
    let mut is_dragged = false;
    for ((before, now), edit) in versions.iter().tuple_windows().zip(edits) {
        is_dragged =
            (now.was_applied && matches!(edit, Edit::Move { .. })) || (is_dragged && *edit != Edit::Clear);
        if !is_dragged {
            positions.clone_from(&now.positions);
            continue;
        }
        let former = |node: u32| Some(positions[before.ids.binary_search(&now.ids[node as usize]).ok()?]);
        // New nodes are numbered last, so they are the later ends of their edges.
        let attachment = now.graph.edges().find_map(|(old, new)| {
            let ([x, y], laid_out) =
                (former(old).filter(|_| former(new).is_none())?, now.positions[old as usize]);
            Some([x - laid_out[0], y - laid_out[1]])
        });
        let [right, down] = attachment.unwrap_or_default();
        let place = |(node, &[x, y]): (u32, &[f32; 2])| match *edit {
            Edit::Move { node: id, hundredths } if id == now.ids[node as usize] => {
                hundredths.map(|length| length as f32 / 100.0)
            }
            _ => former(node).unwrap_or([x + right, y + down]),
        };
        positions = now.graph.nodes().zip(&now.positions).map(place).collect();
    }
    positions
}
