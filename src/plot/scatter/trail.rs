//! The path of a point that is not one of the set, with a label at its end.

use itertools::Itertools;

use crate::plot::{
    Drawing,
    primitives::{Outline, Rect, Stroke, Symbol, Text, Theme, Xy},
};

/// The directions from the point to its label, the most readable first.
const DIRECTIONS: [Xy; 8] =
    [[1.0, 0.0], [-1.0, 0.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [-1.0, 1.0], [0.0, -1.0], [0.0, 1.0]];
/// How far from the point its label may lie.
const GAPS: [f32; 4] = [14.0, 36.0, 64.0, 100.0];
/// The radius allowed for a marker.
const CLEARANCE: f32 = 5.0;

/// Draws over the markers that `drawing` already has, with the label inside `area`.
pub(super) fn draw(pixels: &[Xy], label: &str, area: Rect, theme: &Theme, drawing: &mut Drawing) {
    let Some((&now, before)) = pixels.split_last() else { return };
    drawing.line(pixels.iter().copied(), Stroke::new(theme.foreground, 1.5).dashed(3.0));
    drawing.fill(Outline::default().circles(before.iter().copied(), 2.5), theme.foreground);
    if !label.is_empty() && area.contains(now) {
        let text = Text::new(label, now, theme.foreground).bold().within(area.width() - 20.0);
        let markers = drawing.hits.iter().map(|hit| hit.at).chain(pixels.iter().copied()).collect_vec();
        let label_box = best_label_box(now, [text.width() + 14.0, 20.0], area, &markers);
        let nearest = [
            now[0].max(label_box.left).min(label_box.right),
            now[1].max(label_box.top).min(label_box.bottom),
        ];
        drawing.line([now, nearest], Stroke::new(theme.muted, 1.0));
        drawing.rect(label_box, theme.background.alpha(0.92));
        drawing.stroke(Outline::default().rect(label_box), Stroke::new(theme.faint, 1.0));
        drawing.text(Text { at: label_box.middle(), ..text }.centred());
    }
    let diamond = Outline::default().symbol(Symbol::Diamond, now, 7.0);
    drawing.fill(diamond.clone(), theme.highlight);
    drawing.stroke(diamond, Stroke::new(theme.foreground, 1.5));
}

/// Of the positions round `point` for a label of this size, the nearest that covers the fewest markers.
fn best_label_box(point: Xy, size: Xy, area: Rect, markers: &[Xy]) -> Rect {
    let (start, end) = ([area.left, area.top], [area.right, area.bottom]);
    let label_box = |(gap, direction): (f32, Xy)| {
        let corner = [0, 1].map(|axis| {
            let wanted = point[axis] + direction[axis] * (gap + size[axis] / 2.0) - size[axis] / 2.0;
            wanted.min(end[axis] - size[axis] - 1.0).max(start[axis] + 1.0)
        });
        Rect::at(corner, size[0], size[1])
    };
    let cost = |label_box: &Rect| {
        let padded = label_box.shrunk(-CLEARANCE);
        (
            padded.shrunk(-CLEARANCE / 2.0).contains(point),
            markers.iter().filter(|&&at| padded.contains(at)).count(),
        )
    };
    GAPS.into_iter()
        .cartesian_product(DIRECTIONS)
        .map(label_box)
        .min_by_key(cost)
        .expect("there are positions to try")
}
