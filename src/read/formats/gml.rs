//! GML: pairs of a key and a value, where a value may be a list of pairs in square brackets.

use std::borrow::Cow;

use itertools::Itertools;

use super::raw::{Fault, NESTING, RawDataset, fault_at};
use crate::{
    Result,
    read::{file::File, text::quoted},
};

/// Stands for a value that is itself a list of pairs.
const NESTED: &str = "[…]";
/// The names that GML gives the signs of ISO 8859-1, from U+00A0 on.
const ENTITIES: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg \
    plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute \
    Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve \
    Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc \
    atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute \
    ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

/// Whether `graph [` comes among the first pairs.
pub(super) fn recognises(start: &str) -> bool {
    let mut tokens = GmlTokens { text: start, at: 0, start: 0 };
    let mut pairs = std::iter::from_fn(|| tokens.pair().ok().flatten()).take(10);
    pairs.any(|pair| matches!(pair, GmlItem::List(key) if key.eq_ignore_ascii_case("graph")))
}

pub(super) fn read<'a>(file: &'a File, raw: &mut RawDataset<'a>) -> Result<()> {
    let text = file.text();
    let mut tokens = GmlTokens { text: &text, at: 0, start: 0 };
    loop {
        let found = next_graph(&mut tokens, file, raw);
        match found.map_err(|cause| fault_at(file, &text, tokens.start, cause))? {
            true => raw.end(&text)?,
            false => return Ok(()),
        }
    }
}

fn next_graph<'a>(tokens: &mut GmlTokens, file: &'a File, raw: &mut RawDataset<'a>) -> Fault<bool> {
    loop {
        match tokens.pair()? {
            None => return Ok(false),
            Some(GmlItem::List(key)) if key.eq_ignore_ascii_case("graph") => break,
            Some(GmlItem::List(_)) => _ = tokens.values()?,
            Some(GmlItem::End) => return Err("this ] closes nothing".into()),
            Some(GmlItem::Value(..)) => {}
        }
    }
    raw.begin(file)?;
    loop {
        match tokens.inner_pair()? {
            GmlItem::End => return Ok(true),
            GmlItem::Value("directed", value) => raw.is_directed |= value == "1",
            GmlItem::Value("multigraph" | "hierarchic", _) => {}
            GmlItem::Value(key, value) => raw.set_graph_attribute(key, &value),
            GmlItem::List(key) => {
                let start = tokens.start;
                let values = tokens.values()?;
                tokens.start = start;
                element(&key.to_ascii_lowercase(), &values, start, raw)?;
            }
        }
    }
}

fn element(kind: &str, values: &[(&str, Cow<str>)], offset: usize, raw: &mut RawDataset) -> Fault {
    let need = |name: &str| {
        let found = values.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| &**value).ok_or_else(|| format!("this {kind} has no {name}"))
    };
    let others = values.iter().filter(|(key, _)| !key.eq_ignore_ascii_case("id"));
    if kind == "node" {
        let node = raw.declare(need("id")?)?;
        // A list is written as the same key several times.
        for same in values.chunk_by(|a, b| a.0 == b.0).filter(|same| !same[0].0.eq_ignore_ascii_case("id")) {
            match same {
                [(key, value)] if value == NESTED => raw.ignore_attribute(key),
                [(key, value)] => raw.set_node_attribute(node, key, value),
                _ => raw.set_node_attribute(node, same[0].0, &same.iter().map(|(_, value)| value).join(", ")),
            }
        }
    } else if kind == "edge" {
        raw.link([need("source")?, need("target")?], offset)?;
        others
            .filter(|(key, _)| !matches!(*key, "source" | "target"))
            .for_each(|(key, value)| raw.set_edge_attribute(key, value));
    }
    Ok(())
}

/// An ampersand that starts no entity stays as it is.
fn unescaped(text: &str) -> Cow<'_, str> {
    let Some((start, rest)) = text.split_once('&') else { return text.into() };
    let resolved = |piece: &str| {
        let (name, rest) = piece.split_once(';')?;
        let latin = ENTITIES.split(' ').zip('\u{a0}'..).find(|(known, _)| *known == name);
        let other = || quick_xml::escape::unescape(&format!("&{name};")).ok().map(Cow::into_owned);
        Some(latin.map(|(_, sign)| sign.into()).or_else(other)? + rest)
    };
    let pieces = rest.split('&').map(|piece| resolved(piece).unwrap_or_else(|| format!("&{piece}")));
    (start.to_owned() + &pieces.collect::<String>()).into()
}

enum GmlItem<'t> {
    Value(&'t str, Cow<'t, str>),
    /// A key and the `[` after it.
    List(&'t str),
    /// A `]`.
    End,
}

struct GmlTokens<'t> {
    text: &'t str,
    at: usize,
    /// Where the last pair starts.
    start: usize,
}

impl<'t> GmlTokens<'t> {
    /// The plain values in the rest of a list. A list within it is [`NESTED`], or passed over if it is for drawing.
    fn values(&mut self) -> Fault<Vec<(&'t str, Cow<'t, str>)>> {
        let (mut values, mut depth) = (Vec::new(), 1);
        while depth > 0 {
            match self.inner_pair()? {
                GmlItem::Value(key, value) if depth == 1 => values.push((key, value)),
                GmlItem::Value(..) => {}
                GmlItem::List(_) if depth == NESTING => {
                    return Err(format!("lists are nested more than {NESTING} deep"));
                }
                GmlItem::List(key) => {
                    values.extend(
                        (depth == 1 && !key.to_lowercase().ends_with("graphics"))
                            .then_some((key, NESTED.into())),
                    );
                    depth += 1;
                }
                GmlItem::End => depth -= 1,
            }
        }
        Ok(values)
    }

    fn inner_pair(&mut self) -> Fault<GmlItem<'t>> {
        self.pair()?.ok_or_else(|| "the file is cut short: a [ is never closed".into())
    }

    fn pair(&mut self) -> Fault<Option<GmlItem<'t>>> {
        let Some(key) = self.token()? else { return Ok(None) };
        self.start = self.at - key.len();
        if key == "]" {
            return Ok(Some(GmlItem::End));
        }
        if !key.starts_with(|sign: char| sign.is_alphabetic() || sign == '_') {
            return Err(format!("expected a key, but found {}", quoted(key)));
        }
        match self.token()? {
            None => Err(format!("the file is cut short: {} has no value", quoted(key))),
            Some("]") => Err(format!("{} has no value", quoted(key))),
            Some("[") => Ok(Some(GmlItem::List(key))),
            Some(value) => {
                let value = value.trim_matches('"');
                Ok(Some(GmlItem::Value(key, unescaped(value))))
            }
        }
    }

    fn token(&mut self) -> Fault<Option<&'t str>> {
        let mut rest = self.text[self.at..].trim_start();
        while rest.starts_with('#') {
            rest = rest.trim_start_matches(|sign| sign != '\n' && sign != '\r').trim_start();
        }
        let length = match rest.bytes().next() {
            None => return Ok(None),
            Some(b'[' | b']') => 1,
            Some(b'"') => 2 + rest[1..].find('"').ok_or("a quotation mark is never closed")?,
            Some(_) => {
                rest.find(|sign: char| sign.is_whitespace() || "[]".contains(sign)).unwrap_or(rest.len())
            }
        };
        self.at = self.text.len() - rest.len() + length;
        Ok(Some(&rest[..length]))
    }
}
