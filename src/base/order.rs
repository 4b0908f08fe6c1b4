//! A stable sort whose code is compiled once.
//!
//! The standard sorts add 4 to 14 KB to the page for each type and comparison. They are kept for plain numbers,
//! for inner loops and for the readers, which the first picture does not wait for.

use std::{cmp::Ordering, vec::IntoIter};

#[inline(never)]
fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// As `sorted`, `sorted_by` and `sorted_by_key` of `Itertools`.
pub trait Ordered: Iterator + Sized {
    fn ordered_by(self, compare: impl Fn(&Self::Item, &Self::Item) -> Ordering) -> IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        let mut sources = sorted_indices(items.len(), &|a, b| compare(&items[a], &items[b]));
        // Each cycle of the permutation is followed once, and its places are marked as their own sources.
        for start in 0..items.len() {
            let mut place = start;
            while sources[place] != start {
                let source = std::mem::replace(&mut sources[place], place);
                items.swap(place, source);
                place = source;
            }
            sources[place] = place;
        }
        items.into_iter()
    }

    fn ordered_by_key<K: Ord>(self, key: impl Fn(&Self::Item) -> K) -> IntoIter<Self::Item> {
        self.ordered_by(|a, b| key(a).cmp(&key(b)))
    }

    fn ordered(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.ordered_by(Ord::cmp)
    }
}

impl<I: Iterator> Ordered for I {}
