//! Editing a copy of a graph, to see how its counts and its kernel PCA coordinates change.

mod editable;
mod editor;
pub mod edits;
mod history;
mod inherit;
mod moves;
mod new_graphs;
mod rings;
mod tools;

pub use editor::{Editor, EditorView};
pub use tools::ToolState;
#[cfg(test)]
pub use {editable::EditableGraph, rings::removable_rings, tools::Tool};
