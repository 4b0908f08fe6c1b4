//! CSV and its relatives.

use itertools::Itertools;

use super::{CELLS, File, Sheet, TOP_ROWS, too_large};
use crate::{Error, Result};

/// In rising order of trust: a comma may be a decimal mark, and a tab is seldom anything but a separator.
const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];

pub(super) fn read(file: &File, rows: usize) -> Result<Sheet> {
    let text = file.text();
    let bytes = text.as_bytes();
    if let Some(place) = memchr::memchr(0, bytes) {
        let cause = "this is binary data, not a table: save it as CSV or xlsx";
        return Err(Error::at_line(&file.name, 1 + line_ends(&bytes[..place]), cause));
    }
    let separator = separator(&text);
    let mut sheet = Sheet { name: file.name.clone(), separator: Some(separator), ..Sheet::default() };
    sheet.stops_mid_line = !text.ends_with(['\r', '\n']);
    // Counted first, since the CSV reader would hold a whole row however long it is.
    if bytes.len() >= CELLS && memchr::memchr_iter(separator as u8, bytes).count() >= CELLS {
        return Err(too_large(&file.name));
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(bytes);
    let mut record = csv::StringRecord::new();
    let (mut line, mut start) = (1, 0);
    while sheet.height() < rows {
        // The reader's own line count stops short of the empty lines that it is about to skip.
        let mut next = reader.position().byte() as usize;
        next += bytes[next..].iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
        line += line_ends(&bytes[start..next]);
        start = next;
        if !reader.read_record(&mut record).map_err(|cause| Error::at_line(&file.name, line, cause))? {
            break;
        }
        if reader.position().byte() as usize == bytes.len() && ends_in_quotes(&bytes[start..], separator) {
            let cause = "a quotation mark is never closed: the file may be cut short";
            return Err(Error::at_line(&file.name, line, cause));
        }
        sheet.push_record(&record)?;
        sheet.end_row(line);
    }
    Ok(sheet)
}

/// The sign that stands outside quotes in the longest run of lines. A header breaks the run of decimal commas.
fn separator(text: &str) -> char {
    let lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).take(TOP_ROWS).collect_vec();
    let longest_run = |sign: char| {
        let holds = lines.iter().map(|line| line.split('"').step_by(2).any(|part| part.contains(sign)));
        holds.dedup_with_count().filter_map(|(run, holds)| holds.then_some(run)).max()
    };
    let runs = SEPARATORS.into_iter().filter_map(|sign| Some((longest_run(sign)?, sign)));
    runs.max_by_key(|&(run, _)| run).map_or(',', |(_, sign)| sign)
}

/// Counts line ends of all three kinds: LF, CR LF and CR.
fn line_ends(bytes: &[u8]) -> usize {
    memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n")).count()
}

/// Whether the last record stops inside a quoted cell, which the CSV reader lets pass.
fn ends_in_quotes(record: &[u8], separator: char) -> bool {
    let (mut quoted, mut may_open) = (false, true);
    for &byte in record {
        let toggles = byte == b'"' && (quoted || may_open);
        quoted ^= toggles;
        may_open = toggles || byte == separator as u8;
    }
    quoted
}
