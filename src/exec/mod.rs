//! Long work in slices, so that it can report progress, be abandoned and be spread over threads or workers.
//!
//! Stages are `async` only so that they can give way between slices; outside a browser they never wait.

mod job;
mod schedule;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
#[cfg(target_arch = "wasm32")]
mod workers;

use std::{ops::Range, rc::Rc};

use futures_util::future::LocalBoxFuture;
pub use job::{EncodedJob, Job, JobType, Server};
use schedule::Schedule;
#[cfg(not(target_arch = "wasm32"))]
use threads as pool;
#[cfg(target_arch = "wasm32")]
use workers as pool;

use crate::{Error, Result};

/// What the surroundings of a request provide: a terminal, a page, or nothing at all.
pub trait Host {
    /// Hears that a stage has done a share of its work, of an estimated `seconds` in all.
    fn progress(&self, _stage: &str, _share: f64, _seconds: f64) {}

    /// Hears that a stage has its input, where that is later than the request.
    fn began(&self, _stage: &str) {}

    /// Hears that a stage has its result.
    fn finished(&self, _stage: &str) {}

    /// Lets other requests run if their turn has come, or at once if `now`. Fails if this one was abandoned.
    fn give_way(&self, _now: bool) -> LocalBoxFuture<'_, Result<()>> {
        Box::pin(async { Ok(()) })
    }

    /// How many web workers may compute at once.
    fn workers(&self) -> usize {
        1
    }

    /// Has a web worker run one encoded slice of a job, and gives the encoded result.
    fn send<'a>(
        &'a self,
        _worker: usize,
        _job: &'a EncodedJob,
        _slice: Vec<u8>,
    ) -> LocalBoxFuture<'a, Result<Vec<u8>>> {
        Box::pin(async { Err(Error::refused("there is no worker to send to")) })
    }
}

struct Unattended;

impl Host for Unattended {}

/// One request's handle on its [`Host`]. The default reports nothing and is never abandoned.
#[derive(Clone)]
pub struct Executor(Rc<dyn Host>);

impl Default for Executor {
    fn default() -> Self {
        Self::new(Unattended)
    }
}

impl Executor {
    /// A request attended by `host`.
    pub fn new(host: impl Host + 'static) -> Self {
        Self(Rc::new(host))
    }

    /// Reports progress and gives way. Call it at least every 50 ms of work that is not spread; it is cheap.
    pub async fn step(&self, stage: &str, share: f64) -> Result<()> {
        self.0.progress(stage, share, 0.0);
        self.0.give_way(false).await
    }

    /// Makes a result for each item in turn, on this thread. `sizes` gives the small operations that each
    /// takes, from which it knows when to give way.
    pub async fn each<T>(
        &self,
        stage: &str,
        sizes: impl ExactSizeIterator<Item = usize>,
        mut make: impl FnMut(usize) -> Result<T>,
    ) -> Result<Vec<T>> {
        const OPERATIONS_PER_STEP: usize = 100_000;
        let (count, mut since_step) = (sizes.len(), 0);
        let mut results = Vec::with_capacity(count);
        for (item, size) in sizes.enumerate() {
            results.push(make(item)?);
            since_step += size + 1;
            if since_step > OPERATIONS_PER_STEP {
                since_step = 0;
                self.step(stage, item as f64 / count as f64).await?;
            }
        }
        Ok(results)
    }

    /// Reports that a stage has its input. Without this, a stage is timed from the start of the request.
    pub fn began(&self, stage: &str) {
        self.0.began(stage);
    }

    /// Reports that a stage has its result. The page records a User Timing measure under this name.
    pub fn finished(&self, stage: &str) {
        self.0.finished(stage);
    }

    /// Runs `job` over some items, where `seconds` is a rough time for each.
    ///
    /// The items are grouped into short slices. `slice` gives what the job needs for a range of items, and
    /// `merge` receives the outputs in the items' order.
    pub async fn spread<J: Job>(
        &self,
        stage: &str,
        job: &J,
        seconds: &[f64],
        slice: impl Fn(Range<usize>) -> J::Slice,
        merge: impl FnMut(Range<usize>, J::Output),
    ) -> Result<()> {
        let host = &*self.0;
        host.give_way(false).await?;
        pool::run(host, job, Schedule::new(host, stage, seconds, pool::width(host), merge), slice).await
    }
}
