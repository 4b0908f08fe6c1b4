//! Random samples of nodes, like those whose shapes the graphlet-sampling kernel counts.

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{DrawnGraph, FeatureEntry, FeatureQuery, FeatureStep, FeatureView};
use crate::plot::Highlight;

const SAMPLE_SIZE: usize = 7;
const EXAMPLES: u32 = 20;

pub(super) fn view(graphs: &[DrawnGraph], query: FeatureQuery) -> FeatureView {
    let step = FeatureStep::new("Example", query.step.unwrap_or(1), [1, EXAMPLES]);
    let mut rng = ChaCha8Rng::seed_from_u64(step.value.into());
    let draw = |drawn: &DrawnGraph| {
        let graph = drawn.graph();
        let mut nodes = vec![0.0; graph.node_count()];
        for node in rand::seq::index::sample(&mut rng, nodes.len(), SAMPLE_SIZE.min(nodes.len())) {
            nodes[node] = 1.0;
        }
        let edges = graph.edges().map(|(a, b)| nodes[a as usize] * nodes[b as usize]).collect_vec();
        (edges.iter().fold(0.0, |sum, edge| sum + edge), drawn.figure(Highlight::Heat { nodes, edges }))
    };
    let (counts, figures) = graphs.iter().map(draw).unzip();
    FeatureView {
        step: Some(step),
        entries: vec![FeatureEntry {
            name: "edges".into(),
            meaning: "among the sampled nodes".into(),
            counts,
        }],
        entry: Some(0),
        figures,
        legend: format!("Up to {SAMPLE_SIZE} nodes drawn at random, and the edges among them."),
        caption:
            "This method draws 1,000 samples like this one, ignores their labels, and counts how often each \
                  shape comes up. In a sparse graph most samples hold few edges."
                .into(),
    }
}
