//! The data that the owning worker holds: at most one set of graphs and one table of prices.

use std::{any::Any, cell::RefCell, rc::Rc};

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Reply, reply, request::Request};
#[cfg(feature = "web")]
use crate::read::Data;
use crate::{
    Error, Result,
    app::Session,
    base::{Guess, Note, packed::decode},
    graph::Dataset,
    read,
    timeline::PriceTable,
};

/// Some data, with whatever the views have made from it. They are freed together.
pub(super) struct Held<T> {
    pub data: Rc<T>,
    beside: RefCell<Vec<Rc<dyn Any>>>,
}

impl<T> Held<T> {
    fn new(data: T) -> Option<Rc<Self>> {
        Some(Rc::new(Self { data: Rc::new(data), beside: RefCell::default() }))
    }

    /// The one `V` that is kept beside the data, which `make` gives the first time.
    pub fn beside<V: 'static>(&self, make: impl FnOnce(&Rc<T>) -> V) -> Rc<V> {
        let kept = self.beside.borrow().iter().find_map(|kept| Rc::clone(kept).downcast().ok());
        kept.unwrap_or_else(|| {
            let made = Rc::new(make(&self.data));
            self.beside.borrow_mut().push(Rc::clone(&made) as Rc<dyn Any>);
            made
        })
    }
}

thread_local! {
    static GRAPHS: RefCell<Option<Rc<Held<Session>>>> = const { RefCell::new(None) };
    static PRICES: RefCell<Option<Rc<Held<PriceTable>>>> = const { RefCell::new(None) };
}

pub(super) fn graphs() -> Result<Rc<Held<Session>>> {
    GRAPHS.with_borrow(Clone::clone).ok_or_else(|| Error::refused("no graphs are open"))
}

pub(super) fn prices() -> Result<Rc<Held<PriceTable>>> {
    PRICES.with_borrow(Clone::clone).ok_or_else(|| Error::refused("no prices are open"))
}

/// What the page needs to know of the data that has just been opened.
#[derive(Default, Serialize, Tsify)]
pub struct Opened {
    #[tsify(type = "'graphs' | 'prices'")]
    kind: &'static str,
    name: String,
    summary: Vec<Note>,
    guesses: Vec<Guess>,
    /// Each graph's number, by its place.
    numbers: Vec<usize>,
    /// Whether any graph has a name.
    named: bool,
    /// The names of the node labels, the classes and the further columns.
    labels: Vec<String>,
    classes: Vec<String>,
    columns: Vec<String>,
    /// The labels as they read in a sentence.
    #[serde(rename = "labelTitles")]
    label_titles: Vec<String>,
    /// The classes as the files write them.
    codes: Vec<String>,
}

/// Keeps the data in the place of any of its kind.
#[cfg(feature = "web")]
pub(super) fn hold(data: Data) -> Reply<Opened> {
    let table = match data {
        Data::Graphs(dataset) => return hold_graphs(dataset),
        Data::Prices(table) => table,
    };
    let (name, summary, guesses) = (table.name.clone(), table.summary(), table.guesses.clone());
    PRICES.set(Held::new(table));
    reply(Opened { kind: "prices", name, summary, guesses, ..Opened::default() })
}

fn hold_graphs(dataset: Dataset) -> Reply<Opened> {
    let columns = dataset.columns.iter().filter(|column| !column.is_names());
    let opened = Opened {
        kind: "graphs",
        name: dataset.name.clone(),
        summary: read::summary_of_graphs(&dataset),
        guesses: dataset.guesses.clone(),
        numbers: dataset.records.iter().map(|record| record.number).collect(),
        named: dataset.records.iter().any(|record| record.name.is_some()),
        labels: dataset.labels.iter().map(|label| label.name.clone()).collect(),
        label_titles: dataset.labels.iter().map(|label| label.title("label")).collect(),
        classes: dataset.classes.iter().map(|class| class.name.clone()).collect(),
        codes: dataset.classes.iter().map(|class| class.code.clone()).collect(),
        columns: columns.map(|column| column.name.clone()).collect(),
    };
    GRAPHS.set(Held::new(Session::new(dataset)));
    reply(opened)
}

/// Holds what the reader module's `readFiles` gave.
#[cfg(feature = "web")]
#[wasm_bindgen(js_name = holdPacked)]
pub fn hold_packed(_request: Request, bytes: &[u8]) -> Reply<Opened> {
    hold(decode(bytes)?)
}

/// Holds what its `readSample` gave when the site was built.
#[wasm_bindgen(js_name = holdSample)]
pub fn hold_sample(_request: Request, bytes: &[u8]) -> Reply<Opened> {
    hold_graphs(decode(bytes)?)
}
