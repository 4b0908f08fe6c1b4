//! What the headings of price files mean. Each is listed as its [`key`].

use super::numbers::{is_currency, is_missing};
use crate::read::table::{TableRow, header::DATE, key};

/// CRSP's headings for prices, where a minus sign marks the mean of the bid and the ask.
pub const CRSP_PRICE: &[&str] = &["prc", "dlyprc", "mthprc"];

/// What one of a stock's several columns holds. The first kind that a file has is the one to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PriceField {
    AdjustedClose,
    Close,
    /// A word for a price that could also be a ticker.
    Price,
    LogReturn,
    Return,
    /// Never read unless it is asked for.
    Other,
}

#[rustfmt::skip]
const FIELDS: [(PriceField, &[&str]); 6] = [
    (PriceField::AdjustedClose, &[
        "adjclose", "adjustedclose", "closeadj", "closeadjusted", "adjusted", "adjprice", "adjustedprice",
        "adjcloseprice", "adjustedcloseprice", "adjustedclosingprice",
    ]),
    (PriceField::Close, &[
        "close", "closelast", "closeprice", "closingprice", "closing", "lastprice", "pxlast", "prccd", "dlyprc",
        "zamkniecie", "zamknięcie", "ostatnio", "schluss", "schlusskurs", "zuletzt", "clôture", "cloture",
        "dernier", "cierre", "último", "ultimo", "fechamento", "chiusura", "цена", "收盘", "收盘价", "終値",
    ]),
    (PriceField::Price, &["price", "prices", "last", "prc", "mthprc", "value", "nav", "settle", "kurs", "preis", "prix", "precio"]),
    (PriceField::LogReturn, &["logreturn", "logreturns", "logret"]),
    (PriceField::Return, &["return", "returns", "ret", "dailyreturn", "simplereturn", "pctchange", "dlyret", "mthret"]),
    (PriceField::Other, &[
        "open", "high", "low", "volume", "vol", "change", "dividends", "stocksplits", "capitalgains", "openint",
        "adjopen", "adjhigh", "adjlow", "adjvolume", "vwap", "bid", "ask", "otwarcie", "najwyzszy", "najnizszy",
        "wolumen", "eröffnung", "hoch", "tief", "volumen",
    ]),
];

/// The kind of column that a heading names, if it is a known one.
pub fn field(heading: &str) -> Option<PriceField> {
    // Alpha Vantage numbers its columns, and people add the currency: `4. close`, `Close (USD)`.
    let unnumbered = heading.split_once(". ").filter(|(number, _)| number.parse::<u8>().is_ok());
    let heading = unnumbered.map_or(heading, |(_, name)| name);
    let priced = heading.split_once('(').filter(|(_, unit)| is_currency(unit));
    let key = key(priced.map_or(heading, |(name, _)| name));
    FIELDS.iter().find(|(_, keys)| keys.contains(&&*key)).map(|&(field, _)| field)
}

/// How surely a heading is that of a column of dates, 0 being the surest.
pub fn date_rank(heading: &str) -> Option<usize> {
    let key = key(heading);
    DATE.iter().position(|date| *date == key)
}

/// The stock and the field in a heading such as `AAPL.Close`, `Adj Close_AAPL` or `('Close', 'AAPL')`.
pub fn split(heading: &str) -> Option<(&str, &str)> {
    if heading.len() > 80 || field(heading).is_some() {
        return None;
    }
    let is_joint = |sign: char| " ._,:-|/()'".contains(sign);
    let halves = heading.match_indices(is_joint).map(|(place, _)| heading.split_at(place));
    halves
        .map(|(left, right)| (left.trim_matches(is_joint), right.trim_matches(is_joint)))
        .flat_map(|(left, right)| [(left, right), (right, left)])
        .filter(|(stock, name)| !stock.is_empty() && field(name).is_some())
        .max_by_key(|&(_, name)| (name.len(), field(name) != Some(PriceField::Other)))
}

/// Whether a row could hold a known heading: a quick test that spares a search among thousands of prices.
pub fn has_words(row: TableRow) -> bool {
    // The `e` of `1e-05` and the letters of `NA` are in most rows of some tables.
    let is_word = |cell: &str| !is_missing(cell) && cell.parse::<f64>().is_err();
    row.cells().any(|cell| cell.bytes().any(|byte| byte >= b'A') && is_word(cell))
}
