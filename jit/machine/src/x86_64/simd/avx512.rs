//! Vectors of 512 bits. Asking for VBMI leaves out the early processors that slow down for them.

#![expect(clippy::undocumented_unsafe_blocks, reason = "`self` shows that the instructions exist")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Lane, Simd, Sse, has_bit_instructions, low_bits, reversal};

#[derive(Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    /// # Safety
    /// The processor must have these features.
    #[inline]
    #[target_feature(enable = "avx512bw,avx512vbmi")]
    pub fn new() -> Avx512 {
        Avx512(())
    }

    pub fn detect() -> Option<Avx512> {
        let has_vectors =
            is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi");
        (has_vectors && has_bit_instructions()).then_some(Avx512(()))
    }
}

impl Simd for Avx512 {
    type Vector = __m512i;
    type Mask = u64;

    const BYTES: usize = 64;

    #[inline(always)]
    fn narrowest(self) -> Sse {
        unsafe { Sse::new() }
    }

    #[inline(always)]
    fn load<T: Lane>(self, items: &[T]) -> __m512i {
        let mask = low_bits(items.len());
        let start = items.as_ptr();
        // SAFETY: only the lanes in the mask are read.
        unsafe {
            match size_of::<T>() {
                1 => _mm512_maskz_loadu_epi8(mask, start.cast()),
                2 => _mm512_maskz_loadu_epi16(mask as u32, start.cast()),
                4 => _mm512_maskz_loadu_epi32(mask as u16, start.cast()),
                _ => _mm512_maskz_loadu_epi64(mask as u8, start.cast()),
            }
        }
    }

    #[inline(always)]
    fn store<T: Lane>(self, vector: __m512i, items: &mut [T]) {
        let mask = low_bits(items.len());
        let start = items.as_mut_ptr();
        // SAFETY: only the lanes in the mask are written.
        unsafe {
            match size_of::<T>() {
                1 => _mm512_mask_storeu_epi8(start.cast(), mask, vector),
                2 => _mm512_mask_storeu_epi16(start.cast(), mask as u32, vector),
                4 => _mm512_mask_storeu_epi32(start.cast(), mask as u16, vector),
                _ => _mm512_mask_storeu_epi64(start.cast(), mask as u8, vector),
            }
        }
    }

    #[inline(always)]
    fn splat<T: Lane>(self, value: T) -> __m512i {
        let bits = value.widen();
        unsafe {
            match size_of::<T>() {
                1 => _mm512_set1_epi8(bits as i8),
                2 => _mm512_set1_epi16(bits as i16),
                4 => _mm512_set1_epi32(bits as i32),
                _ => _mm512_set1_epi64(bits as i64),
            }
        }
    }

    #[inline(always)]
    fn and(self, left: __m512i, right: __m512i) -> __m512i {
        unsafe { _mm512_and_si512(left, right) }
    }

    #[inline(always)]
    fn or(self, left: __m512i, right: __m512i) -> __m512i {
        unsafe { _mm512_or_si512(left, right) }
    }

    #[inline(always)]
    fn xor(self, left: __m512i, right: __m512i) -> __m512i {
        unsafe { _mm512_xor_si512(left, right) }
    }

    #[inline(always)]
    fn subtract<T: Lane>(self, left: __m512i, right: __m512i) -> __m512i {
        unsafe {
            match size_of::<T>() {
                1 => _mm512_sub_epi8(left, right),
                2 => _mm512_sub_epi16(left, right),
                4 => _mm512_sub_epi32(left, right),
                _ => _mm512_sub_epi64(left, right),
            }
        }
    }

    #[inline(always)]
    fn reverse<T: Lane>(self, vector: __m512i) -> __m512i {
        unsafe {
            _mm512_permutexvar_epi8(
                transmute::<[u8; 64], __m512i>(const { reversal::<T, 64>() }),
                vector,
            )
        }
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16], indices: __m512i) -> __m512i {
        unsafe {
            let table = transmute::<[u8; 16], __m128i>(*table);
            _mm512_shuffle_epi8(_mm512_broadcast_i32x4(table), indices)
        }
    }

    #[inline(always)]
    fn high_nibbles(self, bytes: __m512i) -> __m512i {
        self.and(unsafe { _mm512_srli_epi16::<4>(bytes) }, self.splat(0x0F_u8))
    }

    #[inline(always)]
    fn narrow(self, first: __m512i, second: __m512i) -> __m512i {
        let most = self.splat(0xFF_u16);
        unsafe {
            let interleaved =
                _mm512_packus_epi16(_mm512_min_epu16(first, most), _mm512_min_epu16(second, most));
            _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), interleaved)
        }
    }

    #[inline(always)]
    fn equal<T: Lane>(self, left: __m512i, right: __m512i) -> u64 {
        unsafe {
            match size_of::<T>() {
                1 => _mm512_cmpeq_epi8_mask(left, right),
                2 => _mm512_cmpeq_epi16_mask(left, right).into(),
                4 => _mm512_cmpeq_epi32_mask(left, right).into(),
                _ => _mm512_cmpeq_epi64_mask(left, right).into(),
            }
        }
    }

    #[inline(always)]
    fn at_most<T: Lane>(self, left: __m512i, right: __m512i) -> u64 {
        unsafe {
            match size_of::<T>() {
                1 => _mm512_cmple_epu8_mask(left, right),
                2 => _mm512_cmple_epu16_mask(left, right).into(),
                4 => _mm512_cmple_epu32_mask(left, right).into(),
                _ => _mm512_cmple_epu64_mask(left, right).into(),
            }
        }
    }

    #[inline(always)]
    fn both(self, left: u64, right: u64) -> u64 {
        left & right
    }

    #[inline(always)]
    fn either(self, left: u64, right: u64) -> u64 {
        left | right
    }

    #[inline(always)]
    fn bits<T: Lane>(self, mask: u64) -> u64 {
        mask
    }

    #[inline(always)]
    fn select<T: Lane>(self, mask: u64, yes: __m512i, no: __m512i) -> __m512i {
        unsafe {
            match size_of::<T>() {
                1 => _mm512_mask_blend_epi8(mask, no, yes),
                2 => _mm512_mask_blend_epi16(mask as u32, no, yes),
                4 => _mm512_mask_blend_epi32(mask as u16, no, yes),
                _ => _mm512_mask_blend_epi64(mask as u8, no, yes),
            }
        }
    }
}
