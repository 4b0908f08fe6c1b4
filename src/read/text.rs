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
