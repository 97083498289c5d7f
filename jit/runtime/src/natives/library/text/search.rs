//! Searching text in a culture: a match is a part of the text that compares as equal to the value.
//!
//! The collator only compares, so a search is made of comparisons. The base letters of the value
//! start those of the text at some place just when the rest of the text lies between the value and
//! the value followed by `GREATEST`. Those comparisons stop at the first difference, and see
//! letters that sort as one, such as Czech "ch", whole. A longer part never compares lower, so the
//! end of the match is then found by bisection.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::iter::successors;
use std::ops::Range;

use icu_normalizer::DecomposingNormalizer;
use minics_machine::x86_64::simd::{Simd, low_bits};
use smallvec::SmallVec;
use unicode_general_category::{GeneralCategory, get_general_category};

use super::casing::{compare_ignoring_case, position_ignoring_case};
use super::clusters::is_boundary;
use super::order::{GREATEST, Options, Order, PLAIN_SPACES, PRINTABLE, is_plain};
use super::{ascii_upper, code_point_at, splits_pair};
use crate::natives::library::bulk::search::{find_sequence, mismatch};
use crate::natives::library::bulk::windows::find;

/// The most code points that sort as one, as "dzs" does in Hungarian.
const LONGEST_CONTRACTION: usize = 3;

/// The most letters that one sorts as, once it is decomposed, as "ß" does.
const LONGEST_EXPANSION: usize = 2;

const WINDOW: usize = 2048;

/// `Minics.SearchPlace`.
#[derive(Clone, Copy, PartialEq)]
#[repr(i32)]
#[cfg_attr(not(test), expect(dead_code, reason = "only C# makes one"))]
pub enum Place {
    First,
    Last,
    Prefix,
    Suffix,
}

passed!(Integer: Place);

#[inline(always)]
pub fn search(
    simd: impl Simd,
    order: &Order,
    text: &[u16],
    value: &[u16],
    options: Options,
    place: Place,
) -> Option<Range<usize>> {
    // Most prefixes and suffixes that are asked about fail at once.
    let ends = match place {
        Place::Prefix => text.first().zip(value.first()),
        Place::Suffix => text.last().zip(value.last()),
        Place::First | Place::Last => None,
    };
    if order.has_plain_ascii(options)
        && ends.is_some_and(|(&unit, &wanted)| are_other_letters(unit, wanted))
    {
        return None;
    }
    search_whole(simd, order, text, value, options, place)
}

/// Whether the text has a prefix or a suffix, if a few plain units tell. That is much quicker than
/// a search.
#[inline(always)]
pub fn has_plain_end(
    order: &Order,
    text: &[u16],
    value: &[u16],
    options: Options,
    place: Place,
) -> Option<bool> {
    const LONGEST: usize = 16;
    let length = value.len();
    if !(1..=text.len().min(LONGEST)).contains(&length) || !order.has_plain_ascii(options) {
        return None;
    }
    for step in 0..length {
        let from_end = place == Place::Suffix;
        let unit = text[if from_end { text.len() - 1 - step } else { step }];
        let wanted = value[if from_end { length - 1 - step } else { step }];
        if unit != wanted {
            return are_other_letters(unit, wanted).then_some(false);
        }
        if !is_plain(unit) {
            return None;
        }
    }
    // A mark may follow a prefix.
    let is_whole = place == Place::Suffix || text.get(length).copied().is_none_or(is_plain);
    is_whole.then_some(true)
}

/// Whether two units are plain, and differ in more than case.
fn are_other_letters(first: u16, second: u16) -> bool {
    is_plain(first) & is_plain(second) & (ascii_upper(first) != ascii_upper(second))
}

#[inline(always)]
fn search_whole(
    simd: impl Simd,
    order: &Order,
    text: &[u16],
    value: &[u16],
    options: Options,
    place: Place,
) -> Option<Range<usize>> {
    // A search that ignores marks ignores case too, except where .NET takes its short cut for ASCII
    // in English.
    let ignores_marks = options.contains(Options::IGNORE_NON_SPACE) && !order.is_ordinal;
    let full_options = if ignores_marks { options | Options::IGNORE_CASE } else { options };
    let options = if order.is_english { options } else { full_options };
    let ignore_case = options.contains(Options::IGNORE_CASE);
    if (order.is_ordinal || order.has_plain_ascii(options) && all_plain(simd, value))
        && let Ok(start) = plain_position(simd, order, text, value, ignore_case, place)
    {
        return start.map(|start| start..start + value.len());
    }
    search_fully(order, text, value, full_options, place)
}

