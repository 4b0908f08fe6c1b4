//! The days that are shown until others are chosen.

use std::ops::Range;

use super::MarketSession;
use crate::{Result, app::Settings, exec::Executor, timeline::highest};

impl MarketSession {
    /// How many days round a chosen one its kernel PCA covers.
    pub const DEFAULT_DAYS: usize = 90;

    /// The window of the largest shock; or else the first with the most edges; or else the last.
    pub async fn default_day(&self, executor: &Executor, settings: &Settings) -> Result<usize> {
        let curves = self.so_far(executor, settings, &[]).await?;
        let top = [&curves.shocks, &curves.edges].into_iter().find_map(|curve| highest(curve, 1, 1).pop());
        Ok(top.unwrap_or(curves.dates.len() - 1))
    }

    /// A range of `days` windows centred on one, shifted where it would pass an end of the history.
    pub fn days_around(&self, settings: &Settings, window: usize, days: usize) -> Result<Range<usize>> {
        let count = self.dates(settings)?.len();
        let days = days.clamp(1, count);
        let first = window.saturating_sub((days - 1) / 2).min(count - days);
        Ok(first..first + days)
    }
}
