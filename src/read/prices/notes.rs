//! The notes and guesses of many tables, gathered into one line each.

use itertools::Itertools;

use crate::base::{Guess, Note};

/// What was assumed and cleaned so far.
#[derive(Default)]
pub struct PriceNotes {
    /// Each item, whether it is a warning, and its values.
    notes: Vec<(&'static str, bool, Vec<String>)>,
    guesses: Vec<Guess>,
}

impl PriceNotes {
    pub fn note(&mut self, item: &'static str, value: impl ToString) {
        self.add(item, value, false);
    }

    /// Notes something that could change the result.
    pub fn warn(&mut self, item: &'static str, value: impl ToString) {
        self.add(item, value, true);
    }

    /// Adds a value to an item's line.
    pub fn add(&mut self, item: &'static str, value: impl ToString, is_warning: bool) {
        match self.notes.iter_mut().find(|(known, ..)| *known == item) {
            Some((.., values)) => values.push(value.to_string()),
            None => self.notes.push((item, is_warning, vec![value.to_string()])),
        }
    }

    /// Records a choice. Where tables differ, its value is `auto` and its options are those that all allow.
    pub fn guess(&mut self, setting: &str, value: impl ToString, options: &[impl ToString]) {
        let (value, options) = (value.to_string(), options.iter().map(ToString::to_string).collect_vec());
        let Some(earlier) = self.guesses.iter_mut().find(|guess| guess.setting == setting) else {
            return self.guesses.push(Guess::new(setting, value, options));
        };
        if earlier.value != value {
            earlier.value = "auto".into();
        }
        earlier.options.retain(|option| options.contains(option));
    }

    /// One note for each item, and the guesses.
    pub fn finish(self) -> (Vec<Note>, Vec<Guess>) {
        let line = |(item, warning, values): (&str, bool, Vec<String>)| Note {
            warning,
            ..Note::new(item, values.iter().unique().join(", "))
        };
        (self.notes.into_iter().map(line).collect(), self.guesses)
    }
}
