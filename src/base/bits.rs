//! Bit sets stored as 64-bit words.

/// Bits in a word.
pub const WORD: usize = u64::BITS as usize;

/// The indices of a word's set bits, ascending.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        index
    })
}

/// Calls `visit` with the index of each set bit, ascending.
#[inline]
pub fn for_each_one(words: impl Iterator<Item = u64>, mut visit: impl FnMut(usize)) {
    for (index, word) in words.enumerate() {
        ones(word).for_each(|bit| visit(index * WORD + bit));
    }
}

/// How many bits are set in both.
#[inline]
pub fn common(a: &[u64], b: &[u64]) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum()
}
