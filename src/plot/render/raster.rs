//! Thousands of markers or thin lines, rasterised straight into pixels.

use rustc_hash::FxHashMap;

use crate::plot::primitives::{Colour, Marker, Pixels, Rect, Stroke, Symbol, Xy, distance, mix};

/// Among more markers than this, one is left out if a marker as large lies in front of it on the same pixel.
const CULLING_THRESHOLD: usize = 20_000;

/// For each pixel of a square round a marker, how much of it the marker covers and how much of that is border.
struct Sprite {
    side: usize,
    cover: Vec<(u8, f32)>,
}

impl Sprite {
    fn new(symbol: Symbol, radius: f32, border: f32) -> Self {
        let corners = symbol.corners(radius);
        let reach = corners.first().map_or(radius, |&corner| distance(corner, [0.0; 2])) + border / 2.0;
        let side = 2 * reach.ceil() as usize + 1;
        // Every symbol is convex, so a point is as far outside it as it is past its farthest side.
        let outside = |at: Xy| {
            let past = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| {
                ((at[0] - a[0]) * (b[1] - a[1]) - (at[1] - a[1]) * (b[0] - a[0])) / distance(a, b)
            });
            past.reduce(f32::max).unwrap_or_else(|| distance(at, [0.0; 2]) - radius)
        };
        let cover = (0..side * side).map(|pixel| {
            let away =
                outside([pixel % side, pixel / side].map(|coordinate| coordinate as f32 - (side / 2) as f32));
            let [whole, inner] = [border, -border].map(|edge| (0.5 + edge / 2.0 - away).clamp(0.0, 1.0));
            ((whole * 255.0) as u8, 1.0 - inner / whole.max(1e-6))
        });
        Self { side, cover: cover.collect() }
    }

    /// Blends it beneath an image's pixels.
    // A function of its own, which a browser can optimise in the middle of a long drawing.
    #[inline(never)]
    fn put(
        &self,
        rgba: &mut [[u8; 4]],
        [width, height]: [isize; 2],
        at: [isize; 2],
        colour: Colour,
        background: Colour,
    ) {
        let side = self.side as isize;
        let [left, top] = at.map(|coordinate| coordinate - side / 2);
        for y in top.max(0)..(top + side).min(height) {
            for x in left.max(0)..(left + side).min(width) {
                let pixel = &mut rgba[(y * width + x) as usize];
                match self.cover[((y - top) * side + x - left) as usize] {
                    (0, _) => {}
                    _ if pixel[3] == 255 => {}
                    (255, 0.0) if pixel[3] == 0 => *pixel = colour.0,
                    (cover, border) => blend_under(pixel, colour.mix_with(background, border), cover),
                }
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Raster {
    pixels: Pixels,
    /// By symbol and by radius in quarters of a device pixel.
    sprites: FxHashMap<(Symbol, u16), Sprite>,
    /// For each pixel, the largest of those radii that has been centred there.
    centres: Vec<u16>,
    density: Vec<f32>,
}

impl Raster {
    pub fn pixels(&self) -> &Pixels {
        &self.pixels
    }

    fn clear(&mut self, whole: Rect, ratio: f32) -> [usize; 2] {
        let [width, height] = [whole.width(), whole.height()].map(|side| (side * ratio).round() as usize);
        self.pixels.width = width;
        self.pixels.rgba.clear();
        self.pixels.rgba.resize(width * height, [0; 4]);
        [width, height]
    }

    pub fn markers(&mut self, whole: Rect, ratio: f32, markers: &[Marker], background: Colour) {
        let [width, height] = self.clear(whole, ratio).map(|side| side as isize);
        let is_culling = markers.len() > CULLING_THRESHOLD;
        self.centres.clear();
        self.centres.resize(if is_culling { self.pixels.rgba.len() } else { 0 }, 0);
        let quarters = |marker: &Marker| (marker.radius * ratio * 4.0) as u16;
        // From the front, so that a pixel once covered costs no more work.
        for marker in markers.iter().rev() {
            let [x, y] = marker.at.map(|coordinate| (coordinate * ratio).clamp(-1e6, 1e6) as isize);
            if is_culling && (0..width).contains(&x) && (0..height).contains(&y) {
                let largest = &mut self.centres[(y * width + x) as usize];
                if quarters(marker) <= *largest {
                    continue;
                }
                *largest = quarters(marker);
            }
            let make =
                || Sprite::new(marker.symbol, f32::from(quarters(marker)) / 4.0, marker.border() * ratio);
            let sprite = self.sprites.entry((marker.symbol, quarters(marker))).or_insert_with(make);
            sprite.put(&mut self.pixels.rgba, [width, height], [x, y], marker.colour, background);
        }
    }

    pub fn segments(&mut self, whole: Rect, ratio: f32, segments: &[[Xy; 2]], stroke: &Stroke) {
        let [width, height] = self.clear(whole, ratio);
        self.density.clear();
        self.density.resize(width * height, 0.0);
        let inside = [width, height].map(|side| side as f32 - 1.001);
        let thickness = stroke.width * ratio;
        let strands = thickness.ceil() as usize;
        for segment in segments {
            let ends = segment.map(|end| end.map(|coordinate| coordinate * ratio - 0.5));
            let (along, across) = if (ends[1][0] - ends[0][0]).abs() >= (ends[1][1] - ends[0][1]).abs() {
                (0, 1)
            } else {
                (1, 0)
            };
            let strides = [1, width];
            for strand in 0..strands {
                let mut ends = ends;
                ends.iter_mut().for_each(|end| end[across] += strand as f32 - (strands - 1) as f32 / 2.0);
                let Some([a, b]) = clipped(ends, inside) else { continue };
                let ends = if a[along] <= b[along] { [a, b] } else { [b, a] };
                let rotated = ends.map(|end| [end[along], end[across]]);
                let strides = [strides[along], strides[across]];
                add_line(&mut self.density, strides, rotated, inside[across], thickness / strands as f32);
            }
        }
        // A pixel under d lines of opacity o lets (1 − o)^d through. The table is in sixteenths of a line.
        let through = 1.0 - stroke.colour.opacity().min(0.9);
        let (mut shades, mut left, step) = (Vec::new(), 1.0, through.powf(1.0 / 16.0));
        while shades.len() < 4096 && left > 0.002 {
            shades.push(stroke.colour.alpha(1.0 - left).0);
            left *= step;
        }
        for (pixel, density) in self.pixels.rgba.iter_mut().zip(&self.density) {
            *pixel = shades[((density * 16.0) as usize).min(shades.len() - 1)];
        }
    }
}

/// Wu's method: each step along a line is shared by the two pixels beside it. The ends are given along, then
/// across, and lie no farther across than `last`.
#[inline(never)]
fn add_line(density: &mut [f32], [along, across]: [usize; 2], [a, b]: [Xy; 2], last: f32, thickness: f32) {
    // Fixed point, since WebAssembly is slow to turn a float into an index.
    const ONE: i64 = 1 << 24;
    let fixed = |value: f32| (value * ONE as f32) as i64;
    let slope = (b[1] - a[1]) / (b[0] - a[0]).max(1e-6);
    let weight = (1.0 + slope * slope).sqrt() * thickness;
    let (mut side, rise, last) = (fixed(a[1] + slope * (a[0].ceil() - a[0])), fixed(slope), fixed(last));
    for step in a[0].ceil() as usize..b[0] as usize + 1 {
        let within = side.clamp(0, last) as u64;
        let pixel = step * along + (within / ONE as u64) as usize * across;
        let far = (within % ONE as u64) as i32 as f32 * (weight / ONE as f32);
        density[pixel] += weight - far;
        density[pixel + across] += far;
        side += rise;
    }
}

/// Blends `colour` beneath a partly transparent pixel.
fn blend_under(pixel: &mut [u8; 4], colour: Colour, cover: u8) {
    let front = Colour(*pixel).opacity();
    let back = (1.0 - front) * colour.opacity() * f32::from(cover) / 255.0;
    *pixel = Colour(*pixel).mix_with(colour, back / (front + back).max(1e-6)).alpha(front + back).0;
}

/// The part of a segment between the origin and `corner`.
fn clipped([a, b]: [Xy; 2], corner: Xy) -> Option<[Xy; 2]> {
    let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
    for axis in 0..2 {
        let run = if a[axis] == b[axis] { 1e-9 } else { b[axis] - a[axis] };
        let [low, high] = [-a[axis] / run, (corner[axis] - a[axis]) / run];
        (enters, leaves) = (enters.max(low.min(high)), leaves.min(low.max(high)));
    }
    let within = |at: Xy| [at[0].clamp(0.0, corner[0]), at[1].clamp(0.0, corner[1])];
    (enters < leaves && corner[0] > 0.0 && corner[1] > 0.0)
        .then(|| [enters, leaves].map(|share| within(mix(a, b, share))))
}
