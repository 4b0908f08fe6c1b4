//! The requests of Explore's Why pane.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    Reply,
    edit::{GraphRef, altered},
    given, reply,
    request::Request,
};
use crate::{
    Error,
    app::{
        Settings,
        classify::TrainedModel,
        dataset::OpenGraphs,
        why::{ClassDecision, Contrast, ExplainedPrediction, FragmentExample, Ranking, check_rankable},
    },
    exec::Executor,
    plot::{FigureData, Highlight, Network, NodeContributions},
};

async fn model(
    graphs: &OpenGraphs,
    executor: &Executor,
    settings: &Settings,
) -> crate::Result<Arc<TrainedModel>> {
    graphs.models().model(executor, settings).await.map_err(|error| match error {
        Error::Undecided { question, .. } => {
            Error::refused(format!("{question} Choose in the Classify view."))
        }
        error => error,
    })
}

/// The class or value that a model gives a graph or a copy.
#[wasm_bindgen(js_name = predictOne)]
pub async fn predict_one(request: Request, graph_ref: Ts<GraphRef>) -> Reply<ClassDecision> {
    let (executor, settings) = request.open()?;
    let graphs = request.graphs()?;
    let single = given(graph_ref)?.to_dataset(&graphs, &executor).await?;
    reply(model(&graphs, &executor, &settings).await?.class_decision(&executor, &single).await?)
}

/// What is asked about.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum WhyQuestion {
    /// Two graphs, by their numbers.
    Pair([usize; 2]),
    Apart(Contrast),
    /// The same among graphs of equal size.
    #[serde(rename = "apartWithoutSize")]
    ApartWithoutSize(Contrast),
    Prediction(GraphRef),
}

/// A ranking, with each node's contribution if it is of a prediction.
#[derive(Serialize, Tsify)]
pub struct Explanation {
    ranking: Ranking,
    contributions: Option<NodeContributions>,
}

async fn answer(request: Request, question: Ts<WhyQuestion>) -> Result<Explanation, JsValue> {
    let (executor, settings) = request.open()?;
    let graphs = request.graphs()?;
    let session = &graphs.session;
    let ranking = match given(question)? {
        WhyQuestion::Pair(numbers) => {
            session
                .rank_pair(&executor, &settings, numbers.map(|number| session.dataset().index_of(number)))
                .await?
        }
        WhyQuestion::Apart(contrast) => session.rank_contrast(&executor, &settings, &contrast, false).await?,
        WhyQuestion::ApartWithoutSize(contrast) => {
            session.rank_contrast(&executor, &settings, &contrast, true).await?
        }
        WhyQuestion::Prediction(graph_ref) => {
            check_rankable(settings.features.method)?;
            let single = graph_ref.to_dataset(&graphs, &executor).await?;
            let ExplainedPrediction { ranking, contributions } =
                model(&graphs, &executor, &settings).await?.explain(&executor, &single).await?;
            return Ok(Explanation { ranking, contributions: Some(contributions) });
        }
    };
    Ok(Explanation { ranking, contributions: None })
}

/// The entries that answer a question, ranked.
#[wasm_bindgen]
pub async fn why(request: Request, question: Ts<WhyQuestion>) -> Reply<Explanation> {
    reply(answer(request, question).await?)
}

/// The same ranking as CSV.
#[wasm_bindgen(js_name = exportWhy)]
pub async fn export_why(request: Request, question: Ts<WhyQuestion>) -> Result<Vec<u8>, JsValue> {
    let Explanation { ranking, .. } = answer(request, question).await?;
    Ok(ranking.table().into_csv()?)
}

/// A graph's drawing with its nodes tinted, and highlighted as before only if `lit`.
#[wasm_bindgen(js_name = withContributions)]
pub fn with_contributions(
    figure: Ts<FigureData>,
    contributions: Ts<NodeContributions>,
    lit: bool,
) -> Reply<FigureData> {
    let contributions = given(contributions)?;
    altered(figure, |network: &mut Network| {
        network.set_contributions(contributions);
        if !lit {
            network.highlight = Highlight::Nothing;
        }
    })
}

/// A graph's drawing with one occurrence of a fragment highlighted.
#[wasm_bindgen(js_name = withFragment)]
pub fn with_fragment(figure: Ts<FigureData>, example: Ts<FragmentExample>) -> Reply<FigureData> {
    let example = given(example)?;
    altered(figure, |network: &mut Network| example.light(network))
}
