//! Gathers the notes and guesses of many files into one line each.

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::{summary::listed, table::key};
use crate::base::{Guess, Note};

/// What was assumed, cleaned and left out so far.
#[derive(Default)]
pub struct ReadNotes {
    /// For each item, whether it is a warning, and its values.
    items: IndexMap<&'static str, (bool, IndexSet<String>)>,
    guesses: Vec<Guess>,
}

impl ReadNotes {
    pub fn note(&mut self, item: &'static str, value: impl ToString) {
        self.add(item, [value], false);
    }

    /// Notes something that could change the result.
    pub fn warn(&mut self, item: &'static str, value: impl ToString) {
        self.add(item, [value], true);
    }

    /// Adds values to an item's line. An item without values has no line.
    pub fn add(&mut self, item: &'static str, values: impl IntoIterator<Item: ToString>, is_warning: bool) {
        for value in values {
            let (warning, known) = self.items.entry(item).or_default();
            *warning |= is_warning;
            known.insert(value.to_string());
        }
    }

    /// Warns of distinct names that may be one name typed in two ways.
    pub fn warn_of_similar<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        let plain =
            |name: &&str| if name.is_ascii() { key(name) } else { key(&name.nfkc().collect::<String>()) };
        let similar = names.filter(|name| name.contains(char::is_alphabetic)).duplicates_by(plain);
        self.add("kept apart from names that differ only in case or punctuation", similar, true);
    }

    /// Makes a warning of an item's line, if it has one.
    pub fn raise_to_warning(&mut self, item: &'static str) {
        self.items.entry(item).and_modify(|(warning, _)| *warning = true);
    }

    /// Records a choice. Where files differ, its value is `auto` and its options are those that all allow.
    pub fn guess(&mut self, guess: Guess) {
        let Some(earlier) = self.guesses.iter_mut().find(|earlier| earlier.setting == guess.setting) else {
            return self.guesses.push(guess);
        };
        if earlier.value != guess.value {
            earlier.value = "auto".into();
        }
        earlier.options.retain(|option| guess.options.contains(option));
    }

    /// One note for each item, and the guesses.
    pub fn finish(self) -> (Vec<Note>, Vec<Guess>) {
        let line = |(item, (warning, values))| Note { warning, ..Note::new(item, listed(values)) };
        (self.items.into_iter().map(line).collect(), self.guesses)
    }
}
