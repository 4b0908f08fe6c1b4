//! A network's shape counts, compared with those of randomly rewired copies.

use serde::Serialize;

use crate::{
    base::{Shape, format::grouped},
    graph::Dataset,
    motif::MotifScore,
    plot::{FigureData, SerialFigure, SignificanceProfile},
    write::Table,
};

/// One shape's score, rounded for display.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct MotifRow {
    pub shape: Shape,
    pub count: String,
    /// The copies' mean and standard deviation.
    pub expected: String,
    pub z: String,
}

/// A network's significance profile, with its numbers.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct MotifView {
    pub figure: FigureData,
    pub rows: Vec<MotifRow>,
}

impl MotifView {
    pub fn new(scores: &[MotifScore]) -> Self {
        let row = |score: &MotifScore| MotifRow {
            shape: score.shape,
            count: grouped(score.count),
            expected: score.expected_text(),
            z: score.z_text(),
        };
        Self { figure: SignificanceProfile(scores.to_vec()).data(), rows: scores.iter().map(row).collect() }
    }
}

/// `graph,shape,count,mean,std,z`, from the scores of every graph.
pub fn motif_table(dataset: &Dataset, scores: Vec<Vec<MotifScore>>) -> Table<'_> {
    let rows = scores.into_iter().enumerate().flat_map(move |(index, scores)| {
        let number = dataset.records[index].number;
        scores.into_iter().map(move |score| [number.into()].into_iter().chain(score.cells()).collect())
    });
    Table::new(["graph"].into_iter().chain(MotifScore::COLUMNS), rows)
}
