//! Which columns hold the prices: not text, and one of a stock's open, close, adjusted close and so on.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    headings::{self, PriceField},
    layout::{PriceColumn, PriceLayout},
    numbers::{is_missing, is_number},
};
use crate::{
    Error, Result,
    base::Guess,
    read::{
        notes::ReadNotes,
        table::{TableRow, TextTable, dates, header::is_among, key},
        text::quoted,
    },
};

/// What a column holds, with the first row that shows it.
#[derive(Clone, Copy)]
enum ColumnContent<'a> {
    Blank,
    Text(TableRow<'a>),
    Numbers(TableRow<'a>),
}

/// The columns to read, and their common heading where each stock has several.
pub fn select<'a>(
    table: &TextTable,
    layout: &PriceLayout<'a>,
    body: impl Iterator<Item = TableRow<'a>> + Clone,
    given: Option<&str>,
    notes: &mut ReadNotes,
) -> Result<(Vec<PriceColumn<'a>>, Option<&'a str>)> {
    let contents = contents(body.clone(), layout);
    let is_numeric = |column: &&PriceColumn| matches!(contents[column.index], ColumnContent::Numbers(_));
    let numeric = layout.columns.iter().filter(is_numeric).copied().collect_vec();
    let chosen = choose(table, &numeric, given, notes)?;
    let is_wanted = |column: &&PriceColumn| match (column.field, chosen) {
        (Some(field), Some(chosen)) => field == chosen,
        // If no column has a number, those headed as prices are read, so that the error names their first bad cell.
        (Some(field), None) => price_kind(field).is_some(),
        (None, _) => true,
    };
    let mut columns = Vec::new();
    for &column in layout.columns.iter().filter(is_wanted) {
        match (column.stock, contents[column.index]) {
            (Some(""), ColumnContent::Numbers(row)) => {
                return Err(
                    table.fault(row, format!("column {} has numbers but no heading", column.index + 1))
                );
            }
            (Some(name), ColumnContent::Text(row)) if dates::is_date(row.get(column.index)) => {
                let differs = |row: &TableRow| !["", row.get(layout.date)].contains(&row.get(column.index));
                if let Some(row) = body.clone().find(differs) {
                    let cause = format!(
                        "the column {} has other dates: give all stocks one column of dates",
                        quoted(name)
                    );
                    return Err(table.fault(row, cause));
                }
            }
            (Some(""), _) => {}
            (Some(name), ColumnContent::Text(row))
                if !numeric.is_empty() && is_remark(name, row.get(column.index)) =>
            {
                notes.warn("columns of text left out", name);
            }
            _ => columns.push(column),
        }
    }
    Ok((columns, chosen))
}

/// Whether a column of text holds remarks, rather than prices in a spelling that is not known.
fn is_remark(heading: &str, cell: &str) -> bool {
    !cell.starts_with(|sign: char| sign.is_ascii_digit()) || headings::date_rank(heading).is_some()
}

/// One pass along the rows, since a search down each blank column would cost rows times columns.
fn contents<'a>(body: impl Iterator<Item = TableRow<'a>>, layout: &PriceLayout) -> Vec<ColumnContent<'a>> {
    let mut contents = vec![ColumnContent::Blank; layout.width];
    for row in body {
        for column in
            layout.columns.iter().map(|column| column.index).take_while(|&index| index < row.width())
        {
            let content = &mut contents[column];
            match content {
                ColumnContent::Numbers(_) => {}
                _ if is_number(row.get(column)) => *content = ColumnContent::Numbers(row),
                ColumnContent::Blank if !is_missing(row.get(column)) => *content = ColumnContent::Text(row),
                _ => {}
            }
        }
    }
    contents
}

fn price_kind(heading: &str) -> Option<PriceField> {
    headings::field(heading).filter(|&field| field != PriceField::Other)
}

/// The heading to read, among those of the columns that hold numbers; `None` where stocks have one column each.
fn choose<'a>(
    table: &TextTable,
    columns: &[PriceColumn<'a>],
    given: Option<&str>,
    notes: &mut ReadNotes,
) -> Result<Option<&'a str>> {
    let fields = columns.iter().filter_map(|column| column.field);
    let (options, stocks) = (fields.clone().unique().collect_vec(), fields.counts());
    let question = |cause: &str| Error::ask(Error::in_file(&table.name, cause), "price-column", &options);
    let chosen = match (given, &options[..]) {
        (_, []) => return Ok(None),
        (Some(given), _) => {
            let spelled = options.iter().find(|&&option| option == given);
            let named = || options.iter().find(|option| key(option) == key(given));
            let alike = || {
                options
                    .iter()
                    .find(|option| price_kind(option).is_some_and(|kind| Some(kind) == price_kind(given)))
            };
            let cause = format!("no column of numbers is headed {}: which holds the price?", quoted(given));
            *spelled.or_else(named).or_else(alike).ok_or_else(|| question(&cause))?
        }
        (None, [only]) if headings::field(only) != Some(PriceField::Other) => only,
        (None, _) => {
            let known = options.iter().filter_map(|&option| Some((price_kind(option)?, option)));
            // The adjusted close is no use where only some of the stocks have one.
            // CRSP's prices are not adjusted for splits, but its returns are.
            let best = known.min_by_key(|&(kind, option)| {
                (Reverse(stocks[option]), is_among(option, headings::CRSP_PRICE), kind)
            });
            best.ok_or_else(|| question("no column is headed as a closing price: which holds the price?"))?.1
        }
    };
    notes.note("price column", chosen);
    notes.add("columns not used", options.iter().filter(|&&option| option != chosen), false);
    notes.guess(Guess::new("price-column", chosen, &options));
    Ok(Some(chosen))
}
