//! `lsek-manual OUTPUT PAGE.md...` writes the manual as HTML for the page's Help, with an `article` for each page.
//!
//! A link to `formats.md#edge-lists` becomes `#formats/edge-lists`, which is that heading's id.

use std::{env, fs, io, path::Path};

use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd, html};

/// A heading's anchor, as GitHub makes it.
fn anchor(title: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || matches!(letter, ' ' | '-' | '_');
    title.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
}

fn heading_text(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
        .filter_map(
            |event| if let Event::Text(text) | Event::Code(text) = event { Some(&**text) } else { None },
        )
        .collect()
}

fn render(page: &str, markdown: &str) -> String {
    let parsed: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    let events = parsed.iter().cloned().enumerate().map(|(position, mut event)| {
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => {
                *id = Some(format!("{page}/{}", anchor(&heading_text(&parsed[position..]))).into());
            }
            Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains(':') => {
                let (file, heading) = dest_url.split_once('#').unwrap_or((dest_url, ""));
                *dest_url = format!("#{}/{heading}", file.strip_suffix(".md").unwrap_or(page)).into();
            }
            // An alignment would be an inline style, which the page's security policy forbids.
            Event::Start(Tag::Table(alignments)) => alignments.fill(Alignment::None),
            _ => {}
        }
        event
    });
    let mut article = format!("<article data-page=\"{page}\">");
    html::push_html(&mut article, events);
    article + "</article>"
}

fn main() -> io::Result<()> {
    let mut paths = env::args().skip(1);
    let output = paths.next().ok_or_else(|| io::Error::other("name the file to write"))?;
    let mut manual = String::new();
    for path in paths {
        let page = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy();
        manual += &render(&page, &fs::read_to_string(&path)?);
    }
    fs::write(output, manual)
}
