//! Copying and filling memory without tearing a word. The C library may work a byte at a time, and
//! another thread or the collector would then see half of a reference.

use std::arch::asm;

const WORD: usize = size_of::<usize>();
/// Four vectors, which are all read before any is written.
const BLOCK: usize = 64;
/// The C library uses string instructions only for more bytes than this. Up to it, its stores are
/// vectors, which cut no aligned word.
const MOST_WITHOUT_STRING: usize = 2040;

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

/// As `memset`. Zeroes over whole aligned words may be clearing references, and tear none.
///
/// # Safety
/// `start` must be the address of `size` writable bytes.
pub unsafe extern "C" fn fill_bytes(start: *mut u8, value: u8, size: usize) {
    let clears_words = value == 0 && (start as usize | size).is_multiple_of(WORD);
    // SAFETY: the caller vouches for the range.
    unsafe {
        if size <= MOST_WITHOUT_STRING || !clears_words {
            return start.write_bytes(value, size);
        }
        asm!(
            "rep stosq",
            inout("rdi") start => _,
            inout("rcx") size / WORD => _,
            in("rax") 0_usize,
            options(nostack, preserves_flags),
        );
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
        for count in (0..6).chain(254..259) {
            let mut words = vec![1_usize; count + 2];
            // SAFETY: the range lies within the vector.
            unsafe { fill_bytes(words.as_mut_ptr().add(1).cast(), 0, count * WORD) };
            assert_eq!(words, [&[1][..], &vec![0; count], &[1]].concat());
        }
    }
}
