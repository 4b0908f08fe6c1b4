//! The figures of a whole dataset: its kernel PCA and its Gram matrix.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::fields::{Field, parsed};
use crate::{
    Result,
    app::{Session, Settings, classify::ModelCache},
    base::{
        Ordered, Shape,
        format::{counted, grouped, rounded},
    },
    entropy::EntropyModel,
    exec::Executor,
    graph::{Column, Dataset, Graph, Record},
    kernel::BaseKernel,
    kpca::{ClassSpread, KpcaFit, Point, neighbour_agreement},
    plot::{Colouring, FigureData, Heatmap, HeatmapItems, Scatter, SerialFigure},
};

/// The most values of a text column that get a colour of their own.
const MAX_GROUPS: usize = 30;

/// What colours the scatter.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "by", rename_all = "lowercase")]
pub enum ColourBy {
    /// Each graph's class, or its target if that is a number.
    Class,
    /// Its number of nodes.
    Size,
    /// Its entropy for one shape and label.
    Entropy { shape: Shape, label: u32 },
    /// One of the dataset's columns.
    Column { name: String },
    /// How it fared when it was held out of training.
    #[serde(rename = "held-out")]
    HeldOut,
}

/// The kernel PCA's scatter plot, with its caption and notes.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Overview {
    pub figure: FigureData,
    /// How well it separates the classes, and how many graphs share a point.
    pub caption: String,
    pub notes: Vec<String>,
    /// The kernel's gamma, if it has one.
    pub gamma: Option<String>,
}

/// The Gram matrix, ordered by class.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct GramFigure {
    pub figure: FigureData,
    pub caption: String,
}

/// A point for each graph that has a class, with that class.
fn points_with_class(dataset: &Dataset, point: impl Fn(usize) -> Point) -> Vec<(Point, u32)> {
    dataset
        .records
        .iter()
        .enumerate()
        .filter_map(|(graph, record)| Some((point(graph), record.class()?)))
        .collect()
}

impl Session {
    /// The kernel PCA as a figure, with the camera where it separates the classes best.
    pub async fn scatter(
        &self,
        executor: &Executor,
        settings: &Settings,
        colouring: Colouring,
    ) -> Result<Scatter> {
        let dataset = self.dataset();
        let kpca = self.kpca(executor, settings).await?;
        let names = (0..dataset.graphs.len()).map(|graph| dataset.title_of(graph)).collect();
        let mut scatter = Scatter::new(&kpca.points, kpca.shares, &kpca.duplicates, names);
        scatter.aim_camera(&ClassSpread::new(&points_with_class(dataset, |graph| kpca.points[graph])));
        scatter.colouring = colouring;
        Ok(scatter)
    }

    /// [`Session::scatter`] with its caption.
    pub async fn overview(
        &self,
        executor: &Executor,
        settings: &Settings,
        colouring: Colouring,
    ) -> Result<Overview> {
        let figure = self.scatter(executor, settings, colouring).await?.data();
        let kpca = self.kpca(executor, settings).await?;
        let gamma =
            kpca.landmarks.index.sum.only().and_then(BaseKernel::gamma).map(|gamma| rounded(gamma, 4));
        Ok(Overview { figure, caption: caption(self.dataset(), &kpca), notes: kpca.notes.clone(), gamma })
    }

    /// The Gram matrix as a figure, by class and then along the first principal axis.
    pub async fn heatmap(&self, executor: &Executor, settings: &Settings) -> Result<(Heatmap, String)> {
        let dataset = self.dataset();
        let kpca = self.kpca(executor, settings).await?;
        let class = |row: usize| dataset.records[kpca.landmarks.graphs[row]].class();
        let along = |row: usize| kpca.points[kpca.landmarks.graphs[row]][0];
        let rows = 0..kpca.landmarks.graphs.len();
        let order = rows
            .ordered_by(|&a, &b| class(a).cmp(&class(b)).then(along(a).total_cmp(&along(b))))
            .collect_vec();
        let run = |(length, class): (usize, Option<u32>)| {
            (
                class.map_or("no class".into(), |class| dataset.classes[class as usize].title("class")),
                class,
                length,
            )
        };
        let runs = order.iter().map(|&row| class(row)).dedup_with_count().map(run);
        let side = HeatmapItems {
            items: order.iter().map(|&row| kpca.landmarks.graphs[row] as u32).collect(),
            names: order.iter().map(|&row| dataset.title_of(kpca.landmarks.graphs[row])).collect(),
            runs: if dataset.classes.is_empty() { Vec::new() } else { runs.collect() },
        };
        let heatmap = Heatmap::new("similarity", side, &order, |row| kpca.landmarks.gram.lower_row(row));
        let pairs = if order.len() < dataset.graphs.len() { "landmarks" } else { "graphs" };
        let by = if dataset.classes.is_empty() { "" } else { "class, then by " };
        let blocks = if heatmap.is_averaged() {
            " In a set this large, a cell is the mean of several pairs."
        } else {
            ""
        };
        Ok((
            heatmap,
            format!(
                "Each cell is the similarity of two {pairs}. Rows and columns are ordered by {by}the map's first axis, so a block of strong colour is a family of like graphs.{blocks}"
            ),
        ))
    }

