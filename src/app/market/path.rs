//! A range of days on its first three principal axes (Figure 3(a) of the paper).

use std::{ops::Range, sync::Arc};

use itertools::Itertools;
use serde::Serialize;

use super::session::{TimelineSession, Trajectory};
use crate::{
    Error, Result,
    app::Settings,
    base::{
        format::{counted, grouped},
        limits,
    },
    entropy::{EntropyModel, FeatureScaler},
    exec::Executor,
    kernel::{BaseKernel, KernelSum, Landmarks, Vectors},
    kpca::{ClassSpread, KpcaFit, Point},
    plot::{Colouring, FigureData, Scatter, SerialFigure},
    settings::{BaseKernelParams, Scale},
};

/// The figure of a [`Trajectory`].
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TrajectoryView {
    pub figure: FigureData,
    /// The time of each of its points.
    pub times: Vec<String>,
    pub caption: String,
}

impl Trajectory {
    /// The longest step between consecutive points, with the window that it ends at. `None` if all points coincide.
    pub fn longest_step(&self) -> Option<(usize, Point)> {
        let steps = self
            .kpca
            .points
            .array_windows()
            .map(|[from, to]| std::array::from_fn(|axis| to[axis] - from[axis]));
        let squared = |(_, step): &(usize, Point)| step.iter().map(|part| part * part).sum::<f64>();
        let moves = self.windows[1..].iter().copied().zip(steps).filter(|step| squared(step) > 0.0);
        moves.max_by(|a, b| squared(a).total_cmp(&squared(b)))
    }
}

impl TimelineSession {
    /// The kernel PCA of some windows: rbf on the entropies of the chosen shapes, by default all twelve.
    /// Correlation networks are unscaled, as in the paper. Others are scaled, as they are for the regimes.
    pub async fn path(
        &self,
        executor: &Executor,
        settings: &Settings,
        range: Range<usize>,
    ) -> Result<Arc<Trajectory>> {
        let networks = self.source(executor, settings).await?;
        let shapes = settings.shapes.for_graphs();
        let range = range.start..range.end.min(networks.sizes().len());
        let make = async {
            let windows = range.clone().filter(|&window| networks.sizes()[window].is_some()).collect_vec();
            if !(2..=limits::EXACT_GRAM).contains(&windows.len()) {
                return Err(Error::refused(format!(
                    "Kernel PCA takes from 2 to {} {}s that have a network, and this range has {}.",
                    grouped(limits::EXACT_GRAM),
                    self.info().step,
                    grouped(windows.len()),
                )));
            }
            let scaler = FeatureScaler::new(
                Some(EntropyModel::new(&settings.entropy)?),
                if self.stocks().is_some() { Scale::None } else { Scale::Asinh },
            );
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
        day: Option<usize>,
        by_regime: bool,
    ) -> Result<TrajectoryView> {
        let (path, source) =
            (self.path(executor, settings, range).await?, self.source(executor, settings).await?);
        let dates = source.times();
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
        let word = self.info().step;
        scatter.colouring = Colouring::Order {
            title: if self.seed().is_some() {
                "simulated date"
            } else if word == "day" {
                "date"
            } else {
                "time"
            }
            .into(),
            ends: [windows[0], windows[windows.len() - 1]].map(|window| dates[window].in_words()),
            count: windows.len(),
        };
        if by_regime {
            let regimes = self.regimes(executor, settings).await?;
            scatter.colouring = Colouring::Groups {
                title: "regime".into(),
                names: (1..=regimes.starts.len()).map(|regime| format!("regime {regime}")).collect(),
                members: windows.iter().map(|&window| Some(regimes.of(window) as u32)).collect(),
            };
        }
        let callout =
            |window: usize| Some((windows.binary_search(&window).ok()? as u32, dates[window].in_words()));
        scatter.callouts =
            day.into_iter().flat_map(|day| [day, day.wrapping_sub(1)]).filter_map(callout).collect();
        let step = path.longest_step().map_or(
            "They are all alike, so they share one point.".into(),
            |(window, _)| {
                let arrival = dates[window].in_words();
                match self.info().node {
                    "stock" => format!("A crash makes long steps as it enters and leaves the window. The longest arrives on {arrival}."),
                    _ => format!("The longest move arrives at {arrival}."),
                }
            },
        );
        let shapes = counted(settings.shapes.for_graphs().len(), "shape");
        let caption =
            format!("{}, joined in order and compared by {shapes}. {step}", counted(windows.len(), word));
        Ok(TrajectoryView {
            figure: scatter.data(),
            times: windows.iter().map(|&window| dates[window].to_string()).collect(),
            caption,
        })
    }
}
