use futures_util::future::LocalBoxFuture;

use super::job::EncodedJob;
use crate::{Error, Result};

/// Where a request runs: a terminal, a page's worker, or a plain library call.
pub trait Host {
    /// Reports the share of a stage that is done, and an estimate of the whole stage's time.
    fn progress(&self, _stage: &str, _share: f64, _seconds: f64) {}

    /// Reports the start of a stage that had to wait for an earlier one.
    fn began(&self, _stage: &str) {}

    /// Reports the end of a stage.
    fn finished(&self, _stage: &str) {}

    /// Lets other requests run, if `now` or if this one has run long enough. Fails if this one was cancelled.
    fn yield_now(&self, _now: bool) -> LocalBoxFuture<'_, Result<()>> {
        Box::pin(async { Ok(()) })
    }

    /// How many web workers may compute at once. With none, a native build uses threads, and
    /// WebAssembly computes on the calling thread.
    fn workers(&self) -> usize {
        0
    }

    /// Has a web worker run one encoded slice of a job, and returns the encoded result.
    fn send<'a>(
        &'a self,
        _worker: usize,
        _job: &'a EncodedJob,
        _slice: Vec<u8>,
    ) -> LocalBoxFuture<'a, Result<Vec<u8>>> {
        Box::pin(async { Err(Error::refused("there is no worker to send to")) })
    }
}

/// The host of a library call, which reports nothing and is never cancelled.
pub(super) struct SilentHost;

impl Host for SilentHost {}
