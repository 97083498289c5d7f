//! The name of a culture, read as leniently as .NET reads it:
//! `language[-Script][-REGION][-VARIANT][_sort]`.

use std::fmt::{self, Display};

const LONGEST_NAME: usize = 85;
const LONGEST_LANGUAGE: usize = 11;
const SHORTEST_VARIANT: usize = 4;
const LONGEST_SORT: usize = 8;

/// The default is the invariant culture's. A part that is absent is empty.
#[derive(Clone, Default)]
pub struct Name {
    pub language: String,
    pub script: String,
    pub region: String,
    pub variants: Vec<String>,
    /// The `-u-` and `-t-` extensions, which change the culture's settings, but for its sort order.
    pub settings: String,
    pub sort: String,
}

impl Name {
    pub fn parse(text: &str) -> Option<Name> {
        if text.is_empty() || text.eq_ignore_ascii_case("und") {
            return Some(Name::default());
        }
        let length = text.len();
        let text = text.split('\0').next().unwrap_or_default();
        let is_subtag = |subtag: &str| {
            !subtag.is_empty() && subtag.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        let is_well_formed =
            text.split(['-', '_']).all(is_subtag) && text.matches('_').count() <= 1;
        if !is_well_formed || !(2..=LONGEST_NAME).contains(&length) {
            return None;
        }
        let (tag, sort) = text.split_once('_').unwrap_or((text, ""));
        let tag = tag.to_ascii_lowercase();
        let mut subtags = tag.split('-').peekable();
        let language = subtags.next().filter(|language| language.len() <= LONGEST_LANGUAGE)?;
        let script = subtags.next_if(|subtag| {
            subtag.len() == 4 && subtag.bytes().all(|byte| byte.is_ascii_alphabetic())
        });
        let region = subtags.next_if(|subtag| matches!(subtag.len(), 2 | 3));
        let mut name = Name {
            language: language.into(),
            script: script
                .map(|script| script[..1].to_ascii_uppercase() + &script[1..])
                .unwrap_or_default(),
            region: region.unwrap_or_default().to_ascii_uppercase(),
            sort: sort.into(),
            ..Name::default()
        };
        name.read_tail(&subtags.collect::<Vec<_>>());
        Some(name)
    }

    /// Variants, and then extensions. One that means nothing to .NET is dropped.
    fn read_tail(&mut self, subtags: &[&str]) {
        let extension = subtags
            .windows(2)
            .position(|pair| pair[0].len() == 1 && (pair[0] == "x" || pair[1].len() > 1));
        let (variants, extension) = subtags.split_at(extension.unwrap_or(subtags.len()));
        // A name with an extension is read strictly, as far as it is valid.
        let valid = variants
            .iter()
            .take_while(|variant| extension.is_empty() || variant.len() >= SHORTEST_VARIANT);
        self.variants = valid.map(|variant| variant.to_ascii_uppercase()).collect();
        match extension {
            ["u", "co", sort] => self.sort = spelled_out(sort).chars().take(LONGEST_SORT).collect(),
            ["u" | "t", ..] => self.settings = extension.join("-"),
            _ => {}
        }
    }

    /// The script, the region and the variants.
    pub fn qualifiers(&self) -> impl Iterator<Item = &str> {
        [&self.script, &self.region]
            .into_iter()
            .chain(&self.variants)
            .map(String::as_str)
            .filter(|part| !part.is_empty())
    }

    /// The name less its last part.
    pub fn parent(&self) -> Name {
        let mut parent = Name { settings: String::new(), sort: String::new(), ..self.clone() };
        let drops_sort = !self.sort.is_empty()
            && (!self.region.is_empty() || self.sort.len() < SHORTEST_VARIANT);
        if drops_sort || parent.variants.pop().is_some() && !self.region.is_empty() {
            return parent;
        }
        if !self.variants.is_empty() || self.qualifiers().next().is_none() || self.language == "und"
        {
            return Name::default();
        }
        if self.region.is_empty() {
            parent.script.clear();
        }
        parent.region.clear();
        parent
    }
}

/// The long names of the sort orders that BCP 47 shortens.
fn spelled_out(sort: &str) -> &str {
    match sort {
        "dict" => "dictionary",
        "phonebk" => "phonebook",
        "trad" => "traditional",
        other => other,
    }
}

impl Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.language)?;
        for qualifier in self.qualifiers() {
            write!(out, "-{qualifier}")?;
        }
        if !self.settings.is_empty() {
            write!(out, "-{}", self.settings)?;
        }
        if !self.sort.is_empty() {
            write!(out, "_{}", self.sort)?;
        }
        Ok(())
    }
}
