//! `Minics.Cultures`: the facts of every culture, and which culture is the user's.

mod culture;
mod host;
mod name;
mod table;

use std::cell::RefCell;
use std::collections::HashMap;

pub(super) use culture::Culture;
pub(super) use host::{HOST, IS_INVARIANT_MODE};
pub(super) use name::Name;

use super::marshal::Text;
use table::FACTS;

/// Enough for every fact of a hundred cultures.
const MOST_ANSWERS: usize = 4096;

thread_local! {
    /// By the name of a culture and the question asked of it. Programs often make the same culture
    /// again and again.
    static ANSWERS: RefCell<HashMap<Vec<u16>, Option<Vec<u16>>>> = RefCell::default();
}

fn remembered(name: Text, question: &[u16], answer: impl FnOnce(&str) -> Option<String>) -> Text {
    ANSWERS.with_borrow_mut(|answers| {
        if answers.len() == MOST_ANSWERS {
            answers.clear();
        }
        let key = [question, &[0], name.units()].concat();
        let answer = answers
            .entry(key)
            .or_insert_with(|| answer(&name.decode()).map(|text| text.encode_utf16().collect()));
        answer.as_deref().map_or(Text::NULL, Text::from_units)
    })
}

/// The culture whose facts a name stands for.
fn facts_of(name: &str) -> Option<Culture> {
    if *IS_INVARIANT_MODE { Some(Culture::invariant()) } else { Culture::find(name) }
}

natives! {
    "Cultures.HostName" => fn host_name() -> Text {
        HOST.fact("name").into()
    }
    "Cultures.IsInvariantMode" => fn is_invariant_mode() -> bool {
        *IS_INVARIANT_MODE
    }
    "Cultures.AllowsOnlyPredefined" => fn allows_only_predefined() -> bool {
        *host::ALLOWS_ONLY_PREDEFINED
    }
    "Cultures.Normalize" => fn normalize(name: Text) -> Text {
        remembered(name, &[], |name| Culture::find(name)?.fact("name"))
    }
    "Cultures.Find" => fn find_fact(name: Text, fact: Text) -> Text {
        remembered(name, fact.units(), |name| facts_of(name)?.fact(&fact.decode()))
    }
    "Cultures.DisplayName" => fn display_name(name: Text, reader: Text) -> Text {
        facts_of(&name.decode()).and_then(|culture| culture.display_name(&reader.decode())).into()
    }
    "Cultures.NamesWith" => fn names_with(fact: Text, value: Text) -> Text {
        let (fact, value) = (fact.decode(), value.decode());
        let rows = FACTS.rows().filter(|row| row.get(&fact) == Some(&value));
        let names: Vec<&str> = rows.filter_map(|row| row.get("name")).collect();
        (!names.is_empty()).then(|| names.join("|")).into()
    }
}
