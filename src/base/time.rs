//! When a snapshot was taken.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
};

use jiff::{
    SignedDuration,
    civil::{Date, DateTime},
};
use serde::{Deserialize, Serialize};

use super::Error;

const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);

/// A day, a time of day on some date, or a plain number. No time zone is kept: times count as they were written.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Time {
    /// Written as `2004-05-26`.
    Day(Date),
    /// Written as `2004-05-26T14:30:00`.
    Moment(DateTime),
    /// In whatever unit the files use.
    Number(f64),
}

impl Time {
    /// The moment that is so many seconds after the start of 1970, to the millisecond.
    pub(crate) fn moment(seconds: f64) -> DateTime {
        EPOCH.saturating_add(SignedDuration::from_millis((seconds * 1000.0).round() as i64))
    }

    /// The seconds since the start of 1970, or the plain number.
    pub fn value(self) -> f64 {
        match self {
            Self::Day(date) => Self::Moment(date.into()).value(),
            Self::Moment(moment) => moment.duration_since(EPOCH).as_secs_f64(),
            Self::Number(number) => number,
        }
    }

    /// Its day, unless it is a plain number.
    pub fn date(self) -> Option<Date> {
        match self {
            Self::Day(date) => Some(date),
            Self::Moment(moment) => Some(moment.date()),
            Self::Number(_) => None,
        }
    }

    /// `19 Oct 1987`, `19 Oct 1987, 14:30` or `0.25`.
    pub(crate) fn in_words(self) -> String {
        match self {
            Self::Day(date) => date.strftime("%-d %b %Y").to_string(),
            Self::Moment(moment) if moment.second() == 0 && moment.subsec_nanosecond() == 0 => {
                moment.strftime("%-d %b %Y, %H:%M").to_string()
            }
            Self::Moment(moment) => moment.strftime("%-d %b %Y, %H:%M:%S%.f").to_string(),
            Self::Number(number) => number.to_string(),
        }
    }
}

impl From<Date> for Time {
    fn from(date: Date) -> Self {
        Self::Day(date)
    }
}

impl Ord for Time {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value().total_cmp(&other.value())
    }
}

impl PartialOrd for Time {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Time {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Time {}

impl Hash for Time {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value().to_bits().hash(state);
    }
}

impl fmt::Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Day(date) => date.fmt(formatter),
            Self::Moment(moment) => moment.fmt(formatter),
            Self::Number(number) => number.fmt(formatter),
        }
    }
}

impl FromStr for Time {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let time = match text.parse::<f64>() {
            Ok(number) => number.is_finite().then_some(Self::Number(number)),
            Err(_) if text.contains(':') => text.parse().ok().map(Self::Moment),
            Err(_) => text.parse().ok().map(Self::Day),
        };
        time.ok_or_else(|| Error::refused(format!("{text} is not a date, a date and time, or a number")))
    }
}
