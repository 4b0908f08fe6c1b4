use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Cut;
use crate::base::Shape;

/// A value for each window, with `None` in a gap. While it is being computed it stops short.
pub type Curve = Vec<Option<f64>>;

/// A market's curves over time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Curves {
    /// Each window's last day.
    pub dates: Vec<Date>,
    /// Which pairs are edges, with the pooled threshold settled.
    pub cut: Cut,
    /// The number of edges.
    pub edges: Curve,
    /// How suddenly the triangle entropy rose.
    pub shocks: Curve,
    /// Each shape's entropy, summed over labels.
    pub entropies: Vec<(Shape, Curve)>,
    /// The shapes with a count past the point where their entropy starts to fall.
    pub past_turn: Vec<Shape>,
    /// The von Neumann entropy.
    pub von_neumann: Curve,
}
