//! Files to a [`PriceTable`].
//!
//! A `survey` finds a sheet's dates and its `layout` finds the stocks, which makes it a `source` of numbers.
//! The sources are merged in one `grid`, whose numbers are compounded if their `quantity` is `returns`.

mod account;
mod dates;
mod grid;
mod headings;
mod layout;
mod names;
mod numbers;
mod price_column;
mod quantity;
mod returns;
mod rows;
mod sectors;
mod source;
mod survey;

use account::Account;
use grid::Grid;
use itertools::Itertools;
use layout::Layout;
use source::Source;

use super::PriceTable;
use crate::{
    Error, Result,
    base::words::counted,
    read::{
        File,
        sheet::{Sheet, TOP_ROWS, is_workbook},
    },
    settings::PriceReading,
};

/// Whether the files are for [`read`]: one holds dated numbers or sectors, and none holds edges or molecules.
pub fn recognises(files: &[File]) -> bool {
    let mut found = false;
    for file in files {
        let sheets = Sheet::read_tabs(file, TOP_ROWS);
        // Only a table's reader can say what is wrong with a workbook.
        found |= sheets.is_err() && is_workbook(file);
        for sheet in sheets.iter().flatten() {
            if sheet.find_header(headings::are_of_graphs).is_some() || survey::is_of_dated_links(sheet) {
                return false;
            }
            found = found
                || survey::is_dated(sheet)
                || survey::is_bare_header(sheet)
                || sectors::header(sheet).is_some();
        }
    }
    found
}

/// Reads tables of prices or returns, and any tables of sectors, in time and memory linear in their size.
pub fn read(files: &[File], settings: &PriceReading) -> Result<PriceTable> {
    let mut sheets = Vec::new();
    for file in files {
        sheets.extend(Sheet::read_tabs(file, usize::MAX)?);
    }
    let (dated, others): (Vec<_>, Vec<_>) = sheets.iter().partition(|sheet| survey::is_dated(sheet));
    if dated.is_empty() {
        return Err(no_prices(&others));
    }
    let mut account = Account::default();
    let (bare, others): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|sheet| survey::is_bare_header(sheet));
    bare.iter().for_each(|sheet| account.note("files with no rows left out", &sheet.name));
    let mut sources = Vec::new();
    for sheet in dated {
        sources.push(Source::new(sheet, Layout::of(sheet)?, settings, &mut account)?);
    }
    names::give(&mut sources, settings.tickers.as_deref(), &mut account)?;
    let mut grid = Grid::merge(&sources, &mut account)?;
    let quantity = quantity::of(&grid, &sources, settings.quantity, &mut account)?;
    returns::turn_into_prices(&mut grid, &sources, quantity, &mut account)?;
    let sectors = sectors::of(&grid.tickers, &sources, &others, &mut account)?;
    let name = match sources.iter().map(|source| &source.sheet.stem).all_equal_value() {
        Ok(stem) => stem.clone(),
        Err(_) => counted(sources.len(), "price table"),
    };
    let (notes, guesses) = account.finish();
    Ok(PriceTable { name, sectors, notes, guesses, ..grid.into_table() })
}

fn no_prices(sheets: &[&Sheet]) -> Error {
    match sheets.first() {
        Some(sheet) if sectors::header(sheet).is_some() => Error::in_file(
            &sheet.name,
            "this table gives sectors but no prices: open it with a file of prices",
        ),
        Some(sheet) if survey::is_bare_header(sheet) => {
            Error::in_file(&sheet.name, "there are no rows below the header")
        }
        Some(sheet) => Error::in_file(&sheet.name, "no column of dates with prices beside them was found"),
        None => Error::refused("no file was given"),
    }
}
