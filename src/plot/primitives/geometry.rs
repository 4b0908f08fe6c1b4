use std::{f32::consts::TAU, fmt::Write};

/// A point in CSS pixels, right and down from the figure's corner.
pub type Xy = [f32; 2];

pub fn distance(a: Xy, b: Xy) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// The point a `share` of the way from `a` to `b`.
pub fn mix<const N: usize>(a: [f32; N], b: [f32; N], share: f32) -> [f32; N] {
    std::array::from_fn(|axis| a[axis] + (b[axis] - a[axis]) * share)
}

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    /// A rectangle from its top left corner and its size.
    pub fn at([left, top]: Xy, width: f32, height: f32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The smallest rectangle that holds the points, or the origin if there are none.
    pub fn around(points: impl IntoIterator<Item = Xy>) -> Self {
        let union = |a: Self, b: Self| Self {
            left: a.left.min(b.left),
            top: a.top.min(b.top),
            right: a.right.max(b.right),
            bottom: a.bottom.max(b.bottom),
        };
        points
            .into_iter()
            .map(|at| Self::at(at, 0.0, 0.0))
            .reduce(union)
            .unwrap_or(Self::at([0.0; 2], 0.0, 0.0))
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn middle(self) -> Xy {
        [(self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0]
    }

    /// What is left inside these margins, which is at least a pixel each way.
    pub fn inset(self, left: f32, top: f32, right: f32, bottom: f32) -> Self {
        let size = [(self.width() - left - right).max(1.0), (self.height() - top - bottom).max(1.0)];
        Self::at([self.left + left, self.top + top], size[0], size[1])
    }

    /// What is left inside the same margin all round; a negative one grows it.
    pub fn shrunk(self, margin: f32) -> Self {
        self.inset(margin, margin, margin, margin)
    }

    pub fn contains(self, [x, y]: Xy) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    /// Whether two rectangles share any point.
    pub fn intersects(self, other: Self) -> bool {
        self.left <= other.right
            && other.left <= self.right
            && self.top <= other.bottom
            && other.top <= self.bottom
    }
}

#[derive(Clone, Copy, Debug)]
pub enum PathCommand {
    /// Starts a new line here.
    Move(Xy),
    /// Goes straight to here.
    Line(Xy),
    /// Returns to where the line started.
    Close,
    /// A whole circle, by its middle and radius.
    Circle(Xy, f32),
}

/// Any number of lines and closed shapes that are drawn alike.
#[derive(Clone, Debug, Default)]
pub struct Outline(pub Vec<PathCommand>);

impl Outline {
    pub fn of_segments(segments: &[[Xy; 2]]) -> Self {
        segments.iter().fold(Self::default(), |outline, &segment| outline.line(segment))
    }

    /// Adds a line through the points.
    pub fn line(mut self, points: impl IntoIterator<Item = Xy>) -> Self {
        let mut points = points.into_iter();
        self.0.extend(points.next().map(PathCommand::Move).into_iter().chain(points.map(PathCommand::Line)));
        self
    }

    /// Adds a closed shape with these corners.
    pub fn polygon(self, corners: impl IntoIterator<Item = Xy>) -> Self {
        let mut outline = self.line(corners);
        outline.0.push(PathCommand::Close);
        outline
    }

    pub fn rect(self, Rect { left, top, right, bottom }: Rect) -> Self {
        self.polygon([[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    pub fn circle(mut self, middle: Xy, radius: f32) -> Self {
        self.0.push(PathCommand::Circle(middle, radius));
        self
    }

    /// Adds a circle round each point.
    pub fn circles(self, middles: impl IntoIterator<Item = Xy>, radius: f32) -> Self {
        middles.into_iter().fold(self, |outline, at| outline.circle(at, radius))
    }

    /// Adds a symbol with about the area of a circle of this radius.
    pub fn symbol(self, symbol: Symbol, [x, y]: Xy, radius: f32) -> Self {
        match symbol.corners(radius).as_slice() {
            [] => self.circle([x, y], radius),
            corners => self.polygon(corners.iter().map(|corner| [x + corner[0], y + corner[1]])),
        }
    }

    /// As the `d` of an SVG path.
    pub fn svg(&self) -> String {
        self.0.iter().fold(String::new(), |mut d, command| {
            let written = match *command {
                PathCommand::Move([x, y]) => write!(d, "M{x:.2} {y:.2}"),
                PathCommand::Line([x, y]) => write!(d, "L{x:.2} {y:.2}"),
                PathCommand::Close => write!(d, "Z"),
                PathCommand::Circle([x, y], r) => {
                    let half = |across: f32| format!("a{r:.2} {r:.2} 0 1 0 {across:.2} 0");
                    write!(d, "M{:.2} {y:.2}{}{}Z", x - r, half(2.0 * r), half(-2.0 * r))
                }
            };
            written.expect("a string takes any text");
            d
        })
    }
}

/// The shape of a marker, which tells groups apart where colour cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Circle,
    Triangle,
    Square,
    Diamond,
    TriangleDown,
    Pentagon,
    TriangleRight,
}

impl Symbol {
    /// The symbol of a group. There are seven, against ten colours, so seventy groups all differ.
    pub fn of_group(group: usize) -> Self {
        use Symbol::*;
        [Circle, Triangle, Square, Diamond, TriangleDown, Pentagon, TriangleRight][group % 7]
    }

    /// Its corners about the origin, clockwise; none for the circle.
    pub fn corners(self, radius: f32) -> Vec<Xy> {
        let (count, first_angle, scale) = match self {
            Self::Circle => (0, 0.0, 1.0),
            Self::Triangle => (3, 0.75, 1.42),
            Self::Square => (4, 0.125, 1.25),
            Self::Diamond => (4, 0.0, 1.28),
            Self::TriangleDown => (3, 0.25, 1.42),
            Self::Pentagon => (5, 0.75, 1.16),
            Self::TriangleRight => (3, 0.0, 1.42),
        };
        let angles = (0..count).map(|corner| (TAU * (first_angle + corner as f32 / count as f32)).sin_cos());
        angles.map(|(y, x)| [x * scale * radius, y * scale * radius]).collect()
    }
}
