//! Finds what a class library accepts from a program and never reads.
//!
//! ```text
//! cargo run -p minics-il --example unread -- LIBRARY.dll SOURCE_FOLDER LIST
//! ```
//!
//! It reports a parameter of a public method, a property or field that a program can set, and a
//! flag of an enum that a public method takes. It fails unless `LIST` gives the reason for each, or
//! if `LIST` has a stale entry.

#![allow(clippy::disallowed_macros, clippy::disallowed_methods, reason = "not library code")]

mod enums;
mod library;
mod list;
mod uses;

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use minics_il::{Assembly, FieldFlags, MethodFlags, ParamFlags, Result};

use library::Library;
use list::List;
use uses::{Place, Uses};

fn main() -> std::result::Result<ExitCode, Box<dyn Error>> {
    let [_, path, sources, list] = &env::args().collect::<Vec<String>>()[..] else {
        return Err("usage: unread LIBRARY.dll SOURCE_FOLDER LIST".into());
    };
    let bytes = fs::read(path)?;
    let assembly = Assembly::parse(&bytes)?;
    let library = Library(&assembly);
    let uses = Uses::find(library)?;
    let mut names = HashSet::new();
    enums::gather_names(Path::new(sources), &mut names)?;
    let mut findings = BTreeSet::new();
    findings.extend(unread_parameters(library, &uses)?);
    findings.extend(unread_fields(library, &uses));
    findings.extend(enums::unnamed_flags(library, &names)?);

    let faults = List::parse(&fs::read_to_string(list)?)?.faults(&findings);
    for fault in &faults {
        println!("{fault}");
    }
    println!("{} unread, {} faults", findings.len(), faults.len());
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A setter's value counts as a parameter, so this finds the properties that are only stored.
fn unread_parameters(library: Library<'_>, uses: &Uses) -> Result<Vec<String>> {
    let assembly = library.0;
    let mut findings = Vec::new();
    for method in assembly.ids().filter(|&method| library.is_visible_method(method)) {
        if !uses.can_return(method) || library.only_carries_data(assembly.method_owner(method)) {
            continue;
        }
        let row = assembly.method_def(method);
        let receivers = u16::from(!row.flags.contains(MethodFlags::STATIC));
        for parameter in assembly.params_of(method).map(|id| assembly.param(id)) {
            if parameter.sequence == 0 || parameter.flags.contains(ParamFlags::OUT) {
                continue;
            }
            let place = Place::Argument(method, parameter.sequence - 1 + receivers);
            let is_setter = row.name.starts_with("set_");
            let is_read = if is_setter { uses.has_effect(place) } else { uses.is_read(place) };
            if !is_read {
                findings.push(format!("{} {}", library.method_name(method)?, parameter.name));
            }
        }
    }
    Ok(findings)
}

fn unread_fields(library: Library<'_>, uses: &Uses) -> Vec<String> {
    let assembly = library.0;
    let fixed = FieldFlags::LITERAL | FieldFlags::INIT_ONLY | FieldFlags::RT_SPECIAL_NAME;
    assembly
        .ids()
        .filter(|&field| {
            library.is_visible_field(field) && !assembly.field(field).flags.intersects(fixed)
        })
        .filter(|&field| !library.only_carries_data(assembly.field_owner(field)))
        .filter(|&field| !uses.has_effect(Place::Field(field)))
        .map(|field| {
            format!(
                "{} {}",
                library.type_name(assembly.field_owner(field)),
                assembly.field(field).name
            )
        })
        .collect()
}
