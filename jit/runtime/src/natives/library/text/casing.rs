//! `Minics.Cases`: changing and ignoring case. .NET maps one code point to one of the same length.

use std::sync::{LazyLock, OnceLock};

use unicode_general_category::{GeneralCategory, get_general_category};

use super::{ascii_upper, code_point_at, is_ascii};
use crate::natives::library::cultures::{HOST, IS_INVARIANT_MODE};
use crate::natives::library::marshal::{Span, Text};
use crate::natives::library::runs::position_by_ends;

/// `Minics.CaseRules`. The rules differ only for the four forms of I.
#[derive(Clone, Copy, PartialEq)]
#[repr(i32)]
enum CaseRules {
    Host,
    Invariant,
    Usual,
    Turkic,
}

passed!(Integer: CaseRules);

static HOST_CASING: LazyLock<CaseRules> = LazyLock::new(|| CaseRules::of(&HOST.name.language));

impl CaseRules {
    fn of(language: &str) -> CaseRules {
        match language {
            _ if *IS_INVARIANT_MODE => CaseRules::Invariant,
            "" => CaseRules::Invariant,
            "tr" | "az" => CaseRules::Turkic,
            _ => CaseRules::Usual,
        }
    }

    fn resolved(self) -> CaseRules {
        if self == CaseRules::Host { *HOST_CASING } else { self }
    }

    fn upper(self, character: char) -> char {
        match (character, self) {
            ('i', CaseRules::Turkic) => 'İ',
            ('ı', CaseRules::Invariant) => 'ı',
            ('ſ', _) if *IS_INVARIANT_MODE => 'ſ',
            _ => UPPER.get(character),
        }
    }

    fn lower(self, character: char) -> char {
        match (character, self) {
            ('I', CaseRules::Turkic) => 'ı',
            ('İ', CaseRules::Usual | CaseRules::Turkic) => 'i',
            _ => LOWER.get(character),
        }
    }

    fn change(self, code: u32, to_upper: bool) -> u32 {
        let change =
            |character| if to_upper { self.upper(character) } else { self.lower(character) };
        char::from_u32(code).map_or(code, |character| change(character).into())
    }
}

static UPPER: Mapping = Mapping::new(simple_upper);
static LOWER: Mapping =
    Mapping::new(|character| sole(character.to_lowercase()).unwrap_or(character));

/// The standard library searches for each character, so its answers are kept, a page of the basic
/// plane at a time.
struct Mapping {
    change: fn(char) -> char,
    pages: [OnceLock<Box<[char; 256]>>; 256],
}

impl Mapping {
    const fn new(change: fn(char) -> char) -> Mapping {
        Mapping { change, pages: [const { OnceLock::new() }; _] }
    }

    #[inline]
    fn get(&self, character: char) -> char {
        let code = character as usize;
        let Some(page) = self.pages.get(code >> 8) else { return (self.change)(character) };
        let entry =
            |index| char::from_u32((code & !0xFF | index) as u32).map_or(character, self.change);
        page.get_or_init(|| Box::new(std::array::from_fn(entry)))[code & 0xFF]
    }
}

fn simple_upper(character: char) -> char {
    let capital = match character {
        // Greek with a subscript iota has a capital of one character beside the usual one of two.
        '\u{1F80}'..='\u{1FAF}' => char::from_u32(u32::from(character) | 8),
        'ᾳ' | 'ῃ' | 'ῳ' => char::from_u32(u32::from(character) + 9),
        _ => sole(character.to_uppercase()),
    };
    capital.unwrap_or(character)
}

fn sole(mut characters: impl ExactSizeIterator<Item = char>) -> Option<char> {
    if characters.len() == 1 { characters.next() } else { None }
}

/// What a code point is compared as when case is ignored. Nothing beyond ASCII becomes ASCII.
fn folded(code: u32) -> u32 {
    if code < 0x80 {
        return ascii_upper(code as u16).into();
    }
    let Some(character) = char::from_u32(code) else { return code };
    let capital = UPPER.get(character);
    // Beyond the basic plane .NET goes by its own version of Unicode, which is that of the
    // categories.
    let is_too_new =
        code > 0xFFFF && get_general_category(character) == GeneralCategory::Unassigned;
    if capital.is_ascii() || is_too_new { code } else { capital.into() }
}

