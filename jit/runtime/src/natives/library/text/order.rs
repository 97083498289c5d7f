//! The order of text in a culture, under `CompareOptions`.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use icu_collator::options::{AlternateHandling, CaseLevel, CollatorOptions, MaxVariable, Strength};
use icu_collator::preferences::{CollationNumericOrdering, CollationType};
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};
use icu_locale_core::LanguageIdentifier;
use icu_normalizer::DecomposingNormalizer;
use smallvec::SmallVec;

use super::primaries::Primaries;
use super::{SURROGATES, splits_pair};
use crate::console::output::refuse;
use crate::natives::library::cultures::{Culture, HOST, IS_INVARIANT_MODE, Name};

/// The ASCII characters that count in the root order, least first. A capital ranks with its small
/// letter.
const ASCII_ORDER: &[u8] =
    b"\t\n\x0B\x0C\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";

/// Zero for a character that the order ignores.
const ASCII_RANKS: [u8; 128] = {
    let mut ranks = [0; 128];
    let mut index = 0;
    while index < ASCII_ORDER.len() {
        ranks[ASCII_ORDER[index] as usize] = index as u8 + 1;
        ranks[ASCII_ORDER[index].to_ascii_uppercase() as usize] = index as u8 + 1;
        index += 1;
    }
    ranks
};

/// It sorts after everything, so a text followed by it comes after all that start with that text.
pub const GREATEST: u16 = 0xFFFF;

pub const PLAIN_SPACES: RangeInclusive<u16> = 0x09..=0x0D;
pub const PRINTABLE: RangeInclusive<u16> = 0x20..=0x7E;

/// How many units are passed at once where two texts start alike.
const SHARED_STEP: usize = 8;

const DIGITS: RangeInclusive<u16> = 0x30..=0x39;

/// Nothing before this needs preparing.
const FIRST_KANA: u16 = 0x3000;
const HIRAGANA_TO_KATAKANA: u16 = 0x60;

/// The languages that have an order of their own, which the collator's data leaves out.
const LACKING_ALPHABETS: [&str; 8] = ["bo", "haw", "kl", "lkt", "ln", "se", "smn", "yi"];

bitflags::bitflags! {
    /// `CompareOptions`, less the ordinal ones.
    #[derive(Clone, Copy, PartialEq)]
    #[repr(transparent)]
    pub struct Options: u32 {
        const IGNORE_CASE = 1;
        const IGNORE_NON_SPACE = 2;
        const IGNORE_SYMBOLS = 4;
        const IGNORE_KANA_TYPE = 8;
        const IGNORE_WIDTH = 16;
        const NUMERIC = 32;
    }
}

passed!(Integer: Options);

pub type SortKey = SmallVec<[u8; 64]>;

pub static HOST_ORDER: LazyLock<Order> = LazyLock::new(|| Order::new(&HOST));
pub static INVARIANT_ORDER: LazyLock<Order> = LazyLock::new(|| Order::new(&Culture::invariant()));

pub struct Order {
    preferences: CollatorPreferences,
    /// The language, if it is one of `LACKING_ALPHABETS`.
    lacking: Option<&'static str>,
    /// In globalization-invariant mode text is compared by its units.
    pub is_ordinal: bool,
    /// Whether it is the order of English or of the invariant culture.
    pub is_english: bool,
    /// Whether ASCII is in the root order, with no letters that sort as one.
    has_root_ascii: bool,
    /// By `Options`. Each is made when it is first needed.
    collators: [OnceLock<Box<CollatorBorrowed<'static>>>; Options::all().bits() as usize + 1],
    primaries: OnceLock<Box<Primaries>>,
}

impl Order {
    fn new(culture: &Culture) -> Order {
        let name = &culture.name;
        let mut preferences = CollatorPreferences::from(collation_locale(name));
        preferences.collation_type = match name.sort.as_str() {
            "compat" => Some(CollationType::Compat),
            "emoji" => Some(CollationType::Emoji),
            "eor" => Some(CollationType::Eor),
            "pinyin" => Some(CollationType::Pinyin),
            "standard" => Some(CollationType::Standard),
            "stroke" => Some(CollationType::Stroke),
            "unihan" => Some(CollationType::Unihan),
            "zhuyin" => Some(CollationType::Zhuyin),
            _ => None,
        };
        Order {
            preferences,
            lacking: LACKING_ALPHABETS.into_iter().find(|&language| language == name.language),
            is_ordinal: *IS_INVARIANT_MODE,
            is_english: matches!(name.language.as_str(), "" | "en"),
            has_root_ascii: !*IS_INVARIANT_MODE
                && culture.fact("root-ascii").is_some_and(|fact| fact == "1"),
            collators: [const { OnceLock::new() }; _],
            primaries: OnceLock::new(),
        }
    }

