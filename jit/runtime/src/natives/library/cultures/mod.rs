//! `Minics.Cultures`: the facts of every culture, and which culture is the user's.

mod culture;
mod host;
mod name;
mod table;

pub(super) use culture::Culture;
pub(super) use host::{HOST, IS_INVARIANT_MODE};

use super::marshal::Text;
use table::FACTS;

/// The culture whose facts a name stands for.
fn facts_of(name: Text) -> Option<Culture> {
    if *IS_INVARIANT_MODE { Some(Culture::invariant()) } else { Culture::find(&name.decode()) }
}

natives! {
    "Cultures.HostName" => fn host_name() -> Text {
        HOST.fact("name").into()
    }
    "Cultures.IsInvariantMode" => fn is_invariant_mode() -> bool {
        *IS_INVARIANT_MODE
    }
    "Cultures.AllowsOnlyPredefined" => fn allows_only_predefined() -> bool {
        host::allows_only_predefined()
    }
    "Cultures.Normalize" => fn normalize(name: Text) -> Text {
        Culture::find(&name.decode()).and_then(|culture| culture.fact("name")).into()
    }
    "Cultures.Find" => fn find_fact(name: Text, fact: Text) -> Text {
        facts_of(name).and_then(|culture| culture.fact(&fact.decode())).into()
    }
    "Cultures.NumberSymbols" => fn number_symbols(name: Text) -> Text {
        facts_of(name).and_then(|culture| culture.number_symbols()).into()
    }
    "Cultures.DisplayName" => fn display_name(name: Text, reader: Text) -> Text {
        facts_of(name).and_then(|culture| culture.display_name(&reader.decode())).into()
    }
    "Cultures.NamesWith" => fn names_with(fact: Text, value: Text) -> Text {
        let (fact, value) = (fact.decode(), value.decode());
        let rows = FACTS.rows().filter(|row| row.get(&fact) == Some(&value));
        let names: Vec<&str> = rows.filter_map(|row| row.get("name")).collect();
        (!names.is_empty()).then(|| names.join("|")).into()
    }
}
