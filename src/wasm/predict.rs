//! The requests of the Predict pane.
//!
//! `new_graphs` is what the reader module's `readBeside` gave; without it, the dataset's graphs that have no class or value
//! are meant. `saved` is what its `readModel` gave; without it, a model is trained on the dataset.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::{Reply, reply, request::Request};
use crate::{
    app::classify::{
        SavedModel, TrainedModel,
        page::{PredictionCard, PredictionTable},
    },
    base::packed::{decode, encode},
    graph::Dataset,
    read::Data,
};

async fn model(request: &Request, saved: Option<Vec<u8>>) -> Result<Arc<TrainedModel>, JsValue> {
    let (executor, settings) = request.open()?;
    let graphs = request.graphs()?;
    Ok(match saved {
        Some(packed) => graphs.models().loaded_model(&executor, packed).await?,
        None => graphs.models().model(&executor, &settings).await?,
    })
}

fn graphs(request: &Request, new_graphs: Option<Vec<u8>>) -> crate::Result<Dataset> {
    match new_graphs {
        Some(packed) => decode::<Data>(&packed)?.into_graphs(),
        None => request.graphs()?.models().without_target(),
    }
}

#[wasm_bindgen]
pub async fn predict(
    request: Request,
    new_graphs: Option<Vec<u8>>,
    saved: Option<Vec<u8>>,
) -> Reply<PredictionTable> {
    let (executor, settings) = request.open()?;
    let new = graphs(&request, new_graphs)?;
    let predictions = match saved {
        Some(_) => model(&request, saved).await?.predict(&executor, new).await?,
        None => request.graphs()?.models().predict(&executor, &settings, Some(new)).await?,
    };
    reply(predictions.shown()?)
}

/// The prediction for the new graph with this number, with its drawing, its neighbours and its reasons.
#[wasm_bindgen(js_name = predictionCard)]
pub async fn prediction_card(
    request: Request,
    new_graphs: Option<Vec<u8>>,
    saved: Option<Vec<u8>>,
    number: usize,
) -> Reply<PredictionCard> {
    let new = graphs(&request, new_graphs)?;
    let single = new.subset(&[new.index_of(number)]);
    reply(model(&request, saved).await?.card(&request.open()?.0, &single).await?)
}

/// The dataset's model, packed for the reader module's `writeModel`.
#[wasm_bindgen(js_name = packModel)]
pub async fn pack_model(request: Request) -> Result<Vec<u8>, JsValue> {
    Ok(encode(&SavedModel::of(&*model(&request, None).await?)))
}
