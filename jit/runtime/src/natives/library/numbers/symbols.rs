//! The settings of a `NumberFormatInfo`.

/// How one kind of amount is written.
#[derive(Clone, Copy)]
pub struct Notation<'a> {
    pub point: &'a str,
    pub group: &'a str,
    pub places: i32,
    /// For positive and negative amounts: `n` stands for the digits, `-` for the sign and `$` for the currency.
    pub patterns: [&'static str; 2],
}

pub struct Symbols<'a> {
    pub number: Notation<'a>,
    pub money: Notation<'a>,
    pub percent: Notation<'a>,
    pub currency: &'a str,
    pub minus: &'a str,
    pub nan: &'a str,
    /// Positive, then negative.
    pub infinities: [&'a str; 2],
}

const MONEY_POSITIVE: &[&str] = &["$n", "n$", "$ n", "n $"];
const MONEY_NEGATIVE: &[&str] = &[
    "($n)", "-$n", "$-n", "$n-", "(n$)", "-n$", "n-$", "n$-", "-n $", "-$ n", "n $-", "$ n-", "$ -n", "n- $", "($ n)",
    "(n $)", "$- n",
];
const PERCENT_POSITIVE: &[&str] = &["n %", "n%", "%n", "% n"];
const PERCENT_NEGATIVE: &[&str] =
    &["-n %", "-n%", "-%n", "%-n", "%n-", "n-%", "n%-", "-% n", "n %-", "% n-", "% -n", "n- %"];

const PLAIN: Notation = Notation { point: ".", group: ",", places: 2, patterns: ["n", "-n"] };

impl<'a> Symbols<'a> {
    const INVARIANT: Symbols<'a> = Symbols {
        number: PLAIN,
        money: Notation { patterns: [MONEY_POSITIVE[0], MONEY_NEGATIVE[0]], ..PLAIN },
        percent: Notation { patterns: [PERCENT_POSITIVE[0], PERCENT_NEGATIVE[0]], ..PLAIN },
        currency: "¤",
        minus: "-",
        nan: "NaN",
        infinities: ["Infinity", "-Infinity"],
    };

    /// Reads `NumberFormatInfo.Symbols`, which is empty for the invariant culture.
    pub fn new(settings: &'a str) -> Symbols<'a> {
        if settings.is_empty() {
            return Symbols::INVARIANT;
        }
        let settings: Vec<&str> = settings.split('\0').collect();
        let number = |index: usize| settings[index].parse::<u16>().unwrap_or(0);
        let pattern = |choices: &[&'static str], index| *choices.get(usize::from(number(index))).unwrap_or(&choices[0]);
        let notation = |separators: usize, places, patterns| Notation {
            point: settings[separators],
            group: settings[separators + 1],
            places: number(places).into(),
            patterns,
        };
        Symbols {
            number: notation(0, 2, PLAIN.patterns),
            money: notation(3, 5, [pattern(MONEY_POSITIVE, 7), pattern(MONEY_NEGATIVE, 8)]),
            percent: notation(0, 9, [pattern(PERCENT_POSITIVE, 10), pattern(PERCENT_NEGATIVE, 11)]),
            currency: settings[6],
            minus: settings[12],
            nan: settings[13],
            infinities: [settings[14], settings[15]],
        }
    }
}
