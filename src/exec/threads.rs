//! Runs slices on rayon's threads, which share the job.

use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{LazyLock, mpsc},
};

use futures_util::FutureExt;

use super::{any_job::AnyJob, host::Host, schedule::Schedule};
use crate::Result;

pub(super) fn count() -> usize {
    static POOL_OWNER: LazyLock<u32> = LazyLock::new(std::process::id);
    // On one of rayon's own threads, waiting for the others could leave none to do the work. A forked process
    // inherits the pool without its threads.
    let is_alone = rayon::current_thread_index().is_some() || *POOL_OWNER != std::process::id();
    if is_alone { 1 } else { rayon::current_num_threads() }
}

pub(super) async fn run(host: &dyn Host, job: &dyn AnyJob, mut schedule: Schedule<'_>) -> Result<()> {
    if count() == 1 || schedule.slices.len() == 1 {
        while let Some((number, items)) = schedule.next_slice() {
            schedule.complete(number, job.task(items)())?;
            host.yield_now(false).await?;
        }
        return Ok(());
    }
    let (sender, results) = mpsc::channel();
    rayon::in_place_scope(|scope| {
        let mut running = 0;
        loop {
            // Only a few slices exist at a time, which bounds their memory.
            while running < 2 * count()
                && let Some((number, items)) = schedule.next_slice()
            {
                let sender = sender.clone();
                let task = job.task(items);
                scope.spawn(move |_| drop(sender.send((number, catch_unwind(AssertUnwindSafe(task))))));
                running += 1;
            }
            if running == 0 {
                return Ok(());
            }
            let (number, result) = results.recv().expect("a sender is held above");
            running -= 1;
            schedule.complete(number, result.unwrap_or_else(|panic| resume_unwind(panic)))?;
            // A scope cannot be suspended, so this only checks for cancellation.
            host.yield_now(false).now_or_never().transpose()?;
        }
    })
}
