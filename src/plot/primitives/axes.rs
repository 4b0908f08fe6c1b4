//! The frame of a 2-D chart. Plotters chooses the ticks and draws it; the marks inside are placed by
//! [`Axes::at`], since plotters works in whole pixels.

use std::ops::Range;

use plotters::{
    coord::{
        Shift,
        combinators::LogCoord,
        ranged1d::{KeyPointHint, NoDefaultFormatting, ValueFormatter},
        types::RangedCoordf64,
    },
    prelude::*,
};

use super::{Colour, FONT, Rect, Theme, Xy};
use crate::base::format::rounded;

/// Where an axis is marked.
#[derive(Clone, Debug, Default)]
pub enum Ticks {
    /// At round numbers.
    #[default]
    Round,
    /// At these values, with these labels.
    Given(Vec<(f64, String)>),
}

/// One axis of a chart.
#[derive(Clone, Debug, Default)]
pub struct ChartAxis {
    /// The value at its left or lower end.
    pub from: f64,
    /// The value at its other end.
    pub to: f64,
    /// Whether it is logarithmic, for which both ends must be positive.
    pub log: bool,
    pub ticks: Ticks,
    /// Its title, or empty.
    pub title: String,
}

impl ChartAxis {
    /// A linear axis with round ticks. One with no length is widened.
    pub fn new(title: impl ToString, from: f64, to: f64) -> Self {
        let to = if (to - from).abs() > 1e-9 * from.abs() { to } else { from + from.abs().max(1.0) };
        Self { from, to, title: title.to_string(), ..Self::default() }
    }

    /// The same axis with these ticks.
    pub fn with_ticks(self, ticks: Vec<(f64, String)>) -> Self {
        Self { ticks: Ticks::Given(ticks), ..self }
    }

    /// How far along a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        let [value, from, to] =
            [value, self.from, self.to].map(|value| if self.log { value.ln() } else { value });
        (value - from) / (to - from)
    }

    /// The value a share of the way along.
    pub fn value(&self, share: f64) -> f64 {
        if self.log {
            self.from * (self.to / self.from).powf(share)
        } else {
            self.from + (self.to - self.from) * share
        }
    }

    /// The values at which it is marked, of which round ones are at most `most`.
    pub fn tick_values(&self, most: usize) -> Vec<f64> {
        let range = self.from.min(self.to)..self.from.max(self.to);
        let mut values = match &self.ticks {
            Ticks::Given(ticks) => ticks.iter().map(|tick| tick.0).collect(),
            Ticks::Round if self.log => LogCoord::from(range.log_scale()).key_points(most),
            Ticks::Round => RangedCoordf64::from(range).key_points(most),
        };
        values.retain(|&value| (-1e-9..=1.0 + 1e-9).contains(&self.share(value)));
        values
    }

    pub fn tick_label(&self, value: f64) -> String {
        match &self.ticks {
            Ticks::Given(ticks) => {
                ticks.iter().find(|tick| tick.0 == value).map_or("", |tick| &tick.1).into()
            }
            // A tick at zero can come out as a rounding error.
            Ticks::Round if !self.log && value.abs() < 1e-9 * (self.to - self.from).abs() => "0".into(),
            Ticks::Round => rounded(value, 6),
        }
    }
}

impl Ranged for ChartAxis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        start + (self.share(*value) * f64::from(end - start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.tick_values(hint.max_num_points()) }
    }

    fn range(&self) -> Range<f64> {
        self.from..self.to
    }
}

impl ValueFormatter<f64> for ChartAxis {
    fn format_ext(&self, value: &f64) -> String {
        self.tick_label(*value)
    }
}

/// A chart's plotting area and its two axes. Ticks and titles lie outside the area, in [`Axes::MARGINS`].
#[derive(Clone, Debug)]
pub struct Axes {
    pub area: Rect,
    pub x: ChartAxis,
    pub y: ChartAxis,
}

impl Axes {
    /// The room that ticks and titles need to the left of the area and below it.
    pub const MARGINS: [f32; 2] = [60.0, 40.0];

    /// A chart that fills `bounds`, ticks and titles included.
    pub fn within(bounds: Rect, x: ChartAxis, y: ChartAxis) -> Self {
        let area = bounds.inset(Self::MARGINS[0], 8.0, 14.0, Self::MARGINS[1]);
        Self {
            area: Rect::at(
                [area.left.round(), area.top.round()],
                area.width().round(),
                area.height().round(),
            ),
            x,
            y,
        }
    }

    /// Where a pair of values lies.
    pub fn at(&self, x: f64, y: f64) -> Xy {
        // Far enough outside to keep a line's slope, near enough for renderers to clip it.
        let [across, up] = [self.x.share(x), self.y.share(y)].map(|share| share.clamp(-1e4, 1e4) as f32);
        [self.area.left + across * self.area.width(), self.area.bottom - up * self.area.height()]
    }

    /// The pair of values at a point.
    pub fn values(&self, [x, y]: Xy) -> [f64; 2] {
        let [across, up] =
            [(x - self.area.left) / self.area.width(), (self.area.bottom - y) / self.area.height()];
        [self.x.value(across.into()), self.y.value(up.into())]
    }

    /// Draws the frame. `font_scale` makes up for a backend that shrinks text.
    pub(crate) fn draw<B: DrawingBackend>(
        &self,
        root: &DrawingArea<B, Shift>,
        theme: &Theme,
        font_scale: f64,
    ) -> Result<(), DrawingAreaErrorKind<B::ErrorType>> {
        let colour = |Colour([red, green, blue, _])| RGBColor(red, green, blue);
        let font = |size: f64| (FONT, size * font_scale).into_font().color(&colour(theme.muted));
        let [left, below] =
            [Self::MARGINS[0].min(self.area.left), Self::MARGINS[1]].map(|margin| margin as i32);
        let [width, height] = [self.area.width(), self.area.height()].map(|side| side as i32);
        let corner = (self.area.left as i32 - left, self.area.top as i32);
        let region = root.clone().shrink(corner, (left + width + 1, height + 1 + below));
        ChartBuilder::on(&region)
            .y_label_area_size(left)
            .x_label_area_size(region.dim_in_pixel().1 as i32 - height - 1)
            .build_cartesian_2d(self.x.clone(), self.y.clone())?
            .configure_mesh()
            .x_labels((width / 64).max(3) as usize)
            .y_labels((height / 36).max(3) as usize)
            .bold_line_style(colour(theme.grid))
            .axis_style(colour(theme.faint))
            .set_all_tick_mark_size(3)
            .label_style(font(11.0))
            .axis_desc_style(font(12.0))
            .x_desc(&self.x.title)
            .y_desc(&self.y.title)
            .draw()
    }
}