    /// The colours of the scatter. `models` scores the method, if the colours need that.
    pub async fn colouring(
        &self,
        executor: &Executor,
        settings: &Settings,
        models: &ModelCache,
        colour_by: &ColourBy,
    ) -> Result<Colouring> {
        let dataset = self.dataset();
        let shapes = settings.shapes.for_graphs();
        let each = |value: &dyn Fn(usize, &Graph) -> f64| {
            dataset.graphs.iter().enumerate().map(|(index, graph)| Some(value(index, graph))).collect()
        };
        Ok(match colour_by {
            ColourBy::HeldOut => {
                let score = models.experiment(executor, settings).await?.score(executor, settings).await?;
                score.colouring(dataset.graphs.len())
            }
            ColourBy::Size => Colouring::values("nodes", each(&|_, graph| graph.node_count() as f64)),
            &ColourBy::Entropy { shape, label }
                if shapes.contains(&shape) && (label as usize) < dataset.labels.len() =>
            {
                let entropy_model = EntropyModel::new(&settings.entropy)?;
                let counts = self.counts(executor, shapes).await?;
                let entropy = |index: usize, graph: &Graph| {
                    let sum =
                        counts[index].by_label(shape, graph.labels()).into_iter().find(|sum| sum.0 == label);
                    entropy_model.entropy(shape, sum.map_or(0.0, |sum| sum.1 as f64))
                };
                Colouring::values(
                    format!("entropy of {shape} at {}", dataset.labels[label as usize].name),
                    each(&entropy),
                )
            }
            ColourBy::Column { name } if dataset.columns.iter().any(|column| column.name == *name) => {
                dataset.columns.iter().find(|column| column.name == *name).map_or(Colouring::Plain, by_column)
            }
            _ => by_target(dataset),
        })
    }
}

/// A colour for each class, or a scale for a target that is a number.
pub fn by_target(dataset: &Dataset) -> Colouring {
    let records = dataset.records.iter();
    if dataset.has_values() {
        return Colouring::values(dataset.target_name(), records.map(Record::value).collect());
    }
    if dataset.classes.is_empty() {
        return Colouring::Plain;
    }
    Colouring::Groups {
        title: "class".into(),
        names: dataset.classes.iter().map(|class| class.title("class")).collect(),
        members: records.map(Record::class).collect(),
    }
}

/// A colour scale for a column that is mostly numbers, and groups for its commonest values otherwise.
fn by_column(column: &Column) -> Colouring {
    let given =
        column.values.iter().filter(|value| !value.is_empty()).ordered().dedup_with_count().collect_vec();
    let number = |value: &String| parsed(value);
    if given.len() > 2 && Field::Column(column).is_numeric() {
        return Colouring::values(&column.name, column.values.iter().map(number).collect());
    }
    let commonest = given.iter().k_largest_by_key(MAX_GROUPS, |(count, _)| *count);
    let mut names = commonest.map(|(_, value)| (*value).clone()).ordered().collect_vec();
    let group = |value: &String| {
        (!value.is_empty()).then(|| names.binary_search(value).unwrap_or(names.len()) as u32)
    };
    let members = column.values.iter().map(group).collect();
    names.extend((given.len() > MAX_GROUPS).then(|| "any other".into()));
    Colouring::Groups { title: column.name.clone(), names, members }
}

fn caption(dataset: &Dataset, kpca: &KpcaFit) -> String {
    let graphs = dataset.graphs.len();
    let mut sentences = Vec::new();
    let points = points_with_class(dataset, |graph| kpca.points[graph]);
    let class_sizes = points
        .iter()
        .map(|point| point.1)
        .sorted_unstable()
        .dedup_with_count()
        .map(|run| run.0)
        .collect_vec();
    if let Some(largest) = class_sizes.iter().max().filter(|_| class_sizes.len() > 1 && points.len() > 10) {
        let sized = points_with_class(dataset, |graph| [dataset.graphs[graph].node_count() as f64, 0.0, 0.0]);
        let shares = [
            neighbour_agreement(&points),
            neighbour_agreement(&sized),
            *largest as f64 / points.len() as f64,
        ];
        let [here, by_size, floor] = shares.map(|share| (100.0 * share).round());
        sentences.push(format!(
            "Guessing a graph's class from the five points nearest to it is right {here}% of the time. Guessing \
             from size alone gets {by_size}%, and always naming the largest class {floor}%."
        ));
    }
    let distinct = kpca.duplicates.iter().enumerate().filter(|(graph, first)| graph == *first).count();
    if distinct < graphs {
        let graphs = grouped(graphs);
        let vectors = counted(distinct, "distinct vector");
        sentences.push(format!("The {graphs} graphs have {vectors}, so some share a point: a larger marker holds more, and a split \
             one holds graphs of different colours."));
    }
    sentences.join(" ")
}
