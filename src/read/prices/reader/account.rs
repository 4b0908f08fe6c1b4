//! The notes and guesses of many sheets, gathered into one line each.

use std::fmt::Display;

use itertools::Itertools;

use crate::{
    Error,
    base::{Guess, Note},
};

/// What was assumed and cleaned so far.
#[derive(Default)]
pub struct Account {
    notes: Vec<(&'static str, Vec<String>)>,
    guesses: Vec<Guess>,
}

impl Account {
    /// Adds a value to an item's line.
    pub fn note(&mut self, item: &'static str, value: impl ToString) {
        match self.notes.iter_mut().find(|(known, _)| *known == item) {
            Some((_, values)) => values.push(value.to_string()),
            None => self.notes.push((item, vec![value.to_string()])),
        }
    }

    /// Records a choice. Where sheets differ, its value is `auto` and its options are those that all allow.
    pub fn guess(&mut self, setting: &str, value: impl ToString, options: &[impl ToString]) {
        let (value, options) = (value.to_string(), options.iter().map(ToString::to_string).collect_vec());
        let Some(earlier) = self.guesses.iter_mut().find(|guess| guess.setting == setting) else {
            return self.guesses.push(Guess { setting: setting.into(), value, options, preview: None });
        };
        if earlier.value != value {
            earlier.value = "auto".into();
        }
        earlier.options.retain(|option| options.contains(option));
    }

    /// A note an item, and the guesses.
    pub fn finish(self) -> (Vec<Note>, Vec<Guess>) {
        let line = |(item, values): &(&str, Vec<String>)| Note::new(item, values.iter().unique().join(", "));
        (self.notes.iter().map(line).collect(), self.guesses)
    }
}

/// A question that a setting must answer.
pub fn ask(question: impl Display, setting: &str, options: &[impl ToString]) -> Error {
    let options = options.iter().map(ToString::to_string).collect();
    Error::Undecided { question: question.to_string(), setting: setting.into(), options, preview: None }
}
