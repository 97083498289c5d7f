//! Flags that a public method accepts and the library never names. IL holds only numbers, so this
//! reads the source.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use minics_il::{ConstantValue, Result, TypeDefId, TypeSig};

use crate::library::Library;

/// Adds each `Name.Name` in the C# files under a folder, outside comments.
pub fn gather_names(folder: &Path, names: &mut HashSet<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            gather_names(&path, names)?;
        } else if path.extension().is_some_and(|extension| extension == "cs") {
            let text = fs::read_to_string(path)?;
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let paths = code
                .flat_map(|line| line.split(|next: char| !next.is_alphanumeric() && next != '.'));
            for path in paths {
                let parts: Vec<&str> = path.split('.').collect();
                names.extend(parts.windows(2).map(|pair| pair.join(".")));
            }
        }
    }
    Ok(())
}

pub fn unnamed_flags(library: Library<'_>, names: &HashSet<String>) -> Result<Vec<String>> {
    let assembly = library.0;
    let mut findings = Vec::new();
    for owner in accepted_types(library)? {
        if assembly.find_attribute(owner, "System", "FlagsAttribute").is_none() {
            continue;
        }
        for field in assembly.fields_of(owner) {
            let name = assembly.field(field).name;
            let is_flag = matches!(assembly.constant_of(field), Some(ConstantValue::I4(bits)) if bits.count_ones() == 1);
            if is_flag
                && !names.contains(&format!("{}.{name}", assembly.type_name(owner.into()).name))
            {
                findings.push(format!("{} {name}", library.type_name(owner)));
            }
        }
    }
    Ok(findings)
}

fn accepted_types(library: Library<'_>) -> Result<HashSet<TypeDefId>> {
    let mut types = HashSet::new();
    for method in library.0.ids().filter(|&method| library.is_visible_method(method)) {
        if library.only_carries_data(library.0.method_owner(method)) {
            continue;
        }
        for parameter in library.0.method_signature(method)?.parameters {
            if let TypeSig::Named { token, .. } = parameter {
                types.extend(token.id::<TypeDefId>());
            }
        }
    }
    Ok(types)
}
