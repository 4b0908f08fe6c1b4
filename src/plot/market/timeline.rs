//! Entropy over time (Figure 2 of the paper): charts on one date axis, above an overview of the whole history.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{calendar, curves_table, trace};
use crate::{
    plot::{
        Drawing, Figure, Pick, SerialFigure, View,
        primitives::{Align, Axes, ChartAxis, Colour, Outline, Rect, Stroke, Text, Theme, Xy},
    },
    timeline::{Curve, Curves, Event},
    write::Table,
};

/// The height of a row of event names.
const EVENT_ROW: f32 = 14.0;
const HEADING_HEIGHT: f32 = 28.0;
const DATES_HEIGHT: f32 = 24.0;
const OVERVIEW_HEIGHT: f32 = 30.0;
const EVENT_ROWS: usize = 2;
/// The group whose colour the user's own events have.
const OWN_EVENTS: usize = 6;
const REGIME_STRIP: f32 = 4.0;

/// A market's curves. The first chart that it draws is the overview.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TimelineFigure {
    pub curves: Curves,
    /// What to mark, where the dates cover it: the user's events, then the well-known ones.
    pub events: Vec<Event>,
    /// How many of them are the user's.
    pub own_events: usize,
    /// The first window of each regime, once they are known.
    pub regimes: Vec<usize>,
    /// Whether the number of edges has a chart.
    pub shows_edges: bool,
    /// Whether the market is made up.
    pub simulated: bool,
}

struct Chart<'a> {
    title: String,
    /// Each one's name, values and colour.
    lines: Vec<(String, &'a Curve, Colour)>,
    /// Its height against the others'.
    weight: f32,
    /// Whether it grows with a count, so that its axis starts at 0 or is logarithmic.
    is_count: bool,
}

