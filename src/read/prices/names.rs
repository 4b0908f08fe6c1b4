//! Tickers for the tables that hold one stock and do not name it.

use itertools::Itertools;

use super::source::{PriceSource, fold, past_limit};
use crate::{
    Error, Result,
    base::{Guess, limits},
    read::{
        notes::ReadNotes,
        table::{TextTable, composed, header::is_among},
    },
};

/// Words that download sites and people add to a ticker in a file's name.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "", "historical", "history", "data", "historicaldata", "historicalquotes", "historicalprices", "quotes",
    "stock", "price", "prices", "daily", "weekly", "monthly", "download",
];

/// The ticker that a table's tab or file name suggests.
fn suggested(table: &TextTable) -> String {
    if let Some(tab) = &table.tab {
        return tab.clone();
    }
    let stem = table.stem.as_str();
    let is_filler = |word: &&str| is_among(word, FILLERS) && word.contains(char::is_lowercase);
    let is_copy_number =
        |word: &&str| word.starts_with('(') && word.trim_matches(['(', ')']).parse::<u8>().is_ok();
    let words = stem
        .split(['_', ' '])
        .filter(|word| !(word.is_empty() || is_filler(word) || is_copy_number(word)))
        .collect_vec();
    let capitals =
        words.iter().filter(|word| word.contains(char::is_uppercase) && !word.contains(char::is_lowercase));
    match (&words[..], capitals.exactly_one()) {
        // Stooq adds the country and the interval.
        ([.., ticker, "us" | "uk" | "de" | "jp" | "hk", "d" | "w" | "m"] | [ticker, "d" | "w" | "m"], _) => {
            fold(ticker)
        }
        ([], _) => stem.into(),
        (_, Ok(ticker)) if !stem.contains(' ') => (*ticker).into(),
        _ => words.join(" "),
    }
}

/// The name that `FILE=NAME,FILE=NAME` gives a table. A file's name may hold commas, and may lack its folders.
fn assigned<'a>(given: &'a str, table: &TextTable) -> Option<&'a str> {
    let name = composed(&table.name);
    let mut paths = [0].into_iter().chain(name.match_indices('/').map(|(slash, _)| slash + 1));
    paths.find_map(|start| {
        let key = format!("{}=", &name[start..]);
        let starts_entry = |&(at, _): &(usize, &str)| at == 0 || given[..at].trim_end().ends_with(',');
        let (at, _) = given.match_indices(&key).find(starts_entry)?;
        given[at + key.len()..].split(',').next().map(str::trim).filter(|name| !name.is_empty())
    })
}

/// Names the nameless sources. Asks where a name from a file is also another's, unless the user gave it.
pub fn give(sources: &mut [PriceSource], given: Option<&str>, notes: &mut ReadNotes) -> Result<()> {
    let (nameless, named): (Vec<_>, Vec<_>) = sources.iter_mut().partition(|source| source.is_nameless);
    let Some(first) = nameless.first() else { return Ok(()) };
    let tables = nameless.iter().map(|source| source.table).collect_vec();
    let given = &*composed(given.unwrap_or_default());
    let chosen = tables.iter().map(|table| assigned(given, table)).collect_vec();
    if !given.is_empty() && chosen.iter().flatten().count() < given.matches('=').count().max(1) {
        let expected = format!("a list such as {}=NAME", first.table.name);
        return Err(Error::Setting { name: "tickers".into(), value: given.into(), expected });
    }
    let name = |(table, chosen): (&&TextTable, &Option<&str>)| {
        chosen.map_or_else(|| suggested(table).replace(',', ""), String::from)
    };
    let names = tables.iter().zip(&chosen).map(name).collect_vec();
    let setting = |names: &[String]| {
        tables.iter().zip(names).map(|(table, name)| format!("{}={name}", table.name)).join(",")
    };

    let uses =
        names.iter().chain(named.iter().flat_map(|source| &source.stocks)).map(|name| fold(name)).counts();
    if uses.len() > limits::STOCKS {
        return Err(Error::refused(past_limit(limits::STOCKS, "stocks")));
    }
    let clashes = |place: usize| chosen[place].is_none() && uses[&fold(&names[place])] > 1;
    if let Some(place) = (0..names.len()).find(|&place| clashes(place)) {
        let name = &names[place];
        let namesakes =
            tables.iter().zip(&names).filter(|(_, other)| fold(other) == fold(name)).map(|(table, _)| *table);
        let holders =
            named.iter().filter(|source| source.stocks.iter().any(|other| fold(other) == fold(name)));
        let files = namesakes
            .chain(holders.map(|source| source.table))
            .take(2)
            .map(|table| &table.name)
            .join(" and ");
        let numbered = |(place, name): (usize, &String)| {
            if clashes(place) { format!("{name} {}", place + 1) } else { name.clone() }
        };
        let apart = names.iter().enumerate().map(numbered).collect_vec();
        let question =
            format!("{files} would both be named {name}: are they different stocks, or parts of one?");
        return Err(Error::ask(question, "tickers", &[setting(&apart), setting(&names)]));
    }
    notes.guess(Guess::new("tickers", setting(&names), &[] as &[&str]));
    for ((source, name), chosen) in nameless.into_iter().zip(names).zip(chosen) {
        notes.note(if chosen.is_some() { "tickers given" } else { "tickers from file names" }, &name);
        source.stocks = vec![name];
    }
    Ok(())
}
