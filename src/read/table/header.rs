//! Finds a table's header, and the columns that its headings name. Headings are listed as their [`key`].

use itertools::Itertools;

use super::{
    cells::{TOP_ROWS, TableRow, TextTable, key},
    dates::{is_date, is_month},
    values::{is_fraction, is_number, is_smiles},
};

/// A column of dates or times, the surest heading first.
#[rustfmt::skip]
pub const DATE: &[&str] = &[
    "date", "dates", "tradedate", "tradingdate", "pricedate", "datadate", "dlycaldt", "mthcaldt",
    "observationdate", "datum", "data", "fecha", "дата", "日期", "日付", "datetime", "timestamp", "day", "week",
    "month", "period", "time",
];
/// A column of times that may be plain numbers.
#[rustfmt::skip]
pub const TIME: &[&str] = &[
    "time", "timestamp", "datetime", "date", "t", "ts", "step", "timestep", "snapshot", "frame", "sample", "seconds",
    "times", "timems", "day", "week", "month", "year", "period",
];
/// A column that names each row's stock, the surest heading first.
#[rustfmt::skip]
pub const TICKER: &[&str] = &[
    "ticker", "tickers", "symbol", "symbols", "tickersymbol", "stocksymbol", "tic", "ric", "code", "tscode",
    "stockcode", "stock", "permno", "isin", "asset", "security", "instrument", "name", "company", "variable",
    "series", "id",
];
/// A column of sectors, the broadest first.
pub const SECTOR: &[&str] =
    &["sector", "gicssector", "sectorname", "sectors", "sektor", "industry", "branche"];
/// A column that names each row's node.
pub const NODE: &[&str] = &["nodeid", "node", "vertex", "id"];
/// A column that says which graph a row belongs to.
pub const GRAPH: &[&str] = &["graph", "graphid", "graphname", "network", "networkid"];
/// A column that gives that graph's class.
pub const CLASS: &[&str] = &["class", "graphclass", "graphlabel", "y"];
#[rustfmt::skip]
pub const WEIGHT: &[&str] = &[
    "weight", "weights", "edgeweight", "combinedscore", "strength", "correlation", "corr", "similarity",
    "score", "value",
];
/// A column of row numbers, as pandas and R write it.
pub const ROW_NUMBER: &[&str] = &["", "unnamed0", "index", "no", "row", "x"];

/// Words for the two ends of an edge. Each may stand alone, or before or after one of [`NODE_WORDS`].
#[rustfmt::skip]
const ENDS: [[&str; 2]; 13] = [
    ["source", "target"], ["from", "to"], ["src", "dst"], ["src", "dest"], ["src", "tgt"],
    ["source", "destination"], ["origin", "destination"], ["head", "tail"], ["sender", "recipient"],
    ["sender", "receiver"], ["follower", "followed"], ["citing", "cited"], ["startid", "endid"],
];
/// More words for the two ends, so short that a cell with one may be the name of a node instead.
const SHORT_ENDS: [[&str; 2]; 4] = [["1", "2"], ["a", "b"], ["u", "v"], ["i", "j"]];
#[rustfmt::skip]
const NODE_WORDS: [&str; 16] = [
    "", "node", "nodeid", "id", "name", "vertex", "protein", "gene", "user", "person", "actor", "author",
    "interactor", "symbol", "genesymbol", "numericid",
];
/// How many columns are searched for headings, or for molecules.
pub const SEARCHED: usize = 60;

pub fn is_among(heading: &str, keys: &[&str]) -> bool {
    keys.contains(&&*key(heading))
}

/// The header's row and the columns of an edge's two ends, where a header names them.
pub fn edge_ends(table: &TextTable) -> Option<(usize, [usize; 2])> {
    let top = table.below_titles();
    // Further down, such words are the names of nodes.
    (0..table.height().min(top + 4)).find_map(|index| {
        let row = table.row(index);
        let is_node = |&column: &usize| {
            let mut others = table.rows_from(0).take(TOP_ROWS).filter(|other| !other.cells().eq(row.cells()));
            others.any(|other| other.cells().take(SEARCHED).contains(&row.get(column)))
        };
        // A single letter is a node, unless it is u, v, i or j with a number below it.
        let is_letter = |&column: &usize| {
            let below = table.rows_from(index + 1).next().map_or("", |below| below.get(column));
            let letter = key(row.get(column));
            letter.len() == 1 && !("uvij".contains(&letter) && is_number(below))
        };
        let short = || {
            let ends = ends_in(row, &SHORT_ENDS).filter(|_| index <= top && table.height() > index + 1)?;
            (!ends.iter().any(|end| is_letter(end) || is_node(end))).then_some(ends)
        };
        let ends = ends_in(row, &ENDS).or_else(short)?;
        // `From` and `To` also head periods and ranges, and `U` and `V` are tickers.
        let measures =
            |row: TableRow| ends.iter().all(|&end| is_fraction(row.get(end)) || is_date(row.get(end)));
        let is_of_edges = !row.cells().any(is_date) && !table.rows_from(index + 1).take(5).any(measures);
        is_of_edges.then_some((index, ends))
    })
}

