//! Sets of small numbers, as the bits of some words.

/// Bits in a word.
pub const WORD: usize = u64::BITS as usize;

/// The places of a word's set bits, ascending.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// Calls `visit` with the place of each set bit, ascending.
#[inline]
pub fn for_each_one(words: impl Iterator<Item = u64>, mut visit: impl FnMut(usize)) {
    for (place, word) in words.enumerate() {
        ones(word).for_each(|bit| visit(place * WORD + bit));
    }
}

/// How many bits are set in both.
#[inline]
pub fn common(a: &[u64], b: &[u64]) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum()
}
