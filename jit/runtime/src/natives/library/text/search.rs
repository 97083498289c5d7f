//! Searching text in a culture: a match is a part of the text that compares as equal to the value.
//!
//! The collator only compares, so a search is made of comparisons. The base letters of the value start those of the
//! text at some place just when the rest of the text lies between the value and the value followed by `GREATEST`.
//! Those comparisons stop at the first difference, and see letters that sort as one, such as Czech "ch", whole. A
//! longer part never compares lower, so the end of the match is then found by bisection.

use std::cmp::Ordering;
use std::iter::successors;
use std::ops::Range;

use icu_normalizer::DecomposingNormalizer;

use super::casing::{compare_ignoring_case, position_ignoring_case};
use super::clusters::is_boundary;
use super::order::{GREATEST, Options, Order, is_plain};
use super::{ascii_upper, code_point_at, splits_pair};
use crate::natives::library::runs::position_of_text;

/// The most code points that can sort as one of a value's, as "dzs" does in Hungarian.
const LONGEST_CONTRACTION: usize = 3;

/// `Minics.SearchPlace`.
#[derive(Clone, Copy, PartialEq)]
#[repr(i32)]
#[expect(dead_code, reason = "only C# makes one")]
pub enum Place {
    First,
    Last,
    Prefix,
    Suffix,
}

pub fn search(order: &Order, text: &[u16], value: &[u16], options: Options, place: Place) -> Option<Range<usize>> {
    // A search that ignores marks ignores case too, except where .NET takes its short cut for ASCII in English.
    let ignores_marks = options.contains(Options::IGNORE_NON_SPACE) && !order.is_ordinal;
    let full_options = if ignores_marks { options | Options::IGNORE_CASE } else { options };
    let options = if order.is_english { options } else { full_options };
    if order.is_ordinal || order.has_plain_ascii(options) && all_plain(value) {
        let start = position(text, value, options.contains(Options::IGNORE_CASE), place);
        let found = start.map(|start| start..start + value.len());
        // What was read, and the unit after the match, which may be a mark.
        let read = match (place, &found) {
            (Place::First, Some(found)) => &text[..text.len().min(found.end + 1)],
            (Place::Last, Some(found)) => &text[found.start..],
            (Place::First | Place::Last, None) => text,
            (Place::Prefix, _) => &text[..text.len().min(value.len() + 1)],
            (Place::Suffix, _) => &text[text.len().saturating_sub(value.len())..],
        };
        if order.is_ordinal || all_plain(read) {
            return found;
        }
    }
    Search { order, text, value, limit: [value, &[GREATEST]].concat(), options: full_options }.find(place)
}

fn all_plain(text: &[u16]) -> bool {
    text.iter().fold(true, |all, &unit| all & is_plain(unit))
}

/// Where the very units of the value are.
fn position(text: &[u16], value: &[u16], ignore_case: bool, place: Place) -> Option<usize> {
    let last = text.len().checked_sub(value.len())?;
    let matches = |&start: &usize| {
        let part = &text[start..start + value.len()];
        if ignore_case { compare_ignoring_case(part, value) == 0 } else { part.iter().eq(value) }
    };
    match place {
        Place::Prefix => Some(0).filter(matches),
        Place::Suffix => Some(last).filter(matches),
        _ if ignore_case || value.is_empty() => position_ignoring_case(text, value, place == Place::Last),
        Place::First => position_of_text(text, value),
        Place::Last => (0..=last).rfind(matches),
    }
}

struct Search<'a> {
    order: &'a Order,
    text: &'a [u16],
    value: &'a [u16],
    /// The value followed by `GREATEST`.
    limit: Vec<u16>,
    options: Options,
}

