//! Walks an XML file for the readers of GraphML and GEXF. Entities that a file defines are not expanded.

use std::borrow::Cow;

use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_predefined_entity,
    events::{BytesStart, Event},
};

use super::{
    NESTING,
    draft::{Fault, fault_at},
};
use crate::{Result, read::File};

/// An opening tag.
pub(super) struct Tag<'a> {
    start: &'a BytesStart<'a>,
    /// Where it lies in the text.
    pub offset: usize,
}

pub(super) enum Step<'a> {
    Open(&'a str, Tag<'a>),
    Text(&'a str),
    Close(&'a str),
}

impl Tag<'_> {
    pub fn get(&self, name: &str) -> Fault<Option<Cow<'_, str>>> {
        let found = self.start.try_get_attribute(name).map_err(|cause| cause.to_string())?;
        let value = found.map(|attribute| attribute.normalized_value(XmlVersion::Implicit1_0));
        value.transpose().map_err(|cause| cause.to_string())
    }

    pub fn need(&self, name: &str) -> Fault<Cow<'_, str>> {
        self.get(name)?
            .ok_or_else(|| format!("this <{}> has no {name}", self.start.local_name().into_inner()))
    }

    pub fn is(&self, name: &str, value: &str) -> Fault<bool> {
        Ok(self.get(name)?.is_some_and(|found| found == value))
    }
}

/// A file's text, in the encoding that its declaration names.
pub(super) fn text(file: &File) -> Cow<'_, str> {
    let declared = match Reader::from_reader(&file.bytes[..]).read_event() {
        Ok(Event::Decl(declaration)) => {
            declaration.encoding().and_then(|name| name.ok()).map(Cow::into_owned)
        }
        _ => None,
    };
    let encoding = declared.and_then(|name| encoding_rs::Encoding::for_label(name.as_bytes()));
    encoding.map_or(encoding_rs::UTF_8, |encoding| encoding.output_encoding()).decode(&file.bytes).0
}

/// The name of the first element.
pub(super) fn root(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => return Some(tag.local_name().into_inner().into()),
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// Calls `visit` for each tag and each piece of text, with names stripped of their prefixes.
pub(super) fn walk(file: &File, text: &str, visit: &mut dyn FnMut(Step) -> Result<Fault>) -> Result<()> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0;
    loop {
        let offset = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|cause| {
            fault_at(
                file,
                text,
                reader.error_position() as usize,
                format!("the XML is damaged or cut short: {cause}"),
            )
        })?;
        let outcome = match &event {
            Event::Start(_) if depth == NESTING => {
                Err(format!("elements are nested more than {NESTING} deep"))
            }
            Event::Start(start) => {
                depth += 1;
                visit(Step::Open(start.local_name().into_inner(), Tag { start, offset }))?
            }
            Event::End(end) => {
                depth -= 1;
                visit(Step::Close(end.local_name().into_inner()))?
            }
            Event::Text(piece) => visit(Step::Text(&piece.xml10_content()))?,
            Event::CData(piece) => visit(Step::Text(&piece.xml10_content()))?,
            Event::GeneralRef(entity) => {
                let name = entity.xml10_content();
                let sign = entity.resolve_char_ref().ok().flatten().map(String::from);
                let known = sign.or(resolve_predefined_entity(&name).map(String::from));
                visit(Step::Text(&known.unwrap_or_else(|| format!("&{name};"))))?
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => Err("the file is cut short: it ends inside an element".into()),
            _ => Ok(()),
        };
        outcome.map_err(|cause| fault_at(file, text, offset, cause))?;
    }
}
