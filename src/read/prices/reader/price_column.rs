//! Which columns hold the prices: not text, and one of a stock's open, close, adjusted close and so on.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    account::{Account, ask},
    dates,
    headings::{self, Field},
    layout::{Column, Layout},
    numbers::{is_missing, is_number},
};
use crate::{
    Error, Result,
    read::{
        quoted,
        sheet::{Row, Sheet, key},
    },
};

/// What a column holds, with the first row that shows it.
#[derive(Clone, Copy)]
enum Content<'a> {
    Blank,
    Text(Row<'a>),
    Numbers(Row<'a>),
}

/// The columns to read, and their common heading where each stock has several.
pub fn select<'a>(
    sheet: &Sheet,
    layout: &Layout<'a>,
    body: impl Iterator<Item = Row<'a>> + Clone,
    given: Option<&str>,
    account: &mut Account,
) -> Result<(Vec<Column<'a>>, Option<&'a str>)> {
    let contents = contents(body.clone(), layout);
    let is_numeric = |column: &&Column| matches!(contents[column.index], Content::Numbers(_));
    let numeric = layout.columns.iter().filter(is_numeric).copied().collect_vec();
    let chosen = choose(sheet, &numeric, given, account)?;
    let is_wanted = |column: &&Column| match (column.field, chosen) {
        (Some(field), Some(chosen)) => field == chosen,
        // With no number to go by, the price headings are read, so that what is there instead gets blamed.
        (Some(field), None) => price_kind(field).is_some(),
        (None, _) => true,
    };
    let mut columns = Vec::new();
    for &column in layout.columns.iter().filter(is_wanted) {
        match (column.stock, contents[column.index]) {
            (Some(""), Content::Numbers(row)) => {
                return Err(
                    sheet.fault(row, format!("column {} has numbers but no heading", column.index + 1))
                );
            }
            (Some(name), Content::Text(row)) if dates::is_date(row.get(column.index)) => {
                let differs = |row: &Row| !["", row.get(layout.date)].contains(&row.get(column.index));
                if let Some(row) = body.clone().find(differs) {
                    let cause = format!(
                        "the column {} has other dates: give all stocks one column of dates",
                        quoted(name)
                    );
                    return Err(sheet.fault(row, cause));
                }
            }
            (Some(""), _) => {}
            (Some(name), Content::Text(row))
                if !numeric.is_empty() && is_remark(name, row.get(column.index)) =>
            {
                account.note("columns of text left out", name);
            }
            _ => columns.push(column),
        }
    }
    Ok((columns, chosen))
}

/// Whether a column of text is no stock's prices in some unknown spelling.
fn is_remark(heading: &str, cell: &str) -> bool {
    !cell.starts_with(|sign: char| sign.is_ascii_digit()) || headings::date_rank(heading).is_some()
}

/// One pass along the rows, since a search down each blank column would cost rows times columns.
fn contents<'a>(body: impl Iterator<Item = Row<'a>>, layout: &Layout) -> Vec<Content<'a>> {
    let mut contents = vec![Content::Blank; layout.width];
    for row in body {
        for column in
            layout.columns.iter().map(|column| column.index).take_while(|&index| index < row.width())
        {
            let content = &mut contents[column];
            match content {
                Content::Numbers(_) => {}
                _ if is_number(row.get(column)) => *content = Content::Numbers(row),
                Content::Blank if !is_missing(row.get(column)) => *content = Content::Text(row),
                _ => {}
            }
        }
    }
    contents
}

fn price_kind(heading: &str) -> Option<Field> {
    headings::field(heading).filter(|&field| field != Field::Other)
}

/// The heading to read, among those of the columns that hold numbers; `None` where stocks have one column each.
fn choose<'a>(
    sheet: &Sheet,
    columns: &[Column<'a>],
    given: Option<&str>,
    account: &mut Account,
) -> Result<Option<&'a str>> {
    let fields = columns.iter().filter_map(|column| column.field);
    let (options, stocks) = (fields.clone().unique().collect_vec(), fields.counts());
    let question = |cause: &str| ask(Error::in_file(&sheet.name, cause), "price-column", &options);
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
        (None, [only]) if headings::field(only) != Some(Field::Other) => only,
        (None, _) => {
            let known = options.iter().filter_map(|&option| Some((price_kind(option)?, option)));
            // The adjusted close is no use where only some of the stocks have one.
            let best = known.min_by_key(|&(kind, option)| (Reverse(stocks[option]), kind));
            best.ok_or_else(|| question("no column is headed as a closing price: which holds the price?"))?.1
        }
    };
    account.note("price column", chosen);
    account.guess("price-column", chosen, &options);
    Ok(Some(chosen))
}
