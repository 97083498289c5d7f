//! `Minics.Unicode`: properties of code points, and the linguistic order of text.

use std::cmp::Ordering;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::{Collator, CollatorBorrowed};
use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use unicode_general_category::{GeneralCategory, get_general_category};

use super::marshal::{Ref, Text};

/// The ASCII characters that count in ICU's root order, least first. A capital ranks with its small letter.
const ASCII_ORDER: &[u8] = b"\t\n\x0B\x0C\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";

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

thread_local! {
    static COLLATORS: [CollatorBorrowed<'static>; 2] = [Strength::Tertiary, Strength::Secondary].map(|strength| {
        let mut options = CollatorOptions::default();
        options.strength = Some(strength);
        Collator::try_new(Default::default(), options).expect("the root order is compiled in")
    });
}

/// The order of two texts, unless it depends on a character outside printable ASCII.
fn collate_ascii(left: &[u16], right: &[u16], ignore_case: bool) -> Option<Ordering> {
    let rank = |unit: &u16| ASCII_RANKS.get(usize::from(*unit)).filter(|&&rank| rank != 0);
    let mut by_case = Ordering::Equal;
    for (left, right) in left.iter().zip(right) {
        match rank(left)?.cmp(rank(right)?) {
            // Small letters come first.
            Ordering::Equal => by_case = by_case.then(right.cmp(left)),
            order => return Some(order),
        }
    }
    if let Some(extra) = left.get(right.len()).or(right.get(left.len())) {
        return rank(extra).map(|_| left.len().cmp(&right.len()));
    }
    Some(if ignore_case { Ordering::Equal } else { by_case })
}

fn collate_fully(left: &[u16], right: &[u16], ignore_case: bool) -> Ordering {
    COLLATORS.with(|collators| collators[usize::from(ignore_case)].compare_utf16(left, right))
}

/// The value of `System.Globalization.UnicodeCategory`.
fn category_number(category: GeneralCategory) -> i32 {
    match category {
        GeneralCategory::UppercaseLetter => 0,
        GeneralCategory::LowercaseLetter => 1,
        GeneralCategory::TitlecaseLetter => 2,
        GeneralCategory::ModifierLetter => 3,
        GeneralCategory::OtherLetter => 4,
        GeneralCategory::NonspacingMark => 5,
        GeneralCategory::SpacingMark => 6,
        GeneralCategory::EnclosingMark => 7,
        GeneralCategory::DecimalNumber => 8,
        GeneralCategory::LetterNumber => 9,
        GeneralCategory::OtherNumber => 10,
        GeneralCategory::SpaceSeparator => 11,
        GeneralCategory::LineSeparator => 12,
        GeneralCategory::ParagraphSeparator => 13,
        GeneralCategory::Control => 14,
        GeneralCategory::Format => 15,
        GeneralCategory::Surrogate => 16,
        GeneralCategory::PrivateUse => 17,
        GeneralCategory::ConnectorPunctuation => 18,
        GeneralCategory::DashPunctuation => 19,
        GeneralCategory::OpenPunctuation => 20,
        GeneralCategory::ClosePunctuation => 21,
        GeneralCategory::InitialPunctuation => 22,
        GeneralCategory::FinalPunctuation => 23,
        GeneralCategory::OtherPunctuation => 24,
        GeneralCategory::MathSymbol => 25,
        GeneralCategory::CurrencySymbol => 26,
        GeneralCategory::ModifierSymbol => 27,
        GeneralCategory::OtherSymbol => 28,
        _ => 29,
    }
}

/// .NET maps one character to one, and never takes another script into ASCII.
fn upper(character: char) -> Option<u32> {
    match character {
        'ı' | 'ſ' => None,
        // Greek with a subscript iota has a capital of one character beside the usual one of two.
        '\u{1F80}'..='\u{1FAF}' => Some(character as u32 | 8),
        'ᾳ' | 'ῃ' | 'ῳ' => Some(character as u32 + 9),
        _ => sole(character.to_uppercase()),
    }
}

fn sole(mut characters: impl ExactSizeIterator<Item = char>) -> Option<u32> {
    if characters.len() == 1 { characters.next().map(u32::from) } else { None }
}

natives! {
    "Unicode.Category" => fn category(code: u32) -> i32 {
        category_number(char::from_u32(code).map_or(GeneralCategory::Surrogate, get_general_category))
    }
    "Unicode.ToUpper" => fn to_upper(code: u32) -> u32 {
        char::from_u32(code).and_then(upper).unwrap_or(code)
    }
    "Unicode.ToLower" => fn to_lower(code: u32) -> u32 {
        char::from_u32(code).and_then(|character| sole(character.to_lowercase())).unwrap_or(code)
    }
    "Unicode.Normalize" => fn normalize(text: Text, composes: bool, is_compatible: bool) -> Text {
        let text = text.decode();
        Text::new(&match (composes, is_compatible) {
            (true, false) => ComposingNormalizer::new_nfc().normalize(&text),
            (true, true) => ComposingNormalizer::new_nfkc().normalize(&text),
            (false, false) => DecomposingNormalizer::new_nfd().normalize(&text),
            (false, true) => DecomposingNormalizer::new_nfkd().normalize(&text),
        })
    }
    "Unicode.Collate" => fn collate(left: Ref<u16>, left_length: i32, right: Ref<u16>, right_length: i32, ignore_case: bool) -> i32 {
        let (left, right) = (left.span(left_length), right.span(right_length));
        collate_ascii(left, right, ignore_case).unwrap_or_else(|| collate_fully(left, right, ignore_case)) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ascii_order_is_icus() {
        let singles = (0..128).map(|unit| vec![unit]);
        let words = ["", "ab", "aB", "Ab", "abc", "a b", "a-b", "áb", "a\u{301}", "ab\0", "B1", "b10"];
        let texts: Vec<Vec<u16>> = singles.chain(words.map(|word| word.encode_utf16().collect())).collect();
        for ignore_case in [false, true] {
            for (left, right) in texts.iter().flat_map(|left| texts.iter().map(move |right| (left, right))) {
                if let Some(order) = collate_ascii(left, right, ignore_case) {
                    assert_eq!(order, collate_fully(left, right, ignore_case), "{left:?} and {right:?}");
                }
            }
        }
    }
}
