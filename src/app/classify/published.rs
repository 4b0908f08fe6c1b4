//! Table II of the paper, for showing beside our own figures.

use crate::{kernel::Method, model::Estimate};

/// The table's columns: the names that each set goes by, and its number of graphs.
const DATASETS: [(&[&str], usize); 4] = [
    (&["MUTAG"], 188),
    (&["PROTEINS", "PROTEINS_full"], 1113),
    (&["DD", "D&D"], 1178),
    (&["PTC_MR", "PTC"], 344),
];

/// Accuracy and standard error in percent, in each column.
type Row = [Option<(f64, f64)>; 4];

const TABLE: [(Method, Row); 7] = [
    (Method::Wl, [Some((82.88, 0.57)), Some((73.52, 0.43)), Some((73.39, 0.36)), Some((58.26, 0.47))]),
    (Method::Jtqk, [Some((85.50, 0.55)), Some((72.86, 0.41)), Some((74.49, 0.32)), Some((58.50, 0.39))]),
    (Method::Sp, [Some((83.38, 0.81)), Some((75.10, 0.50)), Some((78.45, 0.26)), Some((55.52, 0.46))]),
    (Method::Gk, [Some((81.66, 2.11)), Some((71.67, 0.55)), Some((78.45, 0.26)), Some((52.26, 1.41))]),
    (Method::CoreSp, [Some((88.29, 1.55)), None, Some((77.30, 0.80)), Some((59.06, 0.93))]),
    (Method::Rw, [Some((80.77, 0.72)), Some((74.20, 0.40)), Some((71.70, 0.47)), Some((55.91, 0.37))]),
    (Method::Lsek, [Some((90.00, 1.66)), Some((76.34, 0.68)), Some((78.75, 0.57)), Some((63.26, 1.44))]),
];

/// The accuracy that the paper gives for a method on the set of this name and size, as a share of one.
pub fn published(dataset: &str, graphs: usize, method: Method) -> Option<Estimate> {
    let is_named = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(dataset));
    let column = DATASETS.iter().position(|&(names, size)| size == graphs && is_named(names))?;
    let (mean, std_error) = TABLE.iter().find(|row| row.0 == method)?.1[column]?;
    Some(Estimate { mean: mean / 100.0, std_error: std_error / 100.0 })
}
