//! The settings of a `NumberFormatInfo`.

use std::sync::{LazyLock, OnceLock};

use crate::natives::library::cultures::HOST;
use crate::natives::library::marshal::Text;

static HOST_SETTINGS: LazyLock<String> =
    LazyLock::new(|| HOST.number_symbols().unwrap_or_default());
static HOST_SYMBOLS: LazyLock<Symbols> = LazyLock::new(|| Symbols::new(&HOST_SETTINGS));
static IS_HOST_PLAIN: LazyLock<bool> = LazyLock::new(|| HOST_SYMBOLS.is_plain());

/// How many other cultures' settings are kept, for the life of the process. Any more are read at
/// each use.
const MOST_KEPT: usize = 32;

/// Settings, and what they were read as.
type Kept = (Box<[u16]>, Symbols<'static>);

/// Filled from the start, and never emptied.
static KEPT: [OnceLock<Box<Kept>>; MOST_KEPT] = [const { OnceLock::new() }; _];

/// `NumberFormatInfo.Symbols` as a native receives it. Null stands for the user's culture, and
/// empty for the invariant.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Settings(Text);

passed!(String: Settings);

impl Settings {
    pub fn read<R>(self, reader: impl FnOnce(&Symbols) -> R) -> R {
        match self.kept() {
            Some(symbols) => reader(symbols),
            None => reader(&Symbols::new(&self.0.decode())),
        }
    }

    /// Whether the point and the signs are known to be the invariant culture's, which the short
    /// cuts rely on.
    #[inline]
    pub fn is_plain(self) -> bool {
        if self.0.is_null() {
            return *IS_HOST_PLAIN;
        }
        self.0.units().is_empty() || self.kept().is_some_and(Symbols::is_plain)
    }

    fn kept(self) -> Option<&'static Symbols<'static>> {
        let units = self.0.units();
        if units.is_empty() {
            return Some(if self.0.is_null() { &HOST_SYMBOLS } else { &Symbols::INVARIANT });
        }
        let read = || Box::new((units.into(), Symbols::new(self.0.decode().leak())));
        let mut kept = KEPT.iter().map(|slot| slot.get_or_init(read));
        kept.find(|kept| *kept.0 == *units).map(|kept| &kept.1)
    }
}

/// How one kind of amount is written.
#[derive(Clone, Copy)]
pub struct Notation<'a> {
    pub point: &'a str,
    pub group: &'a str,
    /// A digit for the size of each group, from the point outwards. The last repeats, unless it is
    /// zero.
    pub group_sizes: &'a str,
    pub places: i32,
    /// For positive and negative amounts: `n` stands for the digits, `-` for the sign and `$` for
    /// the currency.
    pub patterns: [&'static str; 2],
}

impl Notation<'_> {
    /// Whether a separator follows the digit for this power of ten.
    pub fn ends_group(&self, power: i32) -> bool {
        let (mut grouped, mut size) = (0, 0);
        for digit in self.group_sizes.bytes() {
            size = i32::from(digit - b'0');
            grouped += size;
            if grouped >= power {
                return grouped == power && size > 0;
            }
        }
        size > 0 && (power - grouped) % size == 0
    }
}

pub struct Symbols<'a> {
    pub number: Notation<'a>,
    pub money: Notation<'a>,
    pub percent: Notation<'a>,
    pub currency: &'a str,
    pub percent_sign: &'a str,
    pub per_mille_sign: &'a str,
    pub minus: &'a str,
    pub plus: &'a str,
    pub nan: &'a str,
    /// Positive, then negative.
    pub infinities: [&'a str; 2],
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

const PLAIN: Notation =
    Notation { point: ".", group: ",", group_sizes: "3", places: 2, patterns: ["n", "-n"] };

impl<'a> Symbols<'a> {
    const INVARIANT: Symbols<'a> = Symbols {
        number: PLAIN,
        money: Notation { patterns: [MONEY_POSITIVE[0], MONEY_NEGATIVE[0]], ..PLAIN },
        percent: Notation { patterns: [PERCENT_POSITIVE[0], PERCENT_NEGATIVE[0]], ..PLAIN },
        currency: "¤",
        percent_sign: "%",
        per_mille_sign: "‰",
        minus: "-",
        plus: "+",
        nan: "NaN",
        infinities: ["Infinity", "-Infinity"],
    };

    fn is_plain(&self) -> bool {
        self.number.point == "." && self.minus == "-" && self.plus == "+"
    }

    /// A hyphen may stand for a minus that looks like one. Empty if it may not.
    pub fn hyphen(&self) -> &'static str {
        let dashes =
            ["\u{2012}", "\u{207B}", "\u{208B}", "\u{2212}", "\u{2796}", "\u{FE63}", "\u{FF0D}"];
        if dashes.contains(&self.minus) { "-" } else { "" }
    }

    /// For the formats that neither group digits nor follow a pattern.
    pub fn bare(&self) -> Notation<'a> {
        Notation { group_sizes: "", patterns: PLAIN.patterns, ..self.number }
    }

    /// Reads `NumberFormatInfo.Symbols`, which is empty for the invariant culture.
    fn new(settings: &'a str) -> Symbols<'a> {
        if settings.is_empty() {
            return Symbols::INVARIANT;
        }
        let settings: Vec<&str> = settings.split('\0').collect();
        let number = |index: usize| settings[index].parse::<u16>().unwrap_or(0);
        let pattern = |choices: &[&'static str], index| {
            *choices.get(usize::from(number(index))).unwrap_or(&choices[0])
        };
        let notation = |first: usize, positive, negative| Notation {
            point: settings[first],
            group: settings[first + 1],
            group_sizes: settings[first + 2],
            places: number(first + 3).into(),
            patterns: [pattern(positive, first + 4), pattern(negative, first + 5)],
        };
        Symbols {
            number: notation(0, &["n"], NUMBER_NEGATIVE),
            money: notation(6, MONEY_POSITIVE, MONEY_NEGATIVE),
            percent: notation(12, PERCENT_POSITIVE, PERCENT_NEGATIVE),
            currency: settings[18],
            percent_sign: settings[19],
            per_mille_sign: settings[25],
            minus: settings[20],
            plus: settings[24],
            nan: settings[21],
            infinities: [settings[22], settings[23]],
        }
    }
}
