//! The settings of a `NumberFormatInfo`.

use std::sync::{LazyLock, OnceLock};

use crate::natives::library::cultures::HOST;
use crate::natives::library::marshal::Text;

static HOST_SETTINGS: LazyLock<Vec<u16>> =
    LazyLock::new(|| HOST.number_symbols().unwrap_or_default().encode_utf16().collect());
static HOST_SYMBOLS: LazyLock<Symbols> = LazyLock::new(|| Symbols::new(&HOST_SETTINGS));

/// How many other cultures' settings are kept, for the life of the process. Any more are read at
/// each use.
const MOST_KEPT: usize = 32;

/// Settings, and what they were read as.
type Kept = (&'static [u16], Symbols<'static>);

/// Filled from the start, and never emptied.
static KEPT: [OnceLock<Box<Kept>>; MOST_KEPT] = [const { OnceLock::new() }; _];

/// `NumberFormatInfo.Symbols` as a native receives it. Null stands for the user's culture, and
/// empty for the invariant.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Settings(Text);

passed!(String: Settings);

impl Settings {
    #[inline]
    pub fn read<R>(self, reader: impl FnOnce(&Symbols) -> R) -> R {
        let fresh;
        reader(match self.kept() {
            Some(symbols) => symbols,
            None => {
                fresh = Symbols::new(self.0.units());
                &fresh
            }
        })
    }

    /// Whether the point and the signs are known to be the invariant culture's, which the short
    /// cuts rely on.
    #[inline]
    pub fn is_plain(self) -> bool {
        self.kept().is_some_and(|symbols| symbols.is_plain)
    }

    #[inline]
    fn kept(self) -> Option<&'static Symbols<'static>> {
        match self.0.units() {
            [] if self.0.is_null() => Some(&HOST_SYMBOLS),
            [] => Some(&INVARIANT),
            settings => find_or_keep(settings),
        }
    }
}

fn find_or_keep(settings: &[u16]) -> Option<&'static Symbols<'static>> {
    let keep = || {
        let copy: &[u16] = settings.to_vec().leak();
        Box::new((copy, Symbols::new(copy)))
    };
    let mut kept = KEPT.iter().map(|slot| slot.get_or_init(keep));
    kept.find(|kept| kept.0 == settings).map(|kept| &kept.1)
}

/// How one kind of amount is written.
#[derive(Clone, Copy)]
pub struct Notation<'a> {
    pub point: &'a [u16],
    pub group: &'a [u16],
    /// A digit for the size of each group, from the point outwards. The last repeats, unless it is
    /// zero.
    pub group_sizes: &'a [u16],
    pub places: i32,
    /// For positive and negative amounts: `n` stands for the digits, `-` for the sign and `$` for
    /// the currency.
    pub patterns: [&'static str; 2],
}

impl Notation<'_> {
    /// The highest power of ten, below this one, whose digit a separator follows.
    #[inline]
    pub fn group_end_below(&self, power: i32) -> Option<i32> {
        let mut end = 0;
        for (index, &digit) in self.group_sizes.iter().enumerate() {
            let size = i32::from(digit) - i32::from(b'0');
            if size == 0 || end + size >= power {
                break;
            }
            let is_last = index + 1 == self.group_sizes.len();
            end += size;
            if is_last && end + size < power {
                end += (power - 1 - end) / size * size;
            }
        }
        (end > 0).then_some(end)
    }
}

#[derive(Clone, Copy)]
pub struct Symbols<'a> {
    pub number: Notation<'a>,
    pub money: Notation<'a>,
    pub percent: Notation<'a>,
    /// For the formats that neither group digits nor follow a pattern.
    pub bare: Notation<'a>,
    pub currency: &'a [u16],
    pub percent_sign: &'a [u16],
    pub per_mille_sign: &'a [u16],
    pub minus: &'a [u16],
    pub plus: &'a [u16],
    pub nan: &'a [u16],
    /// Positive, then negative.
    pub infinities: [&'a [u16]; 2],
    /// A hyphen may stand for a minus that looks like one. Empty if it may not.
    pub hyphen: &'a [u16],
    /// Whether the point and the signs are the invariant culture's.
    pub is_plain: bool,
    /// Whether the signs are, and the point is a comma.
    pub is_plain_but_for_comma: bool,
}

