//! Editing a copy of a graph, to see how its counts and its kernel PCA coordinates change.

pub mod draft;
mod editable;
mod editor;
mod history;
mod rings;
mod tools;

pub use editor::{Edited, Editor};
pub use tools::ToolState;
#[cfg(test)]
pub use {editable::EditableGraph, rings::removable_rings, tools::Tool};
