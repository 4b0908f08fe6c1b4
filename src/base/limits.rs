//! The sizes past which input is refused or handled another way.

/// Graphs in one set.
pub const GRAPHS: usize = 200_000;
/// Nodes in all the graphs of a set.
pub const NODES: usize = 5_000_000;
/// Edges in all the graphs of a set.
pub const EDGES: usize = 20_000_000;
/// Graphs in an exact Gram matrix.
pub const EXACT_GRAM: usize = 8_000;
/// Entries in all the vectors of a set, which take up to 40 bytes each with their index.
pub const ENTRIES: usize = 40_000_000;
/// Stocks in a price table.
pub const STOCKS: usize = 2_000;
/// Days in a price table.
pub const DAYS: usize = 30_000;
/// Cells in a price table.
pub const PRICES: usize = 20_000_000;
/// Snapshots in a timeline.
pub const SNAPSHOTS: usize = 30_000;
/// Bytes in a file, or in all that an archive unpacks to.
pub const FILE_BYTES: usize = 512 << 20;
/// Bytes that the command line spends on the zeros of feature vectors, in a format that spells them out.
pub const DENSE_BYTES: u64 = 2_000_000_000;
/// Bytes that all workers together may spend on copies of one job's data.
pub const WORKER_BYTES: usize = 1_500 << 20;

/// Refuses a file that is too large, before it is read.
pub fn check_file_size(name: &str, bytes: u64) -> super::Result<()> {
    match bytes <= FILE_BYTES as u64 {
        true => Ok(()),
        false => Err(super::Error::in_file(
            name,
            format!("it is larger than the limit of {} MB", FILE_BYTES >> 20),
        )),
    }
}

/// Refuses a set's vectors once they have too many entries.
pub fn check_entries(entries: usize) -> super::Result<()> {
    match entries <= ENTRIES {
        true => Ok(()),
        false => Err(super::Error::TooLarge(format!(
            "under these settings the set's vectors have more entries than the limit of {}",
            super::format::grouped(ENTRIES)
        ))),
    }
}

/// Refuses a Gram matrix of too many graphs.
pub fn check_gram_size(graphs: usize) -> super::Result<()> {
    if graphs <= EXACT_GRAM {
        return Ok(());
    }
    let most = super::format::grouped(EXACT_GRAM);
    let graphs = super::format::grouped(graphs);
    Err(super::Error::TooLarge(format!(
        "a Gram matrix holds at most {most} graphs, and this set has {graphs}"
    )))
}
