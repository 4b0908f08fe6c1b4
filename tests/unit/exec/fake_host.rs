use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    task::Poll,
};

use futures_util::future::{LocalBoxFuture, poll_fn};
use itertools::Itertools;
use lsek::{
    Error, Result,
    app::job_named,
    exec::{EncodedJob, Executor, Host, JobType},
};

use super::Squares;

/// A host whose workers decode and run slices as web workers do, and answer out of order.
#[derive(Clone)]
pub struct FakeHost(pub Rc<Log>);

#[derive(Default)]
pub struct Log {
    workers: usize,
    cancel_after: Cell<Option<usize>>,
    /// How often the request has asked whether it was cancelled.
    pub checks: Cell<usize>,
    pub progress: RefCell<Vec<f64>>,
    /// The estimated seconds of the latest stage.
    pub last_estimate: Cell<f64>,
    /// The worker and the job of each slice that was sent.
    pub sent_to: RefCell<Vec<usize>>,
    pub jobs: RefCell<Vec<&'static str>>,
}

impl FakeHost {
    /// With no workers, the work runs on threads.
    pub fn new(workers: usize) -> Self {
        Self(Rc::new(Log { workers, ..Log::default() }))
    }

    pub fn cancelling_after(self, checks: usize) -> Self {
        self.0.cancel_after.set(Some(checks));
        self
    }

    pub fn executor(&self) -> Executor {
        Executor::new(self.clone())
    }

    pub fn workers_used(&self) -> usize {
        self.0.sent_to.borrow().iter().unique().count()
    }

    /// Lets other futures run so many times, then fails if the request is cancelled.
    async fn wait(&self, mut turns: usize) -> Result<()> {
        let pending = poll_fn(|context| match turns.checked_sub(1) {
            None => Poll::Ready(()),
            Some(left) => {
                turns = left;
                context.waker().wake_by_ref();
                Poll::Pending
            }
        });
        pending.await;
        self.0.checks.update(|checks| checks + 1);
        let is_cancelled = self.0.cancel_after.get().is_some_and(|checks| self.0.checks.get() > checks);
        if is_cancelled { Err(Error::Cancelled) } else { Ok(()) }
    }
}

impl Host for FakeHost {
    fn progress(&self, _stage: &str, share: f64, seconds: f64) {
        self.0.progress.borrow_mut().push(share);
        self.0.last_estimate.set(seconds);
    }

    fn yield_now(&self, now: bool) -> LocalBoxFuture<'_, Result<()>> {
        Box::pin(self.wait(now.into()))
    }

    fn workers(&self) -> usize {
        self.0.workers
    }

    fn send<'a>(
        &'a self,
        worker: usize,
        job: &'a EncodedJob,
        slice: Vec<u8>,
    ) -> LocalBoxFuture<'a, Result<Vec<u8>>> {
        const SQUARES: &JobType = &JobType::of::<Squares>();
        self.0.sent_to.borrow_mut().push(worker);
        self.0.jobs.borrow_mut().push(job.name);
        let turns = 1 + self.0.sent_to.borrow().len() * 7 % 5;
        Box::pin(async move {
            self.wait(turns).await?;
            let job_type = if job.name == SQUARES.name { SQUARES } else { job_named(job.name).unwrap() };
            Ok((job_type.unpack)(&job.bytes)?(&slice))
        })
    }
}
