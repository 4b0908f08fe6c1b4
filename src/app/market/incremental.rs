use std::{cell::RefCell, rc::Rc};

use futures_util::lock::Mutex;

use crate::Result;

/// A pass's result for each window. It can be read while it fills, and a cancelled pass resumes where it
/// stopped.
pub(super) struct IncrementalCache<K, T> {
    filling: Mutex<()>,
    cached: RefCell<(Option<K>, Rc<Vec<T>>)>,
}

impl<K, T> Default for IncrementalCache<K, T> {
    fn default() -> Self {
        Self { filling: Mutex::new(()), cached: RefCell::new((None, Rc::default())) }
    }
}

impl<K: PartialEq, T: Clone> IncrementalCache<K, T> {
    /// The results for `key` so far.
    pub fn so_far(&self, key: &K) -> Rc<Vec<T>> {
        let (cached, results) = &*self.cached.borrow();
        if cached.as_ref() == Some(key) { Rc::clone(results) } else { Rc::default() }
    }

    /// All the results for `key`. `fill` is told how many there are already, and appends the rest.
    pub async fn get(
        &self,
        key: K,
        fill: impl AsyncFnOnce(usize, &dyn Fn(Vec<T>)) -> Result<()>,
    ) -> Result<Rc<Vec<T>>> {
        let _guard = self.filling.lock().await;
        let results = self.so_far(&key);
        let done = results.len();
        self.cached.replace((Some(key), results));
        fill(done, &|more| Rc::make_mut(&mut self.cached.borrow_mut().1).extend(more)).await?;
        Ok(Rc::clone(&self.cached.borrow().1))
    }
}
