//! One prediction with its drawing, its nearest training graphs and its reasons.

use serde::Serialize;

use super::predicted::PredictedRow;
use crate::{
    Result,
    app::{classify::TrainedModel, explore::THUMBNAIL_EDGES, layouts::Layouts, why::Ranking},
    exec::Executor,
    graph::Dataset,
    plot::{FigureData, Network, SerialFigure},
};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct PredictionCard {
    pub row: PredictedRow,
    /// The graph, with each node coloured by its contribution if the method has fragments.
    pub figure: Option<FigureData>,
    pub nearest: Vec<TrainingNeighbour>,
    /// The fragments ranked by their contributions, if the method has any.
    pub ranking: Option<Ranking>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TrainingNeighbour {
    /// Its number in the training set's files.
    pub number: usize,
    pub title: String,
    /// Its class or value.
    pub target: String,
    pub similarity: String,
    pub figure: Option<FigureData>,
}

async fn drawing(executor: &Executor, dataset: &Dataset, graph: usize) -> Result<Option<Network>> {
    if dataset.graphs[graph].edge_count() > THUMBNAIL_EDGES {
        return Ok(None);
    }
    Ok(Some(Network::of(dataset, graph, &Layouts::default().get(executor, dataset, graph).await?)))
}

impl TrainedModel {
    /// The card of the only graph of `single`.
    pub async fn card(&self, executor: &Executor, single: &Dataset) -> Result<PredictionCard> {
        let (prediction, confidence) = self.model.predict_on(executor, single).await?.swap_remove(0);
        let training = &self.training_set.dataset;
        let mut nearest = Vec::new();
        for &(graph, similarity) in &confidence.nearest {
            nearest.push(TrainingNeighbour {
                number: training.records[graph].number,
                title: training.title_of(graph),
                target: training.target_text(graph),
                similarity: format!("{similarity:.2}"),
                figure: drawing(executor, training, graph).await?.map(|network| network.data()),
            });
        }
        let mut network = drawing(executor, single, 0).await?;
        let mut ranking = None;
        if self.kernel().method().has_fragments() && single.graphs[0].node_count() > 0 {
            let explained = self.explain(executor, single).await?;
            network.iter_mut().for_each(|network| network.set_contributions(explained.contributions.clone()));
            ranking = Some(explained.ranking);
        }
        let figure = network.map(|network| network.data());
        Ok(PredictionCard { row: self.row(single, 0, prediction, &confidence), figure, nearest, ranking })
    }
}
