use std::ops::Range;

use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use crate::base::Time;

/// A named event and the days that it lasted, ends included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub name: String,
    pub from: Date,
    pub to: Date,
}

impl Event {
    /// The indices of its days among `times`, if they cover it. An event between two dates takes the later.
    pub fn windows(&self, times: &[Time]) -> Option<Range<usize>> {
        let first = times.partition_point(|time| time.date() < Some(self.from));
        let end = times.partition_point(|time| time.date() <= Some(self.to));
        (first < times.len() && end > 0).then(|| first..end.max(first + 1))
    }
}

/// Well-known events, among them the four that the paper marks.
pub fn named_events() -> Vec<Event> {
    [
        ("Black Monday", date(1987, 10, 19), date(1987, 10, 19)),
        // From the floating of the baht to the end of October, as the paper dates it.
        ("Asian crisis", date(1997, 7, 2), date(1997, 10, 31)),
        ("Dot-com peak", date(2000, 3, 10), date(2000, 3, 10)),
        // To the day on which the New York exchanges opened again.
        ("11 September", date(2001, 9, 11), date(2001, 9, 17)),
        ("Madrid bombings", date(2004, 3, 11), date(2004, 3, 11)),
        ("Lehman", date(2008, 9, 15), date(2008, 9, 15)),
    ]
    .map(|(name, from, to)| Event { name: name.into(), from, to })
    .into()
}
