//! The macros that turn one row into a field, a default, a check and a description.

use serde::Serialize;

use super::domain::Control;
use crate::{Error, Result};

/// One setting, described for a control, a link or a command-line option.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct SettingSpec {
    /// Its name in links and on the command line.
    pub name: &'static str,
    /// The struct that it belongs to, such as `EntropyParams`.
    pub group: &'static str,
    /// Its label on the page.
    pub title: &'static str,
    /// What it does, in a sentence.
    pub meaning: &'static str,
    /// Its default, as text.
    pub default: String,
    /// The values that it takes.
    pub control: Control,
}

/// The settings of one stage.
pub trait Group {
    fn specs() -> Vec<SettingSpec>;
    /// Changes one setting. Returns false if this group has no setting of that name.
    fn set(&mut self, name: &str, text: &str) -> Result<bool>;
    /// Each setting's name, and its value as text.
    fn texts(&self) -> Vec<(&'static str, String)>;
}

/// Declares a [`Group`]. A row is `field: Type = default, "name", "Title", domain;` under a doc comment that users see.
///
/// Outside the crate, a field can be changed only through its checked setter, or read back by a checked
/// `Deserialize`. So a group always holds values within their ranges.
macro_rules! settings {
    ($(#[$doc:meta])* $group:ident {
        $($(#[doc = $meaning:literal])+ $field:ident: $type:ty = $default:expr, $name:literal, $title:literal, $domain:expr;)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(into = "Vec<(String, String)>", try_from = "Vec<(String, String)>")]
        pub struct $group {
            $($(#[doc = $meaning])+ pub(crate) $field: $type,)*
        }

        #[allow(dead_code, reason = "not every group is exported")]
        impl $group {
            $(
                $(#[doc = $meaning])+
                pub fn $field(mut self, value: $type) -> $crate::Result<Self> {
                    let text = $crate::settings::domain::Domain::text(&$domain, &value);
                    self.$field = $crate::settings::domain::Domain::check(&$domain, $name, &text)?;
                    Ok(self)
                }
            )*
        }

        impl From<$group> for Vec<(String, String)> {
            fn from(group: $group) -> Self {
                $crate::settings::Group::texts(&group).into_iter().map(|(name, text)| (name.into(), text)).collect()
            }
        }

        impl TryFrom<Vec<(String, String)>> for $group {
            type Error = $crate::Error;

            fn try_from(texts: Vec<(String, String)>) -> $crate::Result<Self> {
                let mut group = Self::default();
                for (name, text) in texts {
                    if !$crate::settings::Group::set(&mut group, &name, &text)? {
                        return Err($crate::settings::unknown(&name));
                    }
                }
                Ok(group)
            }
        }

        impl Default for $group {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $crate::settings::Group for $group {
            fn specs() -> Vec<$crate::settings::SettingSpec> {
                vec![$($crate::settings::SettingSpec {
                    name: $name,
                    group: stringify!($group),
                    title: $title,
                    meaning: concat!($($meaning),+).trim(),
                    default: $crate::settings::domain::Domain::<$type>::text(&$domain, &$default),
                    control: $crate::settings::domain::Domain::<$type>::control(&$domain),
                },)*]
            }

            fn set(&mut self, name: &str, text: &str) -> $crate::Result<bool> {
                match name {
                    $($name => self.$field = $crate::settings::domain::Domain::check(&$domain, name, text)?,)*
                    _ => return Ok(false),
                }
                Ok(true)
            }

            fn texts(&self) -> Vec<(&'static str, String)> {
                vec![$(($name, $crate::settings::domain::Domain::text(&$domain, &self.$field)),)*]
            }
        }
    };
}

/// The error for a name that no setting has.
pub fn unknown(name: &str) -> Error {
    Error::refused(format!("there is no setting named \"{name}\""))
}

/// Declares an enum for a setting. Its values are spelled in kebab case and explained by their comments.
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident { $($(#[$meaning:meta])+ $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::EnumMessage, strum::VariantArray)]
        #[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        pub enum $name {
            $($(#[$meaning])+ $variant,)*
        }
    };
}

pub(crate) use {choices, settings};
