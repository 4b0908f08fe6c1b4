//! Points on their first three principal axes, in 3-D or flat.

mod colouring;
mod markers;
mod trail;
mod viewport;

use std::any::Any;

pub use colouring::Colouring;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use viewport::Viewport;

use super::{
    Camera, Drawing, Figure, SerialFigure, View,
    primitives::{Align, Marker, Outline, Stroke, Text, Xy, mix},
};
use crate::{
    base::{format::grouped, packed},
    kpca::{ClassSpread, Point, projection::AXES},
    write::{Cell, Table},
};

/// A kernel PCA as a scatter plot. An item is a point's index.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scatter {
    #[serde(with = "packed")]
    points: Vec<Point>,
    shares: [f64; AXES],
    #[serde(with = "packed")]
    duplicates: Vec<u32>,
    names: Vec<String>,
    initial_camera: Camera,
    /// How the points are coloured.
    pub colouring: Colouring,
    /// Whether a line joins the points in order.
    pub joined: bool,
    /// Labels to write beside some points.
    pub callouts: Vec<(u32, String)>,
    /// The path of a point that is not one of the set, which ends where it is now.
    pub trail: Vec<Point>,
    /// Labels to write beside that point.
    pub trail_label: String,
}

impl Scatter {
    /// Named points, where `duplicates` gives the first point that each coincides with.
    pub fn new(points: &[Point], shares: [f64; AXES], duplicates: &[usize], names: Vec<String>) -> Self {
        Self {
            points: points.to_vec(),
            shares,
            duplicates: duplicates.iter().map(|&first| first as u32).collect(),
            names,
            initial_camera: Camera { yaw: 30.0, pitch: 20.0, ..Camera::default() },
            colouring: Colouring::Plain,
            joined: false,
            callouts: Vec::new(),
            trail: Vec::new(),
            trail_label: String::new(),
        }
    }

    /// Sets the initial camera to the one that shows the widest gap between the classes.
    pub fn aim_camera(&mut self, classes: &ClassSpread) {
        let angles =
            (0..72).cartesian_product(1..=16).map(|(yaw, pitch)| (yaw as f32 * 5.0, pitch as f32 * 5.0));
        let score = |(yaw, pitch): (f32, f32)| {
            let [right, up, _] = viewport::directions(yaw, pitch).map(|direction| direction.map(f64::from));
            // Many views tie on the gap; of those, a three-quarter view from a little above shows depth best.
            let penalty = ((pitch - 20.0) / 30.0).powi(2) + (2.0 * yaw.to_radians()).cos().powi(2) / 2.0;
            (classes.separation(right, up) + 1e-9) * (1.0 - 0.02 * f64::from(penalty))
        };
        if let Some((_, (yaw, pitch))) =
            angles.map(|angles| (score(angles), angles)).max_by(|a, b| a.0.total_cmp(&b.0))
        {
            self.initial_camera = Camera { yaw, pitch, ..Camera::default() };
        }
    }

    fn radius(&self, view: &View, zoom: f32) -> f32 {
        let markers = self.duplicates.iter().zip(0..).filter(|&(&first, item)| first == item).count();
        let room = (view.width * view.height / markers.max(1) as f32).sqrt();
        (0.75 * room.sqrt() * zoom.powf(0.3)).clamp(1.2, 5.5)
    }

