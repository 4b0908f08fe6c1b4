//! Reads a table with a column for each channel, whose rows are not days: sensor readings, or intraday prices.

use itertools::Itertools;
use strum::VariantArray;

use super::numbers::{self, is_missing, is_number};
use crate::{
    Error, Result,
    base::{Guess, Matrix, Time, format::grouped, limits},
    read::{
        notes::ReadNotes,
        table::{
            TextTable, dates,
            header::{self, is_among},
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

/// The index of the header, and whether the first column holds times.
fn layout(table: &TextTable) -> Option<(usize, bool)> {
    let top = table.below_titles();
    let (header, body) = (table.row(top), table.rows_from(top + 1).take(SAMPLED));
    let times = || body.clone().map(|row| row.get(0));
    let has_clock =
        times().all(|cell| time_of_day(cell).is_some()) && times().map(time_of_day).dedup().count() > 2;
    let counts_up = is_among(header.get(0), header::TIME)
        && times().tuple_windows().all(|(a, b)| number(a).zip(number(b)).is_some_and(|(a, b)| a < b));
    // Numbers that stand for different days are left to the reader of prices.
    let day = |cell| {
        DateOrder::VARIANTS
            .iter()
            .find_map(|&order| dates::spelled(cell, order))
            .or(dates::counted(cell).map(|(day, _)| day))
    };
    let are_days =
        times().all(|cell| day(cell).is_some()) && 2 * times().map(day).dedup().count() >= body.len();
    let has_times = (has_clock || counts_up) && !are_days;
    let channels = usize::from(has_times)..header.used_width();
    let cells = || body.clone().flat_map(|row| channels.clone().map(move |column| row.get(column)));
    let is_measured = |column: usize| body.clone().any(|row| is_fraction(row.get(column)));
    let is_table = channels.len() >= MIN_CHANNELS
        && body.len() == SAMPLED
        && !header.cells().skip(channels.start).any(is_fraction)
        && header.cells().skip(channels.start).filter(|cell| super::headings::field(cell).is_some()).count()
            < 2
        && header::edge_ends(table).is_none()
        && cells().all(|cell| is_number(cell) || is_missing(cell));
    // Without times, only a long table of named measurements is taken for signals.
    let is_plain = || {
        channels.clone().all(is_measured)
            && !header.cells().any(is_number)
            && table.height() > 2 * header.width()
    };
    (is_table && (has_times || is_plain())).then_some((top, has_times))
}

pub fn recognises(table: &TextTable) -> bool {
    layout(table).is_some()
}

pub fn read(table: &TextTable, settings: &PriceReading) -> Result<PriceTable> {
    let (top, has_times) = layout(table).ok_or_else(|| Error::in_file(&table.name, "it holds no signals"))?;
    let (header, mut notes) = (table.row(top), ReadNotes::default());
    let channels = usize::from(has_times)..header.used_width();
    let is_data = |&row: &usize| !table.row(row).cells().eq(header.cells());
    let rows = (top + 1..table.height()).filter(is_data).map(|row| row as u32).collect_vec();
    for (count, limit, things) in [
        (channels.len(), limits::STOCKS, "channels"),
        (rows.len() * channels.len(), limits::PRICES, "readings"),
    ] {
        if count > limit {
            return Err(Error::in_file(
                &table.name,
                format!("this is past the limit of {} {things}", grouped(limit)),
            ));
        }
    }
    let tickers = header::column_names(Some(header), channels.end).split_off(channels.start);
    if let Some(name) = tickers.iter().duplicates().next() {
        return Err(table.fault(header, format!("two columns are named {}", quoted(name))));
    }
    let TimeColumn { has_dates, values } = match has_times {
        true => times::read(table, &rows, 0, ("date-order", settings.date_order), &mut notes)?,
        false => {
            notes.note("times read as", "the rows' numbers, from 1");
            TimeColumn { has_dates: false, values: (1..=rows.len()).map(|row| row as f64).collect() }
        }
    };
    let (values, rows): (Vec<_>, Vec<_>) =
        values.into_iter().zip(rows).sorted_by(|a, b| a.0.total_cmp(&b.0)).unzip();
    let body = rows.iter().map(|&row| table.row(row as usize));
    if let Some(place) = values.windows(2).position(|pair| pair[0] == pair[1]) {
        let [first, second] = [place, place + 1].map(|place| table.row(rows[place] as usize));
        return Err(table.fault(second, format!("line {} has the same time", first.line)));
    }
    let cells = body.clone().flat_map(|row| channels.clone().map(move |column| (row, row.get(column))));
    let mark = numbers::decimal_mark(table, cells.clone(), settings.decimal_mark, &mut notes)?;
    if let Some(row) = body.clone().find(|row| row.used_width() > channels.end) {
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
