//! The requests of the Classify view.
//!
//! Those that only describe what is known take a `_runs` that the page raises to have them asked again.

use std::rc::Rc;

use js_sys::Date;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, given, held, reply, ticket::Ticket};
use crate::{
    Result,
    base::packed::decode,
    pipeline::classify::{
        Ablation, Over, Score, Study, graphs_to_predict,
        page::{Ablated, Details, Predicted, Readiness, Standings},
    },
    settings::Method,
};

/// The study of the graphs that are open.
pub(super) fn study() -> Result<Rc<Study>> {
    Ok(held::graphs()?.beside(|session| Study::new(Rc::clone(session.dataset()))))
}

/// Whether the graphs can be classified.
#[wasm_bindgen]
pub async fn readiness(ticket: Ticket) -> Reply<Readiness> {
    reply(study()?.readiness(&ticket.open()?.1).await)
}

/// Some methods.
#[derive(Deserialize, Tsify)]
pub struct Methods(Vec<Method>);

/// The table of methods.
#[wasm_bindgen]
pub async fn standings(ticket: Ticket, chosen: Ts<Methods>, workers: usize, _runs: u32) -> Reply<Standings> {
    let (_, settings) = ticket.open()?;
    reply(study()?.experiment(&settings).await?.standings(&settings, &given(chosen)?.0, workers))
}

/// Scores the method of the settings, unless its score is known.
#[wasm_bindgen(js_name = scoreMethod)]
pub async fn score_method(ticket: Ticket) -> std::result::Result<(), JsValue> {
    let (work, settings) = ticket.open()?;
    let experiment = study()?.experiment(&settings).await?;
    if experiment.known(&settings).is_none() {
        let start = Date::now();
        let scored = experiment.score(&work, &settings).await;
        experiment.spent(&settings, (Date::now() - start) / 1000.0);
        scored?;
    }
    Ok(())
}

/// The details of a score, if it is known.
#[derive(Serialize, Tsify)]
pub struct KnownDetails {
    details: Option<Details>,
}

/// What lies behind the score of the method of the settings.
#[wasm_bindgen(js_name = scoreDetails)]
pub async fn score_details(ticket: Ticket, _runs: u32) -> Reply<KnownDetails> {
    let (_, settings) = ticket.open()?;
    let experiment = study()?.experiment(&settings).await?;
    let details = experiment.known(&settings).map(|score| score.details(&experiment.known_scores(&settings)));
    reply(KnownDetails { details })
}

/// A table of cross-validation that can be exported.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ScoreTable {
    Scores,
    Verdicts,
    Folds,
}

/// That table as CSV, for every method whose score is known.
#[wasm_bindgen(js_name = exportScores)]
pub async fn export_scores(ticket: Ticket, table: Ts<ScoreTable>) -> std::result::Result<Vec<u8>, JsValue> {
    let (_, settings) = ticket.open()?;
    let experiment = study()?.experiment(&settings).await?;
    let table = match given(table)? {
        ScoreTable::Scores => Score::table(&experiment.known_scores(&settings), true),
        ScoreTable::Verdicts => Score::verdict_table(experiment.known_scores(&settings)),
        ScoreTable::Folds => experiment.fold_table(),
    };
    Ok(table.to_csv()?)
}

/// An ablation as far as it has been scored.
#[wasm_bindgen]
pub async fn ablation(ticket: Ticket, over: Ts<Over>, workers: usize, _runs: u32) -> Reply<Ablated> {
    let (_, settings) = ticket.open()?;
    reply(
        Ablation::or_of_lsek(study()?.experiment(&settings).await?, &settings, given(over)?)?.shown(workers),
    )
}

/// Scores one more point of an ablation, and says whether there was one.
#[wasm_bindgen(js_name = advanceAblation)]
pub async fn advance_ablation(ticket: Ticket, over: Ts<Over>) -> std::result::Result<bool, JsValue> {
    let (work, settings) = ticket.open()?;
    let ablation = Ablation::or_of_lsek(study()?.experiment(&settings).await?, &settings, given(over)?)?;
    Ok(ablation.advance(&work).await?)
}

/// Classifies the graphs that the reader module's `readFiles` gave, or else those that have no class.
#[wasm_bindgen]
pub async fn predict(ticket: Ticket, packed: Option<Vec<u8>>) -> Reply<Predicted> {
    let (work, settings) = ticket.open()?;
    let new = packed.map(|bytes| graphs_to_predict(decode(&bytes)?)).transpose()?;
    reply(Rc::new(study()?.predict(&work, &settings, new).await?).shown()?)
}
