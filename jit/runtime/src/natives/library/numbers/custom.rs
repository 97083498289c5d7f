//! Custom numeric formats, such as `#,##0.00;(#,##0.00)`.

use super::standard::to_significant;
use super::{Digits, Number, Symbols};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Literal(char),
    Digit { is_required: bool },
    Point,
    Percent,
    PerMille,
    Exponent { letter: char, shows_plus: bool, width: usize },
}

/// The format of positive, negative or zero values.
#[derive(Default)]
struct Section {
    parts: Vec<Part>,
    is_written: bool,
    /// For each digit placeholder, whether it is a `0`.
    required: Vec<bool>,
    /// How many placeholders come before the point, if there is one.
    point: Option<usize>,
    /// For each comma before the point, how many placeholders come before it.
    commas: Vec<usize>,
    /// The power of ten that percent and per mille signs multiply by.
    shift: i32,
}

fn sections(specifier: &str) -> Vec<Section> {
    let (mut finished, mut section) = (Vec::new(), Section::default());
    let mut rest = specifier.chars();
    while let Some(character) = rest.next() {
        section.is_written |= character != ';';
        match character {
            ';' => finished.push(std::mem::take(&mut section)),
            '\\' => section.parts.extend(rest.next().map(Part::Literal)),
            '\'' | '"' => section
                .parts
                .extend(rest.by_ref().take_while(|&next| next != character).map(Part::Literal)),
            '0' | '#' => {
                section.required.push(character == '0');
                section.parts.push(Part::Digit { is_required: character == '0' });
            }
            '.' if section.point.is_none() => {
                section.point = Some(section.required.len());
                section.parts.push(Part::Point);
            }
            ',' if section.point.is_none() && !section.required.is_empty() => {
                section.commas.push(section.required.len())
            }
            '.' | ',' => {}
            'E' | 'e' if ["0", "+0", "-0"].iter().any(|start| rest.as_str().starts_with(start)) => {
                let zeros = rest.as_str().trim_start_matches(['+', '-']);
                let after = zeros.trim_start_matches('0');
                let shows_plus = rest.as_str().starts_with('+');
                if section.is_scientific() {
                    // Only the first exponent is one.
                    let written = &rest.as_str()[..rest.as_str().len() - after.len()];
                    section
                        .parts
                        .extend([character].into_iter().chain(written.chars()).map(Part::Literal));
                } else {
                    let width = (zeros.len() - after.len()).min(10);
                    section.parts.push(Part::Exponent { letter: character, shows_plus, width });
                }
                rest = after.chars();
            }
            '%' => {
                section.shift += 2;
                section.parts.push(Part::Percent);
            }
            '‰' => {
                section.shift += 3;
                section.parts.push(Part::PerMille);
            }
            _ => section.parts.push(Part::Literal(character)),
        }
    }
    finished.push(section);
    finished
}

impl Section {
    fn whole_places(&self) -> usize {
        self.point.unwrap_or(self.required.len())
    }

    fn is_scientific(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Exponent { .. }))
    }

    /// A comma just before the point divides by a thousand.
    fn scale_and_round(&self, digits: Digits) -> Digits {
        let thousands = self.commas.iter().filter(|&&after| after == self.whole_places()).count();
        let digits = digits.shifted(self.shift - 3 * thousands as i32);
        let whole = if self.is_scientific() { self.whole_places() as i32 } else { digits.point };
        digits.rounded(whole + (self.required.len() - self.whole_places()) as i32)
    }

    fn write(&self, digits: &Digits, symbols: &Symbols) -> String {
        let (whole, fraction) = self.required.split_at(self.whole_places());
        let point = if self.is_scientific() { whole.len() as i32 } else { digits.point };
        let shown_whole =
            point.max(whole.iter().skip_while(|&&is_required| !is_required).count() as i32);
        let required_places =
            fraction.iter().rposition(|&is_required| is_required).map_or(0, |last| last as i32 + 1);
        let shown_places =
            required_places.max(digits.digits.len() as i32 - point).min(fraction.len() as i32);
        let is_grouped = self.commas.iter().any(|&after| after < whole.len());

        let mut text = String::new();
        // Each placeholder stands for one power of ten. The first also takes any digits above it.
        let (mut placeholder_power, mut next_power) = (whole.len() as i32, shown_whole - 1);
        for part in &self.parts {
            if matches!(part, Part::Digit { .. } | Part::Point) {
                placeholder_power -= i32::from(*part != Part::Point);
                while next_power >= placeholder_power.max(-shown_places) {
                    text.push(digits.character(point - 1 - next_power));
                    if is_grouped && symbols.number.ends_group(next_power) {
                        text += symbols.number.group;
                    }
                    next_power -= 1;
                }
            }
            match *part {
                Part::Literal(character) => text.push(character),
                Part::Percent => text += symbols.percent_sign,
                Part::PerMille => text += symbols.per_mille_sign,
                Part::Point if shown_places > 0 => text += symbols.number.point,
                Part::Exponent { letter, shows_plus, width } => {
                    let exponent = if digits.is_zero() { 0 } else { digits.point - point };
                    let sign = if exponent < 0 {
                        symbols.minus
                    } else if shows_plus {
                        symbols.plus
                    } else {
                        ""
                    };
                    text += &format!("{letter}{sign}{:0width$}", exponent.abs());
                }
                _ => {}
            }
        }
        text
    }
}

pub fn format(number: Number, specifier: &str, symbols: &Symbols) -> String {
    let precision = match number {
        Number::Half(_) => 5,
        Number::Single(_) => 7,
        Number::Double(_) => 15,
        _ => i32::MAX,
    };
    let digits = to_significant(number, precision);
    let sections = sections(specifier);
    let or_first = |index: usize| {
        if sections.get(index).is_some_and(|section| section.is_written) { index } else { 0 }
    };

    let index = or_first(usize::from(digits.negative));
    let digits = sections[index].scale_and_round(digits);
    let index = if digits.is_zero() { or_first(2) } else { index };
    let text = sections[index].write(&digits, symbols);
    let is_signed = index == 0 && digits.shows_minus() && (digits.point != 0 || !text.is_empty());
    if is_signed { [symbols.minus, &text].concat() } else { text }
}
