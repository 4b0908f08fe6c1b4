//! Reads JSON values lazily, as slices of their text.

use std::borrow::Cow;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::read::terms::whole;

/// Objects whose members count as those of the object that holds them.
const WRAPPERS: [&str; 5] = ["graph", "data", "attributes", "metadata", "properties"];
/// The longest list, in bytes, that is kept as an attribute's value.
const LONGEST_LIST: usize = 1_000;

pub type JsonObject<'t> = IndexMap<String, &'t RawValue>;

/// Python writes `NaN` and `Infinity`, which JSON does not allow, for values that are as good as missing.
pub fn without_nan(text: Cow<str>) -> Cow<str> {
    const WORDS: [&str; 3] = ["NaN", "-Infinity", "Infinity"];
    if !WORDS.iter().any(|word| text.contains(word)) {
        return text;
    }
    let (mut mended, mut in_string) = (String::with_capacity(text.len()), false);
    for piece in text.split_inclusive('"') {
        let escapes = piece.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        match in_string {
            true => mended.push_str(piece),
            false => mended
                .push_str(&WORDS.iter().fold(piece.to_owned(), |piece, word| piece.replace(word, "null"))),
        }
        in_string ^= escapes % 2 == 0;
    }
    mended.into()
}

pub fn parsed<'t, T: Deserialize<'t>>(value: &'t RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

pub fn as_object(value: &RawValue) -> Option<JsonObject<'_>> {
    value.get().starts_with('{').then(|| parsed(value))?
}

/// An object's members, with those of its wrappers in their place.
pub fn members(value: &RawValue) -> Option<JsonObject<'_>> {
    let mut object = as_object(value)?;
    // Beside its `data`, a Cytoscape graph or element has only the state of the drawing.
    if ["elements", "position", "selected"].iter().any(|name| object.contains_key(*name))
        && object.contains_key("data")
    {
        object.retain(|name, _| matches!(name.as_str(), "data" | "elements" | "directed"));
    }
    for wrapper in WRAPPERS {
        // NetworkX writes a graph's attributes as a list of pairs in some formats.
        let as_pairs = |value| parsed::<Vec<(String, &RawValue)>>(value).map(JsonObject::from_iter);
        if let Some(inner) =
            object.get(wrapper).and_then(|&inner| as_object(inner).or_else(|| as_pairs(inner)))
        {
            object.shift_remove(wrapper);
            inner.into_iter().for_each(|(name, value)| _ = object.entry(name).or_insert(value));
        }
    }
    Some(object)
}

/// A plain value or a short list of them, as text. `null` is blank.
pub fn attribute(value: &RawValue) -> Option<Cow<'_, str>> {
    match value.get() {
        "null" => Some("".into()),
        list if list.starts_with('[') && list.len() <= LONGEST_LIST => {
            let items: Option<Vec<_>> = parsed::<Vec<&RawValue>>(value)?.into_iter().map(plain).collect();
            Some(items?.join(", ").into())
        }
        _ => plain(value),
    }
}

/// A string, number or truth value as text.
pub fn plain(value: &RawValue) -> Option<Cow<'_, str>> {
    match value.get().as_bytes().first()? {
        b'"' => parsed(value).map(Cow::Borrowed).or_else(|| parsed(value).map(Cow::Owned)),
        b'{' | b'[' | b'n' => None,
        _ => Some(whole(value.get())),
    }
}
