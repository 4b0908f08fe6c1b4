use super::{Axes, Colour, Mark, Marker, Outline, Rect, Stroke, Text, Xy, distance};

/// A point near which an item can be picked.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub at: Xy,
    /// How far from there the pointer may be.
    pub radius: f32,
    pub item: u32,
}

/// A figure as marks, ready for any renderer.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    /// The marks, from back to front.
    pub marks: Vec<Mark>,
    /// The hit targets, from back to front.
    pub hits: Vec<Hit>,
}

impl Drawing {
    pub fn fill(&mut self, outline: Outline, colour: Colour) {
        self.marks.push(Mark::Fill(outline, colour));
    }

    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        self.fill(Outline::default().rect(rect), colour);
    }

    /// Draws along an outline.
    pub fn stroke(&mut self, outline: Outline, stroke: Stroke) {
        self.marks.push(Mark::Line(outline, stroke));
    }

    /// Draws a line through the points.
    pub fn line(&mut self, points: impl IntoIterator<Item = Xy>, stroke: Stroke) {
        self.stroke(Outline::default().line(points), stroke);
    }

    /// Strokes a circle.
    pub fn ring(&mut self, middle: Xy, radius: f32, stroke: Stroke) {
        self.stroke(Outline::default().circle(middle, radius), stroke);
    }

    pub fn segments(&mut self, segments: Vec<[Xy; 2]>, stroke: Stroke) {
        if !segments.is_empty() {
            self.marks.push(Mark::Segments(segments, stroke));
        }
    }

    pub fn markers(&mut self, markers: Vec<Marker>) {
        self.marks.push(Mark::Markers(markers));
    }

    pub fn text(&mut self, text: Text) {
        self.marks.push(Mark::Text(text));
    }

    /// Draws a chart's frame.
    pub fn axes(&mut self, axes: &Axes) {
        self.marks.push(Mark::Axes(axes.clone()));
    }

    /// Clips the marks that follow to a rectangle, or ends the clipping.
    pub fn clip(&mut self, rect: Option<Rect>) {
        self.marks.push(Mark::Clip(rect));
    }

    /// Lets an item be picked near a point.
    pub fn hit(&mut self, at: Xy, radius: f32, item: u32) {
        self.hits.push(Hit { at, radius, item });
    }

    /// The charts' frames, in the order drawn.
    pub fn frames(&self) -> impl Iterator<Item = &Axes> {
        self.marks.iter().filter_map(|mark| if let Mark::Axes(axes) = mark { Some(axes) } else { None })
    }

    /// The nearest item within reach of a point.
    pub fn hit_at(&self, at: Xy) -> Option<Hit> {
        self.best_hit(|hit| Some(distance(hit.at, at)).filter(|&away| away <= hit.radius))
    }

    /// The item that an arrow key leads to from a point: near, and little to the side of `direction`.
    pub fn hit_towards(&self, from: Xy, direction: Xy) -> Option<Hit> {
        self.best_hit(|hit| {
            let [x, y] = [hit.at[0] - from[0], hit.at[1] - from[1]];
            let (ahead, aside) = (x * direction[0] + y * direction[1], x * direction[1] - y * direction[0]);
            (ahead > 0.01).then_some(ahead + 2.0 * aside.abs())
        })
    }

    /// The items inside a closed line, by the even-odd rule.
    pub fn hits_within(&self, corners: &[Xy]) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(|hit| {
            let [x, y] = hit.at;
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossed = sides.filter(|(a, b)| {
                (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
            });
            crossed.count() % 2 == 1
        })
    }

    fn best_hit(&self, cost: impl Fn(&Hit) -> Option<f32>) -> Option<Hit> {
        let costed = self.hits.iter().rev().filter_map(|hit| Some((cost(hit)?, *hit)));
        costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, hit)| hit)
    }
}