impl TimelineFigure {
    fn charts(&self, theme: &Theme) -> Vec<Chart<'_>> {
        let Curves { entropies, von_neumann, edges, .. } = &self.curves;
        let tag = if self.simulated { ", simulated market" } else { "" };
        // Skip the second colour, which the von Neumann curve uses.
        let colours = (0..).filter(|&group| group % 10 != 1).map(|group| theme.group(group));
        let lines =
            entropies.iter().zip(colours).map(|((shape, curve), colour)| (shape.to_string(), curve, colour));
        let single = |title: &str, curve, colour, weight, is_count| Chart {
            title: title.into(),
            lines: vec![(String::new(), curve, colour)],
            weight,
            is_count,
        };
        let mut charts = vec![
            Chart {
                title: format!("Subgraph entropy{tag}"),
                lines: lines.collect(),
                weight: 1.6,
                is_count: true,
            },
            single("Von Neumann entropy", von_neumann, theme.group(1), 1.0, false),
        ];
        charts.extend(self.shows_edges.then(|| single("Edges", edges, theme.muted, 0.9, true)));
        charts
    }

    fn draw_chart(
        &self,
        chart: &Chart,
        axes: &Axes,
        windows: &Range<usize>,
        view: &View,
        drawing: &mut Drawing,
    ) {
        let (theme, chosen) = (view.theme(), view.selected.first().map(|&day| day as usize));
        let mut at = [axes.area.left, axes.area.top - 11.0];
        let mut write = |text: Text, drawing: &mut Drawing| {
            let under = Rect::at([at[0] - 1.0, at[1] - 8.0], text.width() + 10.0, 16.0);
            if under.right < view.width + 24.0 {
                drawing.rect(under, theme.background);
                drawing.text(Text { at, ..text });
            }
            at[0] = under.right;
        };
        // On a phone, the names of the lines matter more than the chart's.
        let is_cramped = view.width < 520.0 && chart.lines.iter().any(|line| !line.0.is_empty());
        let title = if is_cramped {
            chart.title.replace("Subgraph entropy", "Entropy").replace(" market", "")
        } else {
            chart.title.clone()
        };
        write(Text::new(title, [0.0; 2], theme.foreground).bold(), drawing);
        for (name, curve, colour) in &chart.lines {
            trace::draw(drawing, axes, curve, windows.clone(), *colour);
            let value = chosen
                .filter(|_| chart.lines.len() <= if is_cramped { usize::from(!self.simulated) } else { 3 })
                .map(|day| trace::label(curve, day));
            write(
                Text::new(format!("{name} {}", value.unwrap_or_default()).trim(), [0.0; 2], *colour),
                drawing,
            );
            for day in view.selected.iter().chain(&view.hovered).map(|&day| day as usize) {
                if let Some(value) = curve.get(day).copied().flatten().filter(|_| windows.contains(&day)) {
                    let dot = Outline::default().circle(trace::point(axes, day, value), 3.2);
                    drawing.fill(dot.clone(), *colour);
                    drawing.stroke(dot, Stroke::new(theme.background, 1.0));
                }
            }
        }
    }

    /// Draws a band across `all` the charts for each event, named above if there is room. The user's events are named
    /// first.
    fn draw_events(&self, all: &Axes, theme: &Theme, drawing: &mut Drawing) {
        let (mut taken, mut names) = (Vec::<(usize, Range<f32>)>::new(), Vec::new());
        for (index, event) in self.events.iter().enumerate() {
            let windows = event.windows(&self.curves.times);
            let Some(band) = windows.and_then(|windows| band(all, windows)) else { continue };
            let (ink, fill) = if index < self.own_events {
                (theme.group(OWN_EVENTS), theme.group(OWN_EVENTS))
            } else {
                (theme.muted, theme.faint)
            };
            let text = Text::new(&event.name, [0.0; 2], ink).size(11.0).within(150.0);
            let text = if index < self.own_events { text.bold() } else { text };
            let left = (band.middle()[0] - text.width() / 2.0).min(all.area.right - text.width()).max(0.0);
            let room = left - 3.0..left + text.width() + 3.0;
            let is_free = |row: &usize| {
                !taken
                    .iter()
                    .any(|(other, used)| other == row && used.start < room.end && room.start < used.end)
            };
            let row = (0..EVENT_ROWS).find(is_free);
            let top = row.map_or(band.top, |row| EVENT_ROW * (EVENT_ROWS - row) as f32);
            drawing.rect(Rect { top, ..band }, fill.alpha(if band.width() > 6.0 { 0.25 } else { 0.5 }));
            if let Some(row) = row {
                taken.push((row, room));
                names.push(Text { at: [left, top - EVENT_ROW / 2.0], ..text }.with_halo());
            }
        }
        // Names are drawn last, since a band crosses the lower row to reach a name in the upper.
        names.into_iter().for_each(|name| drawing.text(name));
    }

    /// A tint behind each regime, with a strip of its colour at the foot.
    fn draw_regimes(&self, axes: &Axes, has_strip: bool, theme: &Theme, drawing: &mut Drawing) {
        let ends = self.regimes.iter().copied().chain([self.curves.times.len()]).tuple_windows();
        for (regime, (start, end)) in ends.enumerate().filter(|_| self.regimes.len() > 1) {
            let Some(band) = band(axes, start..end) else { continue };
            drawing.rect(band, theme.group(regime).alpha(0.07));
            if has_strip {
                let strip = Rect { top: band.bottom + 1.0, bottom: band.bottom + 1.0 + REGIME_STRIP, ..band };
                drawing.rect(strip, theme.group(regime));
            }
        }
    }

    fn draw_overview(&self, area: Rect, windows: Range<usize>, view: &View, drawing: &mut Drawing) {
        let (theme, whole) = (view.theme(), 0..self.curves.times.len());
        let curve = &self.curves.edges;
        let y = trace::axis(trace::values(curve, whole.clone()), false, true).with_ticks(Vec::new());
        let axes = Axes { area, x: calendar::axis(&self.curves.times, whole.clone(), area.width()), y };
        drawing.axes(&axes);
        let name = Text::new("whole", [area.left - 7.0, area.middle()[1]], theme.muted);
        drawing.text(name.size(11.0).align(Align::Right));
        trace::draw(drawing, &axes, curve, whole, theme.faint);
        draw_marks(&axes, view, drawing);
        if let Some(frame) = band(&axes, windows) {
            drawing.rect(frame, theme.group(0).alpha(0.08));
            drawing.stroke(Outline::default().rect(frame), Stroke::new(theme.group(0), 1.0));
        }
    }
}

/// The part of a chart that some windows take, widened so that it can be seen.
fn band(axes: &Axes, windows: Range<usize>) -> Option<Rect> {
    let [left, right] = [windows.start, windows.end].map(|end| axes.at(end as f64 - 0.5, axes.y.from)[0]);
    let [left, right] = [left.max(axes.area.left), right.min(axes.area.right)];
    let more = (2.0 - (right - left)).max(0.0) / 2.0;
    (left < right).then_some(Rect { left: left - more, right: right + more, ..axes.area })
}

