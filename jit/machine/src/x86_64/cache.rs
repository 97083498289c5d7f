//! The processor's data cache.

use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

pub const CACHE_LINE: usize = 64;

/// Starts to bring an address into the cache. It need not be mapped.
#[inline(always)]
pub fn prefetch(address: usize) {
    // SAFETY: a prefetch never faults, and every x86-64 has it.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address as *const i8) }
}
