//! Vectors of 128 bits. Compiled code needs SSE4.1 too, so every processor that runs it has these.

#![expect(clippy::undocumented_unsafe_blocks, reason = "`self` shows that the instructions exist")]

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Lane, Simd, can_read, padded, reversal, store_bytes};

#[derive(Clone, Copy)]
pub struct Sse(());

impl Sse {
    /// # Safety
    /// The processor must have these features.
    #[inline]
    #[target_feature(enable = "sse4.1")]
    pub fn new() -> Sse {
        Sse(())
    }

    pub fn detect() -> Option<Sse> {
        is_x86_feature_detected!("sse4.1").then_some(Sse(()))
    }
}

/// It is assembly, since Rust may not read past the end of a slice.
///
/// # Safety
/// The bytes must be mapped.
#[inline]
#[target_feature(enable = "sse2")]
unsafe fn read(start: *const __m128i) -> __m128i {
    let vector;
    unsafe {
        asm!(
            "movdqu {}, [{}]",
            out(xmm_reg) vector,
            in(reg) start,
            options(pure, readonly, nostack, preserves_flags),
        );
    }
    vector
}

impl Simd for Sse {
    type Vector = __m128i;
    type Mask = __m128i;

    const BYTES: usize = 16;

    #[inline(always)]
    fn narrowest(self) -> Sse {
        self
    }

    #[inline(always)]
    fn load<T: Lane>(self, items: &[T]) -> __m128i {
        // The compiler gives its own load the encoding of the code around it. `read` has the old one,
        // which is slow among wider vectors.
        if size_of_val(items) >= Self::BYTES {
            // SAFETY: the slice holds a whole vector.
            unsafe { items.as_ptr().cast::<__m128i>().read_unaligned() }
        } else if can_read(items, Self::BYTES) {
            // SAFETY: that was just checked.
            unsafe { read(items.as_ptr().cast()) }
        } else {
            unsafe { transmute::<[u8; 16], __m128i>(padded(items)) }
        }
    }

    #[inline(always)]
    fn store<T: Lane>(self, vector: __m128i, items: &mut [T]) {
        store_bytes(unsafe { transmute::<__m128i, [u8; 16]>(vector) }, items);
    }

    #[inline(always)]
    fn splat<T: Lane>(self, value: T) -> __m128i {
        let bits = value.widen();
        unsafe {
            match size_of::<T>() {
                1 => _mm_set1_epi8(bits as i8),
                2 => _mm_set1_epi16(bits as i16),
                4 => _mm_set1_epi32(bits as i32),
                _ => _mm_set1_epi64x(bits as i64),
            }
        }
    }

    #[inline(always)]
    fn and(self, left: __m128i, right: __m128i) -> __m128i {
        unsafe { _mm_and_si128(left, right) }
    }

    #[inline(always)]
    fn or(self, left: __m128i, right: __m128i) -> __m128i {
        unsafe { _mm_or_si128(left, right) }
    }

    #[inline(always)]
    fn xor(self, left: __m128i, right: __m128i) -> __m128i {
        unsafe { _mm_xor_si128(left, right) }
    }

    #[inline(always)]
    fn subtract<T: Lane>(self, left: __m128i, right: __m128i) -> __m128i {
        unsafe {
            match size_of::<T>() {
                1 => _mm_sub_epi8(left, right),
                2 => _mm_sub_epi16(left, right),
                4 => _mm_sub_epi32(left, right),
                _ => _mm_sub_epi64(left, right),
            }
        }
    }

    #[inline(always)]
    fn reverse<T: Lane>(self, vector: __m128i) -> __m128i {
        unsafe {
            _mm_shuffle_epi8(vector, transmute::<[u8; 16], __m128i>(const { reversal::<T, 16>() }))
        }
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16], indices: __m128i) -> __m128i {
        unsafe { _mm_shuffle_epi8(transmute::<[u8; 16], __m128i>(*table), indices) }
    }

    #[inline(always)]
    fn high_nibbles(self, bytes: __m128i) -> __m128i {
        self.and(unsafe { _mm_srli_epi16::<4>(bytes) }, self.splat(0x0F_u8))
    }

    #[inline(always)]
    fn narrow(self, first: __m128i, second: __m128i) -> __m128i {
        let most = self.splat(0xFF_u16);
        unsafe { _mm_packus_epi16(_mm_min_epu16(first, most), _mm_min_epu16(second, most)) }
    }

    #[inline(always)]
    fn equal<T: Lane>(self, left: __m128i, right: __m128i) -> __m128i {
        unsafe {
            match size_of::<T>() {
                1 => _mm_cmpeq_epi8(left, right),
                2 => _mm_cmpeq_epi16(left, right),
                4 => _mm_cmpeq_epi32(left, right),
                _ => _mm_cmpeq_epi64(left, right),
            }
        }
    }

    #[inline(always)]
    fn at_most<T: Lane>(self, left: __m128i, right: __m128i) -> __m128i {
        unsafe {
            match size_of::<T>() {
                1 => _mm_cmpeq_epi8(_mm_min_epu8(left, right), left),
                2 => _mm_cmpeq_epi16(_mm_min_epu16(left, right), left),
                4 => _mm_cmpeq_epi32(_mm_min_epu32(left, right), left),
                _ => {
                    let left = transmute::<__m128i, [u64; 2]>(left);
                    let right = transmute::<__m128i, [u64; 2]>(right);
                    _mm_set_epi64x(-i64::from(left[1] <= right[1]), -i64::from(left[0] <= right[0]))
                }
            }
        }
    }

    #[inline(always)]
    fn both(self, left: __m128i, right: __m128i) -> __m128i {
        self.and(left, right)
    }

    #[inline(always)]
    fn either(self, left: __m128i, right: __m128i) -> __m128i {
        self.or(left, right)
    }

    #[inline(always)]
    fn bits<T: Lane>(self, mask: __m128i) -> u64 {
        let bits = unsafe {
            match size_of::<T>() {
                1 => _mm_movemask_epi8(mask),
                2 => _mm_movemask_epi8(_mm_packs_epi16(mask, _mm_setzero_si128())),
                4 => _mm_movemask_ps(_mm_castsi128_ps(mask)),
                _ => _mm_movemask_pd(_mm_castsi128_pd(mask)),
            }
        };
        u64::from(bits as u32)
    }

    #[inline(always)]
    fn select<T: Lane>(self, mask: __m128i, yes: __m128i, no: __m128i) -> __m128i {
        unsafe { _mm_blendv_epi8(no, yes, mask) }
    }
}