#[inline(never)]
fn search_fully(
    order: &Order,
    text: &[u16],
    value: &[u16],
    options: Options,
    place: Place,
) -> Option<Range<usize>> {
    Search { order, text, value, limit: &limit_of(value), options }.find(place)
}

/// The text holds more than plain ASCII where it matters.
struct NotPlain;

/// Where a plain value is. Long text is read a window at a time, so that giving up costs no more
/// than succeeding would. In an ordinal order, all text is plain.
#[inline(always)]
fn plain_position(
    simd: impl Simd,
    order: &Order,
    text: &[u16],
    value: &[u16],
    ignore_case: bool,
    place: Place,
) -> Result<Option<usize>, NotPlain> {
    let step = WINDOW + value.len();
    let mut passed = 0;
    loop {
        let rest = text.len() - passed;
        let length = match place {
            Place::First | Place::Last => rest.min(step + value.len()),
            Place::Prefix | Place::Suffix => rest.min(value.len()),
        };
        let from =
            if matches!(place, Place::First | Place::Prefix) { passed } else { rest - length };
        let found = position(simd, &text[from..from + length], value, ignore_case, place)
            .map(|start| from + start);
        // What was read, and the unit after the match, which may be a mark.
        let read = match (place, found) {
            (Place::First | Place::Prefix, Some(start)) => from..start + value.len() + 1,
            (Place::Last | Place::Suffix, Some(start)) => start..from + length,
            (_, None) => from..from + length,
        };
        if !order.is_ordinal && !all_plain(simd, &text[read.start..read.end.min(text.len())]) {
            return Err(NotPlain);
        }
        if found.is_some() || length == rest || matches!(place, Place::Prefix | Place::Suffix) {
            return Ok(found);
        }
        passed += step;
    }
}

/// The text followed by `GREATEST`.
fn limit_of(text: &[u16]) -> SmallVec<[u16; 32]> {
    let mut limit = SmallVec::from_slice(text);
    limit.push(GREATEST);
    limit
}

fn decomposed(text: &[u16]) -> Cow<'_, [u16]> {
    DecomposingNormalizer::new_nfd().normalize_utf16(text)
}

/// Whether [`is_plain`] holds of each unit.
#[inline(always)]
fn all_plain(simd: impl Simd, text: &[u16]) -> bool {
    let step = simd.lanes::<u16>();
    let other = find(
        text,
        step,
        false,
        #[inline(always)]
        |window| {
            let units = simd.load(&text[window]);
            let is_space = simd.within(units, *PLAIN_SPACES.start(), *PLAIN_SPACES.end());
            let is_printable = simd.within(units, *PRINTABLE.start(), *PRINTABLE.end());
            simd.bits::<u16>(simd.either(is_space, is_printable)) ^ low_bits(step)
        },
    );
    other.is_none()
}

/// Where the very units of the value are.
#[inline(always)]
fn position(
    simd: impl Simd,
    text: &[u16],
    value: &[u16],
    ignore_case: bool,
    place: Place,
) -> Option<usize> {
    let last = text.len().checked_sub(value.len())?;
    let from_end = place == Place::Last;
    match place {
        Place::Prefix | Place::Suffix => {
            let start = if place == Place::Prefix { 0 } else { last };
            let part = &text[start..start + value.len()];
            let matches = match ignore_case {
                true => compare_ignoring_case(simd, part, value) == 0,
                false => mismatch(simd, part, value).is_none(),
            };
            matches.then_some(start)
        }
        _ if ignore_case || value.is_empty() => position_ignoring_case(simd, text, value, from_end),
        _ => find_sequence(simd, text, value, from_end),
    }
}

struct Search<'a> {
    order: &'a Order,
    text: &'a [u16],
    value: &'a [u16],
    limit: &'a [u16],
    options: Options,
}

