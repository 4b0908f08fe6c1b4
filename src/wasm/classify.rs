//! The requests of the Classify view.
//!
//! Those that only describe what is known take a `_version` that the page raises to have them asked again.

use js_sys::Date;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, reply, request::Request};
use crate::{
    app::{
        classify::{
            Ablation, Over, Score,
            page::{AblationView, ClassifyOverview, CliffList, ScoreDetails, ScoreTable},
        },
        ignored::Ignored,
    },
    base::{SavedResult, packed::decode},
    kernel::Method,
    write::ClassText,
};

/// Whether the graphs can be classified.
#[wasm_bindgen]
pub async fn readiness(request: Request, _version: u32) -> Reply<ClassifyOverview> {
    let (executor, settings) = request.open()?;
    reply(request.graphs()?.models().readiness(&executor, &settings).await)
}

#[derive(Deserialize, Tsify)]
pub struct Methods(Vec<Method>);

/// The table of methods.
#[wasm_bindgen(js_name = scoreTable)]
pub async fn score_table(
    request: Request,
    chosen: Ts<Methods>,
    workers: usize,
    _version: u32,
) -> Reply<ScoreTable> {
    let (executor, settings) = request.open()?;
    reply(request.graphs()?.models().experiment(&executor, &settings).await?.score_table(
        &settings,
        &given(chosen)?.0,
        workers,
    ))
}

/// Scores the method of the settings, unless its score is known.
#[wasm_bindgen(js_name = scoreMethod)]
pub async fn score_method(request: Request) -> Result<(), JsValue> {
    let (executor, settings) = request.open()?;
    let experiment = request.graphs()?.models().experiment(&executor, &settings).await?;
    if experiment.known(&settings).is_none() {
        let start = Date::now();
        let scored = experiment.score(&executor, &settings).await;
        experiment.spent(&settings, (Date::now() - start) / 1000.0);
        scored?;
    }
    Ok(())
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct SavedResults(Vec<SavedResult>);

/// The scores that have been computed since this was last asked, for the page to store.
#[wasm_bindgen(js_name = takeNewScores)]
pub fn take_new_scores(request: Request) -> Reply<SavedResults> {
    reply(SavedResults(request.graphs()?.models().scores.take_new()))
}

#[wasm_bindgen(js_name = restoreScores)]
pub fn restore_scores(request: Request, saved: Ts<SavedResults>) -> Result<(), JsValue> {
    request.graphs()?.models().scores.restore(given(saved)?.0);
    Ok(())
}

/// The details of a score, if it is known.
#[derive(Serialize, Tsify)]
pub struct KnownDetails {
    details: Option<ScoreDetails>,
}

/// What lies behind the score of the method of the settings.
#[wasm_bindgen(js_name = scoreDetails)]
pub async fn score_details(request: Request, _version: u32) -> Reply<KnownDetails> {
    let (executor, settings) = request.open()?;
    let experiment = request.graphs()?.models().experiment(&executor, &settings).await?;
    let details = experiment.known(&settings).map(|score| score.details(&experiment.known_scores(&settings)));
    reply(KnownDetails { details })
}

/// A table of cross-validation that can be exported.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ScoreExport {
    Scores,
    Predictions,
    Folds,
}

/// That table as CSV, for every method whose score is known.
#[wasm_bindgen(js_name = exportScores)]
pub async fn export_scores(request: Request, table: Ts<ScoreExport>) -> Result<Vec<u8>, JsValue> {
    let (executor, settings) = request.open()?;
    let experiment = request.graphs()?.models().experiment(&executor, &settings).await?;
    let table = match given(table)? {
        ScoreExport::Scores => Score::table(&experiment.known_scores(&settings), true),
        ScoreExport::Predictions => {
            Score::prediction_table(experiment.known_scores(&settings), ClassText::Name)
        }
        ScoreExport::Folds => experiment.fold_table(),
    };
    Ok(table.csv().download(&executor).await?)
}

/// An ablation as far as it has been scored.
#[wasm_bindgen]
pub async fn ablation(
    request: Request,
    over: Ts<Over>,
    workers: usize,
    _version: u32,
) -> Reply<AblationView> {
    let (executor, settings) = request.open()?;
    reply(
        Ablation::with_fallback_method(
            request.graphs()?.models().experiment(&executor, &settings).await?,
            &settings,
            given(over)?,
        )?
        .shown(workers),
    )
}

/// Scores one more point of an ablation, and says whether there was one.
#[wasm_bindgen(js_name = advanceAblation)]
pub async fn advance_ablation(request: Request, over: Ts<Over>) -> Result<bool, JsValue> {
    let (executor, settings) = request.open()?;
    let ablation = Ablation::with_fallback_method(
        request.graphs()?.models().experiment(&executor, &settings).await?,
        &settings,
        given(over)?,
    )?;
    Ok(ablation.advance(&executor).await?)
}

/// The most similar pairs that disagree.
#[wasm_bindgen]
pub async fn cliffs(request: Request) -> Reply<CliffList> {
    let (executor, settings) = request.open()?;
    reply(request.graphs()?.session.cliffs(&executor, &settings).await?.shown()?)
}

/// Takes what the reader module's `readFolds` gave, for the setting `folds` to name.
#[wasm_bindgen(js_name = addFolds)]
pub fn add_folds(request: Request, packed: &[u8]) -> Result<(), JsValue> {
    request.graphs()?.models().add_folds(decode(packed)?);
    Ok(())
}

/// What the method leaves out of the data, if anything.
#[derive(Serialize, Tsify)]
pub struct IgnoredData {
    ignored: Option<Ignored>,
}

#[wasm_bindgen]
pub fn ignored(request: Request) -> Reply<IgnoredData> {
    reply(IgnoredData { ignored: Ignored::of(request.graphs()?.dataset(), &request.settings()?) })
}
