//! Reads a table with a column for each channel, whose rows are not days: sensor readings, or intraday prices.

use itertools::Itertools;
use strum::VariantArray;

use super::numbers::{self, is_missing, is_number};
use crate::{
    Error, Result,
    base::{Guess, Matrix, Time, limits},
    read::{
        notes::ReadNotes,
        table::{
            TextTable, dates, header,
            times::{self, TimeColumn, time_of_day},
            values::{is_fraction, number},
        },
        text::quoted,
    },
    settings::{DateOrder, PriceReading, Quantity},
    timeline::PriceTable,
};

/// How many rows are looked at to recognise a table.
const SAMPLED: usize = 30;
const MIN_CHANNELS: usize = 3;

struct SignalLayout {
    header: usize,
    /// The first row below the header and any row of units.
    first: usize,
    time: Option<usize>,
    channels: Vec<usize>,
}

/// Whether nearly all pass. A few bad cells must be reported, not taken as a sign of another format.
fn nearly_all(tests: impl Iterator<Item = bool>) -> bool {
    tests.map(|passes| if passes { 1 } else { -4 }).sum::<i32>() > 0
}

fn layout(table: &TextTable) -> Option<SignalLayout> {
    let top = table.below_titles();
    let has_units = table.rows_from(top + 1).next()?.cells().all(|cell| !is_number(cell));
    let (header, first) = (table.row(top), top + 1 + usize::from(has_units));
    let cells = |column: usize| table.rows_from(first).take(SAMPLED).map(move |row| row.get(column));
    let names_prices = header.cells().filter(|cell| super::headings::field(cell).is_some()).count() > 1;
    if cells(0).len() < SAMPLED
        || header.cells().any(is_fraction)
        || names_prices
        || header::edge_ends(table).is_some()
    {
        return None;
    }
    let steps = |column| cells(column).filter_map(number).tuple_windows().map(|(a, b)| b - a);
    let has_clock = |column| {
        nearly_all(cells(column).map(|cell| time_of_day(cell).is_some()))
            && cells(column).map(time_of_day).dedup().count() > 2
    };
    let is_even =
        |step: f64| step > 0.0 && nearly_all(steps(0).map(|other| (other / step - 1.0).abs() < 0.01));
    let is_clock = has_clock(0) || cells(0).any(is_fraction) && steps(0).last().is_some_and(is_even);
    let time = header.find(header::TIME).or(is_clock.then_some(0));
    let holds_numbers = |&column: &usize| {
        Some(column) != time && nearly_all(cells(column).filter(|cell| !is_missing(cell)).map(is_number))
    };
    let channels = (0..header.used_width()).filter(holds_numbers).collect_vec();
    let fits = match time {
        Some(time) => {
            // Times that stand for different days are left to the reader of prices.
            let spelled = |cell| DateOrder::VARIANTS.iter().find_map(|&order| dates::spelled(cell, order));
            let days =
                cells(time).filter_map(|cell| spelled(cell).or(dates::counted(cell).map(|(day, _)| day)));
            let is_in_order =
                [1.0, -1.0].iter().any(|sign| nearly_all(steps(time).map(|step| sign * step > 0.0)));
            let is_long = header.find(header::TICKER).is_some_and(|column| !channels.contains(&column));
            (has_clock(time) || is_in_order) && 2 * days.dedup().count() < SAMPLED && !is_long
        }
        // Without times, only a long table of named measurements is taken for signals.
        None => {
            (0..header.used_width())
                .all(|column| cells(column).any(is_fraction) && channels.contains(&column))
                && !header.cells().any(is_number)
                && table.height() > 2 * header.width()
        }
    };
    (fits && channels.len() >= MIN_CHANNELS).then_some(SignalLayout { header: top, first, time, channels })
}

pub fn recognises(table: &TextTable) -> bool {
    layout(table).is_some()
}

pub fn read(table: &TextTable, settings: &PriceReading) -> Result<PriceTable> {
    let SignalLayout { header, first, time, channels } =
        layout(table).ok_or_else(|| Error::in_file(&table.name, "it holds no signals"))?;
    let (header, mut notes) = (table.row(header), ReadNotes::default());
    let is_data = |&row: &usize| !table.row(row).cells().eq(header.cells());
    let rows = (first..table.height()).filter(is_data).map(|row| row as u32).collect_vec();
    for (count, limit, things) in [
        (channels.len(), limits::STOCKS, "channels"),
        (rows.len() * channels.len(), limits::PRICES, "readings"),
    ] {
        if count > limit {
            return Err(Error::in_file(&table.name, super::source::past_limit(limit, things)));
        }
    }
    let names = header::column_names(Some(header), header.used_width());
    let others =
        (0..names.len()).filter(|column| channels.binary_search(column).is_err() && time != Some(*column));
    notes.add("columns without numbers left out", others.map(|column| &names[column]), true);
    let tickers = channels.iter().map(|&column| names[column].clone()).collect_vec();
    if let Some(name) = tickers.iter().duplicates().next() {
        return Err(table.fault(header, format!("two columns are named {}", quoted(name))));
    }
    let TimeColumn { has_dates, values } = match time {
        Some(column) => times::read(table, &rows, column, ("date-order", settings.date_order), &mut notes)?,
        None => {
            notes.note("times read as", "the rows' numbers, from 1");
            TimeColumn { has_dates: false, values: (1..=rows.len()).map(|row| row as f64).collect() }
        }
    };
    let (values, rows): (Vec<_>, Vec<_>) =
        values.into_iter().zip(rows).sorted_by(|a, b| a.0.total_cmp(&b.0)).unzip();
    let body = rows.iter().map(|&row| table.row(row as usize));
    if let Some(place) = values.array_windows().position(|[a, b]| a == b) {
        let [first, second] = [place, place + 1].map(|place| table.row(rows[place] as usize));
        return Err(table.fault(second, format!("line {} has the same time", first.line)));
    }
    let cells = body.clone().flat_map(|row| channels.iter().map(move |&column| (row, row.get(column))));
    let mark = numbers::decimal_mark(table, cells.clone(), settings.decimal_mark, &mut notes)?;
    if let Some(row) = body.clone().find(|row| row.used_width() > names.len()) {
        return Err(table.fault(row, "this row has more cells than the header"));
    }
    let reading = |(row, cell)| match numbers::parse(cell, mark) {
        None if is_missing(cell) => Ok(f64::NAN),
        value => value.ok_or_else(|| table.fault(row, format!("{} is not a number", quoted(cell)))),
    };
    let readings: Vec<f64> = cells.map(reading).collect::<Result<_>>()?;

    let options = [Quantity::Signals, Quantity::Prices];
    let quantity = match settings.quantity.filter(|given| options.contains(given)) {
        Some(given) => given,
        None if has_dates && !readings.iter().any(|&value| value <= 0.0) => {
            let cause = "are these signals, to be correlated as they stand, or prices, whose returns are?";
            return Err(Error::ask(Error::in_file(&table.name, cause), "table-holds", options));
        }
        None => Quantity::Signals,
    };
    notes.note("table holds", quantity);
    notes.guess(Guess::new("table-holds", quantity, options));
    let time = |value| if has_dates { Time::Moment(Time::moment(value)) } else { Time::Number(value) };
    let (notes, guesses) = notes.finish();
    Ok(PriceTable {
        name: table.stem.clone(),
        prices: Matrix::new(rows.len(), tickers.len(), readings),
        times: values.into_iter().map(time).collect(),
        holds_signals: quantity == Quantity::Signals,
        tickers,
        notes,
        guesses,
        ..PriceTable::default()
    })
}
