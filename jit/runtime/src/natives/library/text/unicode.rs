//! `Minics.Unicode`: the categories of code points, and normalisation.

use std::borrow::Cow;
use std::sync::LazyLock;

use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use smallvec::{SmallVec, smallvec};
use unicode_general_category::{GeneralCategory, get_general_category};

use crate::natives::library::marshal::{Text, has_room};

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

/// No unit before this is a mark, or composes with the one before it.
const FIRST_MARK: u16 = 0x300;
const FIRST_COMPOSITE: u16 = 0xC0;

/// The canonical decompositions from `FIRST_COMPOSITE` on, each with its length.
static LATIN_PARTS: LazyLock<Vec<([u16; 3], u8)>> = LazyLock::new(|| {
    let entry = |unit| {
        let whole = [unit];
        let parts = DecomposingNormalizer::new_nfd().normalize_utf16(&whole);
        (std::array::from_fn(|at| parts.get(at).copied().unwrap_or(0)), parts.len() as u8)
    };
    (FIRST_COMPOSITE..FIRST_MARK).map(entry).collect()
});

/// With no marks in the text, there are none to reorder.
fn decompose_latin(text: &[u16]) -> Text {
    let table = &*LATIN_PARTS;
    let mut result: SmallVec<[u16; 384]> = smallvec![0; 3 * text.len()];
    let room = result.as_mut_slice();
    let mut length = 0;
    for &unit in text {
        if let Some((parts, count)) = table.get(usize::from(unit.wrapping_sub(FIRST_COMPOSITE))) {
            room[length..][..parts.len()].copy_from_slice(parts);
            length += usize::from(*count);
        } else {
            room[length] = unit;
            length += 1;
        }
    }
    Text::from_units(&room[..length])
}

natives! {
    "Unicode.LookUp" => fn category(code: u32) -> i32 {
        category_number(char::from_u32(code).map_or(GeneralCategory::Surrogate, get_general_category))
    }
    "Unicode.Normalize" => fn normalize(text: Text, composes: bool, is_compatible: bool) -> Text {
        // A buffer of marks, and a result that grows by doubling. U+FDFA has a compatibility form
        // of 18 units.
        let units = text.units();
        if !has_room(units.len() * if is_compatible { 100 } else { 24 }) {
            return Text::NULL;
        }
        if !is_compatible && units.iter().fold(true, |all, &unit| all & (unit < FIRST_MARK)) {
            return if composes { text } else { decompose_latin(units) };
        }
        let normalized = match (composes, is_compatible) {
            (true, false) => ComposingNormalizer::new_nfc().normalize_utf16(units),
            (true, true) => ComposingNormalizer::new_nfkc().normalize_utf16(units),
            (false, false) => DecomposingNormalizer::new_nfd().normalize_utf16(units),
            (false, true) => DecomposingNormalizer::new_nfkd().normalize_utf16(units),
        };
        match normalized {
            Cow::Borrowed(_) => text,
            Cow::Owned(units) => Text::from_units(&units),
        }
    }
}
