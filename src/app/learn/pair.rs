//! From two graphs' vectors to their kernel value.

use itertools::Itertools;
use serde::Serialize;

use crate::{
    Result,
    app::{Session, Settings, explore::GraphInfo},
    base::words::rounded,
    entropy::FeatureKey,
    exec::Executor,
    plot::{FigureData, Network, SerialFigure, learn::VectorPair},
};

/// One of two graphs that are compared.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct PairMember {
    /// What to say of it.
    pub about: GraphInfo,
    /// Its drawing.
    pub figure: FigureData,
}

/// K = exp(−γ |x − y|²) for two graphs, with each number as text.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WorkedPair {
    /// The two graphs.
    pub members: Vec<PairMember>,
    /// Their vectors, entry by entry.
    pub figure: FigureData,
    /// |x − y|².
    pub squared_distance: String,
    /// γ.
    pub gamma: String,
    /// K.
    pub similarity: String,
}

impl Session {
    /// The steps from the vectors of the graphs at two places to their kernel value.
    pub async fn worked_pair(
        &self,
        executor: &Executor,
        settings: &Settings,
        places: [usize; 2],
    ) -> Result<WorkedPair> {
        let (dataset, kernel) = (self.dataset(), self.kernel(executor, settings).await?);
        let vectors = places.map(|place| &kernel.embedding.vectors.parts[0][place]);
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
        for place in places {
            let figure = Network::of(dataset, place, &self.layout(executor, place).await?).data();
            members.push(PairMember { about: GraphInfo::new(dataset, place), figure });
        }
        Ok(WorkedPair {
            members,
            figure: VectorPair { names: places.map(|place| dataset.title_of(place)), entries }.data(),
            squared_distance: rounded(squared_distance, 4),
            gamma: kernel.gamma().map_or_else(String::new, |gamma| rounded(gamma, 3)),
            similarity: rounded(self.similarity(executor, settings, places).await?, 3),
        })
    }
}
