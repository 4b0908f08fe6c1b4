use crate::{
    base::bits::{WORD, common},
    graphlet::scratch::zeroed,
};

/// A matrix of bits in one block of memory, which is kept from one use to the next.
#[derive(Default)]
pub struct BitRows {
    words: Vec<u64>,
    width: usize,
}

impl BitRows {
    #[inline]
    pub fn reset(&mut self, rows: usize, columns: usize) {
        self.width = columns.div_ceil(WORD);
        zeroed(&mut self.words, rows * self.width);
    }

    /// Sets both bits of an edge.
    #[inline]
    pub fn link(&mut self, a: usize, b: usize) {
        self.words[a * self.width + b / WORD] |= 1 << (b % WORD);
        self.words[b * self.width + a / WORD] |= 1 << (a % WORD);
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    /// How many columns are set in both rows.
    #[inline]
    pub fn common(&self, a: usize, b: usize) -> u32 {
        match self.width {
            1 => (self.words[a] & self.words[b]).count_ones(),
            _ => common(self.row(a), self.row(b)),
        }
    }
}
