//! Tables in text files: CSV and its relatives, and columns separated by spaces.

use std::borrow::Cow;

use itertools::Itertools;

use super::{
    cells::{CELLS, TOP_ROWS, TextTable, too_large},
    header,
    values::is_smiles,
};
use crate::{
    Error, Result,
    read::{
        file::File,
        text::{first_line, line_at, line_ends, lines},
    },
};

/// In rising order of trust: a comma may be a decimal mark, and a tab is seldom anything but a separator.
const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];

pub(super) fn read(file: &File) -> Result<TextTable> {
    let text = file.text();
    if let Some(offset) = memchr::memchr(0, text.as_bytes()) {
        let cause = "this is binary data, not a table: save it as CSV or xlsx";
        return Err(Error::at_line(&file.name, line_at(&text, offset), cause));
    }
    let text = without_brackets(&text).map_or(text, Cow::Owned);
    let (mut body, mut comments, mut line) = (&*text, Vec::new(), 1);
    while let (first, rest) = first_line(body)
        && (is_comment(first) || first.trim().is_empty() && !body.is_empty())
    {
        comments.extend(is_comment(first).then_some((line, first.trim())));
        (body, line) = (rest, line + 1);
    }
    let filled =
        lines(body).map(|(_, line)| line).filter(|line| !line.trim().is_empty() && !is_comment(line));
    let top = filled.take(TOP_ROWS).collect_vec();
    let spaced = spaced_cells(file, &top);
    let separator = if spaced.is_some() { ' ' } else { separator(&top) };
    let parse = |text: &str, line: usize| {
        let mut table = TextTable::new(file, Some(separator));
        match spaced {
            Some(cells) => read_spaced(&mut table, text, line, cells)?,
            None => read_delimited(&mut table, text.as_bytes(), line, separator)?,
        }
        Ok(table)
    };
    let mut table = parse(body, line)?;
    table.stops_mid_line = !text.ends_with(['\r', '\n']);
    table.banner = comments.first().map_or("", |(_, banner)| banner).into();
    if table.height() == 0 {
        return Ok(table);
    }
    let commented = comments.last().and_then(|&(line, comment)| {
        let above: Result<TextTable> = parse(comment.trim_start_matches(['#', '%', ' ']), line);
        let row = above.as_ref().ok()?.rows_from(0).next()?;
        let is_tight = separator != ' ' && !comment.starts_with("# ") && !comment.starts_with('%');
        let is_header = row.width() == table.row(0).width() && (is_tight || header::is_commented_header(row));
        is_header.then(|| (line, row.cells().map(String::from).collect_vec()))
    });
    let is_quoted = |line: &&str| line.starts_with('"');
    if let Some((line, cells)) = commented {
        table.replace_rows(0..0, line, &cells)?;
    } else if spaced.is_some() && top.iter().all(|line| split_dictionary(line).is_some()) {
        table.replace_rows(0..0, line, &["source", "target", "weight"].map(String::from))?;
    } else if let Some(index) = header::without_corner(&table, top.iter().all(is_quoted)) {
        let cells = [""].into_iter().chain(table.row(index).cells()).map(String::from).collect_vec();
        table.replace_rows(index..index + 1, table.row(index).line, &cells)?;
    }
    Ok(table)
}

/// Rows as Python prints them, such as `(0, 1)` or `[0 1 0]`, as words separated by spaces.
fn without_brackets(text: &str) -> Option<String> {
    let is_wrapped = |line: &str| {
        let line = line.trim().trim_end_matches(',');
        let inner = line.trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        line.is_empty()
            || inner.len() + 2 <= line.len()
                && inner.contains([' ', ','])
                && !inner.replace("), (", "").contains(['(', ')', '[', ']', '{'])
    };
    let unwrapped = || text.replace("), (", "\n").replace(['(', ')', '[', ']', ','], " ").replace('\'', "\"");
    (text.starts_with(['(', '[']) && lines(text).all(|(_, line)| is_wrapped(line))).then(unwrapped)
}

/// `#,` heads a column of row numbers, and three backticks fence text that was pasted from a chat or a wiki.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with(['#', '%']) && !line[1..].starts_with([',', ';', '\t']) || line.starts_with("```")
}

/// If spaces separate the cells, the most cells to split a line into. The last takes the rest of the line.
fn spaced_cells(file: &File, top: &[&str]) -> Option<usize> {
    let most_of = |lines: &[&str], test: &dyn Fn(&str) -> bool| {
        2 * lines.iter().filter(|line| test(line)).count() > lines.len()
    };
    let most = |test: &dyn Fn(&str) -> bool| most_of(top, test);
    let is_numeric = |line: &str| line.split_whitespace().all(|word| word.parse::<f64>().is_ok());
    let has_tabs = top.iter().all(|line| line.contains('\t'));
    let is_tuples = |line: &str| line.starts_with('(') && line.contains(") (");
    if top.iter().all(|line| is_numeric(line))
        || most(&|line| {
            is_numeric(line) && line.contains(' ') && !has_tabs
                || is_tuples(line)
                || split_dictionary(line).is_some()
        })
    {
        return Some(usize::MAX);
    }
    let first_word = |line| words(line, usize::MAX).next().unwrap_or_default();
    // Nodes named `b` and `c` are SMILES by chance.
    let are_molecules = || {
        let molecules = top.iter().map(|line| first_word(line)).filter(|word| is_smiles(word)).collect_vec();
        2 * molecules.len() > top.len() && molecules.iter().any(|word| word.len() > 2)
    };
    let first_is_delimited =
        |line: &str| line.split(' ').next().is_some_and(|word| word.contains([',', ';', '\t']));
    if !most(&first_is_delimited)
        && !most(&|line| line.contains('\t') || line.contains(';') && !line.contains('|'))
        && (file.is_smiles_list() || are_molecules())
    {
        // A name may hold spaces, unless a header or an equal word count on all lines shows more columns.
        let count = |line: &&str| words(line, usize::MAX).count();
        let header = top.first().filter(|line| line.to_lowercase().contains("smiles")).map(count);
        let even = top.iter().map(count).all_equal_value().ok().filter(|_| top.len() > 2);
        return Some(header.or(even).unwrap_or(2).max(2));
    }
    let is_delimited = |line: &str| line.split('"').step_by(2).any(|part| part.contains(SEPARATORS));
    // Titles may outnumber the rows of a short table.
    (!most(&is_delimited) && !most_of(&top[top.len() / 2..], &is_delimited)).then_some(usize::MAX)
}

