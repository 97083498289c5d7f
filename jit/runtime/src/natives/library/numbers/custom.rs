//! Custom numeric formats, such as `#,##0.00;(#,##0.00)`. A section is read twice: once for its
//! layout, which says how to round, and once to write.

use super::standard::to_significant;
use super::{Digits, Number, Output, Symbols};

const PER_MILLE: u16 = '‰' as u16;
const WIDEST_EXPONENT: usize = 10;

#[derive(Clone, Copy)]
enum Part {
    Literal(u16),
    Digit {
        is_required: bool,
    },
    Point,
    Comma,
    Percent,
    PerMille,
    /// The letter, and how many units of sign and zeros follow it.
    Exponent {
        letter: u16,
        length: usize,
    },
}

/// The parts of the section that starts a text.
struct Parts<'a> {
    rest: &'a [u16],
    quote: Option<u16>,
}

impl<'a> Parts<'a> {
    fn new(section: &'a [u16]) -> Parts<'a> {
        Parts { rest: section, quote: None }
    }

    fn next_unit(&mut self) -> Option<u16> {
        self.rest.split_off_first().copied()
    }

    /// The letter is a literal unless zeros follow it, perhaps after a sign.
    fn exponent(&mut self, letter: u16) -> Part {
        let is = |at: usize, wanted: u8| self.rest.get(at) == Some(&wanted.into());
        let sign = usize::from(is(0, b'+') || is(0, b'-'));
        let zeros = (sign..).take_while(|&at| is(at, b'0')).count();
        if zeros == 0 {
            return Part::Literal(letter);
        }
        self.rest = &self.rest[sign + zeros..];
        Part::Exponent { letter, length: sign + zeros }
    }
}

impl Iterator for Parts<'_> {
    type Item = Part;

    #[inline(always)]
    fn next(&mut self) -> Option<Part> {
        loop {
            let unit = self.next_unit()?;
            // Nearly every part is one of these, and a test is quicker than the jump of a match.
            if self.quote.is_none() && (unit == b'0'.into() || unit == b'#'.into()) {
                return Some(Part::Digit { is_required: unit == b'0'.into() });
            }
            match self.quote {
                Some(quote) if quote == unit => {
                    self.quote = None;
                    continue;
                }
                Some(_) => return Some(Part::Literal(unit)),
                None => {}
            }
            return match u8::try_from(unit) {
                Ok(b'.') => Some(Part::Point),
                Ok(b',') => Some(Part::Comma),
                Ok(b'%') => Some(Part::Percent),
                Ok(b'E' | b'e') => Some(self.exponent(unit)),
                Ok(b'\\') => self.next_unit().map(Part::Literal),
                Ok(b';') => None,
                Ok(b'\'' | b'"') => {
                    self.quote = Some(unit);
                    continue;
                }
                _ if unit == PER_MILLE => Some(Part::PerMille),
                _ => Some(Part::Literal(unit)),
            };
        }
    }
}

/// The format of positive, negative or zero values.
#[derive(Default)]
struct Section<'a> {
    /// From the start of the section to the end of the whole format.
    text: &'a [u16],
    /// How many placeholders come before the point.
    whole: i32,
    /// How many of those there are from the first `0` on.
    required_whole: i32,
    /// How many placeholders come after the point.
    places: i32,
    /// How many of those there are up to the last `0`.
    required_places: i32,
    /// The power of ten that percent and per mille signs, and commas before the point, multiply by.
    shift: i32,
    is_grouped: bool,
    is_scientific: bool,
}

