use std::{cell::RefCell, rc::Rc};

use futures_util::lock::Mutex;

use crate::Result;

/// A stage's result for each window, which can be read while it fills and goes on from where it was abandoned.
pub(super) struct Daily<K, T> {
    filling: Mutex<()>,
    kept: RefCell<(Option<K>, Rc<Vec<T>>)>,
}

impl<K, T> Default for Daily<K, T> {
    fn default() -> Self {
        Self { filling: Mutex::new(()), kept: RefCell::new((None, Rc::default())) }
    }
}

impl<K: PartialEq, T: Clone> Daily<K, T> {
    /// The results for `key` so far.
    pub fn so_far(&self, key: &K) -> Rc<Vec<T>> {
        let (kept, results) = &*self.kept.borrow();
        if kept.as_ref() == Some(key) { Rc::clone(results) } else { Rc::default() }
    }

    /// All the results for `key`. `fill` is told how many there are already, and appends the rest.
    pub async fn get(
        &self,
        key: K,
        fill: impl AsyncFnOnce(usize, &dyn Fn(Vec<T>)) -> Result<()>,
    ) -> Result<Rc<Vec<T>>> {
        let _turn = self.filling.lock().await;
        let results = self.so_far(&key);
        let done = results.len();
        self.kept.replace((Some(key), results));
        fill(done, &|more| Rc::make_mut(&mut self.kept.borrow_mut().1).extend(more)).await?;
        Ok(Rc::clone(&self.kept.borrow().1))
    }
}
