//! Network motifs: how often each shape occurs in a graph, and in random copies that keep only its degrees.

mod estimator;
mod job;
pub(crate) mod rewire;
mod score;

pub use estimator::Motifs;
pub use job::JOBS;
pub use score::MotifScore;
