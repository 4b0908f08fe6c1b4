//! Thin bindings: convert and forward.
//!
//! The main module runs in three places. The page draws with it (`plot`, `page`), one worker owns the datasets
//! and answers requests (`dataset`, and a file for each view), and the other workers run slices (`helper`).
//! A second module, `reader`, reads files.

#[cfg(feature = "web")]
mod classify;
#[cfg(feature = "web")]
mod dataset;
#[cfg(feature = "web")]
mod edit;
#[cfg(feature = "web")]
mod explore;
#[cfg(feature = "web")]
mod export;
#[cfg(feature = "web")]
mod handle;
#[cfg(feature = "web")]
mod helper;
#[cfg(feature = "web")]
mod learn;
#[cfg(feature = "web")]
mod market;
#[cfg(feature = "web")]
mod network;
#[cfg(feature = "web")]
mod package;
#[cfg(feature = "web")]
mod page;
#[cfg(feature = "web")]
mod plot;
#[cfg(feature = "web")]
mod predict;
#[cfg(feature = "web-reader")]
mod reader;
#[cfg(feature = "web")]
mod request;
#[cfg(feature = "web")]
mod why;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Error, app::Settings, base::Preview};

/// What a binding returns: a typed value, or a thrown [`PageError`].
type Reply<T> = Result<Ts<T>, JsValue>;

fn reply<T: Tsify + Serialize>(value: T) -> Reply<T> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(&value)?))
}

/// The value behind an argument.
fn given<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value.into())?)
}

/// An [`Error`] as the page sees it.
#[derive(Serialize, Tsify)]
pub struct PageError {
    message: String,
    /// The setting whose value is at fault.
    #[tsify(optional)]
    setting: Option<String>,
    /// The setting that would answer it, with the values that would do.
    #[tsify(optional)]
    question: Option<(String, Vec<String>)>,
    /// What helps to answer the question.
    #[tsify(optional)]
    preview: Option<Preview>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        let setting = if let Error::Setting { name, .. } = &error { Some(name.clone()) } else { None };
        let (question, preview) = match error {
            Error::Undecided { setting, options, preview, .. } => (Some((setting, options)), preview),
            _ => (None, None),
        };
        let preview = preview.map(|preview| *preview);
        reply(PageError { message, setting, question, preview }).map_or_else(|thrown| thrown, Into::into)
    }
}

/// The settings that are off their defaults, as text.
#[derive(Deserialize, Tsify)]
pub struct Changes(#[tsify(type = "Record<string, string>")] BTreeMap<String, String>);

impl Changes {
    fn settings(&self) -> crate::Result<Settings> {
        Settings::with(self.0.iter().map(|(name, text)| (name.as_str(), text.as_str())))
    }
}

/// Memory is taken in one step, since each costs a call to the browser. A page is free until it is used.
const FIRST_MEMORY_BYTES: usize = 24 << 20;

#[wasm_bindgen(start)]
fn start() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(FIRST_MEMORY_BYTES)));
    // The exception carries the panic's message, where wasm alone would say `unreachable`.
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
