//! Where `[ThreadStatic]` fields go: each has the same offset in every thread.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use elsa::sync::LockFreeFrozenVec;

use super::{LoadError, LoadResult, Type};
use crate::abi::{THREAD_STATICS, THREAD_STATICS_SIZE};

/// It is read without a lock, since the collector reads it while any other thread may be stopped.
#[derive(Default)]
pub struct ThreadStatics {
    size: AtomicUsize,
    references: LockFreeFrozenVec<i32>,
}

impl ThreadStatics {
    /// Makes room for a variable, and gives its offset.
    pub(super) fn place(&self, ty: Type) -> LoadResult<i32> {
        let size = (ty.size() as usize).next_multiple_of(8);
        let grow = |start: usize| Some(start + size).filter(|&end| end <= THREAD_STATICS_SIZE);
        let Ok(start) = self.size.try_update(Relaxed, Relaxed, grow) else {
            let megabytes = THREAD_STATICS_SIZE >> 20;
            let what = format!("more than {megabytes} MB of [ThreadStatic] fields");
            return Err(LoadError::unsupported(&what));
        };
        let offset = THREAD_STATICS + start as i32;
        for &inner in ty.reference_offsets() {
            self.references.push(offset + inner as i32);
        }
        Ok(offset)
    }

    pub fn reference_count(&self) -> usize {
        self.references.len()
    }

    /// The offset of every reference among them.
    pub fn references(&self) -> impl Iterator<Item = i32> {
        (0..).map_while(|index| self.references.get(index))
    }
}
