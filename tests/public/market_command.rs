//! `lsek market`, run on the bundled prices.

use std::process::{Command, Output};

use crate::sample;

fn market(options: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_lsek"))
        .arg("market")
        .arg(sample("nyse23.csv"))
        .args(options)
        .output()
        .unwrap()
}

#[test]
fn it_prints_the_curves_whatever_the_number_of_threads() {
    let (one, three) = (market(&["--threads", "1"]), market(&["--threads", "3"]));
    assert!(one.stdout == three.stdout);
    let text = String::from_utf8(one.stdout).unwrap();
    assert!(text.starts_with("date,edges,von_neumann,shock,triangle\n1985-02-11,"));
    assert!(text.contains("\n1987-10-19,220,3.08789"));
    assert!(String::from_utf8(one.stderr).unwrap().contains("threshold: 0.683"));
}

#[test]
fn a_threshold_alone_chooses_the_fixed_rule_and_shapes_name_their_columns() {
    let text = String::from_utf8(market(&["--threshold", "0", "--shapes", "wedge,star3"]).stdout).unwrap();
    assert!(text.starts_with("date,edges,von_neumann,shock,wedge,star3\n1985-02-11,253,"));
}

#[test]
fn timeline_prints_each_step_with_its_regime() {
    let contacts = crate::sample("contacts.zip").display().to_string();
    let table =
        crate::graph_commands::rows(&["timeline", &contacts, "--step", "1d", "--shapes", "triangle,star3"]);
    assert_eq!(table[0], ["time", "nodes", "edges", "von_neumann", "change", "regime", "triangle", "star3"]);
    assert_eq!(
        [30, 31].map(|row| [&table[row][0], &table[row][5]]),
        [["2024-01-30", "1"], ["2024-01-31", "2"]]
    );
    assert_eq!(table.len(), 91);
}
