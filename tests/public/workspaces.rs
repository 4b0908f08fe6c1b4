//! Saved workspaces on the command line.

use std::process::Command;

/// Saved by the page, and never to be rewritten: later releases must still open it.
const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/public/format-1.lsek");

#[test]
fn the_command_line_opens_format_1_with_its_settings_under_any_options() {
    let info = |options: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_lsek")).args(["info", FORMAT_1]).args(options).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(info(&[]).contains("class sizes,0: 2; toxic (1): 1\n"), "{}", info(&[]));
    assert!(info(&["--class-names", "0=safe"]).contains("class sizes,safe (0): 2; 1: 1\n"));
}
