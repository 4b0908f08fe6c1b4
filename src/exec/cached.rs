use std::sync::Arc;

use futures_util::lock::Mutex;

use crate::Result;

/// The latest result of a stage, kept with the settings that gave it.
pub struct Cached<K, V>(Mutex<Option<(K, Arc<V>)>>);

impl<K, V> Default for Cached<K, V> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<K: PartialEq, V> Cached<K, V> {
    /// The cached result for `key`, or else the result of `make`.
    /// A request that arrives while another is computing waits for it, so nothing is computed twice.
    pub fn get(&self, key: K, make: impl Future<Output = Result<V>>) -> impl Future<Output = Result<Arc<V>>> {
        self.get_covering(key, K::eq, make)
    }

    /// As [`Cached::get`], but reuses the cached result whenever `covers(cached_key, key)` holds.
    pub fn get_covering(
        &self,
        key: K,
        covers: impl FnOnce(&K, &K) -> bool,
        make: impl Future<Output = Result<V>>,
    ) -> impl Future<Output = Result<Arc<V>>> {
        // Unboxed, each stage's future would hold all the earlier ones and overflow wasm's stack.
        let make = Box::pin(make);
        async move {
            let mut slot = self.0.lock().await;
            if let Some((_, value)) = slot.as_ref().filter(|(kept, _)| covers(kept, &key)) {
                return Ok(Arc::clone(value));
            }
            // Freed first, so that two Gram matrices are not held at once.
            *slot = None;
            let value = Arc::new(make.await?);
            *slot = Some((key, Arc::clone(&value)));
            Ok(value)
        }
    }

    /// Frees the cached result, unless a new one is being computed.
    pub fn clear(&self) {
        if let Some(mut slot) = self.0.try_lock() {
            *slot = None;
        }
    }
}
