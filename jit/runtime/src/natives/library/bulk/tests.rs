//! Each algorithm against a plain loop, at each width of vector and each size of lane.

use minics_machine::x86_64::simd::{Lane, Simd};

use super::{Seek, edit, search, sets};

const SEEKS: [Seek; 4] = [Seek::empty(), Seek::LAST, Seek::EXCEPT, Seek::all()];

/// Runs of lengths around each width and at several alignments. Most items are 7.
fn runs<T: Lane>(mut check: impl FnMut(&mut [T])) {
    let mut seed = 1_u64;
    let mut random = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        seed >> 33
    };
    for length in (0..140).chain([511, 512, 513, 600, 777, 1300, 4200]) {
        for rarity in [2, 40, 900] {
            let offset = random() as usize % 64;
            let mut item = |_| match random() % rarity {
                0 => T::truncate([0, 1, 9, 200, 255, 0x107, u64::MAX][random() as usize % 7]),
                _ => T::truncate(7),
            };
            let mut items: Vec<T> = (0..offset + length + 3).map(&mut item).collect();
            let around = [&items[..offset], &items[offset + length..]].concat();
            check(&mut items[offset..offset + length]);
            assert!(around == [&items[..offset], &items[offset + length..]].concat());
        }
    }
}

fn expected<T: Lane>(items: &[T], seek: Seek, test: impl Fn(u64) -> bool) -> Option<usize> {
    let is_sought = |&item: &T| test(item.widen()) != seek.contains(Seek::EXCEPT);
    if seek.is_last() {
        items.iter().rposition(is_sought)
    } else {
        items.iter().position(is_sought)
    }
}

fn check_searches<T: Lane>(simd: impl Simd) {
    runs(|items: &mut [T]| {
        for values in [&[7][..], &[0], &[9, u64::MAX], &[7, 1, 200, 255]] {
            let values: Vec<T> = values.iter().map(|&value| T::truncate(value)).collect();
            let is_among = |item| values.contains(&T::truncate(item));
            for seek in SEEKS {
                let found = search::find_any(simd, items, &values, seek);
                assert_eq!(found, expected(items, seek, is_among));
            }
            let marks: Vec<bool> = items.iter().map(|item| values.contains(item)).collect();
            let count = marks.iter().filter(|&&mark| mark).count();
            assert_eq!(search::count_any(simd, items, &values), count);
            let bits = marks.iter().take(64).rfold(0, |bits, &mark| bits << 1 | u64::from(mark));
            assert_eq!(search::mark_any(simd, items, &values), bits);
        }
        for seek in SEEKS {
            let find = |low, high| {
                search::find_in_range(simd, items, T::truncate(low), T::truncate(high), seek)
            };
            assert_eq!(find(7, 200), expected(items, seek, |item| (7..=200).contains(&item)));
            assert_eq!(find(201, 0), expected(items, seek, |item| item > 200 || item == 0));
        }
        let sevens = vec![T::truncate(7); items.len()];
        let difference = expected(items, Seek::EXCEPT, |item| item == 7);
        assert_eq!(search::mismatch(simd, items, &sevens), difference);
        for length in [1, 2, 5, 70].into_iter().filter(|&length| length <= items.len()) {
            let mut value = items[(items.len() - length) / 2..][..length].to_vec();
            for last in [value[length - 1], T::truncate(9)] {
                value[length - 1] = last;
                let first = items.windows(length).position(|part| part == value);
                assert_eq!(search::find_sequence(simd, items, &value, false), first);
                let last = items.windows(length).rposition(|part| part == value);
                assert_eq!(search::find_sequence(simd, items, &value, true), last);
            }
        }
    });
}

fn check_edits<T: Lane>(simd: impl Simd) {
    let old = T::truncate(7);
    let new = T::truncate(u64::MAX - 1);
    runs(|items: &mut [T]| {
        let original = items.to_vec();
        edit::reverse(simd, items);
        assert!(items.iter().eq(original.iter().rev()));
        let replaced = original.iter().map(|&item| if item == old { new } else { item });
        edit::replace(simd, Some(&original), items, old, new);
        assert!(items.iter().copied().eq(replaced));
        edit::replace(simd, None, items, new, old);
        assert!(items == original);
        edit::fill(simd, items, new);
        assert!(items.iter().all(|&item| item == new));
    });
}

fn byte_set(members: &[u64]) -> sets::ByteSet {
    let mut set = sets::ByteSet::default();
    for &byte in members {
        set[byte as usize >> 7][byte as usize & 15] |= 1 << (byte >> 4 & 7);
    }
    set
}

fn check_set<T: Lane>(simd: impl Simd) {
    runs(|items: &mut [T]| {
        for members in [&[0][..], &[9, 200], &[1, 255]] {
            for seek in [Seek::empty(), Seek::LAST] {
                let found = sets::find_in_set(simd, items, byte_set(members), seek.is_last());
                assert_eq!(found, expected(items, seek, |item| members.contains(&item.min(255))));
            }
        }
    });
}

fn check_two_sets(simd: impl Simd) {
    let set = byte_set(&[9, 255]);
    let low_bytes = byte_set(&[7, 9]);
    runs(|text: &mut [u16]| {
        for seek in [Seek::empty(), Seek::LAST] {
            let found = sets::find_in_sets(simd, text, set, low_bytes, seek.is_last());
            assert_eq!(found, expected(text, seek, |unit| unit == 9 || unit == 0x107));
        }
    });
}

fn check_candidates(simd: impl Simd) {
    let wanted = [7, 200, 7];
    let mut filter = [sets::Groups::default(); 3];
    for (groups, byte) in filter.iter_mut().zip(wanted) {
        groups[0][byte & 15] = 4;
        groups[1][byte >> 4] = 4;
    }
    runs(|text: &mut [u16]| {
        let hits = sets::first_candidates(simd, text, &filter, 4);
        let passes = |part: &[u16]| {
            [part[0], part[2], part[3]].map(|unit| usize::from(unit & 255)) == wanted
        };
        let found = hits.map(|hits| hits.start + hits.bits.trailing_zeros() as usize);
        assert_eq!(found, text.windows(4).position(passes));
    });
}

#[test]
fn searches_agree_with_plain_loops() {
    at_each_width!(|simd| {
        check_searches::<u8>(simd);
        check_searches::<u16>(simd);
        check_searches::<u32>(simd);
        check_searches::<u64>(simd);
    });
}

#[test]
fn edits_agree_with_plain_loops_and_stay_in_their_run() {
    at_each_width!(|simd| {
        check_edits::<u8>(simd);
        check_edits::<u16>(simd);
        check_edits::<u32>(simd);
        check_edits::<u64>(simd);
    });
}

#[test]
fn tables_agree_with_plain_loops() {
    at_each_width!(|simd| {
        check_set::<u8>(simd);
        check_set::<u16>(simd);
        check_two_sets(simd);
        check_candidates(simd);
    });
}
