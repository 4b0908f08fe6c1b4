//! SD files: molfiles, each followed by its fields and a line `$$$$`.

use super::{
    atoms,
    molfile::{self, NumberedLine},
};
use crate::{
    Error, Result,
    read::{file::File, formats::raw::RawDataset, text::lines},
};

pub fn recognises(start: &str) -> bool {
    lines(start).take(8).any(|(_, line)| molfile::is_counts(line))
}

pub fn read<'a>(file: &'a File, raw: &mut RawDataset<'a>) -> Result<()> {
    let text = file.text();
    let (mut record, mut has_ends) = (Vec::new(), false);
    for line in lines(&text) {
        if line.1.starts_with("$$$$") {
            add(file, &record, line.0, raw)?;
            record.clear();
            has_ends = true;
        } else {
            record.push(line);
        }
    }
    let Some(&(last, _)) = record.iter().rfind(|(_, line)| !line.trim().is_empty()) else { return Ok(()) };
    if !record.iter().any(|(_, line)| molfile::is_end(line)) {
        return Err(Error::at_line(
            &file.name,
            last,
            "the file is cut short: its last molecule has no M  END",
        ));
    }
    if has_ends {
        raw.notes.warn("may be cut short", format!("{}, line {last}: it does not end with $$$$", file.name));
    }
    add(file, &record, last, raw)
}

fn add<'a>(file: &'a File, record: &[NumberedLine], last: usize, raw: &mut RawDataset<'a>) -> Result<()> {
    // The counts are on the fourth line, unless an editor has added or dropped a blank one above.
    let counts = record.iter().take(8).position(|(_, line)| molfile::is_counts(line)).unwrap_or(3);
    let title =
        counts.checked_sub(3).and_then(|title| record.get(title)).map_or("", |(_, title)| title.trim());
    let end = record.iter().position(|(_, line)| molfile::is_end(line)).unwrap_or(record.len());
    let added = match molfile::parse(record.get(counts..end).unwrap_or_default(), last) {
        Ok(molecule) => atoms::add(file, &molecule, raw).map(|()| {
            raw.set_graph_attribute("title", title);
            fields(&record[end..], raw);
        }),
        Err((line, cause)) => raw.skip(title, Error::at_line(&file.name, line, cause)),
    };
    added.map_err(|cause| Error::at_line(&file.name, last, cause))
}

/// Each field is a line `> <NAME>`, then its value up to a blank line.
fn fields(lines: &[NumberedLine], raw: &mut RawDataset) {
    let mut lines = lines.iter().map(|(_, line)| *line);
    while let Some(line) = lines.next() {
        let name = line.strip_prefix('>').and_then(|rest| rest.split_once('<')?.1.rsplit_once('>'));
        if let Some((name, _)) = name {
            let value: Vec<_> = lines.by_ref().map(str::trim).take_while(|line| !line.is_empty()).collect();
            raw.set_graph_attribute(name, &value.join(" "));
        }
    }
}
