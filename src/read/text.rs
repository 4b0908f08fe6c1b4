//! Small tools for the formats that are read line by line.

/// The lines of a text with their numbers. A line may end in LF, CR LF or CR.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(std::iter::from_fn(move || {
        let line;
        (line, text) = (!text.is_empty()).then(|| first_line(text))?;
        Some(line)
    }))
}

/// The first line of a text, and all that follows its end.
pub(super) fn first_line(text: &str) -> (&str, &str) {
    let end = text.bytes().position(|byte| byte == b'\n' || byte == b'\r');
    let (line, rest) = text.split_at(end.unwrap_or(text.len()));
    (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(""))
}

/// The number of the line that holds a byte.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + line_ends(&text.as_bytes()[..offset.min(text.len())])
}

/// Counts line ends of all three kinds.
pub(super) fn line_ends(bytes: &[u8]) -> usize {
    memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n")).count()
}

/// Whether a cell is blank, says that its value is not known, or is a spreadsheet's error such as `#DIV/0!`.
pub(super) fn is_missing(value: &str) -> bool {
    const MISSING: [&str; 10] = ["", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "null", "NULL"];
    MISSING.contains(&value) || value.starts_with('#') && value.ends_with(['!', '?'])
}

/// The start of some text from a file, fit for a message.
pub(super) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let start = text.chars().take(SHOWN).map(|sign| if sign.is_whitespace() { ' ' } else { sign });
    if start.clone().any(char::is_control) {
        return "binary data".into();
    }
    let more = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("\"{}{more}\"", start.collect::<String>())
}