/// The brushed range, and a line at the chosen day and at the one pointed at.
fn draw_marks(axes: &Axes, view: &View, drawing: &mut Drawing) {
    let theme = view.theme();
    if let Some(brushed) = view.brush.and_then(|[from, to]| band(axes, from as usize..to as usize + 1)) {
        // Grey between dashed edges, since colour stands for regimes.
        drawing.rect(brushed, theme.foreground.alpha(0.07));
        for x in [brushed.left, brushed.right] {
            drawing.line([[x, brushed.top], [x, brushed.bottom]], Stroke::new(theme.muted, 1.0).dashed(3.0));
        }
    }
    for (days, colour) in [(&view.hovered, theme.faint), (&view.selected, theme.foreground.alpha(0.7))] {
        let tops = days.iter().map(|&day| axes.at(day.into(), axes.y.to));
        for [x, top] in tops.filter(|top| (axes.area.left..=axes.area.right).contains(&top[0])) {
            drawing.line([[x, top], [x, axes.area.bottom]], Stroke::new(colour, 1.0));
        }
    }
}

impl SerialFigure for TimelineFigure {
    const NAME: &'static str = "timeline";
}

impl Figure for TimelineFigure {
    fn export_size(&self) -> [f32; 2] {
        [1000.0, 520.0]
    }

    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let (theme, dates) = (view.theme(), &self.curves.times);
        let (charts, windows) = (self.charts(theme), calendar::shown(view.span, dates.len()));
        let bounds = Rect::at([0.0; 2], view.width.floor(), view.height.floor());
        let area = bounds.inset(
            Axes::MARGINS[0],
            EVENT_ROW * EVENT_ROWS as f32,
            16.0,
            2.0 * DATES_HEIGHT + OVERVIEW_HEIGHT,
        );
        let overview = Rect {
            top: area.bottom + DATES_HEIGHT + 4.0,
            bottom: area.bottom + DATES_HEIGHT + OVERVIEW_HEIGHT + 4.0,
            ..area
        };
        self.draw_overview(overview, windows.clone(), view, drawing);

        let x = calendar::axis(dates, windows.clone(), area.width());
        let all = Axes { area, x: x.clone(), y: ChartAxis::new("", 0.0, 1.0) };
        let unit = area.height() / charts.iter().map(|chart| chart.weight).sum::<f32>();
        let mut bottom = area.top;
        let frame = |(index, chart): (usize, &Chart)| {
            let top = bottom.round() + HEADING_HEIGHT;
            bottom += unit * chart.weight;
            let values = chart.lines.iter().flat_map(|line| trace::values(line.1, windows.clone()));
            let y = trace::axis(values, view.log && chart.is_count, chart.is_count);
            let bare = || x.tick_values(0).into_iter().map(|tick| (tick, String::new())).collect();
            let x = if index + 1 == charts.len() { x.clone() } else { x.clone().with_ticks(bare()) };
            Axes { area: Rect { top, bottom: bottom.round().max(top + 1.0), ..area }, x, y }
        };
        let frames = charts.iter().enumerate().map(frame).collect_vec();
        frames.iter().for_each(|axes| drawing.axes(axes));
        for (index, axes) in frames.iter().enumerate() {
            self.draw_regimes(axes, index == 0, theme, drawing);
        }
        self.draw_events(&all, theme, drawing);
        for (chart, axes) in charts.iter().zip(&frames) {
            draw_marks(axes, view, drawing);
            self.draw_chart(chart, axes, &windows, view, drawing);
        }
    }

    fn table(&self) -> Table<'_> {
        curves_table(&self.curves)
    }

    fn pick(&self, view: &View, drawing: &Drawing, at: Xy) -> Option<Pick> {
        let (overview, top) = drawing.frames().next_tuple()?;
        let is_on_overview = at[1] >= overview.area.top;
        if at[0] < top.area.left || at[0] > top.area.right {
            return None;
        }
        let (Curves { times: dates, entropies, von_neumann, edges, .. }, axes) =
            (&self.curves, if is_on_overview { overview } else { top });
        let windows = calendar::shown(view.span.filter(|_| !is_on_overview), dates.len());
        let day = (axes.values(at)[0].round() as usize).clamp(windows.start, windows.end - 1);
        let near = (3.0 * windows.len() as f32 / axes.area.width()) as usize;
        let is_here = |windows: Range<usize>| day + near >= windows.start && day < windows.end + near;
        let events = self.events.iter().filter(|event| event.windows(dates).is_some_and(is_here));
        let regime = (self.regimes.len() > 1)
            .then(|| format!("regime {}", self.regimes.partition_point(|&start| start <= day)));
        let heading = [dates[day].in_words()]
            .into_iter()
            .chain(regime)
            .chain(events.map(|event| event.name.clone()))
            .join(" · ");
        let named = entropies.iter().map(|(shape, curve)| (format!("{shape} entropy"), curve));
        let named = named.chain([("von Neumann".into(), von_neumann), ("edges".into(), edges)]);
        let lines = named.map(|(name, curve)| format!("{name}: {}", trace::label(curve, day)));
        Some(Pick { items: vec![day as u32], text: [heading].into_iter().chain(lines).join("\n"), at })
    }
}
