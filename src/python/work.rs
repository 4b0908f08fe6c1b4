//! Long work without the GIL, which Ctrl+C can stop.

use std::{
    panic::resume_unwind,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use futures_util::future::LocalBoxFuture;
use pyo3::prelude::*;

use crate::{
    Error, Result,
    exec::{Executor, Host},
};

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);
/// The worker's stack: the usual size of a main thread's on Linux and macOS.
const STACK_BYTES: usize = 8 << 20;

struct Cancellable(Arc<AtomicBool>);

impl Host for Cancellable {
    fn yield_now(&self, _now: bool) -> LocalBoxFuture<'_, Result<()>> {
        Box::pin(async { if self.0.load(Relaxed) { Err(Error::Cancelled) } else { Ok(()) } })
    }
}

/// Runs `work` on another thread, so that this one can return as soon as a signal's handler raises.
/// The work then ends at its next slice.
pub fn interruptibly<T: Send + 'static>(
    py: Python,
    work: impl AsyncFnOnce(&Executor) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let (host, (sender, outcome)) = (Cancellable(Arc::clone(&is_cancelled)), mpsc::channel());
    let run = move || drop(sender.send(pollster::block_on(work(&Executor::new(host)))));
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(run)?;
    py.detach(move || {
        loop {
            match outcome.recv_timeout(BETWEEN_SIGNAL_CHECKS) {
                Ok(result) => return Ok(result?),
                Err(RecvTimeoutError::Timeout) => {
                    Python::attach(|py| py.check_signals())
                        .inspect_err(|_| is_cancelled.store(true, Relaxed))?;
                }
                Err(RecvTimeoutError::Disconnected) => {
                    resume_unwind(worker.join().expect_err("it sent nothing"))
                }
            }
        }
    })
}
