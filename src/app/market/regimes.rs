//! The regimes of a timeline, what sets each apart, and its largest changes.

use std::{collections::BTreeMap, ops::Range};

use itertools::Itertools;
use serde::Serialize;

use super::{
    TimelineSession,
    overview::{LISTED, RankedDay},
};
use crate::{
    Result,
    app::Settings,
    base::{
        Ordered, Shape, SparseVector, Time,
        format::{counted, rounded},
    },
    entropy::FeatureKey,
    exec::Executor,
    kernel::KernelIndex,
    plot::{FigureData, Heatmap, HeatmapItems, SerialFigure},
    timeline::{Regimes, Segmentations, SnapshotKernel, highest},
};

/// How many graphlets are named for each regime.
const NAMED: usize = 3;
/// The most snapshots in the figure of the Gram matrix.
const DRAWN: usize = 400;

/// A graphlet whose count differs between a regime and the one before.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Shift {
    pub shape: Shape,
    /// The shape, with its root's label where there are several.
    pub title: String,
    /// Its mean count before and now, rounded for display.
    pub counts: [String; 2],
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Regime {
    /// Its first and last time, as a link has them.
    pub span: [String; 2],
    /// When it starts, in words.
    pub start: String,
    /// How many snapshots it has, in words.
    pub length: String,
    pub shifts: Vec<Shift>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct RegimeView {
    pub regimes: Vec<Regime>,
    /// The snapshots that lie furthest from the one before.
    pub changes: Vec<RankedDay>,
    /// The Gram matrix in order of time.
    pub figure: FigureData,
    /// The time of each of its items.
    pub times: Vec<String>,
    pub caption: String,
}

/// Each key's mean over some vectors.
fn means(vectors: &[&SparseVector]) -> BTreeMap<u64, f64> {
    let mut means = BTreeMap::new();
    for (key, value) in vectors.iter().flat_map(|vector| vector.entries()) {
        *means.entry(key).or_default() += value / vectors.len() as f64;
    }
    means
}

/// The entries whose mean value in the kernel moves most from one range of snapshots to another.
fn shifts(
    kernel: &SnapshotKernel,
    counts: &[SparseVector],
    labels: &[String],
    ranges: [&Range<usize>; 2],
) -> Vec<Shift> {
    let rows = ranges
        .map(|range| kernel.snapshots.iter().positions(|snapshot| range.contains(snapshot)).collect_vec());
    let values = rows
        .each_ref()
        .map(|rows| means(&rows.iter().map(|&row| &kernel.vectors.parts[0][row]).collect_vec()));
    let counts = rows
        .each_ref()
        .map(|rows| means(&rows.iter().map(|&row| &counts[kernel.snapshots[row]]).collect_vec()));
    let pair = |means: &[BTreeMap<u64, f64>; 2], key| {
        means.each_ref().map(|side| side.get(&key).copied().unwrap_or(0.0))
    };
    let moved = |key: u64| (pair(&values, key)[1] - pair(&values, key)[0]).abs();
    let shift = |key: u64| {
        let FeatureKey { shape, label, .. } = FeatureKey::of(key);
        let title = if labels.len() > 1 {
            format!("{shape} at {}", labels[label as usize])
        } else {
            shape.to_string()
        };
        Shift { shape, title, counts: pair(&counts, key).map(|count| rounded(count, 2)) }
    };
    let keys = values.iter().flat_map(BTreeMap::keys).copied().unique().filter(|&key| moved(key) > 0.0);
    // One label for each shape, or the same shape would fill the list.
    let ranked =
        keys.ordered_by(|&a, &b| moved(b).total_cmp(&moved(a))).unique_by(|&key| FeatureKey::of(key).shape);
    ranked.take(NAMED).map(shift).collect()
}

impl TimelineSession {
    pub async fn regimes(&self, executor: &Executor, settings: &Settings) -> Result<Regimes> {
        let make = async {
            let (source, counts) =
                (self.source(executor, settings).await?, self.twelve(executor, settings).await?);
            executor.began("regimes");
            let found =
                Segmentations::new(executor, &SnapshotKernel::new(&*source, &counts)?, counts.len()).await?;
            executor.finished("regimes");
            Ok(found)
        };
        self.segmentations
            .get(self.count_key(settings, Shape::TWELVE)?, make)
            .await?
            .regimes(settings.regimes.regimes)
    }

    pub async fn show_regimes(&self, executor: &Executor, settings: &Settings) -> Result<RegimeView> {
        let found = self.regimes(executor, settings).await?;
        let (source, counts) =
            (self.source(executor, settings).await?, self.twelve(executor, settings).await?);
        let (times, labels, step) = (source.times(), self.label_names(settings)?, self.info().step);
        let kernel = SnapshotKernel::new(&*source, &counts)?;
        let ranges = found
            .starts
            .iter()
            .copied()
            .chain([times.len()])
            .tuple_windows()
            .map(|(a, b)| a..b)
            .collect_vec();
        let regime = |(index, range): (usize, &Range<usize>)| Regime {
            span: [range.start, range.end - 1].map(|snapshot| times[snapshot].to_string()),
            start: times[range.start].in_words(),
            length: counted(range.len(), step),
            shifts: index
                .checked_sub(1)
                .map_or(Vec::new(), |before| shifts(&kernel, &counts, &labels, [&ranges[before], range])),
        };
        let change = |snapshot: usize| {
            let row = kernel.snapshots.partition_point(|&other| other < snapshot);
            let total = |row: usize| kernel.vectors.parts[0][row].entries().map(|entry| entry.1).sum::<f64>();
            let direction = if total(row) < total(row - 1) { "fewer graphlets" } else { "more graphlets" };
            RankedDay::new(
                times[snapshot],
                rounded(found.changes[snapshot].unwrap_or_default(), 3),
                direction,
            )
        };

        let rows = (0..kernel.snapshots.len()).step_by(kernel.snapshots.len().div_ceil(DRAWN));
        let (vectors, drawn) =
            (kernel.vectors.select(rows.clone()), rows.map(|row| kernel.snapshots[row]).collect_vec());
        let index = KernelIndex::new(executor, kernel.sum.clone(), &vectors).await?;
        let gram: Vec<_> = (0..drawn.len()).map(|row| index.row(&vectors, row)).try_collect()?;
        let run = |(length, regime): (usize, usize)| ((regime + 1).to_string(), Some(regime as u32), length);
        let side = HeatmapItems {
            items: (0..drawn.len() as u32).collect(),
            names: drawn.iter().map(|&snapshot| times[snapshot].in_words()).collect(),
            runs: drawn.iter().map(|&snapshot| found.of(snapshot)).dedup_with_count().map(run).collect(),
        };
        let sampled = match drawn.len() < kernel.snapshots.len() {
            true => format!(" It shows {}, evenly spaced.", counted(drawn.len(), step)),
            false => String::new(),
        };
        Ok(RegimeView {
            regimes: ranges.iter().enumerate().map(regime).collect(),
            changes: highest(&found.changes, self.spacing(settings), LISTED)
                .into_iter()
                .map(change)
                .collect(),
            figure: Heatmap::new("similarity", side, &(0..drawn.len()).collect_vec(), |row| &gram[row])
                .data(),
            times: drawn.iter().map(|&snapshot| Time::to_string(&times[snapshot])).collect(),
            caption: format!(
                "A regime is a run of like {step}s: a block of strong colour in the Gram matrix, whose rows are in order of \
                 time.{sampled} The cuts look both ways in time, so they are no forecast."
            ),
        })
    }
}
