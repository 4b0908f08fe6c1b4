//! Runs slices on web workers, which share no memory: each is sent a copy of the job.

use std::{
    cell::RefCell,
    sync::atomic::{AtomicU32, Ordering},
};

use futures_util::future::{try_join, try_join_all};

use super::{any_job::AnyJob, host::Host, job::EncodedJob, schedule::Schedule};
use crate::{Result, base::limits};

/// The worker that owns the data cannot be interrupted, so it never takes a slice longer than this.
const MAX_OWNER_SECONDS: f64 = 0.1;
/// A shorter job would be finished before another worker could start on it.
const WORTH_SHARING_SECONDS: f64 = 0.03;
const SECONDS_TO_COPY_A_BYTE: f64 = 1e-9;
/// A worker is sent its next slice in advance, so that it never waits for the owner.
const SLICES_IN_FLIGHT: usize = 2;

static NEXT_JOB_ID: AtomicU32 = AtomicU32::new(0);

pub(super) async fn run(host: &dyn Host, job: &dyn AnyJob, schedule: Schedule<'_>) -> Result<()> {
    let owner_works =
        host.workers() == 0 || schedule.slices.iter().all(|(_, seconds)| *seconds <= MAX_OWNER_SECONDS);
    let (bytes, working_bytes, traffic) = job.sizes();
    let copied = 3.0 * bytes as f64 + traffic as f64;
    let worth_sharing = schedule.seconds > WORTH_SHARING_SECONDS + SECONDS_TO_COPY_A_BYTE * copied;
    // A worker briefly holds the job twice: as it arrives, and decoded. So does the owner.
    let copies = bytes.saturating_mul(2);
    let affordable =
        limits::WORKER_BYTES.saturating_sub(copies) / copies.saturating_add(working_bytes).max(1);
    let wanted = host.workers().min(schedule.slices.len());
    let helpers = match (owner_works, worth_sharing) {
        (true, false) => 0,
        (true, true) => wanted.saturating_sub(1).min(affordable),
        (false, _) => wanted.min(affordable).max(1),
    };
    let encoded = (helpers > 0).then(|| EncodedJob {
        id: NEXT_JOB_ID.fetch_add(1, Ordering::Relaxed),
        name: job.name(),
        bytes: job.encode(),
    });

    let schedule = RefCell::new(schedule);
    let next = || schedule.borrow_mut().next_slice();
    let remote = async |worker: usize, encoded: &EncodedJob| {
        while let Some((number, items)) = next() {
            let result = job.decode_output(&host.send(worker, encoded, job.encode_slice(items)).await?);
            schedule.borrow_mut().complete(number, result)?;
        }
        Ok(())
    };
    let local = async {
        while owner_works && let Some((number, items)) = next() {
            let result = job.task(items)();
            schedule.borrow_mut().complete(number, result)?;
            host.yield_now(helpers > 0).await?;
        }
        Ok(())
    };
    // Long slices go one at a time, or the last two could queue on one worker while another idles.
    let lanes = helpers * if owner_works { SLICES_IN_FLIGHT } else { 1 };
    let remotes = encoded.iter().flat_map(|encoded| (0..lanes).map(|lane| remote(lane % helpers, encoded)));
    try_join(try_join_all(remotes), local).await.map(drop)
}