    /// One for each culture, kept for the life of the process.
    pub fn of(name: String) -> &'static Order {
        static ORDERS: Mutex<BTreeMap<String, &'static Order>> = Mutex::new(BTreeMap::new());
        let mut orders = ORDERS.lock().unwrap_or_else(PoisonError::into_inner);
        orders.entry(name).or_insert_with_key(|name| {
            let culture = Culture::find(name).unwrap_or_else(Culture::invariant);
            Box::leak(Box::new(Order::new(&culture)))
        })
    }

    /// Whether text of which `is_plain` holds can be compared character by character.
    pub fn has_plain_ascii(&self, options: Options) -> bool {
        self.has_root_ascii && !options.intersects(Options::IGNORE_SYMBOLS | Options::NUMERIC)
    }

    #[inline]
    pub fn compare(&self, left: &[u16], right: &[u16], options: Options) -> Ordering {
        if self.has_plain_ascii(options)
            && let Some(order) = compare_ascii(left, right, options.contains(Options::IGNORE_CASE))
        {
            return order;
        }
        self.compare_unusual(left, right, options)
    }

    fn compare_unusual(&self, left: &[u16], right: &[u16], options: Options) -> Ordering {
        if options.contains(Options::NUMERIC)
            && self.has_plain_ascii(options - Options::NUMERIC)
            && let Some(order) =
                compare_numbered(left, right, options.contains(Options::IGNORE_CASE))
        {
            return order;
        }
        match self.compare_primaries(left, right, options) {
            Some(order) if order.is_ne() || left == right => order,
            _ => self.compare_fully(left, right, options),
        }
    }

    /// The order of the base letters, if that is easy to tell.
    fn compare_primaries(&self, left: &[u16], right: &[u16], options: Options) -> Option<Ordering> {
        if !self.has_plain_ascii(options) {
            return None;
        }
        let sort_key =
            |unit| self.sort_key(&[unit], Options::IGNORE_CASE | Options::IGNORE_NON_SPACE);
        self.primaries.get_or_init(|| Box::new(Primaries::new())).compare(left, right, sort_key)
    }

    fn compare_fully(&self, left: &[u16], right: &[u16], options: Options) -> Ordering {
        self.collator(options).compare_utf16(&prepared(left, options), &prepared(right, options))
    }

    /// Compares base letters alone. It reads no further than the first that differ.
    pub fn compare_letters(&self, left: &[u16], right: &[u16], options: Options) -> Ordering {
        self.compare_primaries(left, right, options).unwrap_or_else(|| {
            self.collator(options | Options::IGNORE_CASE | Options::IGNORE_NON_SPACE)
                .compare_utf16(left, right)
        })
    }

    /// Bytes that are the same just when the texts compare as equal.
    pub fn sort_key(&self, text: &[u16], options: Options) -> SortKey {
        let mut key = SortKey::with_capacity(2 * text.len() + 16);
        let Ok(()) =
            self.collator(options).write_sort_key_utf16_to(&prepared(text, options), &mut key);
        key
    }

    fn collator(&self, options: Options) -> &CollatorBorrowed<'static> {
        self.collators[(options & Options::all()).bits() as usize].get_or_init(|| {
            if let Some(language) = self.lacking {
                refuse(&format!("the alphabetical order of the language '{language}'"));
            }
            let mut settings = CollatorOptions::default();
            if options.contains(Options::IGNORE_NON_SPACE) {
                settings.strength = Some(Strength::Primary);
                if !options.contains(Options::IGNORE_CASE) {
                    settings.case_level = Some(CaseLevel::On);
                }
            } else if options.contains(Options::IGNORE_CASE) {
                settings.strength = Some(Strength::Secondary);
            }
            if options.contains(Options::IGNORE_SYMBOLS) {
                settings.alternate_handling = Some(AlternateHandling::Shifted);
                settings.max_variable = Some(MaxVariable::Currency);
            }
            let mut preferences = self.preferences;
            if options.contains(Options::NUMERIC) {
                preferences.numeric_ordering = Some(CollationNumericOrdering::True);
            }
            Box::new(
                Collator::try_new(preferences, settings)
                    .expect("every locale falls back to the root order"),
            )
        })
    }
}

/// .NET knows two old codes of languages, and gives one its own order in any script that has no
/// other.
fn collation_locale(name: &Name) -> LanguageIdentifier {
    let (language, script) = match (name.language.as_str(), name.script.as_str()) {
        ("iw", _) => ("he", ""),
        ("sh", _) => ("sr", "Latn"),
        ("sr", "") => ("sr", "Cyrl"),
        (language @ ("bs" | "ff" | "kk" | "sr" | "yue" | "zh"), script) => (language, script),
        (language, _) => (language, ""),
    };
    let variant =
        name.variants.iter().find(|&variant| variant == "POSIX").map_or("", String::as_str);
    let parts: Vec<&str> = [language, script, &name.region, variant]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect();
    LanguageIdentifier::try_from_str(&parts.join("-")).unwrap_or(LanguageIdentifier::UNKNOWN)
}