fn ends_in(row: TableRow, pairs: &[[&str; 2]]) -> Option<[usize; 2]> {
    let keys = row.cells().take(SEARCHED).map(key).collect_vec();
    let column = |end: &str, word: &str| {
        keys.iter().position(|key| key.strip_prefix(end) == Some(word) || key.strip_suffix(end) == Some(word))
    };
    let present =
        pairs.iter().filter(|[end, _]| keys.iter().any(|key| key.starts_with(end) || key.ends_with(end)));
    present
        .cartesian_product(NODE_WORDS)
        .find_map(|([a, b], word)| Some([column(a, word)?, column(b, word)?]))
}

/// The row and column of a heading such as `SMILES` or `canonical_smiles` that is above any molecules.
pub fn smiles(table: &TextTable) -> Option<(usize, usize)> {
    let is_heading =
        |cell: &str| (6..40).contains(&cell.len()) && !is_number(cell) && key(cell).contains("smiles");
    let rows = || table.rows_from(0).take(TOP_ROWS);
    rows().take(table.below_titles() + 10).find(|row| row.cells().any(is_heading))?;
    let above = rows().take_while_inclusive(|row| !row.cells().take(SEARCHED).any(is_structure));
    let headers = above.enumerate().filter_map(|(index, row)| {
        Some((index, row.find(&["smiles"]).or_else(|| row.cells().position(is_heading))?))
    });
    // A title may speak of SMILES too.
    headers.last()
}

/// Whether text is SMILES, and too long to be so by chance.
pub fn is_structure(cell: &str) -> bool {
    cell.len() > 2 && is_smiles(cell)
}

/// A name for each column: its heading, or `column 3`. No two are the same in any letter case.
pub fn column_names(header: Option<TableRow>, width: usize) -> Vec<String> {
    let given = (0..width).map(|column| header.map_or("", |row| row.get(column))).collect_vec();
    let uses = given.iter().counts_by(|name| name.to_lowercase());
    let name = |(column, name): (usize, &&str)| match *name {
        "" => format!("column {}", column + 1),
        _ if uses[&name.to_lowercase()] > 1 => format!("{name} (column {})", column + 1),
        _ => name.to_string(),
    };
    given.iter().enumerate().map(name).collect()
}

/// Whether the cells of a comment above a table are its header, as STRING, SNAP and NumPy write it.
pub(super) fn is_commented_header(row: TableRow) -> bool {
    let is_known = row.find(&["smiles", "date"]).is_some()
        || row.find(NODE).is_some() && row.find(&["label", "type", "class"]).is_some();
    is_known
        || ends_in(row, &ENDS).or(ends_in(row, &SHORT_ENDS[..2]).filter(|_| row.get(0).len() > 1)).is_some()
}

/// The header's row, if it has no cell above the names of the rows, as R writes it.
pub(super) fn without_corner(table: &TextTable, are_quoted: bool) -> Option<usize> {
    // The heading of a single column looks like a title.
    let single = (are_quoted && table.row(0).width() == 1).then_some(0);
    [table.below_titles()].into_iter().chain(single).find(|&top| lacks_corner(table, top, are_quoted))
}

fn lacks_corner(table: &TextTable, top: usize, are_quoted: bool) -> bool {
    let (header, body) = (table.row(top), table.rows_from(top + 1).take(TOP_ROWS));
    let names = body.clone().map(|row| row.get(0));
    let is_short = !header.get(0).is_empty()
        && body.clone().all(|row| row.width() == header.width() + 1)
        && body.clone().any(|row| !row.get(header.width()).is_empty());
    // A header may also be short because its last column has no name.
    let count_up = || body.len() > 2 && names.clone().zip(1..).all(|(name, row)| name.parse() == Ok(row));
    let are_dates =
        || names.clone().all(|name| is_date(name) || is_month(name)) && !is_among(header.get(0), DATE);
    is_short
        && (header.cells().eq(names.clone().take(header.width())) && header.width() > 1
            || names.clone().all_unique() && (are_quoted || are_dates())
            || count_up()
                && !header.cells().any(is_number)
                && (header.width() > 1 || table.separator != Some(' ')))
}
