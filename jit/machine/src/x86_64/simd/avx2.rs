//! Vectors of 256 bits. Most instructions work on each half alone.

#![expect(clippy::undocumented_unsafe_blocks, reason = "`self` shows that the instructions exist")]

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Lane, Simd, Sse, can_read, has_bit_instructions, padded, reversal, store_bytes};

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    /// # Safety
    /// The processor must have these features.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn new() -> Avx2 {
        Avx2(())
    }

    pub fn detect() -> Option<Avx2> {
        (is_x86_feature_detected!("avx2") && has_bit_instructions()).then_some(Avx2(()))
    }
}

/// It is assembly, since Rust may not read past the end of a slice.
///
/// # Safety
/// The bytes must be mapped.
#[inline]
#[target_feature(enable = "avx")]
unsafe fn read(start: *const __m256i) -> __m256i {
    let vector;
    unsafe {
        asm!(
            "vmovdqu {}, [{}]",
            out(ymm_reg) vector,
            in(reg) start,
            options(pure, readonly, nostack, preserves_flags),
        );
    }
    vector
}

impl Simd for Avx2 {
    type Vector = __m256i;
    type Mask = __m256i;

    const BYTES: usize = 32;

    #[inline(always)]
    fn narrowest(self) -> Sse {
        unsafe { Sse::new() }
    }

    #[inline(always)]
    fn load<T: Lane>(self, items: &[T]) -> __m256i {
        if can_read(items, Self::BYTES) {
            // SAFETY: that was just checked.
            unsafe { read(items.as_ptr().cast()) }
        } else {
            unsafe { transmute::<[u8; 32], __m256i>(padded(items)) }
        }
    }

    #[inline(always)]
    fn store<T: Lane>(self, vector: __m256i, items: &mut [T]) {
        store_bytes(unsafe { transmute::<__m256i, [u8; 32]>(vector) }, items);
    }

    #[inline(always)]
    fn splat<T: Lane>(self, value: T) -> __m256i {
        let bits = value.widen();
        unsafe {
            match size_of::<T>() {
                1 => _mm256_set1_epi8(bits as i8),
                2 => _mm256_set1_epi16(bits as i16),
                4 => _mm256_set1_epi32(bits as i32),
                _ => _mm256_set1_epi64x(bits as i64),
            }
        }
    }

    #[inline(always)]
    fn and(self, left: __m256i, right: __m256i) -> __m256i {
        unsafe { _mm256_and_si256(left, right) }
    }

    #[inline(always)]
    fn or(self, left: __m256i, right: __m256i) -> __m256i {
        unsafe { _mm256_or_si256(left, right) }
    }

    #[inline(always)]
    fn xor(self, left: __m256i, right: __m256i) -> __m256i {
        unsafe { _mm256_xor_si256(left, right) }
    }

    #[inline(always)]
    fn subtract<T: Lane>(self, left: __m256i, right: __m256i) -> __m256i {
        unsafe {
            match size_of::<T>() {
                1 => _mm256_sub_epi8(left, right),
                2 => _mm256_sub_epi16(left, right),
                4 => _mm256_sub_epi32(left, right),
                _ => _mm256_sub_epi64(left, right),
            }
        }
    }

    #[inline(always)]
    fn reverse<T: Lane>(self, vector: __m256i) -> __m256i {
        unsafe {
            let order = transmute::<[u8; 16], __m128i>(const { reversal::<T, 16>() });
            let halves = _mm256_shuffle_epi8(vector, _mm256_broadcastsi128_si256(order));
            _mm256_permute4x64_epi64::<0b01_00_11_10>(halves)
        }
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16], indices: __m256i) -> __m256i {
        unsafe {
            let table = transmute::<[u8; 16], __m128i>(*table);
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), indices)
        }
    }

    #[inline(always)]
    fn high_nibbles(self, bytes: __m256i) -> __m256i {
        self.and(unsafe { _mm256_srli_epi16::<4>(bytes) }, self.splat(0x0F_u8))
    }

    #[inline(always)]
    fn narrow(self, first: __m256i, second: __m256i) -> __m256i {
        let most = self.splat(0xFF_u16);
        unsafe {
            let interleaved =
                _mm256_packus_epi16(_mm256_min_epu16(first, most), _mm256_min_epu16(second, most));
            _mm256_permute4x64_epi64::<0b11_01_10_00>(interleaved)
        }
    }

    #[inline(always)]
    fn equal<T: Lane>(self, left: __m256i, right: __m256i) -> __m256i {
        unsafe {
            match size_of::<T>() {
                1 => _mm256_cmpeq_epi8(left, right),
                2 => _mm256_cmpeq_epi16(left, right),
                4 => _mm256_cmpeq_epi32(left, right),
                _ => _mm256_cmpeq_epi64(left, right),
            }
        }
    }

    #[inline(always)]
    fn at_most<T: Lane>(self, left: __m256i, right: __m256i) -> __m256i {
        unsafe {
            match size_of::<T>() {
                1 => _mm256_cmpeq_epi8(_mm256_min_epu8(left, right), left),
                2 => _mm256_cmpeq_epi16(_mm256_min_epu16(left, right), left),
                4 => _mm256_cmpeq_epi32(_mm256_min_epu32(left, right), left),
                _ => {
                    let sign = self.splat(1_u64 << 63);
                    let is_above = _mm256_cmpgt_epi64(self.xor(left, sign), self.xor(right, sign));
                    self.xor(is_above, self.splat(u64::MAX))
                }
            }
        }
    }

    #[inline(always)]
    fn both(self, left: __m256i, right: __m256i) -> __m256i {
        self.and(left, right)
    }

    #[inline(always)]
    fn either(self, left: __m256i, right: __m256i) -> __m256i {
        self.or(left, right)
    }

    #[inline(always)]
    fn bits<T: Lane>(self, mask: __m256i) -> u64 {
        let bits = unsafe {
            match size_of::<T>() {
                1 => _mm256_movemask_epi8(mask),
                2 => _mm_movemask_epi8(_mm_packs_epi16(
                    _mm256_castsi256_si128(mask),
                    _mm256_extracti128_si256::<1>(mask),
                )),
                4 => _mm256_movemask_ps(_mm256_castsi256_ps(mask)),
                _ => _mm256_movemask_pd(_mm256_castsi256_pd(mask)),
            }
        };
        u64::from(bits as u32)
    }

    #[inline(always)]
    fn select<T: Lane>(self, mask: __m256i, yes: __m256i, no: __m256i) -> __m256i {
        unsafe { _mm256_blendv_epi8(no, yes, mask) }
    }
}
