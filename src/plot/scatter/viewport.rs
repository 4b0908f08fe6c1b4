//! Where a scatter's points fall on the screen, and the box or frame round them.
//!
//! All axes have one scale and there is no perspective, so distances on the screen are true.

use itertools::Itertools;

use crate::{
    base::format::percent,
    kpca::{Point, projection::AXES},
    plot::{
        Camera, Drawing, View,
        primitives::{Axes, ChartAxis, Outline, Rect, Stroke, Text, Theme, Xy, distance, mix},
    },
};

/// A position in the box, or a direction.
type Vector3 = [f32; AXES];

/// The principal axis that is vertical.
const UP: usize = 1;

/// The directions to the right, upward and towards the viewer.
pub(super) fn directions(yaw: f32, pitch: f32) -> [Vector3; 3] {
    let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) =
        (yaw.to_radians().sin_cos(), pitch.to_radians().sin_cos());
    [
        [cos_yaw, 0.0, -sin_yaw],
        [-sin_yaw * sin_pitch, cos_pitch, -cos_yaw * sin_pitch],
        [sin_yaw * cos_pitch, sin_pitch, cos_yaw * cos_pitch],
    ]
}

fn dot(a: Vector3, b: Vector3) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(super) struct Viewport {
    axes: [ChartAxis; AXES],
    middle: Point,
    /// Half the box's diagonal, which is the unit of a [`Vector3`].
    radius: f64,
    /// Half the box's sides.
    half: Vector3,
    directions: [Vector3; 3],
    /// Where the box's middle is on the screen, and the pixels to one unit.
    origin: Xy,
    scale: f32,
    /// Where points can be seen.
    pub area: Rect,
    /// The frame of a flat view.
    flat: Option<Axes>,
}

