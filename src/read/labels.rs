//! Node labels that are computed: degrees, atom types, and numbers in bins.

use itertools::Itertools;

use super::{
    choice::{ATOM_TYPE, DEGREE, ELEMENT, NONE, invalid_setting},
    node_numbers::NodeNumbers,
    numeric,
    terms::{self, relabel},
};
use crate::{
    Result,
    base::Guess,
    graph::{Category, Dataset, Graph},
    settings::Reading,
};

/// The default number of bins when one of a TU set's numeric attributes is the label.
const DEFAULT_BINS: u32 = 4;
/// Bins are offered for a numeric label with more values than this.
const FEW_VALUES: usize = 8;

/// Cuts a numeric label into bins, if the settings ask for that or the label is one of a TU set's attributes.
pub(super) fn bin(set: &mut Dataset, reading: &Reading, numbers: &NodeNumbers) -> Result<()> {
    let source = set.guessed("label").unwrap_or(NONE).to_owned();
    let declared = numbers.declared(&source);
    let default_bins = if declared.is_some() { DEFAULT_BINS } else { 0 };
    let bins = reading.label_bins.unwrap_or(default_bins);
    let is_binned = bins > 0 || reading.label_cuts.is_some();
    let is_column = ![DEGREE, NONE].contains(&source.as_str());
    let of_labels: Option<Vec<f64>> =
        set.labels.iter().map(|label| numeric::finite(&label.name).filter(|_| is_column)).collect();
    let is_measured = declared.is_some()
        || of_labels.iter().flatten().any(|value| value.fract() != 0.0) && set.labels.len() > FEW_VALUES;
    if is_measured || is_binned {
        set.guesses.push(Guess::new("label-bins", bins, [0, 2, 3, 4, 6, 8]));
    }
    if !is_binned && declared.is_none() {
        return Ok(());
    }
    let at_nodes = |values: Vec<f64>| {
        set.graphs.iter().flat_map(Graph::labels).map(|&label| values[label as usize]).collect()
    };
    let values: Vec<f64> = declared.or_else(|| of_labels.map(at_nodes)).ok_or_else(|| {
        let reason = "since the label is not an attribute with a number at every node";
        match &reading.label_cuts {
            Some(text) => invalid_setting("label-cuts", text, format!("auto, {reason}")),
            None => invalid_setting("label-bins", bins, format!("0, {reason}")),
        }
    })?;
    if !is_binned {
        label_by_name(set, &values.iter().map(f64::to_string).collect_vec());
        return Ok(());
    }
    let cuts = match &reading.label_cuts {
        Some(text) => numeric::list(text)
            .ok_or_else(|| invalid_setting("label-cuts", text, "numbers separated by commas"))?,
        None => quantile_cuts(&values, bins),
    };
    let cuts = cuts.into_iter().sorted_by(f64::total_cmp).dedup().collect_vec();
    let name = |bin: usize| match (bin.checked_sub(1).map(|before| cuts[before]), cuts.get(bin)) {
        (Some(from), Some(to)) => format!("{from} to {to}"),
        (Some(from), None) => format!("{from} or more"),
        (None, to) => format!("below {}", to.expect("there is a cut")),
    };
    set.labels = (0..=cuts.len()).map(name).map(Category::plain).collect();
    relabel(set, &values.iter().map(|value| cuts.partition_point(|cut| cut <= value) as u32).collect_vec());
    set.guesses.push(Guess::new("label-cuts", cuts.iter().join(","), [""; 0]));
    Ok(())
}

/// At least one cut. Each is rounded to a thousandth of the values' spread, to give its bins short names.
fn quantile_cuts(values: &[f64], bins: u32) -> Vec<f64> {
    let sorted = values.iter().copied().sorted_unstable_by(f64::total_cmp).collect_vec();
    let at = |share: f64| sorted.get((share * sorted.len() as f64) as usize).copied().unwrap_or(0.0);
    let spread = at(0.9) - at(0.1);
    let rounded = |cut: f64| match spread > 0.0 {
        true => format!("{cut:.*}", (3.0 - spread.log10().floor()).max(0.0) as usize).parse().unwrap_or(cut),
        false => cut,
    };
    let bins = bins.max(2);
    (1..bins).map(|bin| rounded(at(f64::from(bin) / f64::from(bins)))).collect()
}

/// Replaces the labels by those that follow from the graphs, if the setting `label` names such.
pub(super) fn compute(set: &mut Dataset) {
    let source = set.guessed("label").map(String::from);
    match source.as_deref() {
        Some(DEGREE) => label_by_degree(set),
        Some(ATOM_TYPE) => {
            let type_names = |graph: &Graph| {
                let name = |(node, &label): (usize, &u32)| {
                    let element = &set.labels[label as usize].name;
                    graph.atoms.get(node).map_or_else(|| element.clone(), |atom| atom.type_name(element))
                };
                graph.labels().iter().enumerate().map(name).collect_vec()
            };
            label_by_name(set, &set.graphs.iter().flat_map(type_names).collect_vec());
        }
        Some(NONE) if set.labels != [Category::plain(0)] => {
            set.labels = vec![Category::plain(0)];
            relabel(set, &vec![0; set.graphs.iter().map(Graph::node_count).sum()]);
        }
        _ => {}
    }
    // An atom's state refines its element, and means nothing beside another label.
    if source.as_deref() != Some(ELEMENT) {
        set.graphs.iter_mut().for_each(|graph| graph.atoms = Vec::new());
    }
}

fn label_by_name(set: &mut Dataset, names: &[String]) {
    let (labels, indices) = terms::index(names.iter().map(String::as_str));
    if !labels.is_empty() {
        set.labels = labels;
        relabel(set, &indices);
    }
}

fn label_by_degree(set: &mut Dataset) {
    let degrees = || set.graphs.iter().flat_map(|graph| graph.nodes().map(|node| graph.degree(node)));
    let distinct = degrees().unique().sorted().collect_vec();
    let labels =
        degrees().map(|degree| distinct.partition_point(|&other| other < degree) as u32).collect_vec();
    if !distinct.is_empty() {
        set.labels = distinct.into_iter().map(Category::plain).collect();
        relabel(set, &labels);
    }
}
