//! Tables of ticker and sector.

use std::collections::hash_map::Entry;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    numbers::is_missing,
    source::{PriceSource, fold},
    survey::sector_header,
};
use crate::{
    Error, Result,
    read::{
        notes::ReadNotes,
        table::{
            TextTable,
            header::{SECTOR, TICKER},
        },
        text::quoted,
    },
};

/// Each stock's sector, from long tables and from the `tables` that have no dates; or none where none is given.
pub fn of(
    tickers: &[String],
    sources: &[PriceSource],
    tables: &[&TextTable],
    notes: &mut ReadNotes,
) -> Result<Vec<String>> {
    let places: FxHashMap<_, _> = tickers.iter().map(|ticker| fold(ticker)).zip(0..).collect();
    let mut listed = FxHashMap::<usize, &str>::default();
    for table in tables {
        let mut matches = 0_usize;
        let (first, ticker, sector) = columns(table);
        for row in table.rows_from(first) {
            let Some(&place) = places.get(&fold(row.get(ticker))) else { continue };
            let sector = row.get(sector);
            matches += 1;
            match listed.entry(place) {
                _ if is_missing(sector) => {}
                Entry::Vacant(entry) => _ = entry.insert(sector),
                Entry::Occupied(entry) if fold(entry.get()) == fold(sector) => {}
                Entry::Occupied(entry) => {
                    let (here, before) = (quoted(sector), quoted(entry.get()));
                    return Err(table.fault(
                        row,
                        format!("{} has two sectors: {here} here and {before} before", tickers[place]),
                    ));
                }
            }
        }
        match (matches, sector_header(table)) {
            (1.., _) => notes.note("sectors from", &table.name),
            (0, Some(_)) => {
                let cause = format!("none of its tickers is among those with prices, such as {}", tickers[0]);
                return Err(Error::in_file(&table.name, cause));
            }
            (0, None) if table.tab.is_some() => notes.warn("tabs left out", &table.name),
            (0, None) => {
                return Err(Error::in_file(
                    &table.name,
                    "it holds neither dated prices nor these stocks' sectors",
                ));
            }
        }
    }
    for (ticker, &sector) in sources.iter().flat_map(|source| source.stocks.iter().zip(&source.sectors)) {
        if let Some(&place) = places.get(&fold(ticker)).filter(|_| !sector.is_empty()) {
            listed.entry(place).or_insert(sector);
        }
    }
    if listed.is_empty() {
        return Ok(Vec::new());
    }
    // Sectors that differ only in case take the spelling that comes first.
    let mut spellings = FxHashMap::default();
    let sectors = (0..tickers.len()).map(|place| listed.get(&place).copied().unwrap_or_default());
    let sectors =
        sectors.map(|sector| spellings.entry(fold(sector)).or_insert(sector).to_string()).collect_vec();
    for place in sectors.iter().positions(String::is_empty) {
        notes.note("stocks with no sector", &tickers[place]);
    }
    Ok(sectors)
}

/// The first row to read, the column of tickers and that of sectors. With no known header, there must be just two.
fn columns(table: &TextTable) -> (usize, usize, usize) {
    let headed = sector_header(table).and_then(|index| {
        let row = table.row(index);
        Some((index + 1, row.find(TICKER)?, row.find(SECTOR)?))
    });
    let is_pairs = table.rows_from(table.below_titles()).all(|row| row.filled() <= 2);
    headed.unwrap_or((if is_pairs { 0 } else { table.height() }, 0, 1))
}