impl Viewport {
    pub fn new<'a>(
        points: impl Iterator<Item = &'a Point>,
        view: &View,
        camera: Camera,
        bounds: Rect,
        shares: [f64; AXES],
    ) -> Self {
        let (mut low, mut high) = ([0.0_f64; AXES], [0.0_f64; AXES]);
        for point in points {
            (0..AXES).for_each(|axis| {
                (low[axis], high[axis]) = (low[axis].min(point[axis]), high[axis].max(point[axis]))
            });
        }
        let longest = (0..AXES).map(|axis| high[axis] - low[axis]).fold(0.0, f64::max);
        let longest = if longest > 0.0 { longest } else { 2.0 };
        let middle: Point = std::array::from_fn(|axis| (low[axis] + high[axis]) / 2.0);
        let half: Point =
            std::array::from_fn(|axis| ((high[axis] - low[axis]) / 2.0 + longest * 0.03).max(longest * 0.2));
        let radius = half[0].hypot(half[1]).hypot(half[2]);
        let title = |axis: usize| format!("PC{} ({})", axis + 1, percent(shares[axis]));
        let axes = std::array::from_fn(|axis| {
            ChartAxis::new(title(axis), middle[axis] - half[axis], middle[axis] + half[axis])
        });
        let half = half.map(|side| (side / radius) as f32);

        let plane = view.plane.filter(|plane| plane.iter().all(|&axis| axis < AXES));
        let unit = |axis: usize| -> Vector3 { std::array::from_fn(|other| f32::from(other == axis)) };
        let (directions, area, fitted) = match plane {
            Some([across, up]) => {
                let area = Axes::within(bounds, ChartAxis::default(), ChartAxis::default()).area;
                // Room for the markers at the edges.
                let room = area.shrunk(8.0);
                let scale = (room.width() / half[across]).min(room.height() / half[up]) / 2.0;
                ([unit(across), unit(up), [0.0; AXES]], area, (area.middle(), scale))
            }
            None => {
                // Room for any rotation about the vertical axis, so that the box keeps its size while it is turned.
                let (room, around) = (bounds.inset(50.0, 2.0, 18.0, 30.0), half[0].hypot(half[2]));
                let (sin, cos) = camera.pitch.to_radians().sin_cos();
                let scale =
                    (room.width() / around).min(room.height() / (half[UP] * cos + around * sin.abs())) / 2.0;
                (directions(camera.yaw, camera.pitch), bounds, (room.middle(), scale))
            }
        };
        let (origin, scale) = (view.magnified(camera, fitted.0), fitted.1 * camera.zoom);
        let flat = plane.map(|[across, up]| {
            let value = |axis: usize, pixels: f32| middle[axis] + f64::from(pixels / scale) * radius;
            let x = ChartAxis::new(
                title(across),
                value(across, area.left - origin[0]),
                value(across, area.right - origin[0]),
            );
            let y = ChartAxis::new(
                title(up),
                value(up, origin[1] - area.bottom),
                value(up, origin[1] - area.top),
            );
            Axes { area, x, y }
        });
        Self { axes, middle, radius, half, directions, origin, scale, area, flat }
    }

    fn normalised(&self, point: Point) -> Vector3 {
        std::array::from_fn(|axis| ((point[axis] - self.middle[axis]) / self.radius) as f32)
    }

    fn screen(&self, position: Vector3) -> Xy {
        let [right, up, _] = self.directions;
        [self.origin[0] + dot(position, right) * self.scale, self.origin[1] - dot(position, up) * self.scale]
    }

    /// A point's position on the screen, and its nearness from 0 to 1.
    pub fn project(&self, point: Point) -> (Xy, f32) {
        let position = self.normalised(point);
        let nearness = if self.flat.is_some() { 0.75 } else { 0.5 + 0.7 * dot(position, self.directions[2]) };
        (self.screen(position), nearness.clamp(0.0, 1.0))
    }

    /// The screen position on the floor under a point; none in a flat view.
    pub fn floor_under(&self, point: Point) -> Option<Xy> {
        let mut position = self.normalised(point);
        position[UP] = self.far_corner()[UP];
        self.flat.is_none().then(|| self.screen(position))
    }

    pub fn shows(&self, at: Xy) -> bool {
        self.area.contains(at)
    }

    /// The corner where the three walls behind the points meet.
    fn far_corner(&self) -> Vector3 {
        std::array::from_fn(|axis| -self.half[axis].copysign(self.directions[2][axis]))
    }

    /// Draws the box or frame, and keeps what follows inside its area.
    pub fn draw(&self, theme: &Theme, drawing: &mut Drawing) {
        if let Some(frame) = &self.flat {
            drawing.axes(frame);
            return drawing.clip(Some(self.area));
        }
        drawing.clip(Some(self.area));
        let far = self.far_corner();
        let with = |mut position: Vector3, axis: usize, value: f32| {
            position[axis] = value;
            position
        };
        let ticks: [Vec<(f64, f32)>; AXES] = std::array::from_fn(|axis| {
            let values =
                self.axes[axis].tick_values((self.half[axis] * self.scale / 17.0).clamp(3.0, 8.0) as usize);
            values
                .into_iter()
                .map(|value| (value, ((value - self.middle[axis]) / self.radius) as f32))
                .collect()
        });
        let (mut grid, mut borders) = (Vec::new(), Outline::default());
        for [a, b] in (0..AXES).array_combinations() {
            let corners =
                [far, with(far, a, -far[a]), with(with(far, a, -far[a]), b, -far[b]), with(far, b, -far[b])];
            let corners = corners.map(|corner| self.screen(corner));
            let is_floor = a != UP && b != UP;
            drawing.fill(
                Outline::default().polygon(corners),
                theme.grid.alpha(if is_floor { 0.42 } else { 0.18 }),
            );
            borders = borders.polygon(corners);
            for (along, across) in [(a, b), (b, a)] {
                let starts = ticks[along].iter().map(|tick| with(far, along, tick.1));
                grid.extend(
                    starts
                        .map(|start| [start, with(start, across, -far[across])].map(|end| self.screen(end))),
                );
            }
        }
        drawing.segments(grid, Stroke::new(theme.grid, 1.0));
        drawing.stroke(borders, Stroke::new(theme.grid.mix_with(theme.faint, 0.5), 1.0));

        for axis in 0..AXES {
            // The floor's near edges, and the leftmost vertical edge.
            let edge = match axis {
                UP => [0, 2]
                    .map(|other| with(far, other, -far[other]))
                    .into_iter()
                    .min_by(|&a, &b| self.screen(a)[0].total_cmp(&self.screen(b)[0]))
                    .unwrap_or(far),
                _ => with(far, 2 - axis, -far[2 - axis]),
            };
            let on_edge = |position: f32| self.screen(with(edge, axis, position));
            let pixels =
                ticks[axis].iter().map(|&(value, position)| (value, on_edge(position))).collect_vec();
            self.label(
                theme,
                drawing,
                &self.axes[axis],
                [-1.0, 1.0].map(|end| on_edge(end * self.half[axis])),
                &pixels,
            );
        }
    }

    /// Writes an axis's ticks and title outside one edge of the box.
    fn label(
        &self,
        theme: &Theme,
        drawing: &mut Drawing,
        axis: &ChartAxis,
        [a, b]: [Xy; 2],
        ticks: &[(f64, Xy)],
    ) {
        let length = distance(a, b);
        if length < 40.0 {
            return;
        }
        let middle = mix(a, b, 0.5);
        let mut outward = [(a[1] - b[1]) / length, (b[0] - a[0]) / length];
        if outward[0] * (middle[0] - self.origin[0]) + outward[1] * (middle[1] - self.origin[1]) < 0.0 {
            outward = outward.map(|part| -part);
        }
        let beside = |at: Xy, away: f32| [at[0] + outward[0] * away, at[1] + outward[1] * away];
        let texts = ticks
            .iter()
            .map(|&(value, at)| Text::new(axis.tick_label(value), at, theme.muted).size(10.0).centred());
        let texts = texts.filter(|text| distance(text.at, a).min(distance(text.at, b)) > 9.0).collect_vec();
        let depth = |text: &Text| text.width() * outward[0].abs() + 9.0 * outward[1].abs();
        let deepest = texts.iter().map(depth).fold(0.0, f32::max);
        let step = if length / ticks.len().max(1) as f32 > 20.0 { 1 } else { 2 };
        for text in texts.into_iter().step_by(step) {
            drawing.text(Text { at: beside(text.at, 4.0 + depth(&text) / 2.0), ..text });
        }
        let rotation = if (b[0] - a[0]).abs() < 0.01 {
            -90.0
        } else {
            ((b[1] - a[1]) / (b[0] - a[0])).atan().to_degrees()
        };
        drawing.text(
            Text::new(&axis.title, beside(middle, deepest + 15.0), theme.foreground)
                .centred()
                .rotated(rotation)
                .with_halo(),
        );
    }
}
