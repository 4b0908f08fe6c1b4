//! The time axis. Snapshots are evenly spaced along it, so weekends leave no holes.

use std::ops::Range;

use crate::{base::Time, plot::primitives::ChartAxis};

/// The months from one tick to the next that read well.
const STEPS: [i32; 12] = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 12_000];

/// The windows that a span shows, of `count` in all. There is always at least one.
pub(super) fn shown(span: Option<[f64; 2]>, count: usize) -> Range<usize> {
    let [from, to] = span.map_or([0, count - 1], |ends| ends.map(|end| (end as usize).min(count - 1)));
    from..to.max(from) + 1
}

/// An axis for some windows that is `width` pixels long.
pub(super) fn axis(times: &[Time], windows: Range<usize>, width: f32) -> ChartAxis {
    let month = |window: usize| {
        times[window].date().map_or(0, |date| i32::from(date.year()) * 12 + i32::from(date.month()) - 1)
    };
    let months = month(windows.end - 1) - month(windows.start);
    let axis = ChartAxis::new("", windows.start as f64 - 0.5, windows.end as f64 - 0.5);
    if months < 3 {
        let label = |window: usize| match times[window] {
            Time::Moment(moment)
                if times[windows.end - 1].value() - times[windows.start].value() < 1800.0 =>
            {
                moment.strftime("%H:%M:%S").to_string()
            }
            Time::Moment(moment) => moment.strftime("%-d %b %H:%M").to_string(),
            time => time.in_words(),
        };
        let step = windows.len().div_ceil((width as usize / 96).max(1));
        let ticks = windows.clone().skip(step / 2).step_by(step);
        return axis.with_ticks(ticks.map(|window| (window as f64, label(window))).collect());
    }
    let has_room = |&step: &i32| width * step as f32 / months as f32 >= if step < 12 { 64.0 } else { 46.0 };
    let step = STEPS.into_iter().find(has_room).unwrap_or(i32::MAX);
    let starts = windows.skip(1).filter(|&window| month(window) / step != month(window - 1) / step);
    let label = |window: usize| {
        Some(times[window].date()?.strftime(if step < 12 { "%b %Y" } else { "%Y" }).to_string())
    };
    axis.with_ticks(starts.filter_map(|window| Some((window as f64, label(window)?))).collect())
}
