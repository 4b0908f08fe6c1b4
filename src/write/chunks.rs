//! A file as pieces that are made on demand, so that writing it can be stopped and it need not be held whole.

use std::io;

use crate::{Error, Result, base::limits, exec::Executor};

/// About how much is made at a time.
const CHUNK_BYTES: usize = 1 << 16;

/// Appends the next row to a buffer, and says whether there was one.
type NextRow<'a> = Box<dyn FnMut(&mut Vec<u8>) -> bool + 'a>;

/// A file that is made row by row.
pub struct Chunks<'a> {
    next_row: NextRow<'a>,
    /// How many rows there are, where that is known.
    rows: Option<usize>,
    written: usize,
    buffer: Vec<u8>,
}

impl<'a> Chunks<'a> {
    pub(super) fn new<R>(
        header: Vec<u8>,
        mut rows: impl Iterator<Item = R> + 'a,
        mut write: impl FnMut(R, &mut Vec<u8>) + 'a,
    ) -> Self {
        Self {
            rows: rows.size_hint().1,
            next_row: Box::new(move |buffer| rows.next().map(|row| write(row, buffer)).is_some()),
            written: 0,
            buffer: header,
        }
    }

    /// The next piece, unless the file has ended.
    fn next_chunk(&mut self) -> Option<Vec<u8>> {
        while self.buffer.len() < CHUNK_BYTES && (self.next_row)(&mut self.buffer) {
            self.written += 1;
        }
        Some(std::mem::take(&mut self.buffer)).filter(|chunk| !chunk.is_empty())
    }

    pub fn write(mut self, mut to: impl io::Write) -> io::Result<()> {
        while let Some(chunk) = self.next_chunk() {
            to.write_all(&chunk)?;
        }
        to.flush()
    }

    /// The whole file, with progress. It refuses to grow past what a page can hold.
    pub async fn download(mut self, executor: &Executor) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        while let Some(chunk) = self.next_chunk() {
            if file.len() + chunk.len() > limits::FILE_BYTES || file.try_reserve(chunk.len()).is_err() {
                return Err(Error::TooLarge(
                    "this table is too large to save from the page: use the command line".into(),
                ));
            }
            file.extend(chunk);
            let share = self.rows.map_or(0.0, |rows| self.written as f64 / rows.max(1) as f64);
            executor.step("Writing the file", share).await?;
        }
        Ok(file)
    }
}