/// Whether a unit is ASCII that the root order does not ignore.
#[inline]
pub fn is_plain(unit: u16) -> bool {
    PRINTABLE.contains(&unit) || PLAIN_SPACES.contains(&unit)
}

/// The order of two texts, unless it depends on a character that is not plain.
fn compare_ascii(left: &[u16], right: &[u16], ignore_case: bool) -> Option<Ordering> {
    let rank = |unit: &u16| ASCII_RANKS.get(usize::from(*unit)).filter(|&&rank| rank != 0);
    // In some cultures a letter and the mark that follows it are another letter.
    let is_whole = |text: &[u16], index: usize| text.get(index + 1).is_none_or(|&next| next < 0x80);
    // What the texts share has the same weights in both. Its last unit is kept, to be found plain.
    let blocks = left.as_chunks::<SHARED_STEP>().0.iter().zip(right.as_chunks().0);
    let shared = SHARED_STEP * blocks.take_while(|(first, second)| first == second).count();
    let left = &left[shared.saturating_sub(1)..];
    let right = &right[shared.saturating_sub(1)..];
    let mut by_case = Ordering::Equal;
    for (index, (first, second)) in left.iter().zip(right).enumerate() {
        match rank(first)?.cmp(rank(second)?) {
            // Small letters come first.
            Ordering::Equal => by_case = by_case.then(second.cmp(first)),
            order => return (is_whole(left, index) && is_whole(right, index)).then_some(order),
        }
    }
    if let Some(extra) = left.get(right.len()).or(right.get(left.len())) {
        return rank(extra).map(|_| left.len().cmp(&right.len()));
    }
    Some(if ignore_case { Ordering::Equal } else { by_case })
}

/// As [`compare_ascii`], with each run of digits taken as a number.
fn compare_numbered(mut left: &[u16], mut right: &[u16], ignore_case: bool) -> Option<Ordering> {
    let mut by_case = Ordering::Equal;
    while let (Some(&first), Some(&second)) = (left.first(), right.first()) {
        let order = if DIGITS.contains(&first) && DIGITS.contains(&second) {
            let first = take_number(&mut left)?;
            let second = take_number(&mut right)?;
            first.cmp(&second)
        } else {
            left = &left[1..];
            right = &right[1..];
            by_case = by_case.then(second.cmp(&first));
            compare_ascii(&[first], &[second], true)?
        };
        if order.is_ne() {
            let is_whole = |rest: &[u16]| rest.first().is_none_or(|&next| is_plain(next));
            return (is_whole(left) && is_whole(right)).then_some(order);
        }
    }
    Some(compare_ascii(left, right, true)?.then(if ignore_case {
        Ordering::Equal
    } else {
        by_case
    }))
}

/// `None` if it overflows.
fn take_number(text: &mut &[u16]) -> Option<u64> {
    let mut number = 0_u64;
    while let [digit, rest @ ..] = *text
        && DIGITS.contains(digit)
    {
        number = number.checked_mul(10)?.checked_add((digit - DIGITS.start()).into())?;
        *text = rest;
    }
    Some(number)
}

/// The collator tells widths and kinds of kana apart only where it tells cases apart, but .NET has
/// an option for each. So a variant that must not count is replaced by its plain form, and one that
/// must count though the collator would not see it becomes a letter of its own, just after its
/// plain form.
fn prepared(text: &[u16], options: Options) -> Cow<'_, [u16]> {
    let sees_variants = !options.intersects(Options::IGNORE_CASE | Options::IGNORE_NON_SPACE);
    let changes_width = options.contains(Options::IGNORE_WIDTH) == sees_variants;
    let changes_kana = options.contains(Options::IGNORE_KANA_TYPE) == sees_variants;
    let is_katakana = |unit: u16| matches!(unit, 0x30A1..=0x30F6 | 0x30FD..=0x30FE);
    let is_variant =
        |&unit: &u16| changes_width && has_other_width(unit) || changes_kana && is_katakana(unit);
    // With no early exit, this is vectorised.
    if text.iter().fold(true, |all, &unit| all & (unit < FIRST_KANA)) {
        return Cow::Borrowed(text);
    }
    if !text.iter().any(is_variant)
        && char::decode_utf16(text.iter().copied()).all(|decoded| decoded.is_ok())
    {
        return Cow::Borrowed(text);
    }
    let mut result = Vec::with_capacity(2 * text.len());
    for (index, mut unit) in text.iter().copied().enumerate() {
        if SURROGATES.contains(&unit) && !splits_pair(text, index) && !splits_pair(text, index + 1)
        {
            // The collator takes every unpaired surrogate for U+FFFD, but .NET sorts them by their
            // values.
            result.extend([SURROGATES.start - 1, SURROGATES.end + (unit - SURROGATES.start)]);
            continue;
        }
        let mut changes = 0;
        if changes_width && has_other_width(unit) {
            unit = DecomposingNormalizer::new_nfkd().normalize_utf16(&[unit])[0];
            changes += 1;
        }
        if changes_kana && is_katakana(unit) {
            unit -= HIRAGANA_TO_KATAKANA;
            changes += 1;
        }
        result.push(unit);
        let is_symbol = || !char::from_u32(unit.into()).is_some_and(char::is_alphanumeric);
        let is_ignored = options.contains(Options::IGNORE_SYMBOLS) && is_symbol();
        if !sees_variants && !is_ignored {
            result.extend(std::iter::repeat_n(GREATEST, changes));
        }
    }
    Cow::Owned(result)
}

