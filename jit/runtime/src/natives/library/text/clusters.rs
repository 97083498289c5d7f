//! `Minics.Clusters`: what a reader takes for one character, by Unicode's rules for grapheme
//! clusters.

use std::ops::RangeInclusive;

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_segmentation::UnicodeSegmentation;

use super::{code_point_at, splits_pair};
use crate::natives::library::marshal::Span;

/// How much text is decoded at first. Nearly every cluster is shorter.
const WINDOW: usize = 8;

const FLAG_LETTERS: RangeInclusive<u32> = 0x1F1E6..=0x1F1FF;

/// Two of these never join, but for CR LF. They are the common alphabets, kana and ideographs, less
/// their marks.
fn stands_alone(unit: u16) -> bool {
    matches!(unit, ..0x300 | 0x370..0x483 | 0x48A..0x591 | 0x1E00..0x200B)
        || matches!(unit, 0x3041..0x3099 | 0x309B..0xA66F | 0xAC00..0xD7A4)
}

/// The length of the cluster that the text starts with.
fn cluster_length(text: &[u16], joins_conjuncts: bool) -> usize {
    match text {
        [] | [_] => return text.len(),
        [0x0D, 0x0A, ..] => return 2,
        &[first, second, ..] if stands_alone(first) && stands_alone(second) => return 1,
        _ => {}
    }
    let mut window = WINDOW;
    loop {
        let end = text.len().min(window + usize::from(splits_pair(text, window)));
        let decoded = String::from_utf16_lossy(&text[..end]);
        let cluster = decoded.graphemes(true).next().unwrap_or_default();
        let cluster = if joins_conjuncts { cluster } else { before_conjunct(cluster) };
        let length = cluster.encode_utf16().count();
        if length < end || end == text.len() {
            return length;
        }
        window *= 2;
    }
}

/// Unicode 15.1 joins Indic consonants across a virama (rule GB9c), and .NET's `StringInfo` does
/// not.
fn before_conjunct(cluster: &str) -> &str {
    let mut is_after_mark = false;
    for (index, character) in cluster.char_indices() {
        let is_letter = get_general_category(character) == GeneralCategory::OtherLetter;
        if is_after_mark && is_letter && !extends(character) {
            return &cluster[..index];
        }
        is_after_mark = cluster.len() > index + character.len_utf8() && extends(character);
    }
    cluster
}

fn extends(character: char) -> bool {
    String::from_iter(['a', character]).graphemes(true).count() == 1
}

/// Whether a search may start or end here. It may part a carriage return from a line feed.
pub fn is_boundary(text: &[u16], index: usize) -> bool {
    if index == 0
        || index == text.len()
        || stands_alone(text[index - 1]) && stands_alone(text[index])
    {
        return true;
    }
    // The rules look back over marks to their base, and over flags, which pair up from the start of
    // their run.
    let starts = (0..index).rev().filter(|&start| !splits_pair(text, start));
    let mut bases = starts
        .skip_while(|&start| char::from_u32(code_point_at(text, start).0).is_some_and(extends));
    let mut at = bases.next().unwrap_or(0);
    let is_flag_letter = |start: usize| FLAG_LETTERS.contains(&code_point_at(text, start).0);
    if is_flag_letter(at) {
        at -= 2 * (bases.take_while(|&start| is_flag_letter(start)).count() % 2);
    }
    while at < index {
        at += cluster_length(&text[at..], true);
    }
    at == index
}

natives! {
    "Clusters.Length" => fn length(text: Span<u16>) -> i32 {
        cluster_length(text.items(), false) as i32
    }
}
