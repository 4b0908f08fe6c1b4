use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Result,
    base::packed::{decode, encode},
};

/// Work that can be cut into independent slices. The job holds the data that all its slices share.
///
/// A web worker knows a job by its name, so each must be listed in its module's `JOBS`.
pub trait Job: Serialize + DeserializeOwned + Sync + 'static {
    /// A name that no other job has.
    const NAME: &'static str;
    /// The input of one slice.
    type Slice: Serialize + DeserializeOwned + Send;
    type Output: Serialize + DeserializeOwned + Send + 'static;

    fn run(&self, slice: Self::Slice) -> Result<Self::Output>;

    /// Roughly the memory that a copy of the job takes, which limits how many workers get one.
    fn bytes(&self) -> usize {
        0
    }

    /// Roughly the further memory that running a slice takes.
    fn working_bytes(&self) -> usize {
        0
    }

    /// Roughly the bytes of all its slices and their outputs, where sending them could outweigh the work.
    fn traffic(&self) -> usize {
        0
    }
}

/// A job as bytes, which each web worker receives only once.
pub struct EncodedJob {
    /// A number by which a worker recognises a job that it already has.
    pub id: u32,
    /// The job's [`Job::NAME`].
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

/// A decoded job in a worker. It takes an encoded slice and gives its encoded result.
pub type SliceRunner = Box<dyn Fn(&[u8]) -> Vec<u8>>;

/// How a worker decodes one kind of [`Job`].
pub struct JobType {
    /// The job's [`Job::NAME`].
    pub name: &'static str,
    /// Decodes the bytes of an [`EncodedJob`].
    pub unpack: fn(&[u8]) -> Result<SliceRunner>,
}

impl JobType {
    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::NAME,
            unpack: |bytes| {
                let job: J = decode(bytes)?;
                Ok(Box::new(move |slice| encode(&decode(slice).and_then(|slice| job.run(slice)))))
            },
        }
    }
}
