//! `Minics.Cultures`: the facts of every culture, and which culture is the user's.

mod culture;
mod host;
mod name;
mod table;

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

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
    static ANSWERS: RefCell<FxHashMap<Vec<u16>, Option<Vec<u16>>>> = RefCell::default();
}

fn remembered(name: Text, question: &[u16], answer: impl FnOnce(&str) -> Option<String>) -> Text {
    ANSWERS.with_borrow_mut(|answers| {
        let mut key: SmallVec<[u16; 64]> = SmallVec::from_slice(question);
        key.push(0);
        key.extend_from_slice(name.units());
        let text =
            |answer: &Option<Vec<u16>>| answer.as_deref().map_or(Text::NULL, Text::from_units);
        if let Some(known) = answers.get(key.as_slice()) {
            return text(known);
        }
        if answers.len() == MOST_ANSWERS {
            answers.clear();
        }
        let fresh = answer(&name.decode()).map(|fact| fact.encode_utf16().collect());
        text(answers.entry(key.to_vec()).or_insert(fresh))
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
        let fact = fact.decode();
        let value = value.decode();
        let rows = FACTS.rows().filter(|row| row.get(&fact) == Some(&value));
        let names: Vec<&str> = rows.filter_map(|row| row.get("name")).collect();
        (!names.is_empty()).then(|| names.join("|")).into()
    }
}
