//! What a choice of shapes needs.

use crate::base::{Form, Shape};

/// The most nodes in any shape.
pub const MAX_SHAPE_NODES: usize = 10;

/// Which node sums and which searches some shapes need.
#[derive(Clone, Copy)]
pub struct Needs {
    pub triangles: bool,
    pub neighbourhoods: bool,
    pub cliques: bool,
    pub diamond_tips: bool,
    pub squares: bool,
    pub cycles5: bool,
    pub cycles6: bool,
    /// The nodes in the longest path that must be searched for, or 0.
    pub long_path: usize,
    /// The same for cycles.
    pub long_cycle: usize,
}

impl Needs {
    pub fn of(shapes: &[Shape]) -> Self {
        use Shape::*;
        let any = |these: &[Shape]| these.iter().any(|shape| shapes.contains(shape));
        let longest = |form: fn(usize) -> Form| {
            let of_form = searched(shapes).filter(|shape| shape.form() == form(shape.node_count()));
            of_form.map(Shape::node_count).max().unwrap_or(0)
        };
        let cliques = any(&[Path4, Star3, Cycle4, Paw, Diamond, Clique4]);
        let neighbourhoods = cliques || any(&[Wedge, Path5, Cycle5, Cycle6]);
        Self {
            triangles: neighbourhoods || any(&[Triangle]),
            neighbourhoods,
            cliques,
            diamond_tips: any(&[Path4, Cycle4, Cycle6]),
            squares: any(&[Path4, Cycle4, Path5, Cycle6]),
            cycles5: any(&[Cycle5]),
            cycles6: any(&[Cycle6]),
            long_path: longest(Form::Path),
            long_cycle: longest(Form::Cycle),
        }
    }

    /// The nodes in the longest shape that must be searched for, or 0.
    pub fn longest(self) -> usize {
        self.long_path.max(self.long_cycle)
    }

    /// The length of the longest cycle of four to six nodes that is needed, or 0.
    pub fn short_cycle(self) -> usize {
        [(self.cycles6, 6), (self.cycles5, 5), (self.squares, 4)]
            .iter()
            .find(|cycle| cycle.0)
            .map_or(0, |cycle| cycle.1)
    }
}

/// The shapes that have no formula and must be searched for.
pub fn searched(shapes: &[Shape]) -> impl Iterator<Item = Shape> {
    shapes
        .iter()
        .copied()
        .filter(|shape| !Shape::TWELVE.contains(shape) && !matches!(shape.form(), Form::Star(_)))
}
