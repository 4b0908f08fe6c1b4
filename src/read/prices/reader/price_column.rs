//! The choice among a stock's open, close, adjusted close and other columns.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    account::{Account, ask},
    headings::{self, Field},
    layout::Column,
};
use crate::{
    Error, Result,
    read::{
        quoted,
        sheet::{Sheet, key},
    },
};

/// The heading to read, among those of the columns that hold numbers; `None` where stocks have one column each.
pub fn choose<'a>(
    sheet: &Sheet,
    columns: &[Column<'a>],
    given: Option<&str>,
    account: &mut Account,
) -> Result<Option<&'a str>> {
    let fields = columns.iter().filter_map(|column| column.field);
    let (options, stocks) = (fields.clone().unique().collect_vec(), fields.counts());
    let question = |cause: &str| ask(Error::in_file(&sheet.name, cause), "price-column", &options);
    let price_kind = |heading: &str| headings::field(heading).filter(|&field| field != Field::Other);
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
