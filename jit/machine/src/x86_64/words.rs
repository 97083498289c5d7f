//! Copying and clearing memory without tearing a word. The C library may work a byte at a time, and
//! another thread or the collector would then see half of a reference.

use std::arch::asm;

type Pair = [usize; 2];

const WORD: usize = size_of::<usize>();
/// Four pairs, which are all read before any is written.
const BLOCK: usize = 4 * size_of::<Pair>();
/// From this size a string instruction is quicker than a loop.
const LEAST_FOR_STRING: usize = 1024;

/// # Safety
/// Both must be the addresses of `BLOCK` bytes.
#[inline(always)]
unsafe fn copy_block(to: *mut u8, from: *const u8) {
    // SAFETY: the caller vouches for both ranges.
    unsafe {
        asm!(
            "movups {a}, [{from}]; movups {b}, [{from} + 16]",
            "movups {c}, [{from} + 32]; movups {d}, [{from} + 48]",
            "movups [{to}], {a}; movups [{to} + 16], {b}",
            "movups [{to} + 32], {c}; movups [{to} + 48], {d}",
            from = in(reg) from,
            to = in(reg) to,
            a = out(xmm_reg) _,
            b = out(xmm_reg) _,
            c = out(xmm_reg) _,
            d = out(xmm_reg) _,
            options(nostack, preserves_flags),
        );
    }
}

/// The ranges may overlap.
///
/// # Safety
/// Both must be the aligned addresses of `size` bytes, which is a whole number of words.
#[inline]
pub unsafe fn copy_words(to: *mut u8, from: *const u8, size: usize) {
    let in_blocks = size - size % BLOCK;
    let blocks = (0..in_blocks / BLOCK).map(|index| index * BLOCK);
    let words = (in_blocks / WORD..size / WORD).map(|index| index * WORD);
    // SAFETY: each offset is that of a block within the ranges.
    let block = |offset| unsafe { copy_block(to.add(offset), from.add(offset)) };
    // SAFETY: each offset is that of a word within the ranges.
    let word = |offset| unsafe {
        to.add(offset)
            .cast::<usize>()
            .write_volatile(from.add(offset).cast::<usize>().read_volatile());
    };
    if (to as usize).wrapping_sub(from as usize) >= size {
        blocks.for_each(block);
        words.for_each(word);
    } else {
        words.rev().for_each(word);
        blocks.rev().for_each(block);
    }
}

/// # Safety
/// `start` must be the aligned address of `size` bytes, which is a whole number of words.
#[inline]
pub unsafe fn clear_words(start: *mut u8, size: usize) {
    // SAFETY: the caller vouches for the range.
    unsafe {
        if size >= LEAST_FOR_STRING {
            asm!(
                "rep stosq",
                inout("rdi") start => _,
                inout("rcx") size / WORD => _,
                in("rax") 0_usize,
                options(nostack, preserves_flags),
            );
            return;
        }
        for index in 0..size / size_of::<Pair>() {
            asm!(
                "movups [{to}], {zero}",
                to = in(reg) start.cast::<Pair>().add(index),
                zero = in(xmm_reg) std::arch::x86_64::_mm_setzero_si128(),
                options(nostack, preserves_flags),
            );
        }
        if !size.is_multiple_of(size_of::<Pair>()) {
            start.add(size - WORD).cast::<usize>().write_volatile(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_right_however_the_ranges_overlap() {
        for count in 0..30 {
            for to in 0..24 {
                let mut words: Vec<usize> = (0..60).collect();
                let mut expected = words.clone();
                expected.copy_within(12..12 + count, to);
                let start = words.as_mut_ptr();
                // SAFETY: both ranges lie within the vector.
                unsafe { copy_words(start.add(to).cast(), start.add(12).cast(), count * WORD) };
                assert_eq!(words, expected, "{count} words to {to}");
            }
        }
    }

    #[test]
    fn clearing_touches_only_its_range() {
        for count in (0..6).chain(126..131) {
            let mut words = vec![1_usize; count + 2];
            // SAFETY: the range lies within the vector.
            unsafe { clear_words(words.as_mut_ptr().add(1).cast(), count * WORD) };
            assert_eq!(words, [&[1][..], &vec![0; count], &[1]].concat());
        }
    }
}
