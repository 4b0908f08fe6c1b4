//! The path of a point that is not one of the set, with a tag at its end.

use itertools::Itertools;

use crate::plot::{
    Drawing,
    primitives::{Outline, Rect, Stroke, Symbol, Text, Theme, Xy},
};

/// The ways from the point to its tag, the most readable first.
const WAYS: [Xy; 8] =
    [[1.0, 0.0], [-1.0, 0.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [-1.0, 1.0], [0.0, -1.0], [0.0, 1.0]];
/// How far from the point its tag may lie.
const GAPS: [f32; 4] = [14.0, 36.0, 64.0, 100.0];
/// The reach of a marker from its middle.
const CLEARANCE: f32 = 5.0;

/// Draws over the markers that `drawing` already has, with the tag inside `area`.
pub(super) fn draw(spots: &[Xy], words: &str, area: Rect, theme: &Theme, drawing: &mut Drawing) {
    let Some((&now, before)) = spots.split_last() else { return };
    drawing.line(spots.iter().copied(), Stroke::new(theme.primitives, 1.5).dashed(3.0));
    drawing.fill(Outline::default().circles(before.iter().copied(), 2.5), theme.primitives);
    if !words.is_empty() && area.contains(now) {
        let text = Text::new(words, now, theme.primitives).bold().within(area.width() - 20.0);
        let markers = drawing.hits.iter().map(|hit| hit.at).chain(spots.iter().copied()).collect_vec();
        let slip = clearest(now, [text.width() + 14.0, 20.0], area, &markers);
        let nearest = [now[0].max(slip.left).min(slip.right), now[1].max(slip.top).min(slip.bottom)];
        drawing.line([now, nearest], Stroke::new(theme.muted, 1.0));
        drawing.rect(slip, theme.paper.alpha(0.92));
        drawing.stroke(Outline::default().rect(slip), Stroke::new(theme.faint, 1.0));
        drawing.text(Text { at: slip.middle(), ..text }.centred());
    }
    let diamond = Outline::default().symbol(Symbol::Diamond, now, 7.0);
    drawing.fill(diamond.clone(), theme.glow);
    drawing.stroke(diamond, Stroke::new(theme.primitives, 1.5));
}

/// Of the places round `point` for a tag of this size, the nearest that covers the fewest markers.
fn clearest(point: Xy, size: Xy, area: Rect, markers: &[Xy]) -> Rect {
    let (start, end) = ([area.left, area.top], [area.right, area.bottom]);
    let slip = |(gap, way): (f32, Xy)| {
        let corner = [0, 1].map(|axis| {
            let wanted = point[axis] + way[axis] * (gap + size[axis] / 2.0) - size[axis] / 2.0;
            wanted.min(end[axis] - size[axis] - 1.0).max(start[axis] + 1.0)
        });
        Rect::at(corner, size[0], size[1])
    };
    let cost = |slip: &Rect| {
        let reach = slip.shrunk(-CLEARANCE);
        (
            reach.shrunk(-CLEARANCE / 2.0).contains(point),
            markers.iter().filter(|&&at| reach.contains(at)).count(),
        )
    };
    GAPS.into_iter().cartesian_product(WAYS).map(slip).min_by_key(cost).expect("there are places to try")
}
