//! Layouts, judged by measuring the drawings.

#[path = "../common/mod.rs"]
mod common;
mod editing;
mod measure;
mod molecules;
mod networks;
