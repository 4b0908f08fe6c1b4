//! Spreads slices over web workers, which share no memory: each is sent a copy of the job.

use std::{
    cell::RefCell,
    ops::Range,
    sync::atomic::{AtomicU32, Ordering},
};

use futures_util::future::{try_join, try_join_all};

use super::{
    host::Host,
    job::{EncodedJob, Job},
    schedule::Schedule,
};
use crate::{
    Result,
    base::{
        limits,
        packed::{decode, encode},
    },
};

/// The worker that owns the data cannot be interrupted, so it never takes a slice longer than this.
const OWNER_SECONDS: f64 = 0.1;
/// Work shorter than this is done before another worker could help.
const WORTH_SHARING_SECONDS: f64 = 0.03;
const SECONDS_TO_COPY_A_BYTE: f64 = 1e-9;
/// A worker holds its next slice too, so that it never waits for the owner.
const SLICES_IN_FLIGHT: usize = 2;

static NEXT_JOB_ID: AtomicU32 = AtomicU32::new(0);

pub(super) async fn run<J: Job>(
    host: &dyn Host,
    job: &J,
    schedule: Schedule<'_, J::Output>,
    slice: &dyn Fn(Range<usize>) -> J::Slice,
) -> Result<()> {
    let owner_works = schedule.slices.iter().all(|(_, seconds)| *seconds <= OWNER_SECONDS);
    let copied = 3.0 * job.bytes() as f64 + job.traffic() as f64;
    let worth_sharing = schedule.seconds > WORTH_SHARING_SECONDS + SECONDS_TO_COPY_A_BYTE * copied;
    // A worker briefly holds the job twice: as it arrives, and decoded.
    let affordable = (limits::WORKER_BYTES / job.bytes().max(1) / 2).saturating_sub(1);
    let wanted = host.workers().min(schedule.slices.len());
    let helpers = match (owner_works, worth_sharing) {
        (true, false) => 0,
        (true, true) => wanted.saturating_sub(1).min(affordable),
        (false, _) => wanted.min(affordable).max(1),
    };
    let encoded = (helpers > 0).then(|| EncodedJob {
        id: NEXT_JOB_ID.fetch_add(1, Ordering::Relaxed),
        name: J::NAME,
        bytes: encode(job),
    });

    let schedule = RefCell::new(schedule);
    let next = || schedule.borrow_mut().next_slice();
    let remote = async |worker: usize, encoded: &EncodedJob| {
        while let Some((number, items)) = next() {
            let result = decode(&host.send(worker, encoded, encode(&slice(items))).await?)?;
            schedule.borrow_mut().complete(number, result)?;
        }
        Ok(())
    };
    let local = async {
        while owner_works && let Some((number, items)) = next() {
            let result = job.run(slice(items));
            schedule.borrow_mut().complete(number, result)?;
            host.give_way(helpers > 0).await?;
        }
        Ok(())
    };
    // Long slices go one at a time, or the last two could queue on one worker while another idles.
    let lanes = helpers * if owner_works { SLICES_IN_FLIGHT } else { 1 };
    let remotes = encoded.iter().flat_map(|encoded| (0..lanes).map(|lane| remote(lane % helpers, encoded)));
    try_join(try_join_all(remotes), local).await.map(drop)
}
