use std::{cell::RefCell, collections::VecDeque};

/// A small cache that drops its oldest entry when it is full.
pub struct RecentValues<K, V> {
    capacity: usize,
    entries: RefCell<VecDeque<(K, V)>>,
}

impl<K: PartialEq, V: Clone> RecentValues<K, V> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { capacity, entries: RefCell::default() }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.entries.borrow().iter().find(|entry| entry.0 == *key).map(|entry| entry.1.clone())
    }

    pub fn put(&self, key: K, value: V) {
        let mut entries = self.entries.borrow_mut();
        entries.retain(|entry| entry.0 != key);
        if entries.len() >= self.capacity {
            entries.pop_front();
        }
        entries.push_back((key, value));
    }
}
