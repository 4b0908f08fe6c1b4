//! A copy's kernel PCA coordinates, and what the editor shows of it.

use std::rc::Rc;

use approx::assert_abs_diff_eq;
use lsek::{
    app::{
        Session, Settings,
        edit::{Editor, EditorView, Tool, ToolState},
    },
    exec::Executor,
    graph::{Dataset, Graph},
    plot::{Drawing, View},
};
use pollster::block_on;
use rand::seq::IndexedRandom;

use super::{common, edit_list, some_molecules};

fn show(editor: &Editor, edits: &str, tool: ToolState) -> lsek::Result<EditorView> {
    block_on(editor.show(&Executor::default(), &Settings::default(), 0, &edit_list(edits), tool, None))
}

const REMOVING: ToolState = ToolState { tool: Tool::Remove, label: 0, from: None };

#[test]
fn an_unedited_copy_has_the_coordinates_of_its_original() {
    let session = some_molecules();
    let executor = Executor::default();
    let editor = Editor::new(Rc::clone(&session));
    let methods =
        ["lsek", "lsek-context", "counts", "wl", "wl-oa", "sp", "core-sp", "rw", "gk", "jtqk", "labels"];
    let others =
        [("context", "1"), ("context", "2"), ("kernel", "poly"), ("kernel", "sigmoid"), ("landmarks", "30")];
    for change in methods.map(|method| ("method", method)).into_iter().chain(others) {
        let settings = common::settings(&[change]);
        let kpca = block_on(session.kpca(&executor, &settings)).unwrap();
        for index in [40, 17, 0, 40] {
            let trail =
                block_on(editor.trail(&executor, &settings, index, &edit_list("copy,add:1-1"))).unwrap();
            assert_ne!(trail[0], trail[1], "{change:?}");
            assert_abs_diff_eq!(trail[0][..], kpca.points[index][..], epsilon = 1e-9);
        }
    }
}

#[test]
fn a_graph_drawn_from_scratch_has_the_coordinates_of_an_equal_graph() {
    let session = some_molecules();
    let executor = Executor::default();
    let graph = &session.dataset().graphs[5];
    let settings = common::settings(&[("context", "2")]);
    let nodes = graph.labels().iter().map(|label| format!(",add:{}", label + 1));
    let edges = graph.edges().map(|(a, b)| format!(",join:{}-{}", b + 1, a + 1));
    let edits = edit_list(&format!("copy,clear{}", nodes.chain(edges).collect::<String>()));
    let trail = block_on(Editor::new(Rc::clone(&session)).trail(&executor, &settings, 0, &edits)).unwrap();
    let kpca = block_on(session.kpca(&executor, &settings)).unwrap();
    assert_abs_diff_eq!(trail[trail.len() - 1][..], kpca.points[5][..], epsilon = 1e-9);
}

#[test]
fn every_action_of_every_tool_can_be_applied_and_drawn() {
    let session = some_molecules();
    let mut rng = common::rng(6);
    let editor = Editor::new(Rc::clone(&session));
    let mut edits = "copy".to_owned();
    let mut from = None;
    for turn in 0..80 {
        let tools = [Tool::Remove, Tool::Remove, Tool::Node, Tool::Ring, Tool::Link, Tool::Label];
        let tool = if from.is_some() { Tool::Link } else { *tools.choose(&mut rng).unwrap() };
        let edited = show(&editor, &edits, ToolState { tool, label: turn % 3, from }).unwrap();
        assert_eq!(edited.remark, "");
        let drawing = Drawing::of(&*edited.shown.figure.open().unwrap(), &View::default());
        assert_eq!(drawing.hits.len(), edited.actions.len());
        let Some(action) = edited.actions.choose(&mut rng).or(edited.elsewhere.as_ref()) else { continue };
        from = action.from;
        edits.extend(action.edit.iter().map(|edit| format!(",{edit}")));
    }
    // The same link opened afresh, and after an undo, gives the same drawing.
    let kept = format!("{:?}", show(&editor, &edits, REMOVING));
    assert_eq!(format!("{:?}", show(&Editor::new(session), &edits, REMOVING)), kept);
    show(&editor, "copy,clear", REMOVING).unwrap();
    assert_eq!(format!("{:?}", show(&editor, &edits, REMOVING)), kept);
}

#[test]
fn a_huge_graph_is_refused_but_can_be_cleared() {
    let huge = Dataset::from_graphs(vec![Graph::new(vec![0; 60_000], &[])]);
    let editor = Editor::new(Rc::new(Session::new(huge)));
    assert_eq!(show(&editor, "copy,clear,ring:1", REMOVING).unwrap().shown.about.size, "6 nodes, 6 edges");
    assert!(show(&editor, "copy", REMOVING).unwrap_err().to_string().contains("too large to edit"));
}
