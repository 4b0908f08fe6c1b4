//! The numbers on nodes, as attributes for a kernel and as coordinates for a drawing.

use itertools::Itertools;

use super::{
    choice::{NONE, invalid_setting},
    numeric, summary,
};
use crate::{
    Result,
    base::{Guess, Matrix},
    graph::Dataset,
    settings::{Positions, Reading},
};

const ALL: &str = "all";
/// The attributes that give x and y, by their names in lower case.
const AXES: [[&str; 2]; 5] =
    [["x", "y"], ["position x", "position y"], ["pos_x", "pos_y"], ["longitude", "latitude"], ["lon", "lat"]];
/// The attributes that give both as a list.
const POINTS: [&str; 4] = ["pos", "position", "coords", "coordinates"];

/// An attribute that has the same count of numbers at every node of a set.
struct NumericAttribute {
    name: String,
    /// A row for each node, graph after graph.
    rows: Matrix,
}

impl NumericAttribute {
    fn column(&self, column: usize) -> impl Iterator<Item = f64> {
        self.rows.values().iter().copied().skip(column).step_by(self.rows.columns())
    }
}

/// The numeric attributes of a set's nodes.
pub(super) struct NodeNumbers {
    attributes: Vec<NumericAttribute>,
    /// Whether they came as a TU set's, which are used unless switched off.
    are_declared: bool,
}

impl NodeNumbers {
    /// Takes them out of a TU set's graphs, or reads them from any other set's columns.
    pub fn take(set: &mut Dataset) -> Self {
        let nodes = set.graphs.iter().map(|graph| graph.node_count()).sum();
        let matrices = set.graphs.iter_mut().map(|graph| std::mem::take(&mut graph.attributes)).collect_vec();
        let declared =
            std::mem::take(&mut set.attribute_names).into_iter().enumerate().map(|(column, name)| {
                let values =
                    matrices.iter().flat_map(|rows| (0..rows.rows()).map(|row| rows.row(row)[column]));
                NumericAttribute { name, rows: Matrix::new(nodes, 1, values.collect()) }
            });
        let declared = declared.collect_vec();
        let from_text = |(column, name): (usize, &String)| {
            let mut cells = set.records.iter().flat_map(|record| &record.node_columns[column].values);
            let mut values = numeric::list(cells.next()?)?;
            let width = values.len();
            for cell in cells {
                values.extend(numeric::list(cell).filter(|numbers| numbers.len() == width)?);
            }
            Some(NumericAttribute { name: name.clone(), rows: Matrix::new(nodes, width, values) })
        };
        let names =
            set.records.iter().take(1).flat_map(|record| &record.node_columns).map(|column| &column.name);
        let are_declared = !declared.is_empty();
        Self {
            attributes: declared.into_iter().chain(names.enumerate().filter_map(from_text)).collect(),
            are_declared,
        }
    }

    fn named(&self, name: &str) -> Option<&NumericAttribute> {
        let alike =
            || self.attributes.iter().find(|other| other.name.to_lowercase() == name.trim().to_lowercase());
        self.attributes.iter().find(|other| other.name == name).or_else(alike)
    }

    /// Each node's value of one of a TU set's attributes.
    pub fn declared(&self, name: &str) -> Option<Vec<f64>> {
        Some(self.named(name).filter(|_| self.are_declared)?.column(0).collect())
    }

    /// Gives the graphs the attributes that the settings choose. `answer` names one that is to be predicted.
    pub fn put_attributes(&self, set: &mut Dataset, reading: &Reading, answer: Option<&str>) -> Result<()> {
        let is_answer =
            |name: &str| answer.is_some_and(|answer| answer.to_lowercase() == name.to_lowercase());
        let allowed = || self.attributes.iter().filter(|attribute| !is_answer(&attribute.name));
        let names = || allowed().map(|attribute| attribute.name.clone());
        let wanted = reading.attributes.as_deref().unwrap_or(if self.are_declared { ALL } else { NONE });
        let chosen = match wanted.to_lowercase().as_str() {
            NONE => Some(Vec::new()),
            ALL => Some(allowed().collect()),
            _ => self
                .named(wanted)
                .map(|one| vec![one])
                .or_else(|| wanted.split(',').map(|name| self.named(name)).collect()),
        };
        let chosen = chosen.filter(|chosen| !chosen.iter().any(|attribute| is_answer(&attribute.name)));
        let expected = || {
            let listed = Some(summary::listed(names())).filter(|listed| !listed.is_empty());
            format!(
                "none, all, or attributes with a number at every node ({})",
                listed.as_deref().unwrap_or("there are none")
            )
        };
        let chosen = chosen.ok_or_else(|| invalid_setting("attributes", wanted, expected()))?;
        if allowed().next().is_some() {
            set.guesses.push(Guess::new(
                "attributes",
                wanted,
                [NONE.into(), ALL.into()].into_iter().chain(names()),
            ));
        }
        set.attribute_names = chosen.iter().map(|attribute| attribute.name.clone()).collect();
        let width = chosen.iter().map(|attribute| attribute.rows.columns()).sum();
        let mut nodes = 0..0;
        for graph in set.graphs.iter_mut().filter(|_| width > 0) {
            nodes = nodes.end..nodes.end + graph.node_count();
            let values = nodes
                .clone()
                .flat_map(|node| chosen.iter().flat_map(move |attribute| attribute.rows.row(node)));
            graph.attributes = Matrix::new(nodes.len(), width, values.copied().collect());
        }
        Ok(())
    }

    /// The attributes and their columns that hold x and y. A TU set's may, if it has two or three.
    fn axes(&self) -> Option<[(&NumericAttribute, usize); 2]> {
        if let (true, [x, y] | [x, y, _]) = (self.are_declared, &self.attributes[..]) {
            return Some([(x, 0), (y, 0)]);
        }
        let apart = AXES.iter().find_map(|[x, y]| Some([(self.named(x)?, 0), (self.named(y)?, 0)]));
        let mut points = POINTS.iter().filter_map(|name| self.named(name));
        apart.or_else(|| points.find(|point| point.rows.columns() > 1).map(|point| [(point, 0), (point, 1)]))
    }

    /// Offers to draw the nodes at their coordinates, if they have any, and records those if the settings ask for it.
    pub fn put_coordinates(&self, set: &mut Dataset, positions: Positions) -> Result<()> {
        let Some([(x, x_column), (y, y_column)]) = self.axes() else {
            let refusal =
                || invalid_setting("positions", positions, "layout, since these nodes have no x and y");
            return (positions == Positions::Layout).then_some(()).ok_or_else(refusal);
        };
        set.guesses.push(Guess::new("positions", positions, [Positions::Layout, Positions::Coordinates]));
        let mut points = x.column(x_column).zip(y.column(y_column)).map(<[f64; 2]>::from);
        for (record, graph) in
            set.records.iter_mut().zip(&set.graphs).filter(|_| positions == Positions::Coordinates)
        {
            record.coordinates = points.by_ref().take(graph.node_count()).collect();
        }
        Ok(())
    }
}
