//! Values that are made once and shared between threads.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

type Slot<V> = Arc<Mutex<Option<Arc<V>>>>;

/// A failure is not remembered.
pub struct OnceMap<K, V>(Mutex<HashMap<K, Slot<V>>>);

impl<K, V> Default for OnceMap<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V> OnceMap<K, V> {
    /// `make` must not use the thread pool, whose other tasks may be waiting for this value.
    pub fn get(&self, key: K, make: impl FnOnce() -> Result<V>) -> Result<Arc<V>> {
        let slot = Arc::clone(
            self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default(),
        );
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let value = slot.clone().map_or_else(|| make().map(Arc::new), Ok)?;
        *slot = Some(Arc::clone(&value));
        Ok(value)
    }
}
