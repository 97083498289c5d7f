//! Vectors of integers, at each width that a processor may have.
//!
//! An algorithm is written once, over [`Simd`], and [`widest_version!`](crate::widest_version)
//! compiles it for each width. Everything between that macro and these methods, closures too, must
//! be `#[inline(always)]`: elsewhere the compiler may not use the instructions, and calls each one.

mod avx2;
mod avx512;
mod sse;

use std::slice::{from_raw_parts, from_raw_parts_mut};

pub use avx2::Avx2;
pub use avx512::Avx512;
pub use sse::Sse;

/// The address of a C function that calls `function(simd, parameters…)` with the widest vectors of
/// this processor.
#[macro_export]
macro_rules! widest_version {
    ($function:ident($($parameter:ident: $ty:ty),*) $(-> $returns:ty)?) => {{
        use $crate::x86_64::simd::{Avx2, Avx512, Sse};

        #[target_feature(enable = "avx512bw,avx512vbmi,bmi1,bmi2,lzcnt,popcnt")]
        unsafe extern "C" fn avx512($($parameter: $ty),*) $(-> $returns)? {
            $function(Avx512::new(), $($parameter),*)
        }

        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        unsafe extern "C" fn avx2($($parameter: $ty),*) $(-> $returns)? {
            $function(Avx2::new(), $($parameter),*)
        }

        #[target_feature(enable = "sse4.1")]
        unsafe extern "C" fn sse($($parameter: $ty),*) $(-> $returns)? {
            $function(Sse::new(), $($parameter),*)
        }

        if Avx512::detect().is_some() {
            avx512 as *const () as usize
        } else if Avx2::detect().is_some() {
            avx2 as *const () as usize
        } else {
            sse as *const () as usize
        }
    }};
}

/// An element of a vector: an unsigned integer, or the bytes of one that may not be aligned.
///
/// # Safety
/// It must have 1, 2, 4 or 8 bytes, which may be any.
pub unsafe trait Lane: Copy + Eq {
    fn truncate(bits: u64) -> Self;
    fn widen(self) -> u64;
}

macro_rules! lanes {
    ($($ty:ty),*) => {$(
        // SAFETY: it is an integer of such a size.
        unsafe impl Lane for $ty {
            #[inline(always)]
            fn truncate(bits: u64) -> Self {
                bits as $ty
            }

            #[inline(always)]
            fn widen(self) -> u64 {
                self.into()
            }
        }

        // SAFETY: these are the bytes of that integer.
        unsafe impl Lane for [u8; size_of::<$ty>()] {
            #[inline(always)]
            fn truncate(bits: u64) -> Self {
                <$ty>::truncate(bits).to_ne_bytes()
            }

            #[inline(always)]
            fn widen(self) -> u64 {
                <$ty>::from_ne_bytes(self).widen()
            }
        }
    )*};
}

lanes!(u8, u16, u32, u64);

/// The instructions of one width. A value shows that the processor has them.
pub trait Simd: Copy {
    type Vector: Copy;
    /// A truth for each lane.
    type Mask: Copy;

    const BYTES: usize;

    #[inline(always)]
    fn lanes<T: Lane>(self) -> usize {
        Self::BYTES / size_of::<T>()
    }

    fn narrowest(self) -> Sse;

    /// The first items. If there are too few, the other lanes hold anything.
    fn load<T: Lane>(self, items: &[T]) -> Self::Vector;
    /// Writes as many lanes as there is room for.
    fn store<T: Lane>(self, vector: Self::Vector, items: &mut [T]);
    fn splat<T: Lane>(self, value: T) -> Self::Vector;

    fn and(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
    fn or(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
    fn xor(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
    /// It wraps round.
    fn subtract<T: Lane>(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;
    fn reverse<T: Lane>(self, vector: Self::Vector) -> Self::Vector;

    /// The entry for the low four bits of each byte, or zero where its top bit is set.
    fn look_up(self, table: &[u8; 16], indices: Self::Vector) -> Self::Vector;
    /// The high four bits of each byte.
    fn high_nibbles(self, bytes: Self::Vector) -> Self::Vector;
    /// A byte for each 16-bit lane of two vectors, in order. What is above 255 becomes 255.
    fn narrow(self, first: Self::Vector, second: Self::Vector) -> Self::Vector;

    fn equal<T: Lane>(self, left: Self::Vector, right: Self::Vector) -> Self::Mask;
    fn at_most<T: Lane>(self, left: Self::Vector, right: Self::Vector) -> Self::Mask;
    fn both(self, left: Self::Mask, right: Self::Mask) -> Self::Mask;
    fn either(self, left: Self::Mask, right: Self::Mask) -> Self::Mask;
    /// A bit for each lane, from the lowest.
    fn bits<T: Lane>(self, mask: Self::Mask) -> u64;
    fn select<T: Lane>(self, mask: Self::Mask, yes: Self::Vector, no: Self::Vector)
    -> Self::Vector;

    /// Whether each lane is from `low` to `high`. If those are reversed, the range wraps round.
    #[inline(always)]
    fn within<T: Lane>(self, vector: Self::Vector, low: T, high: T) -> Self::Mask {
        let width = T::truncate(high.widen().wrapping_sub(low.widen()));
        self.at_most::<T>(self.subtract::<T>(vector, self.splat(low)), self.splat(width))
    }
}

/// So many of the lowest bits, or all of them.
#[inline(always)]
pub fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { !(u64::MAX << count) }
}

fn has_bit_instructions() -> bool {
    is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

/// The order of bytes that reverses the lanes of a vector.
const fn reversal<T, const BYTES: usize>() -> [u8; BYTES] {
    let mut order = [0; BYTES];
    let mut index = 0;
    while index < BYTES {
        order[index] = (index ^ (BYTES - size_of::<T>())) as u8;
        index += 1;
    }
    order
}

/// Whether reading a whole vector at the items cannot fault: they fill it, or it ends in the page
/// where they start.
#[inline(always)]
fn can_read<T>(items: &[T], bytes: usize) -> bool {
    const PAGE: usize = 4096;
    size_of_val(items) >= bytes || !items.is_empty() && items.as_ptr().addr() % PAGE <= PAGE - bytes
}

/// The items, which are too few to fill a vector, and then zeroes.
#[inline(never)]
fn padded<T: Lane, const BYTES: usize>(items: &[T]) -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    // SAFETY: a lane has no padding.
    let start = unsafe { from_raw_parts(items.as_ptr().cast::<u8>(), size_of_val(items)) };
    bytes[..start.len()].copy_from_slice(start);
    bytes
}

/// Writes the start of a vector over the items.
#[inline(always)]
fn store_bytes<T: Lane, const BYTES: usize>(bytes: [u8; BYTES], items: &mut [T]) {
    // SAFETY: any bytes make a lane.
    let room = unsafe { from_raw_parts_mut(items.as_mut_ptr().cast::<u8>(), size_of_val(items)) };
    let count = room.len().min(BYTES);
    room[..count].copy_from_slice(&bytes[..count]);
}
