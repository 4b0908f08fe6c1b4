//! Walks an XML file for the readers of GraphML and GEXF. Entities that a file defines are not expanded.

use std::borrow::Cow;

use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_predefined_entity,
    events::{BytesStart, Event},
};

use super::raw::{Fault, NESTING, fault_at};
use crate::{Result, read::file::File};

/// An opening tag.
pub(super) struct XmlTag<'a> {
    start: &'a BytesStart<'a>,
    /// Where it lies in the text.
    pub offset: usize,
}

pub(super) enum XmlEvent<'a> {
    Open(&'a str, XmlTag<'a>),
    Text(&'a str),
    Close(&'a str),
}

impl XmlTag<'_> {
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

/// The encoding that a file's XML declaration names, if it has one.
pub fn declared_encoding(file: &File) -> Option<String> {
    let mut reader = file.bytes.starts_with(b"<?xml").then(|| Reader::from_reader(&file.bytes[..]))?;
    let Event::Decl(declaration) = reader.read_event().ok()? else { return None };
    let encoding = encoding_rs::Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())?;
    (encoding.output_encoding() != encoding_rs::UTF_8).then(|| encoding.name().into())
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
pub(super) fn walk(file: &File, text: &str, visit: &mut dyn FnMut(XmlEvent) -> Result<Fault>) -> Result<()> {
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
                visit(XmlEvent::Open(start.local_name().into_inner(), XmlTag { start, offset }))?
            }
            Event::End(end) => {
                depth -= 1;
                visit(XmlEvent::Close(end.local_name().into_inner()))?
            }
            Event::Text(piece) => visit(XmlEvent::Text(&piece.xml10_content()))?,
            Event::CData(piece) => visit(XmlEvent::Text(&piece.xml10_content()))?,
            Event::GeneralRef(entity) => {
                let name = entity.xml10_content();
                let sign = entity.resolve_char_ref().ok().flatten().map(String::from);
                let known = sign.or(resolve_predefined_entity(&name).map(String::from));
                visit(XmlEvent::Text(&known.unwrap_or_else(|| format!("&{name};"))))?
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => Err("the file is cut short: it ends inside an element".into()),
            _ => Ok(()),
        };
        outcome.map_err(|cause| fault_at(file, text, offset, cause))?;
    }
}