fn has_other_width(unit: u16) -> bool {
    matches!(unit, 0xFF01..=0xFF3B | 0xFF3D..=0xFF5E | 0xFF61..=0xFF9D | 0xFFA0..=0xFFDC | 0xFFE0..=0xFFE6)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::natives::library::text::primaries::END_OF_LETTERS;

    #[test]
    fn the_ascii_order_is_the_collators() {
        let singles = (0..128).map(|unit| vec![unit]);
        let words = [
            "",
            "ab",
            "aB",
            "Ab",
            "abc",
            "a b",
            "a-b",
            "áb",
            "a\u{308}",
            "ab\0",
            "B1",
            "b10",
            "n\u{303}",
            "ch",
            "éighteen",
            "éighteenA",
            "éighteena",
            "éighteen\u{303}",
            "éighteenb",
            "sevenths",
        ];
        let texts: Vec<Vec<u16>> =
            singles.chain(words.map(|word| word.encode_utf16().collect())).collect();
        for name in ["", "es-ES", "sv-SE", "cs-CZ", "ru-RU"] {
            let order = Order::of(name.into());
            for options in [Options::empty(), Options::IGNORE_CASE, Options::IGNORE_NON_SPACE] {
                for (left, right) in
                    texts.iter().flat_map(|left| texts.iter().map(move |right| (left, right)))
                {
                    let expected = order.compare_fully(left, right, options);
                    assert_eq!(
                        order.compare(left, right, options),
                        expected,
                        "{name}: {left:?} and {right:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_numeric_order_of_ascii_is_the_collators() {
        let parts = [
            "",
            "a",
            "A",
            "b",
            "-",
            "0",
            "1",
            "01",
            "10",
            "9",
            "\0",
            "\u{663}",
            "99999999999999999999",
        ];
        let pairs = parts.iter().flat_map(|first| parts.map(|second| format!("{first}{second}")));
        let texts: Vec<Vec<u16>> = pairs.map(|text| text.encode_utf16().collect()).collect();
        let order = &*INVARIANT_ORDER;
        for options in [Options::NUMERIC, Options::NUMERIC | Options::IGNORE_CASE] {
            for left in &texts {
                for right in &texts {
                    let expected = order.compare_fully(left, right, options);
                    assert_eq!(
                        order.compare(left, right, options),
                        expected,
                        "{left:?} and {right:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_order_of_base_letters_is_the_collators() {
        let alphabet: Vec<u16> =
            "aAeEsSßæÆœåäöøñüıİiIłl ·-1ийЙеёєґгїσςά\u{306}\u{308}".encode_utf16().collect();
        let mut state = 1_u64;
        let mut below = |limit: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as usize % limit
        };
        for name in
            ["", "de-DE", "es-ES", "sv-SE", "pl-PL", "tr-TR", "ru-RU", "uk-UA", "el-GR", "fr-CA"]
        {
            let order = Order::of(name.into());
            for round in 0..6000 {
                let mut unit = || match below(8) {
                    0 => below(END_OF_LETTERS.into()) as u16,
                    _ => alphabet[below(alphabet.len())],
                };
                let left: Vec<u16> = (0..round % 5).map(|_| unit()).collect();
                let mut right = left[..left.len().min(round % 3)].to_vec();
                right.extend((0..round % 4).map(|_| unit()));
                for options in [Options::empty(), Options::IGNORE_CASE | Options::IGNORE_NON_SPACE]
                {
                    let expected = order.compare_fully(&left, &right, options);
                    assert_eq!(
                        order.compare(&left, &right, options),
                        expected,
                        "{name}: {left:?} and {right:?}"
                    );
                }
            }
        }
    }
}
