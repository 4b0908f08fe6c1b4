//! SD files: molfiles, each followed by its fields and a line `$$$$`.

use super::molfile::{self, Line};
use crate::{
    Error, Result,
    base::Note,
    read::{File, formats::draft::Draft, lines},
};

pub fn recognises(start: &str) -> bool {
    lines(start).take(8).any(|(_, line)| molfile::is_counts(line))
}

pub fn read<'a>(file: &'a File, draft: &mut Draft<'a>) -> Result<()> {
    let text = file.text();
    let (mut record, mut has_ends) = (Vec::new(), false);
    for line in lines(&text) {
        if line.1.starts_with("$$$$") {
            add(file, &record, line.0, draft)?;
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
        draft.notes.push(Note::new(
            "may be cut short",
            format!("{}, line {last}: it does not end with $$$$", file.name),
        ));
    }
    add(file, &record, last, draft)
}

fn add<'a>(file: &'a File, record: &[Line], last: usize, draft: &mut Draft<'a>) -> Result<()> {
    // The counts are on the fourth line, unless an editor has added or dropped a blank one above.
    let counts = record.iter().take(8).position(|(_, line)| molfile::is_counts(line)).unwrap_or(3);
    let title =
        counts.checked_sub(3).and_then(|title| record.get(title)).map_or("", |(_, title)| title.trim());
    let end = record.iter().position(|(_, line)| molfile::is_end(line)).unwrap_or(record.len());
    let added = match molfile::parse(record.get(counts..end).unwrap_or_default(), last) {
        Ok(molecule) => super::add(file, &molecule, draft).map(|()| {
            draft.describe_graph("title", title);
            fields(&record[end..], draft);
        }),
        Err((line, cause)) => draft.skip(title, Error::at_line(&file.name, line, cause)),
    };
    added.map_err(|cause| Error::at_line(&file.name, last, cause))
}

/// Each field is a line `> <NAME>`, then its value up to a blank line.
fn fields(lines: &[Line], draft: &mut Draft) {
    let mut lines = lines.iter().map(|(_, line)| *line);
    while let Some(line) = lines.next() {
        let name = line.strip_prefix('>').and_then(|rest| rest.split_once('<')?.1.rsplit_once('>'));
        if let Some((name, _)) = name {
            let value: Vec<_> = lines.by_ref().map(str::trim).take_while(|line| !line.is_empty()).collect();
            draft.describe_graph(name, &value.join(" "));
        }
    }
}
