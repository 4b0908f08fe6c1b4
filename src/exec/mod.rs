//! Long work in slices, so that it can report progress, be cancelled and run on threads or web workers.
//!
//! Stages are `async` only so that a browser can interrupt them between slices. Natively they never wait.

mod any_job;
mod cached;
mod host;
mod job;
mod schedule;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod workers;

use std::{ops::Range, rc::Rc};

use any_job::{AnyJob, AnyOutput, SlicedJob};
pub use cached::Cached;
pub use host::Host;
pub use job::{EncodedJob, Job, JobType, SliceRunner};
use schedule::Schedule;

use crate::Result;

/// Runs the work of one request on its [`Host`]. The default reports nothing and is never cancelled.
#[derive(Clone)]
pub struct Executor(Rc<dyn Host>);

impl Default for Executor {
    fn default() -> Self {
        Self::new(host::SilentHost)
    }
}

/// Runs a stage to its end on the calling thread, for the library's synchronous API.
pub fn run_blocking<T>(stage: impl AsyncFnOnce(&Executor) -> T) -> T {
    pollster::block_on(stage(&Executor::default()))
}

impl Executor {
    pub fn new(host: impl Host + 'static) -> Self {
        Self(Rc::new(host))
    }

    /// Reports progress and lets other requests run. It is cheap: call it at least every 50 ms in a long loop.
    pub async fn step(&self, stage: &str, share: f64) -> Result<()> {
        self.0.progress(stage, share, 0.0);
        self.0.yield_now(false).await
    }

    /// Calls `make` for each item in turn, on this thread. `sizes` gives each item's rough number of operations,
    /// which decides how often to call [`Executor::step`].
    pub async fn each<T>(
        &self,
        stage: &str,
        sizes: impl ExactSizeIterator<Item = usize>,
        mut make: impl FnMut(usize) -> Result<T>,
    ) -> Result<Vec<T>> {
        const OPERATIONS_PER_STEP: usize = 100_000;
        let count = sizes.len();
        let mut since_step = 0;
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

    /// Reports the start of a stage. Without this call, a stage is timed from the start of the request.
    pub fn began(&self, stage: &str) {
        self.0.began(stage);
    }

    /// Reports the end of a stage. The page records a User Timing measure under this name.
    pub fn finished(&self, stage: &str) {
        self.0.finished(stage);
    }

    /// Runs `job` over some items in parallel, where `seconds` is a rough time for each item.
    ///
    /// The items are grouped into short slices. `slice` gives the job's input for a range of items, and `merge`
    /// receives the outputs in the items' order.
    pub async fn run_job<J: Job>(
        &self,
        stage: &str,
        job: &J,
        seconds: &[f64],
        slice: impl Fn(Range<usize>) -> J::Slice,
        mut merge: impl FnMut(Range<usize>, J::Output),
    ) -> Result<()> {
        let mut merge =
            |items, output: AnyOutput| merge(items, *output.downcast().expect("the job made this output"));
        self.run_any_job(stage, &SlicedJob { job, slice: &slice }, seconds, &mut merge).await
    }

    async fn run_any_job(
        &self,
        stage: &str,
        job: &dyn AnyJob,
        seconds: &[f64],
        merge: &mut dyn FnMut(Range<usize>, AnyOutput),
    ) -> Result<()> {
        let host = &*self.0;
        host.yield_now(false).await?;
        #[cfg(not(target_arch = "wasm32"))]
        if host.workers() == 0 {
            return threads::run(host, job, Schedule::new(host, stage, seconds, threads::count(), merge))
                .await;
        }
        workers::run(host, job, Schedule::new(host, stage, seconds, host.workers(), merge)).await
    }
}
