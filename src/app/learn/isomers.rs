//! Two graphs that only labeled graphlets tell apart, as in Figure 1(a) of the paper.

use itertools::Itertools;
use serde::Serialize;

use crate::{
    Error, Result,
    app::explore::{HighlightQuery, HighlightSummary},
    base::Shape,
    graph::Graph,
    graphlet::Counter,
    layout::layout,
    plot::{FigureData, Network, SerialFigure},
};

const ELEMENTS: [&str; 2] = ["C", "N"];
/// The elements of trimethylamine and isopropylamine, each from its centre.
const MOLECULES: [[u32; 4]; 2] = [[1, 0, 0, 0], [0, 1, 0, 0]];
/// The only shapes that occur in these molecules.
const SHAPES: [Shape; 2] = [Shape::Star3, Shape::Wedge];

/// How often one graphlet occurs in each molecule.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct IsomerRow {
    pub shape: Shape,
    /// Its root's element, or `None` for any.
    pub root: Option<&'static str>,
    /// Its count in each molecule.
    pub counts: Vec<f64>,
    /// Each molecule, with the graphlet highlighted.
    pub figures: Vec<FigureData>,
}

/// The counts of two molecules with the same atoms and the same skeleton.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Isomers(pub Vec<IsomerRow>);

impl Isomers {
    /// A row for each shape alone, then one for each shape and root.
    pub fn new() -> Result<Self> {
        let graphs = MOLECULES.map(|elements| Graph::new(elements.into(), &[(0, 1), (0, 2), (0, 3)]));
        let counts: Vec<_> = graphs
            .iter()
            .map(|graph| Counter::new(&SHAPES).count(graph))
            .try_collect()
            .map_err(|_| Error::refused("the example's molecules could not be counted"))?;
        let row = |(shape, label): (Shape, Option<u32>)| {
            let highlighted = graphs.iter().zip(&counts).map(|(graph, counts)| {
                let focus = HighlightQuery { shape, label, node: None, occurrence: None };
                let (summary, highlight) = HighlightSummary::new(graph, counts, focus);
                let mut network = Network::new(graph, &layout(graph), &ELEMENTS);
                network.highlight = highlight;
                (summary.count, network.data())
            });
            let (counts, figures) = highlighted.unzip();
            IsomerRow { shape, root: label.map(|label| ELEMENTS[label as usize]), counts, figures }
        };
        let plain = SHAPES.into_iter().map(|shape| (shape, None));
        Ok(Self(plain.chain(SHAPES.into_iter().cartesian_product([Some(0), Some(1)])).map(row).collect()))
    }
}
