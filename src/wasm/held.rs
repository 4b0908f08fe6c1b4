//! The data that the owning worker holds: at most one set of graphs and one table of prices.

use std::{any::Any, cell::RefCell, rc::Rc};

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Files, Reply, given, reply, ticket::Ticket};
use crate::{
    Error, Result,
    base::{Guess, Note, packed::decode},
    pipeline::Session,
    read::{self, Data, prices::PriceTable},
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
    /// The classes as the files write them.
    codes: Vec<String>,
}

/// Keeps the data in the place of any of its kind.
pub(super) fn hold(data: Data) -> Reply<Opened> {
    let summary = data.summary();
    reply(match data {
        Data::Graphs(dataset) => {
            let opened = Opened {
                kind: "graphs",
                name: dataset.name.clone(),
                summary,
                guesses: dataset.guesses.clone(),
                numbers: dataset.records.iter().map(|record| record.number).collect(),
                named: dataset.records.iter().any(|record| record.name.is_some()),
                labels: dataset.labels.iter().map(|label| label.name.clone()).collect(),
                classes: dataset.classes.iter().map(|class| class.name.clone()).collect(),
                codes: dataset.classes.iter().map(|class| class.code.clone()).collect(),
                columns: dataset
                    .columns
                    .iter()
                    .filter(|column| !column.is_names())
                    .map(|column| column.name.clone())
                    .collect(),
            };
            GRAPHS.set(Held::new(Session::new(dataset)));
            opened
        }
        Data::Prices(table) => {
            let (name, guesses) = (table.name.clone(), table.guesses.clone());
            PRICES.set(Held::new(table));
            Opened { kind: "prices", name, summary, guesses, ..Opened::default() }
        }
    })
}

/// Reads and holds a TU set, for which the second module is not needed.
#[wasm_bindgen(js_name = holdFiles)]
pub fn hold_files(ticket: Ticket, files: Ts<Files>) -> Reply<Opened> {
    hold(read::read(given(files)?.0, &ticket.open()?.1)?)
}

/// Holds what the second module's `readFiles` gave.
#[wasm_bindgen(js_name = holdPacked)]
pub fn hold_packed(_ticket: Ticket, bytes: &[u8]) -> Reply<Opened> {
    hold(decode(bytes)?)
}
