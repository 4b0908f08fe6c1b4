//! The snapshots that are shown until others are chosen.

use std::ops::Range;

use super::TimelineSession;
use crate::{Result, app::Settings, exec::Executor, timeline::highest};

/// A timeline of graphs with no more snapshots than this is shown whole in the kernel PCA.
const SHOWN_WHOLE: usize = 400;

impl TimelineSession {
    /// How many snapshots round a chosen one its kernel PCA covers.
    pub const DEFAULT_DAYS: usize = 90;

    /// For correlations, the window of the largest shock. Otherwise the first with the most edges, or else the last.
    pub async fn default_day(&self, executor: &Executor, settings: &Settings) -> Result<usize> {
        let curves = self.so_far(executor, settings, &[]).await?;
        let candidates = self.stocks().map(|_| &curves.shocks).into_iter().chain([&curves.edges]);
        Ok(candidates
            .into_iter()
            .find_map(|curve| highest(curve, 1, 1).pop())
            .unwrap_or(curves.times.len() - 1))
    }

    /// A range of windows centred on one, shifted where it would pass an end of the history.
    pub async fn days_around(
        &self,
        executor: &Executor,
        settings: &Settings,
        window: usize,
        days: Option<usize>,
    ) -> Result<Range<usize>> {
        let count = self.source(executor, settings).await?.times().len();
        let default =
            if self.stocks().is_none() && count <= SHOWN_WHOLE { count } else { Self::DEFAULT_DAYS };
        let days = days.unwrap_or(default).clamp(1, count);
        let first = window.saturating_sub((days - 1) / 2).min(count - days);
        Ok(first..first + days)
    }
}
