use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

/// Something that happened on a run of days.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// What it is called.
    pub name: String,
    /// Its first day.
    pub from: Date,
    /// Its last day.
    pub to: Date,
}

/// Well-known events, among them the four that the paper marks.
pub fn named_events() -> Vec<Event> {
    [
        ("Black Monday", date(1987, 10, 19), date(1987, 10, 19)),
        // From the floating of the baht to the end of that year.
        ("Asian crisis", date(1997, 7, 2), date(1997, 12, 31)),
        ("Dot-com peak", date(2000, 3, 10), date(2000, 3, 10)),
        // To the day on which the New York exchanges opened again.
        ("11 September", date(2001, 9, 11), date(2001, 9, 17)),
        ("Madrid bombings", date(2004, 3, 11), date(2004, 3, 11)),
        ("Lehman", date(2008, 9, 15), date(2008, 9, 15)),
    ]
    .map(|(name, from, to)| Event { name: name.into(), from, to })
    .into()
}