impl Search<'_> {
    fn find(&self, place: Place) -> Option<Range<usize>> {
        let length = self.text.len();
        let ignores_symbols = self.options.contains(Options::IGNORE_SYMBOLS);
        if self.is_ignored(self.value) || ignores_symbols && self.is_mark(self.value) {
            return self.find_nothing(place);
        }
        match place {
            Place::First => (0..length).find_map(|start| self.match_at(start)),
            Place::Last => (0..length).rev().find_map(|start| self.match_at(start)),
            Place::Prefix if !self.has_letters_at(0) => None,
            Place::Prefix => self.prefix().or_else(|| self.prefix_within_character()),
            Place::Suffix => self.suffix().or_else(|| self.suffix_within_character()),
        }
    }

    /// Where .NET finds a value that the order ignores.
    fn find_nothing(&self, place: Place) -> Option<Range<usize>> {
        let length = self.text.len();
        match place {
            Place::Prefix if self.parts_clusters() && self.is_mark(self.code_point(0)) => None,
            Place::Prefix | Place::Suffix if !self.parts_clusters() && length == 0 => None,
            Place::First | Place::Prefix => Some(0..0),
            Place::Suffix if self.parts_clusters() => Some(0..length),
            Place::Suffix => self.is_blank(&self.text[length - 1..]).then_some(length - 1..length),
            Place::Last => Some(length..length),
        }
    }

    /// With no option but for case, .NET lets a prefix or a suffix part a cluster.
    fn parts_clusters(&self) -> bool {
        (self.options - Options::IGNORE_CASE).is_empty()
    }

    fn match_at(&self, start: usize) -> Option<Range<usize>> {
        let differs = self.order.has_plain_ascii(self.options)
            && are_other_letters(self.text[start], self.value[0]);
        if differs || self.lacks_letter(start) || !self.has_letters_at(start) {
            return None;
        }
        let end = self.end_from(start, |end| is_boundary(self.text, end))?;
        (is_boundary(self.text, start) && self.can_start(start)).then_some(start..end)
    }

    /// Whether the value starts with a base letter and the text here does not. A comparison from
    /// here would pass over the whole run of such code points, and doing that from each of them
    /// would take quadratic time.
    fn lacks_letter(&self, start: usize) -> bool {
        let is_bare = |part: &[u16]| self.order.compare_letters(part, &[], self.options).is_eq();
        let is_letter = char::from_u32(self.text[start].into()).is_some_and(|character| {
            use GeneralCategory::{LowercaseLetter, OtherLetter, UppercaseLetter};
            matches!(
                get_general_category(character),
                LowercaseLetter | UppercaseLetter | OtherLetter
            )
        });
        let here = self.code_point(start);
        !is_letter && is_bare(here) && (self.is_ignored(here) || !self.is_mark(&self.value[..1]))
    }

    fn prefix(&self) -> Option<Range<usize>> {
        if !self.parts_clusters() {
            let start =
                (0..self.text.len()).find(|&start| !self.is_blank(self.code_point(start)))?;
            return self.match_at(start).map(|found| 0..found.end);
        }
        let end = self.end_from(0, |_| true)?;
        (!self.is_mark(self.code_point(end))).then_some(0..end)
    }

    /// A prefix may end within a character, as "하" does within "한". The match takes all of that
    /// character.
    fn prefix_within_character(&self) -> Option<Range<usize>> {
        if !self.parts_clusters() {
            return None;
        }
        let start = &self.text[..self.text.len().min(self.most_code_points() + 1)];
        let Cow::Owned(parts) = decomposed(start) else { return None };
        let found = Search { text: &parts, ..*self }.prefix()?;
        Some(0..(1..=start.len()).find(|&end| decomposed(&start[..end]).len() >= found.end)?)
    }

    /// A suffix may start within a character. The match takes none of that character.
    fn suffix_within_character(&self) -> Option<Range<usize>> {
        if !self.parts_clusters() {
            return None;
        }
        let length = self.text.len();
        let end = &self.text[length.saturating_sub(self.most_code_points())..];
        let Cow::Owned(parts) = decomposed(end) else { return None };
        let found = Search { text: &parts, ..*self }.suffix()?;
        let start =
            (0..=end.len()).find(|&start| decomposed(&end[start..]).len() <= found.len())?;
        Some(length - end.len() + start..length)
    }

    fn suffix(&self) -> Option<Range<usize>> {
        let starts = (0..self.text.len()).rev().filter(|&start| !splits_pair(self.text, start));
        let exact = self.text.strip_suffix(self.value).map(<[u16]>::len);
        let starts = exact
            .into_iter()
            .chain(starts)
            .filter(|&start| !self.is_ignored(self.code_point(start)));
        let has_letters = |start| {
            self.order.compare_letters(&self.text[start..], self.value, self.options).is_eq()
        };
        let mut starts = starts.take(self.most_code_points());
        let start =
            starts.find(|&start| has_letters(start) && self.equals_value(&self.text[start..]))?;
        let is_whole = match self.parts_clusters() {
            true => self.can_start(start),
            false => {
                self.match_at(start).is_some_and(|found| self.is_blank(&self.text[found.end..]))
            }
        };
        is_whole.then_some(start..self.text.len())
    }

    /// Whether the text has the value's base letters here.
    fn has_letters_at(&self, start: usize) -> bool {
        let compare = |other| self.order.compare_letters(&self.text[start..], other, self.options);
        !splits_pair(self.text, start) && compare(self.value).is_ge() && compare(self.limit).is_le()
    }

    /// A match starts neither at what is ignored, nor within letters that sort as one. Those pair
    /// up from the start of their run, as the letters of "aaa" do in Danish.
    fn can_start(&self, start: usize) -> bool {
        let joined = successors(Some(start), |&index| self.joined_before(index)).skip(1).count();
        joined.is_multiple_of(2) && !self.is_ignored(self.code_point(start))
    }

    /// Where the code point before an index starts, if it sorts as one with what follows.
    fn joined_before(&self, index: usize) -> Option<usize> {
        let before = index.checked_sub(1)? - usize::from(splits_pair(self.text, index - 1));
        let previous = self.code_point(before);
        let compare = |other| self.order.compare_letters(&self.text[before..], other, self.options);
        let limit = limit_of(previous);
        (compare(previous).is_lt() || compare(&limit).is_gt()).then_some(before)
    }

    /// The first end that is allowed and makes a match, where the text has the value's base
    /// letters.
    fn end_from(&self, start: usize, is_allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let whole = |end: usize| end + usize::from(splits_pair(self.text, end));
        let letters = |end: usize| {
            self.order.compare_letters(&self.text[start..whole(end)], self.value, self.options)
        };
        let mut low = start;
        let mut high = self.text.len().min(start + self.value.len());
        while letters(high) == Ordering::Less && high < self.text.len() {
            (low, high) = (high, self.text.len().min(2 * high - start));
        }
        while high - low > 1 {
            let middle = low.midpoint(high);
            if letters(middle) == Ordering::Less { low = middle } else { high = middle }
        }
        // What follows the last base letter, and is not ignored, must be among the value's marks.
        let ends =
            (high..=self.text.len()).filter(|&end| !splits_pair(self.text, end) && is_allowed(end));
        let most = self.most_code_points();
        let ends = ends.take(most + LONGEST_CONTRACTION);
        let mut ends =
            ends.take_while(|&end| end < high + LONGEST_CONTRACTION || letters(end).is_eq());
        ends.find(|&end| self.equals_value(&self.text[start..end]))
    }

    fn code_point(&self, index: usize) -> &[u16] {
        if index == self.text.len() {
            &[]
        } else {
            &self.text[index..index + code_point_at(self.text, index).1]
        }
    }

    fn equals_value(&self, part: &[u16]) -> bool {
        self.order.compare(part, self.value, self.options).is_eq()
    }

    /// Whether the order ignores this under any options.
    fn is_blank(&self, part: &[u16]) -> bool {
        self.order.compare(part, &[], Options::empty()).is_eq()
    }

    fn is_ignored(&self, part: &[u16]) -> bool {
        let category =
            part.first().and_then(|&unit| char::from_u32(unit.into())).map(get_general_category);
        let has_letter = matches!(
            category,
            Some(GeneralCategory::LowercaseLetter | GeneralCategory::UppercaseLetter)
        );
        !has_letter && self.order.compare(part, &[], self.options).is_eq()
    }

    /// Whether this counts, but has no base letter.
    fn is_mark(&self, part: &[u16]) -> bool {
        self.order.compare_letters(part, &[], self.options).is_eq() && !self.is_ignored(part)
    }

    /// How many code points a match can have, besides those that are ignored.
    fn most_code_points(&self) -> usize {
        LONGEST_EXPANSION * DecomposingNormalizer::new_nfkd().normalize_utf16(self.value).len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::natives::library::text::order::INVARIANT_ORDER;

    #[test]
    fn a_plain_value_is_found_across_the_edges_of_windows() {
        let value: Vec<u16> = "needle".encode_utf16().collect();
        let length = 2 * WINDOW + 40;
        for start in (WINDOW - 8..WINDOW + 48).chain([0, length - value.len()]) {
            let mut text = vec![u16::from(b'.'); length];
            text[start..start + value.len()].copy_from_slice(&value);
            for place in [Place::First, Place::Last] {
                at_each_width!(|simd| {
                    let order = &INVARIANT_ORDER;
                    let found = search(simd, order, &text, &value, Options::empty(), place);
                    assert_eq!(found, Some(start..start + value.len()));
                });
            }
        }
    }
}
