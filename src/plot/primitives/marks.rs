use super::{Axes, Colour, Outline, Rect, Symbol, Xy};

/// The type of all figures.
pub const FONT: &str = "Inter, system-ui, sans-serif";

/// How a line is drawn. Its ends and corners are round.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// Its colour.
    pub colour: Colour,
    /// Its width.
    pub width: f32,
    /// The length of its dashes and of the gaps between them; 0 for a solid line.
    pub dash: f32,
}

impl Stroke {
    /// A solid line.
    pub fn new(colour: Colour, width: f32) -> Self {
        Self { colour, width, dash: 0.0 }
    }

    /// The same line in dashes.
    pub fn dashed(self, dash: f32) -> Self {
        Self { dash, ..self }
    }
}

/// Which part of a text lies at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Align {
    Left,
    Middle,
    Right,
}

/// One line of text, centred on its point from top to bottom.
#[derive(Clone, Debug)]
pub struct Text {
    /// The words.
    pub words: String,
    /// Its point.
    pub at: Xy,
    /// Its colour.
    pub colour: Colour,
    /// Its size in pixels.
    pub size: f32,
    /// Which part lies at the point.
    pub align: Align,
    /// Its weight, as in CSS.
    pub weight: u16,
    /// Its clockwise turn in degrees.
    pub turn: f32,
    /// Whether a rim of paper keeps it clear of what lies beneath.
    pub halo: bool,
}

impl Text {
    /// The usual size.
    pub const SIZE: f32 = 12.0;

    /// Text of the usual size, starting at a point.
    pub fn new(words: impl ToString, at: Xy, colour: Colour) -> Self {
        let words = words.to_string();
        Self { words, at, colour, size: Self::SIZE, align: Align::Left, weight: 400, turn: 0.0, halo: false }
    }

    /// At another size.
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// With another part at its point.
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Centred on its point.
    pub fn centred(self) -> Self {
        self.align(Align::Middle)
    }

    /// In heavier type.
    pub fn bold(self) -> Self {
        Self { weight: 600, ..self }
    }

    /// Turned clockwise.
    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    /// With a rim of paper.
    pub fn haloed(self) -> Self {
        Self { halo: true, ..self }
    }

    /// Cut short, with an ellipsis, to fit a width.
    pub fn within(mut self, width: f32) -> Self {
        if self.width() > width {
            let kept = (self.words.chars().count() as f32 * width / self.width()) as usize;
            self.words = self.words.chars().take(kept.saturating_sub(1)).chain(['…']).collect();
        }
        self
    }

    /// Roughly its width. Figures are laid out with no font at hand, so that they are alike everywhere.
    pub fn width(&self) -> f32 {
        let em = |sign: char| match sign {
            ' ' | '.' | ',' | ':' | 'i' | 'l' | 'j' | 'I' => 0.28,
            'f' | 'r' | 't' | '(' | ')' => 0.38,
            'm' | 'w' | 'M' | 'W' | '%' | '\u{2e80}'.. => 0.95,
            'A'..='Z' => 0.68,
            _ => 0.6,
        };
        self.words.chars().map(em).sum::<f32>() * self.size
    }

    /// Where its baseline lies below its point.
    pub fn baseline(&self) -> f32 {
        0.36 * self.size
    }
}

/// A filled symbol with a thin rim of paper.
#[derive(Clone, Copy, Debug)]
pub struct Marker {
    /// Its middle.
    pub at: Xy,
    /// Its size.
    pub radius: f32,
    /// Its shape.
    pub symbol: Symbol,
    /// Its colour.
    pub colour: Colour,
}

impl Marker {
    /// The width of its rim.
    pub fn rim(&self) -> f32 {
        (self.radius / 5.0).min(0.9)
    }

    /// Its outline.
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
    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rgba.len() / self.width.max(1)
    }
}

/// One thing in a drawing. Later marks cover earlier ones.
#[derive(Clone, Debug)]
pub enum Mark {
    /// Filled shapes.
    Fill(Outline, Colour),
    /// Lines.
    Line(Outline, Stroke),
    /// Straight lines, which may be very many.
    Segments(Vec<[Xy; 2]>, Stroke),
    /// Markers, which may be very many.
    Markers(Vec<Marker>),
    /// Text.
    Text(Text),
    /// A grid of colours stretched over a rectangle.
    Image(Pixels, Rect),
    /// A chart's grid, ticks and titles.
    Axes(Axes),
    /// Keeps the marks that follow inside a rectangle, until the next such mark.
    Clip(Option<Rect>),
}
