//! The library and the command line, used as their users use them.

mod cases;
mod classify_commands;
mod estimators;
mod graph_commands;
mod market_command;
mod motifs_command;
mod regress_commands;
mod workspaces;

use std::path::{Path, PathBuf};

/// The path of a bundled sample.
fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("www/samples").join(name)
}
