//! Tells whether files hold prices or graphs, and hands them to those readers.

use super::{
    data::Data,
    file::File,
    formats::{self, GraphInput, holds_graphs},
    inputs::Inputs,
    prices,
    table::{TextTable, composed},
};
use crate::{
    Error, Result,
    settings::{ReadOptions, Reading},
};

/// Reads unpacked files as prices, or as graphs that are yet to be adjusted.
pub(super) fn read(mut files: Vec<File>, options: &ReadOptions, with_hydrogens: bool) -> Result<Data> {
    let reading = with_composed_names(&options.reading);
    let Inputs { contents, notes } = Inputs::of(&mut files, &reading)?;
    if holds_prices(&contents, &reading) {
        let (notes, guesses) = notes.finish();
        let mut table = prices::read(tables(contents), &options.price_reading, reading.sheet.as_deref())?;
        table.notes.extend(notes);
        table.guesses.extend(guesses);
        return Ok(Data::Prices(table));
    }
    formats::read(&contents, &reading, with_hydrogens, notes).map(Data::Graphs)
}

/// Whether files hold nothing but tables that describe the nodes, graphs or stocks of other files.
pub(super) fn only_describes(mut files: Vec<File>) -> bool {
    let reading = Reading::default();
    Inputs::of(&mut files, &reading).is_ok_and(|Inputs { contents, .. }| {
        !holds_prices(&contents, &reading) && contents.iter().all(formats::is_description)
    })
}

pub(super) fn adds_to(mut held: Vec<File>, mut dropped: Vec<File>) -> bool {
    if only_describes(dropped.clone()) {
        return true;
    }
    if only_describes(held.clone()) {
        let together = read([held, dropped].concat(), &ReadOptions::default(), false);
        return matches!(together, Ok(_) | Err(Error::Undecided { .. }));
    }
    let reading = Reading::default();
    let price_tables = |files: &mut [File]| {
        let contents = Inputs::of(files, &reading).ok()?.contents;
        holds_prices(&contents, &reading).then(|| tables(contents))
    };
    // A table of many stocks is a dataset by itself.
    let has_many_stocks =
        |table| prices::read(vec![table], &Default::default(), None).is_ok_and(|it| it.tickers.len() > 1);
    price_tables(&mut dropped).is_some_and(|tables| !tables.into_iter().any(has_many_stocks))
        && price_tables(&mut held).is_some()
}

fn tables(contents: Vec<GraphInput>) -> Vec<TextTable> {
    contents.into_iter().filter_map(GraphInput::into_table).collect()
}

fn holds_prices(contents: &[GraphInput], reading: &Reading) -> bool {
    let Some(tables) = contents.iter().map(GraphInput::table).collect::<Option<Vec<_>>>() else {
        return false;
    };
    if let [table] = tables[..]
        && reading.columns.is_none()
        && prices::holds_signals(table)
    {
        return !holds_graphs(table, reading);
    }
    let (dated, others): (Vec<_>, Vec<_>) = tables.iter().partition(|table| prices::recognises(table));
    // A table of nodes may give a date for each.
    let describes_nodes = |table: &&TextTable| !others.is_empty() && formats::lists_nodes(table);
    !dated.iter().all(describes_nodes) && !tables.iter().any(|table| holds_graphs(table, reading))
}

/// The settings with the names of columns and sheets in the Unicode form that the readers give them.
fn with_composed_names(reading: &Reading) -> Reading {
    let mut reading = reading.clone();
    let Reading { label, class, name_column, smiles_column, sheet, .. } = &mut reading;
    for name in [label, class, name_column, smiles_column, sheet].into_iter().flatten() {
        *name = composed(name).into();
    }
    reading
}
