//! The date axis. Trading days are evenly spaced along it, so weekends leave no holes.

use std::ops::Range;

use jiff::civil::Date;

use crate::plot::primitives::ChartAxis;

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
/// The months from one tick to the next that read well.
const STEPS: [i32; 12] = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 12_000];

fn month_name(date: Date) -> &'static str {
    MONTHS[date.month() as usize - 1]
}

/// `19 Oct 1987`.
pub fn long_date(date: Date) -> String {
    format!("{} {} {}", date.day(), month_name(date), date.year())
}

/// The windows that a span shows, of `count` in all. There is always at least one.
pub(super) fn shown(span: Option<[f64; 2]>, count: usize) -> Range<usize> {
    let [from, to] = span.map_or([0, count - 1], |ends| ends.map(|end| (end as usize).min(count - 1)));
    from..to.max(from) + 1
}

/// An axis for some windows that is `width` pixels long.
pub(super) fn axis(dates: &[Date], windows: Range<usize>, width: f32) -> ChartAxis {
    let month = |window: usize| i32::from(dates[window].year()) * 12 + i32::from(dates[window].month()) - 1;
    let months = month(windows.end - 1) - month(windows.start);
    let axis = ChartAxis::new("", windows.start as f64 - 0.5, windows.end as f64 - 0.5);
    if months < 3 {
        let step = windows.len().div_ceil((width as usize / 96).max(1));
        let days = windows.skip(step / 2).step_by(step);
        return axis.with_ticks(days.map(|window| (window as f64, long_date(dates[window]))).collect());
    }
    let has_room = |&step: &i32| width * step as f32 / months as f32 >= if step < 12 { 64.0 } else { 46.0 };
    let step = STEPS.into_iter().find(has_room).unwrap_or(i32::MAX);
    let starts = windows.skip(1).filter(|&window| month(window) / step != month(window - 1) / step);
    let label = |date: Date| match step {
        ..12 => format!("{} {}", month_name(date), date.year()),
        _ => date.year().to_string(),
    };
    axis.with_ticks(starts.map(|window| (window as f64, label(dates[window]))).collect())
}
