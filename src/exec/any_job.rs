//! A job with its types erased, so that the schedulers are compiled once and not for every job.

use std::{any::Any, ops::Range};

use super::job::Job;
use crate::{
    Result,
    base::packed::{decode, encode},
};

/// A [`Job::Output`].
pub type AnyOutput = Box<dyn Any + Send>;

/// One slice, ready to run on any thread.
pub type Task<'a> = Box<dyn FnOnce() -> Result<AnyOutput> + Send + 'a>;

/// A [`Job`], with the function that makes the input of each slice.
pub trait AnyJob {
    fn task(&self, items: Range<usize>) -> Task<'_>;
    fn name(&self) -> &'static str;
    /// [`Job::bytes`], [`Job::working_bytes`] and [`Job::traffic`].
    fn sizes(&self) -> (usize, usize, usize);
    fn encode(&self) -> Vec<u8>;
    fn encode_slice(&self, items: Range<usize>) -> Vec<u8>;
    /// Decodes a worker's answer, which is an encoded `Result` of the output.
    fn decode_output(&self, bytes: &[u8]) -> Result<AnyOutput>;
}

pub struct SlicedJob<'a, J: Job> {
    pub job: &'a J,
    pub slice: &'a dyn Fn(Range<usize>) -> J::Slice,
}

impl<J: Job> AnyJob for SlicedJob<'_, J> {
    fn task(&self, items: Range<usize>) -> Task<'_> {
        let job = self.job;
        let input = (self.slice)(items);
        Box::new(move || Ok(Box::new(job.run(input)?)))
    }

    fn name(&self) -> &'static str {
        J::NAME
    }

    fn sizes(&self) -> (usize, usize, usize) {
        (self.job.bytes(), self.job.working_bytes(), self.job.traffic())
    }

    fn encode(&self) -> Vec<u8> {
        encode(self.job)
    }

    fn encode_slice(&self, items: Range<usize>) -> Vec<u8> {
        encode(&(self.slice)(items))
    }

    fn decode_output(&self, bytes: &[u8]) -> Result<AnyOutput> {
        Ok(Box::new(decode::<Result<J::Output>>(bytes)??))
    }
}