    fn draw_marked(&self, view: &View, viewport: &Viewport, radius: f32, drawing: &mut Drawing) {
        let theme = view.theme();
        let hovered = view.hovered.iter().map(|item| (item, theme.muted, 1.25));
        for (&item, ring, width) in
            hovered.chain(view.selected.iter().map(|item| (item, theme.foreground, 1.75)))
        {
            let Some(&point) = self.points.get(item as usize) else { continue };
            let (at, (symbol, colour)) =
                (viewport.project(point).0, self.colouring.style(theme, item as usize));
            let (growth, is_split) = self.marker_of(item as usize);
            let radius = (radius * growth).max(4.0) * 1.1;
            if let Some(foot) = viewport.floor_under(point) {
                drawing.line([at, foot], Stroke::new(ring.alpha(0.7), 1.0).dashed(2.5));
                drawing.fill(Outline::default().circle(foot, 1.8), ring);
            }
            // A split marker is left as it is, so that its other colours still show.
            if !is_split {
                drawing.fill(Outline::default().circle(at, radius + 4.5), theme.background.alpha(0.85));
                drawing.markers(vec![Marker { at, radius, symbol, colour }]);
            }
            drawing.ring(at, radius + 4.5, Stroke::new(ring, width));
        }
        let mut written: Vec<Xy> = Vec::new();
        for (item, words) in &self.callouts {
            let Some([x, mut y]) = self.points.get(*item as usize).map(|&point| viewport.project(point).0)
            else {
                continue;
            };
            drawing.ring([x, y], radius + 3.0, Stroke::new(theme.foreground, 1.0));
            while written.iter().any(|other| (other[0] - x).abs() < 90.0 && (other[1] - y).abs() < 14.0) {
                y += 7.0;
            }
            written.push([x, y]);
            let (align, side) = if x > view.width * 0.6 { (Align::Right, -1.0) } else { (Align::Left, 1.0) };
            drawing.text(
                Text::new(words, [x + side * (radius + 10.0), y], theme.foreground)
                    .align(align)
                    .bold()
                    .with_halo(),
            );
        }
    }
}

impl SerialFigure for Scatter {
    const NAME: &'static str = "scatter";
}

impl Figure for Scatter {
    fn export_size(&self) -> [f32; 2] {
        [720.0, 600.0]
    }

    fn draw(&self, view: &View, drawing: &mut Drawing) {
        let legend = self.colouring.legend(drawing, view.theme(), view.bounds());
        let bounds = view.bounds().inset(0.0, legend, 0.0, 0.0);
        let camera = view.camera.unwrap_or(self.initial_camera);
        let viewport =
            Viewport::new(self.points.iter().chain(&self.trail), view, camera, bounds, self.shares);
        viewport.draw(view.theme(), drawing);
        let radius = self.radius(view, camera.zoom);
        self.draw_points(view, &viewport, radius, drawing);
        self.draw_marked(view, &viewport, radius, drawing);
        let pixels = self.trail.iter().map(|&point| viewport.project(point).0).collect_vec();
        trail::draw(&pixels, &self.trail_label, viewport.area, view.theme(), drawing);
    }

    fn table(&self) -> Table<'_> {
        let rows = self.points.iter().enumerate().map(|(item, point)| {
            let about = [self.names[item].as_str().into()].into_iter().chain(self.colouring.cell(item));
            about.chain(point.map(Cell::from)).collect()
        });
        Table::new(["name"].into_iter().chain(self.colouring.title()).chain(["pc1", "pc2", "pc3"]), rows)
    }

    fn describe(&self, item: u32) -> (Vec<u32>, String) {
        const LISTED: usize = 4;
        let duplicates =
            self.duplicates.iter().positions(|&first| first == self.duplicates[item as usize]).collect_vec();
        let line = |&item: &usize| {
            [self.names[item].clone()].into_iter().chain(self.colouring.tooltip(item)).join(" · ")
        };
        let mut lines = duplicates.iter().take(LISTED).map(line).collect_vec();
        if duplicates.len() > 1 {
            lines.push(format!("{} share this point. Click again for the next.", grouped(duplicates.len())));
        }
        (duplicates.into_iter().map(|first| first as u32).collect(), lines.join("\n"))
    }

    fn initial_camera(&self) -> Camera {
        self.initial_camera
    }

    fn interpolate_from(&self, before: &dyn Figure, share: f32) -> Option<Box<dyn Figure>> {
        let before =
            (before as &dyn Any).downcast_ref::<Self>().filter(|before| before.names == self.names)?;
        if (&before.points, &before.trail) == (&self.points, &self.trail) {
            return None;
        }
        let between = |from: &Point, to: &Point| -> Point {
            std::array::from_fn(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(share))
        };
        let mut now = self.clone();
        now.points.iter_mut().zip(&before.points).for_each(|(point, from)| *point = between(from, point));
        if let Some((point, from)) = now.trail.last_mut().zip(before.trail.last()) {
            *point = between(from, point);
        }
        let [from, to] = [before.initial_camera, self.initial_camera]
            .map(|initial_camera| [initial_camera.yaw, initial_camera.pitch]);
        [now.initial_camera.yaw, now.initial_camera.pitch] = mix(from, to, share);
        Some(Box::new(now))
    }
}
