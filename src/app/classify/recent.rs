use std::{cell::RefCell, collections::VecDeque};

/// The latest few values, by key. The oldest makes way for a new one.
pub(super) struct Recent<K, V> {
    room: usize,
    entries: RefCell<VecDeque<(K, V)>>,
}

impl<K: PartialEq, V: Clone> Recent<K, V> {
    pub fn with_room(room: usize) -> Self {
        Self { room, entries: RefCell::default() }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.entries.borrow().iter().find(|entry| entry.0 == *key).map(|entry| entry.1.clone())
    }

    pub fn put(&self, key: K, value: V) {
        let mut entries = self.entries.borrow_mut();
        entries.retain(|entry| entry.0 != key);
        if entries.len() >= self.room {
            entries.pop_front();
        }
        entries.push_back((key, value));
    }
}
