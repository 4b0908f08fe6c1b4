//! A column of ISO dates and a column a stock.

use jiff::civil::Date;

use super::PriceTable;
use crate::{
    Error, Result,
    base::Matrix,
    read::{File, sheet::Sheet},
    settings::PriceReading,
};

fn is_dated(sheet: &Sheet) -> bool {
    sheet.height() > 1 && sheet.row(1).get(0).parse::<Date>().is_ok()
}

/// Whether any of the files is a table of prices.
pub fn recognises(files: &[File]) -> bool {
    files.iter().any(|file| Sheet::peek(file).is_ok_and(|sheet| is_dated(&sheet)))
}

/// Reads a table of prices, and any tables of sectors.
pub fn read(files: &[File], _settings: &PriceReading) -> Result<PriceTable> {
    let sheets = files.iter().map(Sheet::read).collect::<Result<Vec<_>>>()?;
    let (dated, others): (Vec<_>, Vec<_>) = sheets.into_iter().partition(is_dated);
    let [sheet] = &dated[..] else { return Err(Error::refused("give one table of prices")) };
    let tickers: Vec<String> = sheet.row(0).cells().skip(1).map(String::from).collect();
    let (mut dates, mut prices) = (Vec::<Date>::new(), Vec::new());
    for row in sheet.rows_from(1) {
        dates.push(row.get(0).parse().map_err(|cause| sheet.fault(row, cause))?);
        for cell in (1..=tickers.len()).map(|column| row.get(column)) {
            let price = if cell.is_empty() { Ok(f64::NAN) } else { cell.parse() };
            prices.push(price.map_err(|_| sheet.fault(row, format!("\"{cell}\" is not a price")))?);
        }
    }
    if !dates.is_sorted_by(|a, b| a < b) {
        return Err(Error::in_file(&sheet.name, "the dates must ascend"));
    }
    let sector = |ticker: &String| {
        let row = others.iter().flat_map(|sheet| sheet.rows_from(0)).find(|row| row.get(0) == ticker);
        row.map_or("", |row| row.get(1)).to_owned()
    };
    let sectors = if others.is_empty() { Vec::new() } else { tickers.iter().map(sector).collect() };
    let prices = Matrix::new(dates.len(), tickers.len(), prices);
    Ok(PriceTable { name: sheet.name.clone(), dates, tickers, sectors, prices, ..PriceTable::default() })
}
