//! The method in its plainest form, to check the fast one against.

use itertools::Itertools;
use lsek::{graph::Graph, timeline::PriceTable};
use nalgebra::DMatrix;

pub type Weights = Vec<((u32, u32), f64)>;

/// The weight of each usable pair in each window; none where fewer than three stocks are usable.
pub fn weights(table: &PriceTable, window: usize, returns: bool) -> Vec<Weights> {
    let centred = |start: usize, stock: usize| {
        let prices = (start..=start + window).map(|day| table.prices.row(day)[stock]).collect_vec();
        let values = match returns {
            true => prices.windows(2).map(|pair| pair[1].ln() - pair[0].ln()).collect(),
            false => prices.clone(),
        };
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let usable = prices.iter().all(|&price| price > 0.0) && !values.iter().all_equal();
        usable.then(|| (stock as u32, values.iter().map(|value| value - mean).collect_vec()))
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let of_window = |start| {
        let series = (0..table.tickers.len()).filter_map(|stock| centred(start, stock)).collect_vec();
        let mut weights = Vec::new();
        for (index, (a, x)) in series.iter().enumerate().filter(|_| series.len() >= 3) {
            for (b, y) in &series[..index] {
                weights.push(((*a, *b), dot(x, y).abs() / (dot(x, x) * dot(y, y)).sqrt()));
            }
        }
        weights
    };
    (0..table.dates.len() - window).map(of_window).collect()
}

/// The weight that this many hundredths of all the weights reach.
pub fn quantile<'a>(windows: impl IntoIterator<Item = &'a Weights>, percent: usize) -> f64 {
    let all = windows.into_iter().flatten().map(|pair| pair.1).sorted_by(|a, b| b.total_cmp(a)).collect_vec();
    all[(all.len() * percent).div_ceil(100) - 1]
}

pub fn network(labels: Vec<u32>, weights: &Weights, threshold: f64) -> Graph {
    Graph::new(labels, &weights.iter().filter(|pair| pair.1 >= threshold).map(|pair| pair.0).collect_vec())
}

/// The triangles at a node.
pub fn triangles(graph: &Graph, node: u32) -> usize {
    let around = graph.neighbours(node);
    around.iter().flat_map(|&a| around.iter().filter(move |&&b| a < b && graph.has_edge(a, b))).count()
}

pub fn triangle_entropy(n: f64) -> f64 {
    if n == 0.0 { 0.0 } else { n * (3.0 * 12.102275492088793 - 3.0 * 3f64.ln() - n.ln()) }
}

pub fn von_neumann(graph: &Graph) -> f64 {
    let size = graph.node_count();
    let laplacian = DMatrix::from_fn(size, size, |a, b| {
        let (a, b) = (a as u32, b as u32);
        match graph.has_edge(a, b) {
            true => -1.0 / ((graph.degree(a) * graph.degree(b)) as f64).sqrt(),
            false => f64::from(a == b && graph.degree(a) > 0),
        }
    });
    let shares = laplacian.symmetric_eigenvalues() / size as f64;
    shares.iter().filter(|&&share| share > 0.0).map(|share| -share * share.ln()).sum()
}
