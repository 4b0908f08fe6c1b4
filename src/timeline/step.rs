//! The length of a snapshot, and where each one starts.

use std::fmt;

use itertools::Itertools;
use jiff::civil::Date;

use crate::{Error, Result, base::Time};

const DAY: f64 = 86_400.0;
const WEEK: f64 = 7.0 * DAY;
/// 1970 began on a Thursday.
const FIRST_MONDAY: f64 = 4.0 * DAY;
const UNITS: [(&str, f64); 5] = [("w", WEEK), ("d", DAY), ("h", 3600.0), ("m", 60.0), ("s", 1.0)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Seconds(f64),
    Months(u32),
    /// In the unit of times that are plain numbers.
    Plain(f64),
}

impl Step {
    pub fn parse(text: &str, has_dates: bool) -> Result<Self> {
        let unit = if has_dates { text.trim_start_matches(|sign: char| !sign.is_alphabetic()) } else { "" };
        let count =
            text[..text.len() - unit.len()].trim().parse().ok().filter(|count| (1e-9..1e15).contains(count));
        let months =
            |count: f64| (count.fract() == 0.0 && count <= 12_000.0).then_some(Self::Months(count as u32));
        let step = count.and_then(|count: f64| match unit.trim().to_lowercase().as_str() {
            "" => (!has_dates).then_some(Self::Plain(count)),
            "mo" | "month" | "months" => months(count),
            "y" | "year" | "years" => months(12.0 * count),
            "min" | "minute" | "minutes" => Some(Self::Seconds(60.0 * count)),
            "m" if unit.trim() == "M" => None,
            word @ ("w" | "week" | "weeks" | "d" | "day" | "days" | "h" | "hour" | "hours" | "m" | "s"
            | "sec" | "second" | "seconds") => {
                UNITS.iter().find(|unit| word.starts_with(unit.0)).map(|unit| Self::Seconds(unit.1 * count))
            }
            _ => None,
        });
        let expected = match has_dates {
            true => "a length such as 30s, 15m, 6h, 1d, 1w, 3mo or 1y",
            false => "a positive number, since these times are plain numbers",
        };
        let is_possible =
            |step: &Self| !matches!(step, Self::Seconds(seconds) if !(0.001..1e11).contains(seconds));
        step.filter(is_possible).ok_or_else(|| Error::Setting {
            name: "step".into(),
            value: text.into(),
            expected: expected.into(),
        })
    }

    /// Round lengths, shortest first.
    pub fn round_lengths(has_dates: bool) -> Vec<Self> {
        if !has_dates {
            let powers = (-9..15).cartesian_product([1, 2, 5]);
            return powers
                .filter_map(|(power, digit)| format!("{digit}e{power}").parse().ok())
                .map(Self::Plain)
                .collect();
        }
        let seconds = [
            1.0, 5.0, 15.0, 30.0, 60.0, 300.0, 900.0, 1800.0, 3600.0, 10_800.0, 21_600.0, 43_200.0, DAY, WEEK,
        ];
        seconds.map(Self::Seconds).into_iter().chain([1, 3, 12, 60, 120, 1200].map(Self::Months)).collect()
    }

    /// Its length, or for months the most that it can be.
    pub fn length(self) -> f64 {
        match self {
            Self::Seconds(length) | Self::Plain(length) => length,
            Self::Months(months) => f64::from(months) * 31.0 * DAY,
        }
    }

    fn origin(self) -> f64 {
        if matches!(self, Self::Seconds(length) if length % WEEK == 0.0) { FIRST_MONDAY } else { 0.0 }
    }

    /// The number of the step that a time falls in. Steps are aligned to whole multiples of their length.
    pub fn index(self, time: f64) -> i64 {
        match self {
            Self::Months(months) => {
                let moment = Time::moment(time);
                (i64::from(moment.year()) * 12 + i64::from(moment.month()) - 1).div_euclid(months.into())
            }
            _ => {
                // In binary, 0.3 / 0.1 comes out just below 3.
                let steps = (time - self.origin()) / self.length();
                (steps + (4.0 * f64::EPSILON * steps.abs()).min(1e-3)).floor() as i64
            }
        }
    }

    pub fn start(self, index: i64) -> Time {
        let value = self.origin() + index as f64 * self.length();
        match self {
            Self::Seconds(length) if length % DAY == 0.0 => Time::Day(Time::moment(value).date()),
            Self::Seconds(_) => Time::Moment(Time::moment(value)),
            Self::Months(months) => {
                let month = index * i64::from(months);
                Time::Day(Date::new((month / 12) as i16, (month % 12) as i8 + 1, 1).unwrap_or(Date::MIN))
            }
            Self::Plain(length) if length.fract() == 0.0 => Time::Number(value),
            // Fifteen digits drop what the product adds by rounding.
            Self::Plain(_) => Time::Number(format!("{value:.14e}").parse().unwrap_or(value)),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Plain(length) => length.fmt(formatter),
            Self::Months(months) if months % 12 == 0 => write!(formatter, "{}y", months / 12),
            Self::Months(months) => write!(formatter, "{months}mo"),
            Self::Seconds(length) => {
                let (unit, size) =
                    UNITS.into_iter().find(|unit| length % unit.1 == 0.0).unwrap_or(("s", 1.0));
                write!(formatter, "{}{unit}", length / size)
            }
        }
    }
}
