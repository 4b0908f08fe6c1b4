//! One marker for each distinct point. It grows with the graphs that it holds, and is split if they differ.

use std::f32::consts::TAU;

use itertools::Itertools;

use super::{Scatter, viewport::Viewport};
use crate::{
    base::{Ordered, format::grouped},
    plot::{
        Drawing, View,
        primitives::{Colour, Marker, Outline, Rect, Stroke, Text, Xy},
    },
};

/// The most by which a marker's radius grows.
const MAX_GROWTH: f32 = 3.0;
/// A marker that holds this many graphs is labeled with their number, since its size no longer tells.
const LABELED_FROM: u32 = 10;
const MAX_LABELS: usize = 12;
/// The most markers that are drawn as pies. Smaller ones get a dot of a second colour instead.
const MAX_PIES: usize = 300;
/// A pie of more graphs than this shows an even sample of them.
const MAX_SLICES: usize = 48;

/// The graphs at one point.
#[derive(Clone, Copy, Default)]
struct Group {
    size: u32,
    /// A graph that is coloured unlike the first.
    other: Option<u32>,
    /// Whether it is drawn unfaded: one of its graphs is in [`View::group`], or that list is empty.
    stands_out: bool,
}

/// The factor on the radius of a marker that holds this many graphs.
fn growth(size: u32) -> f32 {
    if size > 1 { (size as f32).powf(0.35).min(MAX_GROWTH) } else { 1.0 }
}

impl Scatter {
    /// By how much the marker of one graph has grown, and whether it is split.
    pub(super) fn marker_of(&self, item: usize) -> (f32, bool) {
        let members = self.duplicates.iter().positions(|&first| first == self.duplicates[item]);
        let ranks = members.map(|member| self.colouring.rank(member)).collect_vec();
        (growth(ranks.len() as u32), !ranks.iter().all_equal())
    }

    /// A [`Group`] for each graph. Only the first graph at a point has a size above 0.
    fn groups(&self, view: &View) -> Vec<Group> {
        let mut groups =
            vec![Group { stands_out: view.group.is_empty(), ..Group::default() }; self.points.len()];
        for (item, &first) in self.duplicates.iter().enumerate() {
            let group = &mut groups[first as usize];
            group.size += 1;
            if group.size > 1 && self.colouring.rank(item) != self.colouring.rank(first as usize) {
                group.other.get_or_insert(item as u32);
            }
        }
        for &first in view.group.iter().filter_map(|&item| self.duplicates.get(item as usize)) {
            groups[first as usize].stands_out = true;
        }
        groups
    }

    pub(super) fn draw_points(&self, view: &View, viewport: &Viewport, radius: f32, drawing: &mut Drawing) {
        let theme = view.theme();
        let pixels: Vec<(Xy, f32)> = self.points.iter().map(|&point| viewport.project(point)).collect();
        if self.joined {
            drawing.line(pixels.iter().map(|pixel| pixel.0), Stroke::new(theme.muted.alpha(0.55), 1.0));
        }
        let groups = self.groups(view);
        // Faded markers first, then far to near. In a flat view all tie, and a scrambled order keeps one class
        // from covering the rest.
        let order = |item: u32| {
            let depth = pixels[item as usize].1 + f32::from(groups[item as usize].stands_out);
            ((depth * 30_000.0) as u32) << 16 | item.wrapping_mul(40_503) & 0xffff
        };
        let visible = (0..pixels.len() as u32).filter(|&item| viewport.shows(pixels[item as usize].0));
        let keys = visible.map(|item| u64::from(order(item)) << 32 | u64::from(item)).sorted_unstable();
        let items = keys.map(|key| key as u32 as usize).collect_vec();
        let marker = |item: usize| {
            let ((at, nearness), group) = (pixels[item], groups[self.duplicates[item] as usize]);
            let (symbol, colour) = self.colouring.style(theme, item);
            let fade = if group.stands_out { 0.42 * (1.0 - nearness).powf(1.5) } else { 0.8 };
            let radius = radius * growth(group.size) * (0.8 + 0.3 * nearness);
            Marker { at, radius, symbol, colour: colour.mix_with(theme.background, fade) }
        };

        let mixed = items.iter().copied().filter(|&item| groups[item].other.is_some());
        let pies =
            mixed.k_largest_by_key(MAX_PIES, |&item| groups[item].size).sorted_unstable().collect_vec();
        let mut markers = Vec::with_capacity(items.len());
        for &item in &items {
            let own = marker(item);
            drawing.hit(own.at, own.radius + 9.0, item as u32);
            if groups[item].size > 0 && pies.binary_search(&item).is_err() {
                markers.push(own);
                let dot = |other: u32| Marker { radius: own.radius / 2.0, ..marker(other as usize) };
                markers.extend(groups[item].other.map(dot));
            }
        }
        drawing.markers(markers);

        let mut members = vec![Vec::new(); pies.len()];
        for (item, &first) in self.duplicates.iter().enumerate() {
            if let Ok(pie) = pies.binary_search(&(first as usize)) {
                members[pie].push(item);
            }
        }
        for (&first, members) in pies.iter().zip(members) {
            let rank = |&item: &usize| self.colouring.rank(item);
            let members = members.into_iter().ordered_by(|a, b| rank(a).total_cmp(&rank(b))).collect_vec();
            let slices = members.len().min(MAX_SLICES);
            // The sample holds both ends, so that a lone graph of another class still shows.
            let sample = (0..slices).map(|slice| members[slice * (members.len() - 1) / (slices - 1)]);
            let colours = sample.map(|item| marker(item).colour).collect_vec();
            draw_pie(marker(first), &colours, theme.background, drawing);
        }
        let crowded = items.iter().filter(|&&item| groups[item].size >= LABELED_FROM);
        let largest = crowded.k_largest_by_key(MAX_LABELS, |&&item| groups[item].size);
        draw_sizes(largest.map(|&item| (marker(item), groups[item].size)), view, drawing);
    }
}

/// A disc with an equal slice of each colour.
fn draw_pie(Marker { at, radius, .. }: Marker, colours: &[Colour], border: Colour, drawing: &mut Drawing) {
    const ARC_STEPS: usize = 16;
    let mut start = 0;
    for (length, &colour) in colours.iter().dedup_with_count() {
        let arc = (0..=ARC_STEPS).map(|step| {
            let slices = start as f32 + (length * step) as f32 / ARC_STEPS as f32;
            let (sin, cos) = (TAU * slices / colours.len() as f32).sin_cos();
            [at[0] + radius * sin, at[1] - radius * cos]
        });
        drawing.fill(Outline::default().polygon(arc.chain([at])), colour);
        start += length;
    }
    drawing.ring(at, radius, Stroke::new(border, 0.9));
}

/// Writes each marker's number of graphs beside it, and skips one that would overlap another.
fn draw_sizes(markers: impl Iterator<Item = (Marker, u32)>, view: &View, drawing: &mut Drawing) {
    let mut taken: Vec<Rect> = Vec::new();
    for (Marker { at: [x, y], radius, .. }, size) in markers {
        let label = Text::new(grouped(size), [x + radius, y - radius], view.theme().muted).size(10.0);
        let room = Rect::at(label.at, label.width() + 2.0, label.size);
        if !taken.iter().any(|other| other.intersects(room)) {
            taken.push(room);
            drawing.text(label.with_halo());
        }
    }
}
