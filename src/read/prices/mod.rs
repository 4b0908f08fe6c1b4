//! Tables to a [`PriceTable`].
//!
//! `survey` finds a table's dates and `layout` its stocks, which makes it a `source` of numbers. The sources
//! are merged in one `grid`, whose numbers are compounded if their `quantity` is returns.

mod checks;
mod grid;
mod headings;
mod layout;
mod names;
mod numbers;
mod price_column;
mod quantity;
mod returns;
mod row_times;
mod rows;
mod sections;
mod sectors;
mod signals;
mod source;
mod survey;

use grid::PriceGrid;
use itertools::Itertools;
use layout::PriceLayout;
use source::PriceSource;

use super::{notes::ReadNotes, table::TextTable};
use crate::{
    Error, Result,
    base::format::counted,
    settings::{PriceReading, Quantity},
    timeline::PriceTable,
};

/// Whether a table has dates with numbers beside them, or is the header of one that has no rows.
pub fn recognises(table: &TextTable) -> bool {
    survey::is_dated(table) && !survey::is_of_dated_links(table) || survey::is_bare_header(table)
}

/// Whether a table has a column for each channel, and rows that are not days.
pub use signals::recognises as holds_signals;

/// Reads tables of prices or returns, and any tables of sectors, in time and memory linear in their size.
/// `section` is the title of the table to read where a file has several, one below another.
pub fn read(
    mut tables: Vec<TextTable>,
    settings: &PriceReading,
    section: Option<&str>,
) -> Result<PriceTable> {
    if let [table] = &tables[..]
        && holds_signals(table)
    {
        return signals::read(table, settings);
    }
    let mut notes = ReadNotes::default();
    tables.iter_mut().try_for_each(|table| sections::keep_one(table, section, &mut notes))?;
    let (mut dated, mut others): (Vec<_>, Vec<_>) = tables.iter().partition(|table| survey::is_dated(table));
    if dated.iter().any(|table| survey::sector_header(table).is_none()) {
        others.extend(dated.extract_if(.., |table| survey::is_holdings(table)));
    }
    if dated.is_empty() {
        return Err(no_prices(&others));
    }
    let (bare, others): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|table| survey::is_bare_header(table));
    notes.add("files with no rows left out", bare.iter().map(|table| &table.name), true);
    let mut sources = Vec::new();
    for table in dated {
        sources.push(PriceSource::new(table, PriceLayout::of(table)?, settings, &mut notes)?);
    }
    names::give(&mut sources, settings.tickers.as_deref(), &mut notes)?;
    let mut grid = PriceGrid::merge(&sources, &mut notes)?;
    let quantity = quantity::of(&grid, &sources, settings.quantity, &mut notes)?;
    checks::run(&grid, &sources, quantity, &mut notes);
    returns::turn_into_prices(&mut grid, &sources, quantity, &mut notes)?;
    let sectors = sectors::of(&grid.tickers, &sources, &others, &mut notes)?;
    let name = match sources.iter().map(|source| &source.table.stem).all_equal_value() {
        Ok(stem) => stem.clone(),
        Err(_) => counted(sources.len(), "price table"),
    };
    let (notes, guesses) = notes.finish();
    Ok(PriceTable {
        name,
        holds_signals: quantity == Quantity::Signals,
        sectors,
        notes,
        guesses,
        ..grid.into_table()
    })
}

fn no_prices(tables: &[&TextTable]) -> Error {
    let Some(table) = tables.first() else { return Error::refused("no file was given") };
    let cause = match survey::sector_header(table) {
        Some(_) => "this table gives sectors but no prices: open it with a file of prices",
        None if survey::is_bare_header(table) => "there are no rows below the header",
        None => "no column of dates with prices beside them was found",
    };
    Error::in_file(&table.name, cause)
}