impl Search<'_> {
    fn find(&self, place: Place) -> Option<Range<usize>> {
        let length = self.text.len();
        if self.is_ignored(self.value) {
            return match place {
                Place::First | Place::Prefix => Some(0..0),
                Place::Last => Some(length..length),
                Place::Suffix => (self.parts_clusters() || self.is_blank(self.text)).then_some(0..length),
            };
        }
        match place {
            Place::First => (0..length).find_map(|start| self.match_at(start)),
            Place::Last => (0..length).rev().find_map(|start| self.match_at(start)),
            Place::Prefix => self.prefix(),
            Place::Suffix => self.suffix(),
        }
    }

    /// With no option but for case, .NET lets a prefix or a suffix part a cluster.
    fn parts_clusters(&self) -> bool {
        (self.options - Options::IGNORE_CASE).is_empty()
    }

    fn match_at(&self, start: usize) -> Option<Range<usize>> {
        let (first, wanted) = (self.text[start], self.value[0]);
        let is_ascii = self.order.has_plain_ascii(self.options) && is_plain(first) && is_plain(wanted);
        if is_ascii && ascii_upper(first) != ascii_upper(wanted) || !self.has_letters_at(start) {
            return None;
        }
        if !self.can_start(start) || !is_boundary(self.text, start) {
            return None;
        }
        self.end_from(start, |end| is_boundary(self.text, end)).map(|end| start..end)
    }

    fn prefix(&self) -> Option<Range<usize>> {
        if !self.has_letters_at(0) {
            return None;
        }
        if !self.parts_clusters() {
            let start = (0..self.text.len()).find(|&start| !self.is_blank(self.code_point(start)))?;
            return self.match_at(start).map(|found| 0..found.end);
        }
        let end = self.end_from(0, |_| true)?;
        let next = self.code_point(end);
        let is_mark = self.order.compare_letters(next, &[], self.options).is_eq() && !self.is_ignored(next);
        (!is_mark).then_some(0..end)
    }

    fn suffix(&self) -> Option<Range<usize>> {
        let most = LONGEST_CONTRACTION * DecomposingNormalizer::new_nfkd().normalize_utf16(self.value).len();
        let starts = (0..self.text.len()).rev().filter(|&start| !splits_pair(self.text, start));
        let mut starts = starts.filter(|&start| !self.is_ignored(self.code_point(start))).take(most);
        let start = starts.find(|&start| self.has_letters_at(start) && self.equals_value(&self.text[start..]))?;
        let is_whole = match self.parts_clusters() {
            true => self.can_start(start),
            false => self.match_at(start).is_some_and(|found| self.is_blank(&self.text[found.end..])),
        };
        is_whole.then_some(start..self.text.len())
    }

    /// Whether the text has the value's base letters here.
    fn has_letters_at(&self, start: usize) -> bool {
        let compare = |other| self.order.compare_letters(&self.text[start..], other, self.options);
        !splits_pair(self.text, start) && compare(self.value).is_ge() && compare(&self.limit).is_le()
    }

    /// A match starts neither at what is ignored, nor within letters that sort as one. Those pair up from the start of
    /// their run, as the letters of "aaa" do in Danish.
    fn can_start(&self, start: usize) -> bool {
        let joined = successors(Some(start), |&index| self.joined_before(index)).skip(1).count();
        joined.is_multiple_of(2) && !self.is_ignored(self.code_point(start))
    }

    /// Where the code point before an index starts, if it sorts as one with what follows.
    fn joined_before(&self, index: usize) -> Option<usize> {
        let before = index.checked_sub(1)? - usize::from(splits_pair(self.text, index - 1));
        let previous = self.code_point(before);
        let compare = |other| self.order.compare_letters(&self.text[before..], other, self.options);
        let limit = [previous, &[GREATEST]].concat();
        (compare(previous).is_lt() || compare(&limit).is_gt()).then_some(before)
    }

    /// The first end that is allowed and makes a match, where the text has the value's base letters.
    fn end_from(&self, start: usize, is_allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let whole = |end: usize| end + usize::from(splits_pair(self.text, end));
        let letters = |end: usize| self.order.compare_letters(&self.text[start..whole(end)], self.value, self.options);
        let (mut low, mut high) = (start, self.text.len().min(start + self.value.len()));
        while letters(high) == Ordering::Less && high < self.text.len() {
            (low, high) = (high, self.text.len().min(2 * high - start));
        }
        while high - low > 1 {
            let middle = low.midpoint(high);
            if letters(middle) == Ordering::Less { low = middle } else { high = middle }
        }
        // What follows the last base letter, and is not ignored, must be among the value's marks.
        let ends = (high..=self.text.len()).filter(|&end| !splits_pair(self.text, end) && is_allowed(end));
        let most = DecomposingNormalizer::new_nfkd().normalize_utf16(self.value).len();
        let ends = ends.take(most + LONGEST_CONTRACTION);
        let mut ends = ends.take_while(|&end| end < high + LONGEST_CONTRACTION || letters(end).is_eq());
        ends.find(|&end| self.equals_value(&self.text[start..end]))
    }

    fn code_point(&self, index: usize) -> &[u16] {
        if index == self.text.len() { &[] } else { &self.text[index..index + code_point_at(self.text, index).1] }
    }

    fn equals_value(&self, part: &[u16]) -> bool {
        self.order.compare(part, self.value, self.options).is_eq()
    }

    /// Whether the order ignores this under any options.
    fn is_blank(&self, part: &[u16]) -> bool {
        self.order.compare(part, &[], Options::empty()).is_eq()
    }

    fn is_ignored(&self, part: &[u16]) -> bool {
        self.order.compare(part, &[], self.options).is_eq()
    }
}
