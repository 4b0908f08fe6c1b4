//! Spreads slices over rayon's threads, which share the job.

use std::{
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::mpsc,
};

use super::{Host, Job, Schedule};
use crate::Result;

pub(super) fn width(_: &dyn Host) -> usize {
    // On one of rayon's own threads, waiting for the others could leave none to do the work.
    if rayon::current_thread_index().is_some() { 1 } else { rayon::current_num_threads() }
}

pub(super) async fn run<J: Job>(
    host: &dyn Host,
    job: &J,
    mut schedule: Schedule<'_, J::Output, impl FnMut(Range<usize>, J::Output)>,
    slice: impl Fn(Range<usize>) -> J::Slice,
) -> Result<()> {
    if width(host) == 1 || schedule.slices.len() == 1 {
        while let Some((number, items)) = schedule.hand_out() {
            schedule.hand_in(number, job.run(slice(items)))?;
        }
        return Ok(());
    }
    let (sender, results) = mpsc::channel();
    rayon::in_place_scope(|scope| {
        let mut running = 0;
        loop {
            // Only a few slices exist at a time, which bounds their memory.
            while running < 2 * width(host)
                && let Some((number, items)) = schedule.hand_out()
            {
                let (sender, slice) = (sender.clone(), slice(items));
                scope.spawn(move |_| {
                    drop(sender.send((number, catch_unwind(AssertUnwindSafe(|| job.run(slice))))))
                });
                running += 1;
            }
            if running == 0 {
                return Ok(());
            }
            let (number, result) = results.recv().expect("a sender is held above");
            running -= 1;
            schedule.hand_in(number, result.unwrap_or_else(|panic| resume_unwind(panic)))?;
        }
    })
}
