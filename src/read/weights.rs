//! Drops the weak edges of weighted graphs.

use itertools::Itertools;

use super::choice::invalid_setting;
use crate::{
    Error, Result,
    base::{Guess, Note, Preview, WeightPreview},
    graph::{Dataset, Graph},
    settings::Reading,
};

const BINS: usize = 30;
const DENSITIES: [f64; 5] = [0.05, 0.1, 0.2, 0.3, 0.5];
/// A graph with more than this share of its pairs counts as complete: a few correlations round to 0.
const COMPLETE: f64 = 0.95;

/// Applies `min-weight` and `density`. Asks for one if neither is given and every graph is complete.
pub(super) fn cut_off(set: &mut Dataset, reading: &Reading) -> Result<()> {
    let settings = [("min-weight", reading.min_weight), ("density", reading.density)];
    let given = settings.iter().find_map(|&(name, value)| Some((name, value?)));
    let is_complete = |graph: &Graph| graph.edge_count() as f64 >= COMPLETE * pairs(graph);
    let most_nodes = set.graphs.iter().map(Graph::node_count).max().unwrap_or(0);
    let are_complete = set.graphs.iter().all(is_complete) && most_nodes > 2;
    let Some((min, max)) = all_weights(set).minmax().into_option() else {
        if are_complete && most_nodes > 3 {
            set.notes.push(Note::warning(
                "every pair of nodes is linked",
                "no weights were read to cut the edges by",
            ));
        }
        let unweighted =
            |(name, value)| Err(invalid_setting(name, value, "auto, since these edges have no weights"));
        return given.map_or(Ok(()), unweighted);
    };
    if given.is_none() && min == max {
        return Ok(());
    }
    let preview = preview(set, min, max);
    if given.is_none() && are_complete {
        return Err(Error::Undecided {
            question: format!(
                "Every pair of nodes is linked, with weights from {min} to {max}. The kernels see only which \
                 edges there are, so weak ones must be dropped. Which should be kept?"
            ),
            setting: "density".into(),
            options: preview.densities.iter().chain(&[1.0]).map(f64::to_string).collect(),
            preview: Some(Box::new(Preview::Weights(preview))),
        });
    }
    for ((name, value), suggested) in settings.into_iter().zip([&preview.cutoffs, &preview.densities]) {
        let value = value.map_or("auto".into(), |value| value.to_string());
        let options = suggested.iter().map(f64::to_string).chain([value.clone()]);
        let guess = Guess::new(name, &value, ["auto".into()].into_iter().chain(options).unique());
        set.guesses.push(Guess { preview: Some(Preview::Weights(preview.clone())), ..guess });
    }
    if given.is_none() {
        set.notes.push(Note::warning("weights", format!("from {min} to {max}; every edge counts alike")));
        return Ok(());
    }
    let before = all_weights(set).count();
    for graph in &mut set.graphs {
        let by_density = reading.density.map(|share| weakest_kept(graph, share));
        keep_edges(graph, by_density.into_iter().chain(reading.min_weight).fold(f64::MIN, f64::max));
    }
    set.notes.push(Note::new("edges below the cut-off", before - all_weights(set).count()));
    Ok(())
}

fn all_weights(set: &Dataset) -> impl Iterator<Item = f64> {
    set.graphs.iter().flat_map(|graph| graph.weights.iter().copied())
}

fn pairs(graph: &Graph) -> f64 {
    let nodes = graph.node_count() as f64;
    nodes * (nodes - 1.0) / 2.0
}

/// The weight of the last edge within a share of the pairs. Its ties are kept too, so that the order of the
/// nodes does not matter.
fn weakest_kept(graph: &Graph, share: f64) -> f64 {
    match (share * pairs(graph)).round() as usize {
        0 => f64::INFINITY,
        kept if kept >= graph.weights.len() => f64::MIN,
        kept => *graph.weights.clone().select_nth_unstable_by(kept - 1, |a, b| b.total_cmp(a)).1,
    }
}

fn keep_edges(graph: &mut Graph, least: f64) {
    fn kept<T>(values: impl Iterator<Item = T>, weights: &[f64], least: f64) -> Vec<T> {
        values.zip(weights).filter(|&(_, &weight)| weight >= least).map(|(value, _)| value).collect()
    }
    let mut cut = Graph::new(graph.labels().to_vec(), &kept(graph.edges(), &graph.weights, least));
    cut.edge_labels = kept(graph.edge_labels.iter().copied(), &graph.weights, least);
    cut.weights = kept(graph.weights.iter().copied(), &graph.weights, least);
    cut.attributes = std::mem::take(&mut graph.attributes);
    *graph = cut;
}

fn preview(set: &Dataset, min: f64, max: f64) -> WeightPreview {
    let mut counts = vec![0; BINS];
    for weight in all_weights(set) {
        counts[(((weight - min) / (max - min) * BINS as f64) as usize).min(BINS - 1)] += 1;
    }
    let stride = all_weights(set).count().div_ceil(10_000);
    let sample = all_weights(set).step_by(stride).sorted_by(f64::total_cmp).collect_vec();
    let quantile = |share: f64| sample[(share * sample.len() as f64) as usize];
    let two_digits = |weight: f64| format!("{weight:.1e}").parse().unwrap_or(weight);
    let cutoffs = [0.5, 0.7, 0.8, 0.9].map(quantile).map(two_digits).into_iter().dedup();
    let most_pairs = set.graphs.iter().map(pairs).fold(0.0, f64::max);
    WeightPreview {
        min,
        max,
        counts,
        cutoffs: cutoffs.filter(|&cutoff| min < cutoff && cutoff <= max).collect(),
        densities: DENSITIES.into_iter().filter(|share| share * most_pairs >= 1.5).collect(),
    }
}
