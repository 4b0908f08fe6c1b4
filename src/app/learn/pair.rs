//! From two graphs' vectors to their kernel value.

use itertools::Itertools;
use serde::Serialize;

use crate::{
    Result,
    app::{Session, Settings, explore::GraphInfo},
    base::format::rounded,
    entropy::FeatureKey,
    exec::Executor,
    plot::{FigureData, Network, SerialFigure, learn::VectorPair},
};

/// One of two graphs that are compared.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct PairMember {
    pub about: GraphInfo,
    pub figure: FigureData,
}

/// K = exp(−γ |x − y|²) for two graphs, with each number as text.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KernelExample {
    pub members: Vec<PairMember>,
    /// Their vectors, entry by entry.
    pub figure: FigureData,
    pub squared_distance: String,
    pub gamma: String,
    /// The kernel value, K.
    pub similarity: String,
}

impl Session {
    /// The steps from two graphs' vectors to their kernel value.
    pub async fn worked_pair(
        &self,
        executor: &Executor,
        settings: &Settings,
        indices: [usize; 2],
    ) -> Result<KernelExample> {
        let dataset = self.dataset();
        let kernel = self.kernel(executor, settings).await?;
        let vectors = indices.map(|index| &kernel.embedding.vectors.parts[0][index]);
        let entry = |&key: &u64| {
            let FeatureKey { shape, label, .. } = FeatureKey::of(key);
            (
                format!("{shape} at {}", dataset.labels[label as usize].name),
                vectors.map(|vector| vector.get(key)),
            )
        };
        let entries = vectors[0].keys().iter().merge(vectors[1].keys()).dedup().map(entry).collect_vec();
        let squared_distance = entries.iter().map(|(_, [x, y])| (x - y).powi(2)).sum();
        let mut members = Vec::new();
        for index in indices {
            let figure = Network::of(dataset, index, &self.layout(executor, index).await?).data();
            members.push(PairMember { about: GraphInfo::new(dataset, index), figure });
        }
        Ok(KernelExample {
            members,
            figure: VectorPair { names: indices.map(|index| dataset.title_of(index)), entries }.data(),
            squared_distance: rounded(squared_distance, 4),
            gamma: kernel.gamma().map_or_else(String::new, |gamma| rounded(gamma, 3)),
            similarity: rounded(self.similarity(executor, settings, indices).await?, 3),
        })
    }
}
