//! The requests of Explore's Why pane.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    Reply,
    classify::study,
    edit::{Specimen, altered},
    given, held, reply,
    ticket::Ticket,
};
use crate::{
    Error,
    pipeline::{
        Work,
        classify::Classifier,
        why::{Contrast, Explained, Judgement, Ranking, check_entries},
    },
    plot::{FigureData, Highlight, Network, Tints},
    settings::Settings,
};

async fn classifier(work: &Work, settings: &Settings) -> crate::Result<Rc<Classifier>> {
    study()?.classifier(work, settings).await.map_err(|error| match error {
        Error::Undecided { question, .. } => {
            Error::refused(format!("{question} Choose in the Classify view."))
        }
        error => error,
    })
}

/// The class that an SVM gives a graph or a copy.
#[wasm_bindgen]
pub async fn judge(ticket: Ticket, specimen: Ts<Specimen>) -> Reply<Judgement> {
    let (work, settings) = ticket.open()?;
    let one = given(specimen)?.as_set(&work).await?;
    reply(classifier(&work, &settings).await?.judge(&work, &one).await?)
}

/// What is asked about.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    /// Two graphs, by their numbers.
    Pair([usize; 2]),
    Apart(Contrast),
    Prediction(Specimen),
}

/// A ranking, with each node's push if it is of a prediction.
#[derive(Serialize, Tsify)]
pub struct Because {
    ranking: Ranking,
    tints: Option<Tints>,
}

async fn answer(ticket: Ticket, question: Ts<Question>) -> Result<Because, JsValue> {
    let ((work, settings), session) = (ticket.open()?, &held::graphs()?.data);
    let ranking = match given(question)? {
        Question::Pair(numbers) => {
            session
                .why_pair(&work, &settings, numbers.map(|number| session.dataset().place_of(number)))
                .await?
        }
        Question::Apart(contrast) => session.why_apart(&work, &settings, &contrast).await?,
        Question::Prediction(specimen) => {
            check_entries(settings.features.method)?;
            let one = specimen.as_set(&work).await?;
            let Explained { ranking, tints } =
                classifier(&work, &settings).await?.explain(&work, &one).await?;
            return Ok(Because { ranking, tints: Some(tints) });
        }
    };
    Ok(Because { ranking, tints: None })
}

/// The entries that answer a question, ranked.
#[wasm_bindgen]
pub async fn why(ticket: Ticket, question: Ts<Question>) -> Reply<Because> {
    reply(answer(ticket, question).await?)
}

/// The same ranking as CSV.
#[wasm_bindgen(js_name = exportWhy)]
pub async fn export_why(ticket: Ticket, question: Ts<Question>) -> Result<Vec<u8>, JsValue> {
    let (held, Because { ranking, .. }) = (held::graphs()?, answer(ticket, question).await?);
    Ok(ranking.table(&held.data.dataset().labels).to_csv()?)
}

/// A graph's drawing with its nodes tinted, and lit as before only if `lit`.
#[wasm_bindgen(js_name = withTints)]
pub fn with_tints(figure: Ts<FigureData>, tints: Ts<Tints>, lit: bool) -> Reply<FigureData> {
    let tints = given(tints)?;
    altered(figure, |network: &mut Network| {
        network.tint(tints);
        if !lit {
            network.highlight = Highlight::Nothing;
        }
    })
}
