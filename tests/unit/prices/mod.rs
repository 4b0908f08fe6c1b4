//! Sheets, and files of prices in every layout.

use super::common;
mod conventions;
mod faults;
mod layouts;
mod mutations;
mod real;
mod returns;
mod sheets;
mod spellings;
pub mod xlsx;

use itertools::Itertools;
use lsek::{
    Error, Result,
    read::{Data, File},
    timeline::PriceTable,
};

fn file(name: &str, text: &str) -> File {
    File { name: name.into(), bytes: text.into() }
}

fn read_files(files: &[File], settings: &[(&str, &str)]) -> Result<PriceTable> {
    match lsek::read::read(files.to_vec(), &common::read_options(settings))? {
        Data::Prices(table) => Ok(table),
        Data::Graphs(_) => Err(Error::refused("these files were read as graphs")),
    }
}

fn read(text: &str, settings: &[(&str, &str)]) -> Result<PriceTable> {
    read_files(&[file("p.csv", text)], settings)
}

/// A table as a plain wide CSV.
fn plain(table: &PriceTable) -> String {
    let cell = |price: &f64| if price.is_nan() { String::new() } else { price.to_string() };
    let row = |(row, date)| format!("{date},{}\n", table.prices.row(row).iter().map(cell).join(","));
    format!("date,{}\n{}", table.tickers.join(","), table.dates.iter().enumerate().map(row).join(""))
}

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(read(text, &[]).as_ref().map(plain).as_deref(), Ok(expected), "from:\n{text}");
}

#[track_caller]
fn note(table: &PriceTable, item: &str) -> String {
    table.summary().into_iter().find(|note| note.item == item).expect(item).value
}

/// The setting that is asked for, and its options.
#[track_caller]
fn question(result: Result<PriceTable>) -> (String, Vec<String>) {
    match result {
        Err(Error::Undecided { setting, options, .. }) => (setting, options),
        other => panic!("no question was asked: {:?}", other.as_ref().map(plain)),
    }
}
