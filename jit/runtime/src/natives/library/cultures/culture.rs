//! The facts of a culture. Any well-formed name is a culture: one with no row of its own takes the
//! facts of its language, or of the root, and the currency, week and clock of its region.

use super::name::Name;
use super::table::{FACTS, NAMES, Row};

/// Where the settings that go with the currency lie in `NumberFormatInfo.Symbols`.
const CENTS_SETTING: usize = 9;
const CURRENCY_SETTING: usize = 18;

pub struct Culture {
    pub name: Name,
    /// The row of the nearest culture that has one.
    row: Row,
    /// Whether `row` is this very culture's.
    has_own_row: bool,
    /// The row of the region, unless `row` is already that of a culture there.
    region: Option<Row>,
}

fn row_of(parts: &[&str]) -> Option<Row> {
    let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    FACTS.row(&parts.join("-").to_ascii_lowercase())
}

impl Culture {
    pub fn invariant() -> Culture {
        let row = FACTS.row("-").expect("the table has the invariant culture");
        Culture { name: Name::default(), row, has_own_row: true, region: None }
    }

    /// `None` if the name is malformed.
    pub fn find(name: &str) -> Option<Culture> {
        let mut name = Name::parse(name)?;
        if name.language.is_empty() {
            return Some(Culture::invariant());
        }
        if name.language.len() == 3
            && let Some(language) = FACTS.row(&name.language).and_then(|row| row.get("same-as"))
        {
            name.language = language.into();
        }
        if name.region.len() == 3
            && let Some(region) = row_of(&["und", &name.region]).and_then(|row| row.get("same-as"))
        {
            name.region = region.into();
        }
        if name.language != "und"
            && let Some(row) = row_of(&[&name.to_string()])
        {
            return Some(Culture { name, row, has_own_row: true, region: None });
        }
        let (language, script, region) =
            (name.language.as_str(), name.script.as_str(), name.region.as_str());
        let is_usual_script = row_of(&[language]).and_then(|row| row.get("script")) == Some(script);
        let script =
            if is_usual_script && row_of(&[language, script]).is_none() { "" } else { script };
        let (row, region) = match row_of(&[language, script, region]).filter(|_| language != "und")
        {
            Some(row) => (row, None),
            None => {
                let row = row_of(&[language, script]).or_else(|| FACTS.row("und"))?;
                let known = row_of(&["und", region]).or_else(|| FACTS.row("und-xx"));
                (row, known.filter(|_| !region.is_empty()))
            }
        };
        Some(Culture { name, row, has_own_row: false, region })
    }

    /// `None` if the tables do not tell. The facts of a calendar other than the Gregorian are named
    /// `Hijri.months`.
    pub fn fact(&self, fact: &str) -> Option<String> {
        if fact == "symbols" {
            return self.number_symbols();
        }
        if !self.has_own_row
            && let Some(value) = self.fact_of_name(fact)
        {
            return value;
        }
        if !self.name.settings.is_empty() {
            return None;
        }
        let value = match (fact.split_once('.'), self.region) {
            (Some(_), Some(_)) => None,
            (Some((_, gregorian)), None) => self.row.get(fact).or_else(|| self.row.get(gregorian)),
            (None, Some(region)) => self.regional_fact(region, fact),
            (None, None) => self.row.get(fact),
        };
        value.map(Into::into)
    }

    /// The outer `None` means that the fact is inherited.
    fn fact_of_name(&self, fact: &str) -> Option<Option<String>> {
        let name = &self.name;
        let value = match fact {
            "name" => name.to_string(),
            "parent" => name.parent().to_string(),
            "english" | "native" if !name.settings.is_empty() => return Some(None),
            "english" | "native" if !name.sort.is_empty() => return Some(self.name_with_sort()),
            "english" => return Some(self.display_name("en")),
            "native" if self.row.get("predefined") == Some("0") => {
                return Some(self.display_name("en"));
            }
            "native" => return Some(self.display_name(self.row.key())),
            "iso2" => name.language.replace("und", ""),
            "iso3" => row_of(&[&name.language])?.get(fact)?.into(),
            "windows" => "ZZZ".into(),
            "lcid" => "4096".into(),
            "neutral" => u8::from(name.region.is_empty()).to_string(),
            "predefined" => "0".into(),
            "specific" | "console" => String::new(),
            "list" | "code-pages" => return Some(FACTS.row("und")?.get(fact).map(Into::into)),
            _ => return None,
        };
        Some(Some(value))
    }

    /// A sort order that exists has a name of its own, which the tables lack. Anything else, as in
    /// `en_US`, has none.
    fn name_with_sort(&self) -> Option<String> {
        let plain = self.display_name("en").filter(|_| self.name.sort.len() <= 2)?;
        let start = plain
            .strip_suffix(')')
            .map_or_else(|| format!("{plain} ("), |start| format!("{start}, "));
        Some(format!("{start}Sort Order={})", self.name.sort))
    }

    fn regional_fact(&self, region: Row, fact: &str) -> Option<&'static str> {
        match fact {
            "currency" => {
                let mut symbols = self.row.get("currencies").unwrap_or_default().split('|');
                symbols
                    .find_map(|symbol| symbol.strip_prefix(&self.name.region))
                    .or_else(|| region.get(fact))
            }
            "t" | "T" => self.row.get(&[fact, region.get("hours")?].concat()),
            _ => region.get(fact).or_else(|| self.row.get(fact)),
        }
    }

    /// `NumberFormatInfo.Symbols`.
    pub fn number_symbols(&self) -> Option<String> {
        let (numbers, cents, currency) =
            (self.fact("numbers")?, self.fact("cents")?, self.fact("currency")?);
        let mut settings: Vec<&str> = numbers.split('|').collect();
        settings[CENTS_SETTING] = &cents;
        settings[CURRENCY_SETTING] = &currency;
        Some(settings.join("\0"))
    }

    /// What this culture is called in another, or `None` if the tables do not tell.
    pub fn display_name(&self, reader: &str) -> Option<String> {
        let reader = Name::parse(reader)?;
        let keys =
            [format!("{}-{}", reader.language, reader.region), reader.to_string(), reader.language];
        let names = keys.iter().find_map(|key| NAMES.row(&key.to_ascii_lowercase()))?;
        let parts = [self.name.language.as_str()].into_iter().chain(self.name.qualifiers());
        if parts.map(|code| names.get(code)).any(|name| name.is_none_or(str::is_empty))
            && names.key() != "en"
        {
            return self.display_name("en");
        }
        let known_language = names.get(&self.name.language);
        let mut qualifiers = Vec::new();
        for code in self.name.qualifiers() {
            // The table has every region, but only some scripts and variants.
            let is_nameless = code == self.name.region || known_language.is_none();
            qualifiers.push(names.get(code).or(is_nameless.then_some(code))?);
        }
        let language = known_language.unwrap_or(&self.name.language);
        if qualifiers.is_empty() {
            return Some(language.into());
        }
        let marks: Vec<&str> = names.get("-")?.split('|').collect();
        Some([language, marks[0], &qualifiers.join(marks[1]), marks[2]].concat())
    }
}
