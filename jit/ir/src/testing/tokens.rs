//! The words of a line of IR. Commas count as spaces.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::str::FromStr;

pub struct Tokens<'a> {
    line: &'a str,
    words: VecDeque<&'a str>,
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a str) -> Tokens<'a> {
        let is_space = |letter: char| letter.is_whitespace() || letter == ',';
        let is_punctuation = |letter: char| "():=+".contains(letter);
        let mut words = VecDeque::new();
        let mut rest = line.trim_start_matches(is_space);
        while let Some(first) = rest.chars().next() {
            let length = match first {
                '"' => quoted_length(rest),
                _ if is_punctuation(first) => 1,
                _ => rest
                    .find(|letter| is_space(letter) || is_punctuation(letter))
                    .unwrap_or(rest.len()),
            };
            words.push_back(&rest[..length]);
            rest = rest[length..].trim_start_matches(is_space);
        }
        Tokens { line, words }
    }

    pub fn fail(&self, what: &str) -> ! {
        panic!("{what}, in `{}`", self.line.trim())
    }

    pub fn peek(&self, ahead: usize) -> &'a str {
        self.words.get(ahead).copied().unwrap_or("")
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn word(&mut self) -> &'a str {
        self.words.pop_front().unwrap_or_else(|| self.fail("the line ends too soon"))
    }

    /// Takes the next word if it is this one.
    pub fn take(&mut self, word: &str) -> bool {
        self.words.pop_front_if(|next| *next == word).is_some()
    }

    pub fn expect(&mut self, word: &str) {
        if !self.take(word) {
            self.fail(&format!("`{word}` is expected before `{}`", self.peek(0)));
        }
    }

    pub fn number<T: FromStr<Err: Debug>>(&mut self) -> T {
        let word = self.word();
        word.parse().unwrap_or_else(|_| self.fail(&format!("`{word}` is no number")))
    }

    /// A word, or text in quotes.
    pub fn name(&mut self) -> String {
        let word = self.word();
        match word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(text) => text.replace("\\\"", "\"").replace("\\\\", "\\"),
            None => word.to_owned(),
        }
    }
}

fn quoted_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut position = 1;
    while bytes[position] != b'"' {
        position += if bytes[position] == b'\\' { 2 } else { 1 };
    }
    position + 1
}

/// The number of a word such as `v12`.
pub fn numbered(word: &str, prefix: &str) -> Option<u32> {
    word.strip_prefix(prefix)?.parse().ok()
}
