//! The library's way to read files.

use std::path::Path;

use crate::{
    Error, Result,
    graph::Dataset,
    read::{Data, File, disk, read},
    settings::ReadOptions,
    timeline::PriceTable,
};

/// Reads graphs from files, archives or folders that belong together.
///
/// Where a file can be read in several ways, the result is [`Error::Undecided`], which names the option that
/// [`ReadOptions::read_graphs`] needs.
pub fn read_graphs(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Dataset> {
    ReadOptions::default().read_graphs(paths)
}

/// Reads a table of prices, and any table of sectors beside it.
pub fn read_prices(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<PriceTable> {
    ReadOptions::default().read_prices(paths)
}

impl ReadOptions {
    /// As [`read_graphs`], with these options.
    ///
    /// ```
    /// use lsek::{ReadOptions, Reading};
    ///
    /// let reading = Reading::default().label(Some("degree".into()))?;
    /// let mutag = ReadOptions { reading, ..ReadOptions::default() }.read_graphs(["www/samples/MUTAG.zip"])?;
    /// assert!(mutag.label_names().eq(["1", "2", "3", "4"]));
    /// # Ok::<(), lsek::Error>(())
    /// ```
    pub fn read_graphs(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Dataset> {
        self.read_paths(paths)?.into_graphs()
    }

    /// As [`read_prices`], with these options.
    pub fn read_prices(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<PriceTable> {
        match self.read_paths(paths)? {
            Data::Prices(table) => Ok(table),
            Data::Graphs(_) => Err(Error::refused("these files hold graphs, not prices")),
        }
    }

    /// Reads files that are already in memory, whatever they hold.
    pub fn read(&self, files: Vec<File>) -> Result<Data> {
        read(files, self)
    }

    fn read_paths(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Data> {
        read(disk::walk_all(paths)?, &Self { keep_order: true, ..self.clone() })
    }
}