const NUMBER_NEGATIVE: &[&str] = &["(n)", "-n", "- n", "n-", "n -"];
const MONEY_POSITIVE: &[&str] = &["$n", "n$", "$ n", "n $"];
const MONEY_NEGATIVE: &[&str] = &[
    "($n)", "-$n", "$-n", "$n-", "(n$)", "-n$", "n-$", "n$-", "-n $", "-$ n", "n $-", "$ n-",
    "$ -n", "n- $", "($ n)", "(n $)", "$- n",
];
const PERCENT_POSITIVE: &[&str] = &["n %", "n%", "%n", "% n"];
const PERCENT_NEGATIVE: &[&str] =
    &["-n %", "-n%", "-%n", "%-n", "%n-", "n-%", "n%-", "-% n", "n %-", "% n-", "% -n", "n- %"];

const DASHES: [u16; 7] = [0x2012, 0x207B, 0x208B, 0x2212, 0x2796, 0xFE63, 0xFF0D];

/// ASCII as UTF-16.
pub const fn widened<const N: usize>(text: &[u8; N]) -> [u16; N] {
    let mut units = [0; N];
    let mut at = 0;
    while at < N {
        units[at] = text[at] as u16;
        at += 1;
    }
    units
}

const PLAIN: Notation = Notation {
    point: &widened(b"."),
    group: &widened(b","),
    group_sizes: &widened(b"3"),
    places: 2,
    patterns: ["n", "-n"],
};

static INVARIANT: Symbols = Symbols {
    number: PLAIN,
    money: Notation { patterns: [MONEY_POSITIVE[0], MONEY_NEGATIVE[0]], ..PLAIN },
    percent: Notation { patterns: [PERCENT_POSITIVE[0], PERCENT_NEGATIVE[0]], ..PLAIN },
    bare: Notation { group_sizes: &[], ..PLAIN },
    currency: &['¤' as u16],
    percent_sign: &widened(b"%"),
    per_mille_sign: &['‰' as u16],
    minus: &widened(b"-"),
    plus: &widened(b"+"),
    nan: &widened(b"NaN"),
    infinities: [&widened(b"Infinity"), &widened(b"-Infinity")],
    hyphen: &[],
    is_plain: true,
    is_plain_but_for_comma: false,
};

impl<'a> Symbols<'a> {
    /// Reads `NumberFormatInfo.Symbols`, which is empty for the invariant culture.
    #[cold]
    fn new(settings: &'a [u16]) -> Symbols<'a> {
        if settings.is_empty() {
            return INVARIANT;
        }
        let settings: Vec<&[u16]> = settings.split(|&unit| unit == 0).collect();
        let integer =
            |index: usize| String::from_utf16_lossy(settings[index]).parse::<u16>().unwrap_or(0);
        let pattern = |choices: &[&'static str], index: usize| {
            *choices.get(usize::from(integer(index))).unwrap_or(&choices[0])
        };
        let notation = |first: usize, positive, negative| Notation {
            point: settings[first],
            group: settings[first + 1],
            group_sizes: settings[first + 2],
            places: integer(first + 3).into(),
            patterns: [pattern(positive, first + 4), pattern(negative, first + 5)],
        };
        let number = notation(0, &["n"], NUMBER_NEGATIVE);
        let minus = settings[20];
        let plus = settings[24];
        let has_plain_signs = minus == INVARIANT.minus && plus == INVARIANT.plus;
        let is_dash = matches!(minus, [unit] if DASHES.contains(unit));
        Symbols {
            number,
            money: notation(6, MONEY_POSITIVE, MONEY_NEGATIVE),
            percent: notation(12, PERCENT_POSITIVE, PERCENT_NEGATIVE),
            bare: Notation { group_sizes: &[], patterns: PLAIN.patterns, ..number },
            currency: settings[18],
            percent_sign: settings[19],
            per_mille_sign: settings[25],
            minus,
            plus,
            nan: settings[21],
            infinities: [settings[22], settings[23]],
            hyphen: if is_dash { INVARIANT.minus } else { &[] },
            is_plain: has_plain_signs && number.point == PLAIN.point,
            is_plain_but_for_comma: has_plain_signs && number.point == widened(b","),
        }
    }
}