/// The ends and the `'weight': 3}` of a line of NetworkX's `write_edgelist`.
fn split_dictionary(line: &str) -> Option<(&str, &str)> {
    line.trim_end().ends_with('}').then(|| line.split_once(" {"))?
}

/// At most so many words of a line. Quoted text, a Python tuple, and SMILES with its `|…|` are one word each.
fn words(line: &str, most: usize) -> impl Iterator<Item = &str> {
    let mut rest = line.trim();
    (1..=most).map_while(move |count| {
        let closing = match rest.bytes().next()? {
            b'"' => rest[1..].find('"').map(|at| at + 1),
            b'(' => rest.find(')'),
            _ => None,
        };
        let start = closing.unwrap_or(0);
        let mut end = rest.as_bytes()[start..]
            .iter()
            .position(u8::is_ascii_whitespace)
            .map_or(rest.len(), |at| start + at);
        if count == most {
            end = rest.len();
        } else if let Some(length) = rest[end..]
            .strip_prefix(" |")
            .filter(|tail| !tail.starts_with(' '))
            .and_then(|tail| tail.find('|'))
        {
            end += length + 3;
        }
        let word = &rest[..end];
        rest = rest[end..].trim_ascii_start();
        Some(word.strip_prefix('"').and_then(|word| word.strip_suffix('"')).unwrap_or(word))
    })
}

fn read_spaced(table: &mut TextTable, text: &str, first_line: usize, cells: usize) -> Result<()> {
    for (line, text) in lines(text).filter(|(_, text)| !is_comment(text)) {
        let (ends, dictionary) = split_dictionary(text).unwrap_or((text, ""));
        words(ends, cells).try_for_each(|word| table.push_cell(word))?;
        if let Some((_, weight)) = dictionary.split_once("'weight': ") {
            // NumPy's numbers are written as `np.float64(0.5)`.
            let weight = weight.split([',', ')', '}']).next().and_then(|text| text.rsplit('(').next());
            table.push_cell(weight.unwrap_or_default())?;
        }
        table.end_row(first_line + line - 1);
    }
    Ok(())
}

fn read_delimited(table: &mut TextTable, bytes: &[u8], mut line: usize, separator: char) -> Result<()> {
    let name = &table.name.clone();
    // Counted first, since the CSV reader would hold a whole row however long it is.
    if bytes.len() >= CELLS && memchr::memchr_iter(separator as u8, bytes).count() >= CELLS {
        return Err(too_large(name));
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(bytes);
    let mut record = csv::StringRecord::new();
    let mut start = 0;
    loop {
        // The reader's own line count stops short of the empty lines that it is about to skip.
        let mut next = reader.position().byte() as usize;
        next += bytes[next..].iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
        line += line_ends(&bytes[start..next]);
        let record_end = start
            + bytes[start..next]
                .iter()
                .rposition(|byte| !matches!(byte, b'\r' | b'\n'))
                .map_or(0, |last| last + 1);
        if next - record_end > 1 {
            table.blanks += line_ends(&bytes[record_end..next]) - 1;
        }
        start = next;
        if !reader.read_record(&mut record).map_err(|cause| Error::at_line(name, line, cause))? {
            return Ok(());
        }
        if reader.position().byte() as usize == bytes.len() && ends_in_quotes(&bytes[start..], separator) {
            let cause = "a quotation mark is never closed: the file may be cut short";
            return Err(Error::at_line(name, line, cause));
        }
        // Below the header, `#` alone may start a name such as a hashtag.
        let is_comment = bytes[start..].starts_with(b"# ") || bytes[start..].starts_with(b"```");
        let is_markdown_rule =
            || separator == '|' && record.as_slice().chars().all(|sign| "-: ".contains(sign));
        if !is_comment && !is_markdown_rule() {
            table.push_record(&record)?;
            table.end_row(line);
        }
    }
}

/// The sign that stands outside quotes in the most consecutive lines. A decimal comma loses to the real
/// separator, which the header has too.
fn separator(lines: &[&str]) -> char {
    let longest_run = |sign: char| {
        let holds = lines.iter().map(|line| line.split('"').step_by(2).any(|part| part.contains(sign)));
        holds.dedup_with_count().filter_map(|(run, holds)| holds.then_some(run)).max()
    };
    let runs = SEPARATORS.into_iter().filter_map(|sign| Some((longest_run(sign)?, sign)));
    runs.max_by_key(|&(run, _)| run).map_or(',', |(_, sign)| sign)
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