/// Writes the text with each code point changed to one of the same length.
fn map(text: &[u16], result: &mut [u16], change: impl Fn(u32) -> u32) {
    let mut index = 0;
    while index < text.len() {
        let (code, length) = code_point_at(text, index);
        match char::from_u32(change(code)) {
            Some(character) if length == 1 => result[index] = character as u16,
            Some(character) => _ = character.encode_utf16(&mut result[index..]),
            None => result[index] = text[index],
        }
        index += length;
    }
}

/// Writes the text as it is compared when case is ignored.
pub fn fold(text: &[u16], result: &mut [u16]) {
    map(text, result, folded);
}

/// The difference of the first code points that differ, or else of the lengths.
pub fn compare_ignoring_case(left: &[u16], right: &[u16]) -> i32 {
    let mut index = 0;
    while index < left.len().min(right.len()) {
        if left[index] | right[index] < 0x80 {
            let difference =
                i32::from(ascii_upper(left[index])) - i32::from(ascii_upper(right[index]));
            if difference != 0 {
                return difference;
            }
            index += 1;
            continue;
        }
        let ((first, length), (second, other_length)) =
            (code_point_at(left, index), code_point_at(right, index));
        if length != other_length {
            return length as i32 - other_length as i32;
        }
        if first != second && folded(first) != folded(second) {
            return folded(first) as i32 - folded(second) as i32;
        }
        index += length;
    }
    left.len() as i32 - right.len() as i32
}

pub fn position_ignoring_case(text: &[u16], value: &[u16], from_end: bool) -> Option<usize> {
    let mut places = 0..(text.len() + 1).checked_sub(value.len())?;
    let matches = |&at: &usize| compare_ignoring_case(&text[at..at + value.len()], value) == 0;
    let (Some(&first), Some(&last)) = (value.first(), value.last()) else {
        return Some(if from_end { text.len() } else { 0 });
    };
    // ASCII matches only what differs from it in the bit for case. Anything else may match whatever
    // is not ASCII.
    let may_match = |unit: u16, wanted: u16| {
        if wanted < 0x80 { unit | 0x20 == wanted | 0x20 } else { unit >= 0x80 }
    };
    let is_candidate = |start, end| may_match(start, first) & may_match(end, last);
    if from_end {
        return places
            .rfind(|at| is_candidate(text[*at], text[at + value.len() - 1]) && matches(at));
    }
    position_by_ends(text, value.len(), is_candidate, |at| matches(&at))
}

natives! {
    "Cases.Of" => fn casing_of(culture: Text) -> CaseRules {
        CaseRules::of(culture.decode().split(['-', '_']).next().unwrap_or_default())
    }
    "Cases.Change" => fn change(code: u32, to_upper: bool, casing: CaseRules) -> u32 {
        casing.resolved().change(code, to_upper)
    }
    "Cases.ChangeAll" => fn change_all(
        text: Span<u16>, result: Span<u16>, to_upper: bool, casing: CaseRules
    ) -> bool {
        let mut result = result;
        let (text, result, casing) = (text.items(), result.items_mut(), casing.resolved());
        if casing != CaseRules::Turkic && is_ascii(text) {
            let first = u16::from(if to_upper { b'a' } else { b'A' });
            let change = |unit: u16| if unit.wrapping_sub(first) < 26 { unit ^ 32 } else { unit };
            result.iter_mut().zip(text).for_each(|(place, &unit)| *place = change(unit));
        } else {
            map(text, result, |code| casing.change(code, to_upper));
        }
        text != result
    }
    "Cases.Compare" => fn compare(left: Span<u16>, right: Span<u16>) -> i32 {
        compare_ignoring_case(left.items(), right.items())
    }
    "Cases.IndexOf" => fn index_of(
        text: Span<u16>, value: Span<u16>, from_end: bool
    ) -> i32 {
        position_ignoring_case(text.items(), value.items(), from_end).map_or(-1, |index| index as i32)
    }
}
