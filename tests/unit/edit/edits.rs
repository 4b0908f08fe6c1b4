//! Edits, their text form, and rings.

use itertools::Itertools;
use lsek::{
    app::edit::{
        EditableGraph,
        edits::{EditList, MAX_STEPS},
        removable_rings,
    },
    graph::Graph,
};

use super::edit_list;

fn drawn(edits: &str) -> EditableGraph {
    let mut editable = EditableGraph::default();
    for edit in edit_list(edits).0 {
        assert!(editable.apply(&edit, 2), "{edit} was refused");
    }
    editable
}

#[test]
fn every_edit_round_trips_through_text() {
    let text = "copy,clear,add:1,add:2-1,ring:1,ring:1-2,ring:2-1-2,drop:3-4-5,join:1-7,cut:1-2,label:2-1";
    assert_eq!(format!("copy,{}", edit_list(text).0.iter().join(",")), text);
}

#[test]
fn other_text_is_refused() {
    let too_long = format!("copy{}", ",add:1".repeat(MAX_STEPS + 1));
    let steps =
        ["", "drop", "drop:", "drop:0", "cut:1", "add:1-2-3", "ring:1-2-3-4", "clear:1", "add:4294967296"];
    for text in
        steps.map(|step| format!("copy,{step}")).into_iter().chain(["".into(), "add:1".into(), too_long])
    {
        assert!(text.parse::<EditList>().is_err(), "{text} was accepted");
    }
}

#[test]
fn nodes_keep_their_ids_when_others_go() {
    let editable = drawn("copy,add:1,add:1-1,add:1-2,add:2-3,drop:2,join:1-4,label:2-3,cut:4-3,add:1-3");
    assert_eq!(editable.ids(), [0, 2, 3, 4]);
    assert_eq!(editable.graph(), Graph::new(vec![0, 1, 1, 0], &[(0, 2), (1, 3)]));
}

#[test]
fn an_edit_that_names_what_is_absent_changes_nothing() {
    let before = drawn("copy,add:1,add:1-1,add:1-2");
    for edit in
        edit_list("copy,drop:1-9,cut:1-3,join:2-2,join:1-9,add:3,add:1-9,label:3-1,ring:1-1-3,ring:1-9").0
    {
        let mut editable = before.clone();
        assert!(!editable.apply(&edit, 2), "{edit} was made");
        assert_eq!(editable, before);
    }
}

#[test]
fn a_ring_goes_with_its_own_nodes_and_side_chains() {
    let removed =
        |edits: &str| removable_rings(&drawn(edits).graph()).into_iter().map(|ring| ring.removed).sorted();
    // Naphthalene with a chain of two: the shared edge stays.
    let fused = removed("copy,ring:1,ring:1-1-2,add:2-8,add:2-11");
    assert_eq!(fused.collect_vec(), [vec![2, 3, 4, 5], vec![6, 7, 8, 9, 10, 11]]);
    // Biphenyl, and a last ring, whose chain stays.
    assert_eq!(removed("copy,ring:1,ring:1-1").collect_vec(), [(0..6).collect_vec(), (6..12).collect_vec()]);
    assert_eq!(removed("copy,ring:1,add:2-1").collect_vec(), [(0..6).collect_vec()]);
    assert_eq!(removed("copy,add:1,add:1-1,add:1-2").count(), 0);
}
