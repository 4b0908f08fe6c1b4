use std::{collections::BTreeMap, ops::Range};

use super::{any_job::AnyOutput, host::Host};
use crate::Result;

/// Short enough for Cancel to feel immediate, long enough to outweigh a message between workers.
const SLICE_SECONDS: f64 = 0.015;
/// A short job is still cut into this many slices for each worker, so that the workers finish together.
const SLICES_PER_WORKER: f64 = 8.0;
const MIN_SLICE_SECONDS: f64 = 0.001;

/// The slices of a job: which have been started, and the results that must wait for earlier ones to be merged.
pub(super) struct Schedule<'a> {
    host: &'a dyn Host,
    stage: &'a str,
    /// Each slice's items and estimated seconds.
    pub slices: Vec<(Range<usize>, f64)>,
    /// The estimate for all of them on one thread.
    pub seconds: f64,
    parallelism: usize,
    started: usize,
    merged: usize,
    seconds_done: f64,
    waiting: BTreeMap<usize, Result<AnyOutput>>,
    merge: &'a mut dyn FnMut(Range<usize>, AnyOutput),
}

impl<'a> Schedule<'a> {
    pub fn new(
        host: &'a dyn Host,
        stage: &'a str,
        item_seconds: &[f64],
        parallelism: usize,
        merge: &'a mut dyn FnMut(Range<usize>, AnyOutput),
    ) -> Self {
        let seconds: f64 = item_seconds.iter().sum();
        let even_share =
            if parallelism > 1 { seconds / (SLICES_PER_WORKER * parallelism as f64) } else { SLICE_SECONDS };
        let longest = even_share.clamp(MIN_SLICE_SECONDS, SLICE_SECONDS);
        let mut slices: Vec<(Range<usize>, f64)> = Vec::new();
        for (item, &cost) in item_seconds.iter().enumerate() {
            match slices.last_mut() {
                Some((items, seconds)) if *seconds + cost <= longest => {
                    items.end += 1;
                    *seconds += cost;
                }
                _ => slices.push((item..item + 1, cost)),
            }
        }
        let parallelism = parallelism.min(slices.len()).max(1);
        host.progress(stage, 0.0, seconds / parallelism as f64);
        Self {
            host,
            stage,
            slices,
            seconds,
            parallelism,
            started: 0,
            merged: 0,
            seconds_done: 0.0,
            waiting: BTreeMap::new(),
            merge,
        }
    }

    /// The next slice's number and items.
    pub fn next_slice(&mut self) -> Option<(usize, Range<usize>)> {
        let items = self.slices.get(self.started)?.0.clone();
        self.started += 1;
        Some((self.started - 1, items))
    }

    /// Accepts a slice's result. Errors are returned in order too, so the same input always gives the same message.
    pub fn complete(&mut self, slice: usize, result: Result<AnyOutput>) -> Result<()> {
        self.seconds_done += self.slices[slice].1;
        self.waiting.insert(slice, result);
        while let Some(result) = self.waiting.remove(&self.merged) {
            (self.merge)(self.slices[self.merged].0.clone(), result?);
            self.merged += 1;
        }
        let share = if self.seconds > 0.0 { self.seconds_done / self.seconds } else { 1.0 };
        self.host.progress(self.stage, share.min(1.0), self.seconds / self.parallelism as f64);
        Ok(())
    }
}
