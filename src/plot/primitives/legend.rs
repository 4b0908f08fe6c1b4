//! Legends. Each is drawn from the top left of `bounds` and returns its height.

use super::{Align, Colour, Drawing, Mark, Marker, Pixels, Ramp, Rect, Symbol, Text, Theme};
use crate::base::format::grouped;

const ROW: f32 = 19.0;
const MAX_ROWS: f32 = 3.0;

/// Named markers in rows, as many as fit.
pub fn groups(drawing: &mut Drawing, theme: &Theme, bounds: Rect, keys: &[(&str, Symbol, Colour)]) -> f32 {
    let mut at = [bounds.left, bounds.top + ROW / 2.0];
    let mut markers = Vec::new();
    for (shown, &(name, symbol, colour)) in keys.iter().enumerate() {
        let text = Text::new(name, at, theme.foreground).within(bounds.width().min(220.0) - 15.0);
        let is_last_row = at[1] > bounds.top + ROW * (MAX_ROWS - 1.0);
        if is_last_row && shown + 1 < keys.len() && at[0] + text.width() + 90.0 > bounds.right {
            drawing.text(Text::new(format!("+{} more", grouped(keys.len() - shown)), at, theme.muted));
            break;
        }
        if at[0] > bounds.left && at[0] + 15.0 + text.width() > bounds.right {
            at = [bounds.left, at[1] + ROW];
        }
        markers.push(Marker { at: [at[0] + 6.0, at[1]], radius: 4.6, symbol, colour });
        let text = Text { at: [at[0] + 15.0, at[1]], ..text };
        at[0] += text.width() + if keys.len() > 8 { 22.0 } else { 29.0 };
        drawing.text(text);
    }
    drawing.markers(markers);
    if keys.is_empty() { 0.0 } else { at[1] + ROW / 2.0 - bounds.top }
}

/// A title, then a strip of colour between the labels of its two ends.
pub fn ramp(
    drawing: &mut Drawing,
    theme: &Theme,
    bounds: Rect,
    ramp: Ramp,
    title: &str,
    ends: [&str; 2],
) -> f32 {
    let y = bounds.top + ROW / 2.0;
    let [low, high] = ends.map(|end| Text::new(end, [0.0, y], theme.muted).size(11.0));
    let room = bounds.width() - low.width() - high.width() - 22.0;
    let title = Text::new(title, [bounds.left, y], theme.foreground).within(room - 40.0);
    let left = bounds.left + title.width() + 10.0 + low.width() + 6.0;
    let strip = Rect::at([left, y - 4.0], (room - title.width()).min(120.0), 8.0);
    let rgba = (0..64).map(|step| theme.ramp(ramp, step as f32 / 63.0).0).collect();
    drawing.marks.push(Mark::Image(Pixels { width: 64, rgba }, strip));
    drawing.text(title);
    drawing.text(Text { at: [strip.left - 6.0, y], ..low }.align(Align::Right));
    drawing.text(Text { at: [strip.right + 6.0, y], ..high });
    ROW
}
