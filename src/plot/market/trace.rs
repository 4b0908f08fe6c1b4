//! A daily curve inside a chart.

use std::ops::Range;

use itertools::Itertools;

use crate::{
    base::format::rounded,
    plot::{
        Drawing,
        primitives::{Axes, ChartAxis, Colour, Outline, Stroke, Xy},
    },
    timeline::Curve,
};

/// A curve's values in these windows, skipping gaps.
pub(super) fn values(curve: &Curve, windows: Range<usize>) -> impl Iterator<Item = f64> {
    curve.iter().take(windows.end).skip(windows.start).flatten().copied()
}

/// A vertical axis that holds these values. It starts at 0 if `from_zero`, unless it is logarithmic.
pub(super) fn axis(values: impl Iterator<Item = f64>, log: bool, from_zero: bool) -> ChartAxis {
    let extent = values.filter(|&value| !log || value > 0.0).minmax().into_option();
    match extent {
        Some((low, high)) if log => ChartAxis { log, ..ChartAxis::new("", low / 2.0, high * 2.0) },
        Some((low, high)) if from_zero => ChartAxis::new("", low.min(0.0) * 1.04, high.max(0.0) * 1.04),
        Some((low, high)) => ChartAxis::new("", low - (high - low) * 0.04, high + (high - low) * 0.04),
        None => ChartAxis::new("", 0.0, 1.0),
    }
}

/// Where a day's value lies. What a logarithmic axis cannot show lies on its floor.
pub(super) fn point(axes: &Axes, window: usize, value: f64) -> Xy {
    axes.at(window as f64, value.max(axes.y.from))
}

/// A window's value in words.
pub(super) fn label(curve: &Curve, window: usize) -> String {
    curve
        .get(window)
        .map_or("…".into(), |value| value.map_or("no network".into(), |value| rounded(value, 5)))
}

/// Draws a curve, broken at its gaps. Of the days that share a pixel, only the lowest and the highest are joined.
pub(super) fn draw(drawing: &mut Drawing, axes: &Axes, curve: &Curve, windows: Range<usize>, colour: Colour) {
    let days_per_pixel = (windows.len() as f32 / axes.area.width()).ceil() as usize;
    let (mut lines, mut dots, mut start) = (Outline::default(), Outline::default(), windows.start);
    let known = curve.get(windows.start..windows.end.min(curve.len())).unwrap_or_default();
    for run in known.split(Option::is_none) {
        let mut points = Vec::new();
        for (first, days) in (start..).step_by(days_per_pixel).zip(run.chunks(days_per_pixel)) {
            let (low, high) = days.iter().position_minmax().into_option().unwrap_or_default();
            let ends = [low.min(high), low.max(high)].into_iter().dedup();
            points.extend(ends.filter_map(|day| Some(point(axes, first + day, days[day]?))));
        }
        match points[..] {
            [lone] => dots = dots.circle(lone, 1.5),
            _ => lines = lines.line(points),
        }
        start += run.len() + 1;
    }
    drawing.stroke(lines, Stroke::new(colour, if days_per_pixel > 1 { 1.0 } else { 1.5 }));
    drawing.fill(dots, colour);
}
