use std::io;

use crate::{Error, Result, base::limits};

/// A file in memory, which refuses to grow past what a page can hold.
pub struct Download(Vec<u8>);

impl Download {
    /// The bytes that `write` gives.
    pub fn of(write: impl FnOnce(&mut Self) -> io::Result<()>) -> Result<Vec<u8>> {
        let mut download = Self(Vec::new());
        write(&mut download).map_err(Error::refused)?;
        Ok(download.0)
    }
}

impl io::Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > limits::FILE_BYTES || self.0.try_reserve(bytes.len()).is_err() {
            return Err(io::Error::other(
                "this table is too large to save from the page: use the command line",
            ));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
