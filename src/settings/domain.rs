//! The sets of values that settings take, and how each is read from text.

use std::{fmt::Display, str::FromStr};

use itertools::Itertools;
use serde::Serialize;
use strum::{EnumMessage, VariantArray};

use crate::{Error, Result, base::Ordered};

/// The values that a setting takes, for building its control.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Control {
    /// A number in a range.
    Number {
        min: f64,
        max: f64,
        /// Whether it must be an integer.
        whole: bool,
        /// Whether `auto` is allowed too.
        auto: bool,
        /// The useful part of the range, if the control has a slider.
        slider: Option<Slider>,
    },
    /// One value from a list.
    One { choices: Vec<Choice> },
    /// One or more values from a list, separated by commas.
    Many { choices: Vec<Choice> },
    /// Any text.
    Text,
}

/// The range and step of a slider.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Slider {
    pub from: f64,
    pub to: f64,
    pub step: f64,
}

/// One value of a setting that is chosen from a list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Choice {
    pub value: String,
    /// What choosing it does.
    pub meaning: &'static str,
}

impl Control {
    /// The values allowed, in words.
    pub fn expected(&self) -> String {
        let words = |choices: &[Choice]| choices.iter().map(|choice| &choice.value).join(", ");
        match self {
            Self::Number { min, max, whole, auto, .. } => {
                let whole = if *whole { "whole " } else { "" };
                let auto = if *auto { ", or auto" } else { "" };
                format!("a {whole}number from {min} to {max}{auto}")
            }
            Self::One { choices } => format!("one of {}", words(choices)),
            Self::Many { choices } => format!("one or more of {}, separated by commas", words(choices)),
            Self::Text => "text".into(),
        }
    }
}

pub trait Domain<T> {
    fn parse(&self, text: &str) -> Option<T>;
    fn text(&self, value: &T) -> String;
    fn control(&self) -> Control;

    /// The values allowed, in words.
    fn expected(&self) -> String {
        self.control().expected()
    }

    fn check(&self, name: &str, text: &str) -> Result<T> {
        self.parse(text.trim()).ok_or_else(|| Error::Setting {
            name: name.into(),
            value: text.into(),
            expected: self.expected(),
        })
    }
}

/// A range of `f64` or `u32`, ends included.
pub struct Between {
    min: f64,
    max: f64,
    slider: Option<Slider>,
}

pub fn between(min: f64, max: f64) -> Between {
    Between { min, max, slider: None }
}

impl Between {
    pub fn slider(self, from: f64, to: f64, step: f64) -> Self {
        Self { slider: Some(Slider { from, to, step }), ..self }
    }
}

macro_rules! number_domain {
    ($type:ty, whole: $whole:literal) => {
        impl Domain<$type> for Between {
            fn parse(&self, text: &str) -> Option<$type> {
                text.parse().ok().filter(|&value: &$type| (self.min..=self.max).contains(&f64::from(value)))
            }

            fn text(&self, value: &$type) -> String {
                value.to_string()
            }

            fn control(&self) -> Control {
                Control::Number {
                    min: self.min,
                    max: self.max,
                    whole: $whole,
                    auto: false,
                    slider: self.slider,
                }
            }
        }
    };
}

number_domain!(f64, whole: false);
number_domain!(u32, whole: true);

/// Another domain, or `auto` for `None`.
pub struct OrAuto<D>(pub D);

impl<T, D: Domain<T>> Domain<Option<T>> for OrAuto<D> {
    fn parse(&self, text: &str) -> Option<Option<T>> {
        if text.eq_ignore_ascii_case("auto") { Some(None) } else { self.0.parse(text).map(Some) }
    }

    fn text(&self, value: &Option<T>) -> String {
        value.as_ref().map_or("auto".into(), |value| self.0.text(value))
    }

    fn control(&self) -> Control {
        let mut control = self.0.control();
        match &mut control {
            Control::Number { auto, .. } => *auto = true,
            Control::One { choices } => {
                choices.insert(
                    0,
                    Choice { value: "auto".into(), meaning: "Whatever suits the data and the view." },
                );
            }
            Control::Many { .. } | Control::Text => {}
        }
        control
    }
}

fn choices<T: VariantArray + EnumMessage + Display>() -> Vec<Choice> {
    let choice =
        |word: &T| Choice { value: word.to_string(), meaning: word.get_documentation().unwrap_or("") };
    T::VARIANTS.iter().map(choice).collect()
}

/// One value of an enum.
pub struct OneOf;

impl<T: VariantArray + EnumMessage + Display + FromStr> Domain<T> for OneOf {
    fn parse(&self, text: &str) -> Option<T> {
        text.parse().ok()
    }

    fn text(&self, value: &T) -> String {
        value.to_string()
    }

    fn control(&self) -> Control {
        Control::One { choices: choices::<T>() }
    }
}

/// At least one value of an enum, each once, in the enum's order.
pub struct ManyOf;

impl<T: VariantArray + EnumMessage + Display + FromStr + Ord> Domain<Vec<T>> for ManyOf {
    fn parse(&self, text: &str) -> Option<Vec<T>> {
        let words: Vec<T> = text.split(',').map(|word| word.trim().parse().ok()).collect::<Option<_>>()?;
        Some(words.into_iter().ordered().dedup().collect())
    }

    fn text(&self, values: &Vec<T>) -> String {
        values.iter().join(",")
    }

    fn control(&self) -> Control {
        Control::Many { choices: choices::<T>() }
    }
}

/// Any text, such as the name of a column.
pub struct AnyText;

impl Domain<String> for AnyText {
    fn parse(&self, text: &str) -> Option<String> {
        Some(text.into())
    }

    fn text(&self, value: &String) -> String {
        value.clone()
    }

    fn control(&self) -> Control {
        Control::Text
    }
}
