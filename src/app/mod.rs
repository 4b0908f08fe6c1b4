//! What the page and the command line share above the estimators: a session's caches, then one folder a view.

#[cfg(any(feature = "web-reader", all(test, feature = "formats")))]
pub mod files;
pub mod ignored;
mod layouts;
#[cfg(any(feature = "bindings", test))]
pub mod sample;
mod session;
mod settings;
pub mod tables;

pub mod classify;
#[cfg(feature = "web")]
pub mod dataset;
pub mod edit;
pub mod explore;
pub mod kernel_controls;
pub mod learn;
pub mod market;
pub mod why;

pub use session::Session;
pub use settings::Settings;

use crate::{exec::JobType, graphlet, kernel, model, motif, timeline};

/// The job of this name, for a worker that has been sent one.
pub fn job_named(name: &str) -> Option<&'static JobType> {
    let jobs = [
        graphlet::JOBS,
        motif::JOBS,
        kernel::JOBS,
        model::JOBS,
        model::nystrom::JOBS,
        timeline::JOBS,
        layouts::JOBS,
        market::JOBS,
    ];
    jobs.into_iter().flatten().find(|job| job.name == name)
}
