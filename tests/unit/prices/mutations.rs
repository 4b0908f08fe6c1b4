//! Damaged files must give a sound table or a message, never a panic.
//! `LSEK_MUTATIONS=1000000 cargo test --lib prices::mutations` runs it at length.

use std::panic::catch_unwind;

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{layouts::SAME, *};

const PIECES: &str = ",|;|\t|\n|\r|\"|-|.|%|(|)|$|€|年|:| |0|13|99999999999|1e308|-1|NA|Date|Close|Ticker|Sector|\
    log_return|_|01/02/03|2024-01-12|Feb|45303|<|\"/>";
const SETTINGS: [(&str, &str); 9] = [
    ("price-column", "Open"),
    ("date-order", "year-first"),
    ("date-order", "month-first"),
    ("decimal-mark", "comma"),
    ("table-holds", "returns"),
    ("table-holds", "log-returns"),
    ("table-holds", "ratios"),
    ("tickers", "p.csv=AA"),
    ("tickers", "auto"),
];
const OTHERS: [&str; 3] = [
    "Date,Open,Close\n01/12/24,\"1,010.5\",$2\n01/16/24,3,(4)\n",
    "ticker,sector\nAA,Banks\nBB,Energy\n",
    "date,AA,BB\n2024-01-12,-1%,2%\n2024-01-16,,-3%\n2024-01-17,1%,\n",
];

fn mutate(rng: &mut ChaCha8Rng, mut bytes: Vec<u8>) -> Vec<u8> {
    let pieces = PIECES.split('|').collect_vec();
    for _ in 0..rng.random_range(1..5) {
        let start = rng.random_range(0..=bytes.len());
        let end = (start + rng.random_range(0..12)).min(bytes.len());
        let piece = pieces.choose(rng).unwrap().as_bytes().to_vec();
        let (range, with) = match rng.random_range(0..12) {
            0 => (start..bytes.len(), Vec::new()),
            1 => (start..start, vec![rng.random()]),
            2 | 3 => (start..end, Vec::new()),
            4 | 5 => (start..start, bytes[start..end].to_vec()),
            6..9 => (start..end, piece),
            _ => (start..start, piece),
        };
        bytes.splice(range, with);
    }
    bytes
}

fn damaged_file(rng: &mut ChaCha8Rng) -> File {
    let inside = || xlsx::tab(xlsx::PRICES).into_bytes();
    let bytes = match rng.random_range(0..40) {
        0 => xlsx::workbook(&[("Prices", &mutate(rng, inside()))]).bytes,
        1 => mutate(rng, xlsx::workbook(&[("Prices", &inside())]).bytes),
        kind => {
            let text = if kind < 10 { &OTHERS } else { SAME }.choose(rng).unwrap();
            mutate(rng, text.as_bytes().to_vec())
        }
    };
    File { name: "p.csv".into(), bytes }
}

/// Whether this seed's files gave a table.
fn survives(seed: u64) -> bool {
    let rng = &mut common::rng(seed);
    let files = (0..rng.random_range(1..=2)).map(|_| damaged_file(rng)).collect_vec();
    let settings = SETTINGS.into_iter().filter(|_| rng.random_bool(0.08)).collect_vec();
    let outcome = catch_unwind(|| {
        let Ok(table) = read_files(&files, &settings) else { return false };
        assert!(table.dates.is_sorted_by(|a, b| a < b) && table.tickers.iter().all_unique());
        assert_eq!((table.prices.rows(), table.prices.columns()), (table.dates.len(), table.tickers.len()));
        assert!(table.sectors.is_empty() || table.sectors.len() == table.tickers.len());
        assert!(!table.prices.values().iter().any(|price| price.is_infinite()));
        assert_eq!(note(&table, "stocks"), table.tickers.len().to_string());
        true
    });
    let texts = || files.iter().map(|file| String::from_utf8_lossy(&file.bytes)).collect_vec();
    outcome.unwrap_or_else(|_| panic!("seed {seed}, with {settings:?}: {:?}", texts()))
}

#[test]
fn damaged_files_never_panic() {
    let rounds = std::env::var("LSEK_MUTATIONS").map_or(5_000, |rounds| rounds.parse().unwrap());
    let tables = (0..rounds).filter(|&seed| survives(seed)).count() as u64;
    assert!(
        (rounds / 20..rounds * 19 / 20).contains(&tables),
        "the damage must reach both outcomes, but {tables} were read"
    );
}
