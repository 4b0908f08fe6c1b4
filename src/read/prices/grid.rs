//! All the sources' numbers in one table, a row a date and a column a stock.

use itertools::{Either, Itertools};
use rustc_hash::FxHashMap;

use super::source::{PriceCell, PriceSource, fold, past_limit};
use crate::{
    Error, Result,
    base::{Matrix, Time, limits},
    read::notes::ReadNotes,
    timeline::PriceTable,
};

/// Numbers by date and stock, with NaN where there is none.
pub struct PriceGrid {
    /// All days, or all moments.
    pub dates: Vec<Time>,
    pub tickers: Vec<String>,
    pub values: Vec<f64>,
    /// As [`PriceTable::restarts`].
    pub restarts: Vec<(usize, usize)>,
}

/// The first cell with a number for a stock on a date, to point at in a message.
pub fn locate<'a>(
    sources: &'a [PriceSource],
    ticker: &str,
    date: Time,
) -> Option<(&'a PriceSource<'a>, PriceCell<'a>)> {
    let mut cells = sources.iter().flat_map(|source| source.cells().map(move |cell| (source, cell)));
    cells.find(|&(source, cell)| {
        cell.date == date
            && fold(&source.stocks[cell.stock]) == fold(ticker)
            && matches!(source.value(cell), Ok(Some(_)))
    })
}

impl PriceGrid {
    /// Joins the sources on their dates and tickers. Numbers given twice must agree.
    pub fn merge(sources: &[PriceSource], notes: &mut ReadNotes) -> Result<Self> {
        let (mut rows, mut columns, mut tickers) = (FxHashMap::default(), FxHashMap::default(), Vec::new());
        let intraday = sources.iter().find(|source| source.is_intraday());
        if let Some((intraday, daily)) = intraday.zip(sources.iter().find(|source| !source.is_intraday())) {
            let cause = format!(
                "it has several prices a day, and {} has one: open one kind at a time",
                daily.table.name
            );
            return Err(Error::in_file(&intraday.table.name, cause));
        }
        for source in sources {
            let refuse = |limit, things| Err(Error::in_file(&source.table.name, past_limit(limit, things)));
            for stock in &source.stocks {
                columns.entry(fold(stock)).or_insert_with(|| {
                    tickers.push(stock.clone());
                    tickers.len() - 1
                });
            }
            for &date in &source.dates {
                rows.insert(date, 0);
            }
            if tickers.len() > limits::STOCKS {
                return refuse(limits::STOCKS, "stocks");
            } else if rows.len() > limits::DAYS && intraday.is_none() {
                return refuse(limits::DAYS, "days");
            } else if rows.len() * tickers.len() > limits::PRICES {
                return refuse(limits::PRICES, "prices (days times stocks)");
            }
        }
        let dates = rows.keys().copied().sorted().collect_vec();
        rows.extend(dates.iter().copied().zip(0..));

        let mut values = vec![f64::NAN; dates.len() * tickers.len()];
        let (mut repeats, mut codes) = (0, 0);
        for source in sources {
            let columns = source.stocks.iter().map(|stock| columns[&fold(stock)]).collect_vec();
            // A wide row's cells share a date, which is looked up once.
            let mut latest = (None, 0);
            source.cells().try_for_each(|cell| {
                let Some(value) = source.value(cell)? else {
                    codes += usize::from(cell.text.starts_with("-9"));
                    return Ok(());
                };
                if Some(cell.row.line) != latest.0 {
                    latest = (Some(cell.row.line), rows[&cell.date]);
                }
                let slot = &mut values[latest.1 * tickers.len() + columns[cell.stock]];
                if !slot.is_nan() && *slot != value {
                    return Err(conflict(sources, source, cell));
                }
                repeats += usize::from(*slot == value);
                *slot = value;
                Ok(())
            })?;
        }
        if repeats > 0 {
            notes.note("repeated prices merged", repeats);
        }
        if codes > 0 {
            notes.note("codes such as -99.99 read as gaps", codes);
        }
        let mut grid = Self { dates, tickers, values, restarts: Vec::new() };
        grid.drop_blank_stocks(notes);
        if grid.tickers.is_empty() {
            return Err(Error::in_file(&sources[0].table.name, "there are dates but no prices"));
        }
        Ok(grid)
    }

    /// Each date's numbers.
    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.values.chunks_exact(self.tickers.len())
    }

    /// One stock's numbers by date.
    pub fn column(&self, stock: usize) -> impl DoubleEndedIterator<Item = f64> + ExactSizeIterator + Clone {
        self.values.chunks_exact(self.tickers.len()).map(move |row| row[stock])
    }

    fn drop_blank_stocks(&mut self, notes: &mut ReadNotes) {
        let kept = (0..self.tickers.len()).map(|stock| !self.column(stock).all(f64::is_nan)).collect_vec();
        if !kept.contains(&false) {
            return;
        }
        notes.add(
            "blank stocks left out",
            kept.iter().positions(|kept| !kept).map(|stock| &self.tickers[stock]),
            true,
        );
        let mut keeps = kept.iter().cycle();
        self.tickers.retain(|_| keeps.next() == Some(&true));
        self.values.retain(|_| keeps.next() == Some(&true));
    }

    /// The table of these prices, as yet without a name, sectors or notes.
    pub fn into_table(self) -> PriceTable {
        let prices = Matrix::new(self.dates.len(), self.tickers.len(), self.values);
        let by_kind =
            |time| if let Time::Day(date) = time { Either::Left(date) } else { Either::Right(time) };
        let (dates, times) = self.dates.into_iter().partition_map(by_kind);
        PriceTable {
            dates,
            times,
            tickers: self.tickers,
            prices,
            restarts: self.restarts,
            ..PriceTable::default()
        }
    }
}

fn conflict(sources: &[PriceSource], source: &PriceSource, cell: PriceCell) -> Error {
    let (ticker, date) = (&source.stocks[cell.stock], cell.date);
    let (first_source, first) = locate(sources, ticker, date).unwrap_or((source, cell));
    let place = match (std::ptr::eq(first_source.table, source.table), first.row.line) {
        (true, line) if line == cell.row.line => "in another column of the same name".into(),
        (true, line) => format!("on line {line}"),
        (false, line) => format!("in {}, line {line}", first_source.table.name),
    };
    let cause =
        format!("{ticker} has conflicting prices for {date}: {} here and {} {place}", cell.text, first.text);
    source.table.fault(cell.row, cause)
}
