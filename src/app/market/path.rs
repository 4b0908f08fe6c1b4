//! A range of days on its first three principal axes (Figure 3(a) of the paper).

use std::{ops::Range, sync::Arc};

use itertools::Itertools;
use serde::Serialize;

use super::session::{MarketSession, Trajectory};
use crate::{
    Error, Result,
    app::Settings,
    base::{
        format::{counted, grouped},
        limits,
    },
    entropy::{EntropyModel, FeatureScaler},
    exec::Executor,
    kernel::{BaseKernel, KernelSum, Vectors},
    kpca::{ClassSpread, KpcaFit, Landmarks, Point},
    plot::{Colouring, FigureData, Scatter, SerialFigure, market::long_date},
    settings::{BaseKernelParams, Scale},
    timeline::SnapshotSource,
};

/// The figure of a [`Trajectory`].
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TrajectoryView {
    pub figure: FigureData,
    /// The window of each of its points.
    pub windows: Vec<usize>,
    pub caption: String,
}

impl Trajectory {
    /// The window that the longest step arrives at, and that step; if the path moves at all.
    pub fn longest_step(&self) -> Option<(usize, Point)> {
        let steps =
            self.kpca.points.windows(2).map(|ends| std::array::from_fn(|axis| ends[1][axis] - ends[0][axis]));
        let squared = |(_, step): &(usize, Point)| step.iter().map(|part| part * part).sum::<f64>();
        let moves = self.windows[1..].iter().copied().zip(steps).filter(|step| squared(step) > 0.0);
        moves.max_by(|a, b| squared(a).total_cmp(&squared(b)))
    }
}

impl MarketSession {
    /// The kernel PCA of some windows: rbf on the unscaled entropies of the chosen shapes, by default all twelve.
    pub async fn path(
        &self,
        executor: &Executor,
        settings: &Settings,
        range: Range<usize>,
    ) -> Result<Arc<Trajectory>> {
        let networks = self.networks(executor, settings).await?;
        let shapes = settings.shapes.for_graphs();
        let range = range.start..range.end.min(networks.sizes().len());
        let make = async {
            let windows = range.clone().filter(|&window| networks.sizes()[window].is_some()).collect_vec();
            if !(2..=limits::EXACT_GRAM).contains(&windows.len()) {
                return Err(Error::refused(format!(
                    "Kernel PCA takes from 2 to {} days that have a network, and this range has {}.",
                    grouped(limits::EXACT_GRAM),
                    grouped(windows.len()),
                )));
            }
            let scaler = FeatureScaler::new(Some(EntropyModel::new(&settings.entropy)?), Scale::None);
            let counts = self.counts_in(executor, settings, shapes, range.clone()).await?;
            let vectors =
                windows.iter().map(|window| scaler.transform(&counts[window - range.start])).collect_vec();
            let kernel = KernelSum(vec![(1.0, BaseKernel::fit(&BaseKernelParams::default(), &vectors))]);
            let vectors = Vectors::of_one_part(vectors);
            let all = Landmarks::sample(executor, kernel, &vectors, windows.len(), 0).await?;
            let kpca = KpcaFit::new(executor, &vectors, all).await?;
            Ok(Trajectory { windows, kpca })
        };
        self.path
            .get((self.count_key(settings, shapes)?, range.clone(), settings.entropy.clone()), make)
            .await
    }

    /// The path as a figure, with the chosen day and the day before it named.
    pub async fn show_path(
        &self,
        executor: &Executor,
        settings: &Settings,
        range: Range<usize>,
        day: usize,
    ) -> Result<TrajectoryView> {
        let (path, dates) = (self.path(executor, settings, range).await?, self.dates(settings)?);
        let Trajectory { windows, kpca } = &*path;
        let names = windows.iter().map(|&window| dates[window].to_string()).collect();
        let mut scatter = Scatter::new(&kpca.points, kpca.shares, &kpca.duplicates, names);
        scatter.joined = true;
        // From the default camera, a step along the third axis is seen end on.
        if let Some((arrival, _)) = path.longest_step().filter(|(_, [x, y, z])| z.abs() > x.hypot(*y)) {
            let side = |window: &usize| (window.cmp(&arrival) as i32 + 1) as u32;
            let sides = kpca.points.iter().copied().zip(windows.iter().map(side));
            scatter.aim_camera(&ClassSpread::new(&sides.collect_vec()));
        }
        scatter.colouring = Colouring::Order {
            title: if self.seed().is_some() { "simulated date" } else { "date" }.into(),
            ends: [windows[0], windows[windows.len() - 1]].map(|window| long_date(dates[window])),
            count: windows.len(),
        };
        let callout =
            |window: usize| Some((windows.binary_search(&window).ok()? as u32, long_date(dates[window])));
        scatter.callouts = [day, day.wrapping_sub(1)].into_iter().filter_map(callout).collect();
        let step = path.longest_step().map_or(
            "They are all alike, so they share one point.".into(),
            |(window, _)| {
                format!(
                    "A crash makes long steps as it enters and leaves the window. The longest arrives on {}.",
                    long_date(dates[window])
                )
            },
        );
        let shapes = counted(settings.shapes.for_graphs().len(), "shape");
        let caption =
            format!("{}, joined in order and compared by {shapes}. {step}", counted(windows.len(), "day"));
        Ok(TrajectoryView { figure: scatter.data(), windows: windows.clone(), caption })
    }
}
