//! Which methods a name selects.

use crate::{Assembly, MethodDefId};

/// `Type.Name` of each method that the user wrote.
pub fn method_names(assembly: &Assembly<'_>) -> Vec<String> {
    let name = |method: MethodDefId| {
        let owner = assembly.type_def(assembly.method_owner(method)).name;
        format!(
            "{}.{}",
            owner.split('`').next().unwrap_or_default(),
            assembly.method_def(method).name
        )
    };
    assembly
        .ids()
        .map(name)
        .filter(|name| !name.contains('<'))
        .collect::<indexmap::IndexSet<_>>()
        .into_iter()
        .collect()
}

/// Whether `Name`, `Type.Name` or `Namespace.Type.Name` names the method, its property, or the
/// method that it is a lambda, a local function or the state machine of. The assembly must be
/// valid.
pub fn selects(assembly: &Assembly<'_>, method: MethodDefId, wanted: &str) -> bool {
    let mut name = assembly.method_def(method).name;
    let mut path = Vec::new();
    for owner in std::iter::successors(Some(assembly.method_owner(method)), |&owner| {
        assembly.enclosing_type(owner)
    }) {
        let row = assembly.type_def(owner);
        // Closures and state machines are types of the compiler's, and a state machine is named
        // after its method.
        match origin(row.name) {
            Some("") => {}
            Some(_) => name = row.name,
            None => path.extend([row.name.split('`').next().unwrap_or_default(), row.namespace]),
        }
    }
    let path: String =
        path.iter().rev().filter(|part| !part.is_empty()).map(|part| format!(".{part}")).collect();
    let suffix = format!(".{wanted}");
    let origins = std::iter::successors(Some(name), |&name| origin(name));
    let local_function = name.split_once(">g__").and_then(|(_, rest)| rest.split('|').next());
    let property = name.strip_prefix("get_").or(name.strip_prefix("set_"));
    origins
        .chain(local_function)
        .chain(property)
        .any(|name| format!("{path}.{name}").ends_with(&suffix))
}

/// `Main` of `<Main>b__0_0`.
fn origin(name: &str) -> Option<&str> {
    Some(name.strip_prefix('<')?.rsplit_once('>')?.0)
}
