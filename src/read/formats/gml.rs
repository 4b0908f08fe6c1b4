//! GML: pairs of a key and a value, where a value may be a list of pairs in square brackets.

use std::borrow::Cow;

use super::{
    NESTING,
    draft::{Draft, Fault, fault_at},
};
use crate::{
    Result,
    read::{File, quoted},
};

/// Whether `graph [` comes among the first pairs.
pub(super) fn recognises(start: &str) -> bool {
    let mut tokens = Tokens { text: start, at: 0, start: 0 };
    let mut pairs = std::iter::from_fn(|| tokens.pair().ok().flatten()).take(10);
    pairs.any(|pair| matches!(pair, Pair::List(key) if key.eq_ignore_ascii_case("graph")))
}

pub(super) fn read<'a>(file: &'a File, draft: &mut Draft<'a>) -> Result<()> {
    let text = file.text();
    let mut tokens = Tokens { text: &text, at: 0, start: 0 };
    loop {
        let found = next_graph(&mut tokens, file, draft);
        match found.map_err(|cause| fault_at(file, &text, tokens.start, cause))? {
            true => draft.end(&text)?,
            false => return Ok(()),
        }
    }
}

fn next_graph<'a>(tokens: &mut Tokens, file: &'a File, draft: &mut Draft<'a>) -> Fault<bool> {
    loop {
        match tokens.pair()? {
            None => return Ok(false),
            Some(Pair::List(key)) if key.eq_ignore_ascii_case("graph") => break,
            Some(Pair::List(_)) => _ = tokens.values()?,
            Some(Pair::End) => return Err("this ] closes nothing".into()),
            Some(Pair::Value(..)) => {}
        }
    }
    draft.begin(file)?;
    loop {
        match tokens.inner_pair()? {
            Pair::End => return Ok(true),
            Pair::Value("directed", value) => draft.directed |= value == "1",
            Pair::Value("multigraph" | "hierarchic", _) => {}
            Pair::Value(key, value) => draft.describe_graph(key, &value),
            Pair::List(key) => {
                let start = tokens.start;
                let values = tokens.values()?;
                tokens.start = start;
                element(&key.to_ascii_lowercase(), &values, start, draft)?;
            }
        }
    }
}

fn element(kind: &str, values: &[(&str, Cow<str>)], offset: usize, draft: &mut Draft) -> Fault {
    let need = |name: &str| {
        let found = values.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| &**value).ok_or_else(|| format!("this {kind} has no {name}"))
    };
    let others = values.iter().filter(|(key, _)| !key.eq_ignore_ascii_case("id"));
    if kind == "node" {
        let node = draft.declare(need("id")?)?;
        others.for_each(|(key, value)| draft.describe_node(node, key, value));
    } else if kind == "edge" {
        draft.link([need("source")?, need("target")?], offset)?;
        others
            .filter(|(key, _)| !matches!(*key, "source" | "target"))
            .for_each(|(key, _)| draft.ignore_on_edges(key));
    }
    Ok(())
}

enum Pair<'t> {
    Value(&'t str, Cow<'t, str>),
    /// A key and the `[` after it.
    List(&'t str),
    /// A `]`.
    End,
}

struct Tokens<'t> {
    text: &'t str,
    at: usize,
    /// Where the last pair starts.
    start: usize,
}

impl<'t> Tokens<'t> {
    /// The plain values in the rest of a list. Lists within it, such as `graphics`, are passed over.
    fn values(&mut self) -> Fault<Vec<(&'t str, Cow<'t, str>)>> {
        let (mut values, mut depth) = (Vec::new(), 1);
        while depth > 0 {
            match self.inner_pair()? {
                Pair::Value(key, value) if depth == 1 => values.push((key, value)),
                Pair::Value(..) => {}
                Pair::List(_) if depth == NESTING => {
                    return Err(format!("lists are nested more than {NESTING} deep"));
                }
                Pair::List(_) => depth += 1,
                Pair::End => depth -= 1,
            }
        }
        Ok(values)
    }

    fn inner_pair(&mut self) -> Fault<Pair<'t>> {
        self.pair()?.ok_or_else(|| "the file is cut short: a [ is never closed".into())
    }

    fn pair(&mut self) -> Fault<Option<Pair<'t>>> {
        let Some(key) = self.token()? else { return Ok(None) };
        self.start = self.at - key.len();
        if key == "]" {
            return Ok(Some(Pair::End));
        }
        if !key.starts_with(|sign: char| sign.is_alphabetic() || sign == '_') {
            return Err(format!("expected a key, but found {}", quoted(key)));
        }
        match self.token()? {
            None => Err(format!("the file is cut short: {} has no value", quoted(key))),
            Some("]") => Err(format!("{} has no value", quoted(key))),
            Some("[") => Ok(Some(Pair::List(key))),
            Some(value) => {
                let value = value.trim_matches('"');
                Ok(Some(Pair::Value(key, quick_xml::escape::unescape(value).unwrap_or(value.into()))))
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
