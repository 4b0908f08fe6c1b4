use super::{Axes, Colour, Outline, Rect, Symbol, Xy};

/// How a line is drawn. Its ends and corners are round.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f32,
    /// The length of its dashes and of the gaps between them; 0 for a solid line.
    pub dash: f32,
}

impl Stroke {
    /// A solid line.
    pub fn new(colour: Colour, width: f32) -> Self {
        Self { colour, width, dash: 0.0 }
    }

    pub fn dashed(self, dash: f32) -> Self {
        Self { dash, ..self }
    }
}

/// Which part of a text lies at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Middle,
    Right,
}

/// One line of text, centred on its point from top to bottom.
#[derive(Clone, Debug)]
pub struct Text {
    pub content: String,
    pub at: Xy,
    pub colour: Colour,
    /// Its size in pixels.
    pub size: f32,
    /// Which part lies at the point.
    pub align: Align,
    /// Its weight, as in CSS.
    pub weight: u16,
    /// Clockwise, in degrees.
    pub rotation: f32,
    /// Whether it is outlined in the background colour, to stay legible over other marks.
    pub halo: bool,
}

impl Text {
    pub const SIZE: f32 = 12.0;

    /// Left-aligned text of the default size.
    pub fn new(content: impl ToString, at: Xy, colour: Colour) -> Self {
        let content = content.to_string();
        Self {
            content,
            at,
            colour,
            size: Self::SIZE,
            align: Align::Left,
            weight: 400,
            rotation: 0.0,
            halo: false,
        }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.align(Align::Middle)
    }

    pub fn bold(self) -> Self {
        Self { weight: 600, ..self }
    }

    /// Rotated clockwise, in degrees.
    pub fn rotated(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    pub fn with_halo(self) -> Self {
        Self { halo: true, ..self }
    }

    /// Cut short, with an ellipsis, to fit a width.
    pub fn within(mut self, width: f32) -> Self {
        if self.width() > width {
            let kept = (self.content.chars().count() as f32 * width / self.width()) as usize;
            self.content = self.content.chars().take(kept.saturating_sub(1)).chain(['…']).collect();
        }
        self
    }

    /// An estimate of its width. No font is measured, so that layouts are the same everywhere.
    pub fn width(&self) -> f32 {
        let em = |character: char| match character {
            ' ' | '.' | ',' | ':' | 'i' | 'l' | 'j' | 'I' => 0.28,
            'f' | 'r' | 't' | '(' | ')' => 0.38,
            'm' | 'w' | 'M' | 'W' | '%' | '\u{2e80}'.. => 0.95,
            'A'..='Z' => 0.68,
            _ => 0.6,
        };
        self.content.chars().map(em).sum::<f32>() * self.size
    }

    /// Where its baseline lies below its point.
    pub fn baseline(&self) -> f32 {
        0.36 * self.size
    }
}

/// A filled symbol with a thin border in the background colour.
#[derive(Clone, Copy, Debug)]
pub struct Marker {
    pub at: Xy,
    pub radius: f32,
    pub symbol: Symbol,
    pub colour: Colour,
}

impl Marker {
    pub fn border(&self) -> f32 {
        (self.radius / 5.0).min(0.9)
    }

    pub fn outline(&self) -> Outline {
        Outline::default().symbol(self.symbol, self.at, self.radius)
    }
}

/// A grid of colours.
#[derive(Clone, Debug, Default)]
pub struct Pixels {
    /// The length of a row.
    pub width: usize,
    /// Red, green, blue and opacity, row by row.
    pub rgba: Vec<[u8; 4]>,
}

impl Pixels {
    pub fn height(&self) -> usize {
        self.rgba.len() / self.width.max(1)
    }
}

/// One thing in a drawing. Later marks cover earlier ones.
#[derive(Clone, Debug)]
pub enum Mark {
    Fill(Outline, Colour),
    Line(Outline, Stroke),
    /// Straight lines, which may be very many.
    Segments(Vec<[Xy; 2]>, Stroke),
    /// Markers, which may be very many.
    Markers(Vec<Marker>),
    Text(Text),
    /// A grid of colours stretched over a rectangle.
    Image(Pixels, Rect),
    /// A chart's grid, ticks and titles.
    Axes(Axes),
    /// Keeps the marks that follow inside a rectangle, until the next such mark.
    Clip(Option<Rect>),
}
