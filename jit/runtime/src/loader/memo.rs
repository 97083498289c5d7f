//! The two ways in which the loader remembers. Neither holds a lock while anything is loaded.

use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use elsa::sync::LockFreeFrozenVec;
use rustc_hash::FxHashMap;

/// What these locks guard is whole between any two statements, so a panic elsewhere spoils nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A value that is worked out when first wanted. Several threads may work it out at once, as may
/// one thread within its own working; the first result stays.
pub struct Memo<T>(OnceLock<T>);

impl<T> Default for Memo<T> {
    fn default() -> Memo<T> {
        Memo(OnceLock::new())
    }
}

impl<T> Memo<T> {
    #[inline]
    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }

    #[inline]
    pub fn get_or(&self, compute: impl FnOnce() -> T) -> &T {
        self.get().unwrap_or_else(|| self.offer(compute()))
    }

    /// A failure is not remembered.
    #[inline]
    pub fn get_or_try<E>(&self, compute: impl FnOnce() -> Result<T, E>) -> Result<&T, E> {
        match self.get() {
            Some(value) => Ok(value),
            None => Ok(self.offer(compute()?)),
        }
    }

    /// Gives the value that stays.
    pub fn offer(&self, value: T) -> &T {
        self.0.get_or_init(|| value)
    }
}

/// One handle for each key, numbered densely from zero.
pub struct Interner<K, H: Copy> {
    by_key: Mutex<FxHashMap<K, H>>,
    by_id: LockFreeFrozenVec<H>,
}

impl<K, H: Copy> Default for Interner<K, H> {
    fn default() -> Self {
        Interner { by_key: Mutex::default(), by_id: LockFreeFrozenVec::new() }
    }
}

impl<K: Eq + Hash, H: Copy> Interner<K, H> {
    pub fn get(&self, key: &K) -> Option<H> {
        lock(&self.by_key).get(key).copied()
    }

    /// `make` is given the new number. It runs under the lock, so it may only read metadata.
    pub fn intern(&self, key: K, make: impl FnOnce(&K, u32) -> H) -> H {
        *lock(&self.by_key).entry(key).or_insert_with_key(|key| {
            let handle = make(key, self.len() as u32);
            self.by_id.push(handle);
            handle
        })
    }

    pub fn by_id(&self, id: u32) -> H {
        self.by_id.get(id as usize).expect("a number comes from a handle of this loader")
    }

    pub fn len(&self) -> usize {
        self.by_id.len()
    }
}
