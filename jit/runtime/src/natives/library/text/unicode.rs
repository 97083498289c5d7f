//! `Minics.Unicode`: the categories of code points, and normalisation.

use std::borrow::Cow;

use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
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