impl<'a> Section<'a> {
    /// The section at an index, unless it is missing or empty.
    fn find(specifier: &'a [u16], index: usize) -> Option<&'a [u16]> {
        let mut parts = Parts::new(specifier);
        for _ in 0..index {
            while parts.next().is_some() {}
        }
        parts.rest.first().is_some_and(|&first| first != b';'.into()).then_some(parts.rest)
    }

    fn read(text: &'a [u16]) -> Section<'a> {
        let mut section = Section { text, ..Section::default() };
        let mut has_point = false;
        // Those since the last placeholder. They group if another comes before the point.
        let mut commas = 0;
        for part in Parts::new(text) {
            match part {
                Part::Digit { is_required } if has_point => {
                    section.places += 1;
                    if is_required {
                        section.required_places = section.places;
                    }
                }
                Part::Digit { is_required } => {
                    section.whole += 1;
                    section.required_whole += i32::from(is_required || section.required_whole > 0);
                    section.is_grouped |= commas > 0;
                    commas = 0;
                }
                Part::Point => has_point = true,
                Part::Comma if !has_point && section.whole > 0 => commas += 1,
                Part::Percent => section.shift += 2,
                Part::PerMille => section.shift += 3,
                Part::Exponent { .. } => section.is_scientific = true,
                Part::Comma | Part::Literal(_) => {}
            }
        }
        section.shift -= 3 * commas;
        section
    }

    /// How many of the digits are written before the point.
    fn point(&self, digits: &Digits) -> i32 {
        if self.is_scientific { self.whole } else { digits.point }
    }

    fn scale_and_round(&self, digits: &mut Digits) {
        digits.shift(self.shift);
        digits.round(self.point(digits) + self.places);
    }

    fn write(&self, digits: &Digits, symbols: &Symbols, output: &mut Output) {
        let point = self.point(digits);
        let shown_places = self.required_places.max(digits.count() - point).min(self.places);
        // Each placeholder stands for one power of ten. The first also takes any digits above it.
        let mut placeholder_power = self.whole;
        let mut next_power = point.max(self.required_whole) - 1;
        let mut group_end =
            if self.is_grouped { symbols.number.group_end_below(next_power + 1) } else { None };
        let mut has_point = false;
        let mut has_exponent = false;
        let mut parts = Parts::new(self.text);
        while let Some(part) = parts.next() {
            if matches!(part, Part::Digit { .. } | Part::Point) {
                placeholder_power -= i32::from(matches!(part, Part::Digit { .. }));
                while next_power >= placeholder_power.max(-shown_places) {
                    output.push(b'0' + digits.at(point - 1 - next_power));
                    if Some(next_power) == group_end {
                        output.symbol(symbols.number.group);
                        group_end = symbols.number.group_end_below(next_power);
                    }
                    next_power -= 1;
                }
            }
            match part {
                Part::Literal(unit) => output.push(unit),
                Part::Percent => output.symbol(symbols.percent_sign),
                Part::PerMille => output.symbol(symbols.per_mille_sign),
                Part::Point if !has_point && shown_places > 0 => {
                    has_point = true;
                    output.symbol(symbols.number.point);
                }
                Part::Exponent { letter, length } => {
                    let end = self.text.len() - parts.rest.len();
                    let pattern = &self.text[end - length..end];
                    output.push(letter);
                    // Only the first exponent is one.
                    if has_exponent {
                        output.symbol(pattern);
                    } else {
                        let exponent = if digits.is_zero() { 0 } else { digits.point - point };
                        write_exponent(exponent, pattern, symbols, output);
                    }
                    has_exponent = true;
                }
                Part::Digit { .. } | Part::Point | Part::Comma => {}
            }
        }
    }
}

/// The pattern is zeros, perhaps after a sign.
fn write_exponent(exponent: i32, pattern: &[u16], symbols: &Symbols, output: &mut Output) {
    if exponent < 0 {
        output.symbol(symbols.minus);
    } else if pattern[0] == b'+'.into() {
        output.symbol(symbols.plus);
    }
    let zeros = pattern.len() - usize::from(pattern[0] != b'0'.into());
    output.exponent(exponent, zeros.min(WIDEST_EXPONENT) as i32);
}

pub fn format(number: &mut Number, specifier: &[u16], symbols: &Symbols, output: &mut Output) {
    let precision = match number {
        Number::Half(_) => 5,
        Number::Single(_) => 7,
        Number::Double(_) => 15,
        _ => i32::MAX,
    };
    let mut room = Digits::default();
    let digits = to_significant(number, precision, &mut room);
    let mut chosen = if digits.negative { Section::find(specifier, 1) } else { None };
    let mut section = Section::read(chosen.unwrap_or(specifier));
    section.scale_and_round(digits);
    if digits.is_zero() {
        chosen = Section::find(specifier, 2);
        section = Section::read(chosen.unwrap_or(specifier));
    }
    if chosen.is_none() && digits.shows_minus() {
        output.symbol(symbols.minus);
    }
    let start = output.length();
    section.write(digits, symbols, output);
    if digits.point == 0 && output.length() == start {
        output.clear();
    }
}
