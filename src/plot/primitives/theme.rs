use serde::{Deserialize, Serialize};

/// The font family of all figures.
pub const FONT: &str = "Inter, system-ui, sans-serif";

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

const fn hex(rgb: u32) -> Colour {
    Colour((rgb << 8 | 0xff).to_be_bytes())
}

impl Colour {
    /// The same colour at an opacity from 0 to 1.
    pub fn alpha(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0).round() as u8])
    }

    /// The colour a `share` of the way to `other`.
    pub fn mix_with(self, other: Self, share: f32) -> Self {
        Self(super::mix(self.0.map(f32::from), other.0.map(f32::from), share).map(|part| (part + 0.5) as u8))
    }

    /// Its opacity from 0 to 1.
    pub fn opacity(self) -> f32 {
        f32::from(self.0[3]) / 255.0
    }

    /// As `#rrggbb`, without its opacity.
    pub fn hex(self) -> String {
        format!("#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}

/// A scale of colours for numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ramp {
    /// For markers: every step stands out from the background.
    Markers,
    /// For areas: from nearly the background to a strong colour.
    Areas,
}

/// The colours of a light or a dark page. Those of groups follow Okabe and Ito's colour-blind-safe set.
#[derive(Debug)]
pub struct Theme {
    pub background: Colour,
    /// Text and main lines.
    pub foreground: Colour,
    /// Lesser text.
    pub muted: Colour,
    /// Axes, and lines that should recede.
    pub faint: Colour,
    /// Grid lines.
    pub grid: Colour,
    pub highlight: Colour,
    groups: [Colour; 10],
    labels: [Colour; 10],
    markers: [Colour; 5],
    areas: [Colour; 5],
}

const fn hexes<const N: usize>(rgb: [u32; N]) -> [Colour; N] {
    let (mut colours, mut index) = ([hex(0); N], 0);
    while index < N {
        colours[index] = hex(rgb[index]);
        index += 1;
    }
    colours
}

const LIGHT: Theme = Theme {
    background: hex(0xffffff),
    foreground: hex(0x1c2129),
    muted: hex(0x5d6673),
    faint: hex(0xb4bbc5),
    grid: hex(0xe8ebef),
    highlight: hex(0xffb514),
    groups: hexes([
        0x0f6fb5, 0xd9590b, 0x009a70, 0xc26ba0, 0xc99400, 0x4aa8df, 0x6a4cb3, 0x80522d, 0x6f8f1f, 0x46505c,
    ]),
    labels: hexes([
        0x3a2f9b, 0xb0124d, 0x1d6b3a, 0x8a1f9c, 0x75700a, 0x0b6670, 0x7a1f12, 0x24364f, 0xe0457b, 0x6f7bf2,
    ]),
    markers: hexes([0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xe3c91c]),
    areas: hexes([0xf6f8fb, 0xc3dcec, 0x6aaed0, 0x2a69a6, 0x14285c]),
};

const DARK: Theme = Theme {
    background: hex(0x171b21),
    foreground: hex(0xe6e9ee),
    muted: hex(0x9ba4b1),
    faint: hex(0x525b68),
    grid: hex(0x272d36),
    highlight: hex(0xf5b021),
    groups: hexes([
        0x58aef0, 0xff8f47, 0x2fc79c, 0xe591c3, 0xe8c547, 0xa5dcf7, 0xa58cf0, 0xc4966c, 0xa3c653, 0xb6bec9,
    ]),
    labels: hexes([
        0xc3bcff, 0xff6f9c, 0x9be89b, 0xdd7bf5, 0xf1f0a0, 0x5fe3e8, 0xffb8a8, 0xd5e2f5, 0xf0525f, 0x8088ff,
    ]),
    markers: hexes([0x7b52ab, 0x4f7bc0, 0x25a8a0, 0x6fd06c, 0xfde725]),
    areas: hexes([0x1a2029, 0x203d63, 0x2f72ab, 0x78bade, 0xe4f3fb]),
};

impl Theme {
    pub fn of(dark: bool) -> &'static Self {
        if dark { &DARK } else { &LIGHT }
    }

    /// The colour of a class, or of any other group.
    pub fn group(&self, group: usize) -> Colour {
        self.groups[group % self.groups.len()]
    }

    /// The colour of a node label. These differ from the class colours, so that the two are not confused.
    pub fn label(&self, label: usize) -> Colour {
        self.labels[label % self.labels.len()]
    }

    /// The colour a `share` of the way along a ramp.
    pub fn ramp(&self, ramp: Ramp, share: f32) -> Colour {
        let stops = match ramp {
            Ramp::Markers => &self.markers,
            Ramp::Areas => &self.areas,
        };
        let along = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
        let stop = (along as usize).min(stops.len() - 2);
        stops[stop].mix_with(stops[stop + 1], along - stop as f32)
    }
}
