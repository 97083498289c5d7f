//! Finds extension methods and the members of extension blocks (C# standard, "Extension method
//! invocations").

use minics_syntax::Span;

use super::suggestions;
use crate::diagnostics::Diagnostic;
use crate::symbols::{Flags, Member, MemberRef, NamespaceId, Scope, Symbols, Type, TypeDefId};

/// The accessible extension members of that name, in groups from the nearest scope outwards. The
/// first group with an applicable member wins.
///
/// A method with `Flags::EXTENSION` takes its receiver first. The static methods and the properties
/// of extension blocks are here too: see their `extension`.
pub(crate) fn extension_members(
    symbols: &Symbols,
    scope: &Scope,
    name: &str,
) -> Vec<Vec<MemberRef>> {
    let file = scope.file(symbols);
    let members_of = |classes: Vec<TypeDefId>| -> Vec<MemberRef> {
        let visible =
            classes.into_iter().filter(|&class| symbols[class].file.is_none_or(|own| own == file));
        let members =
            visible.flat_map(|class| symbols.members_with_lacked(symbols.named(class, &[]), name));
        members
            .filter(|m| {
                is_extension(symbols, m.def) && symbols.is_accessible(m.def, scope.ty, None)
            })
            .collect()
    };
    let on_dotnet = symbols.dotnet_extension_classes(name);
    let classes_in = |namespaces: &[NamespaceId]| {
        let mut classes: Vec<TypeDefId> =
            namespaces.iter().flat_map(|&it| extension_classes(symbols, it)).collect();
        for &class in on_dotnet.iter() {
            if namespaces.contains(&symbols[class].namespace) && !classes.contains(&class) {
                classes.push(class);
            }
        }
        classes
    };
    let mut groups = Vec::new();
    for level in scope.levels(symbols) {
        groups.push(members_of(classes_in(&[level.namespace])));
        let mut used = classes_in(&level.used_namespaces());
        for class in level.static_types().into_iter().filter_map(|ty: Type| symbols.definition(ty))
        {
            if symbols[class].type_parameters.is_empty() && !used.contains(&class) {
                used.push(class);
            }
        }
        groups.push(members_of(used));
    }
    groups.retain(|group| !group.is_empty());
    groups
}

fn is_extension(symbols: &Symbols, member: Member) -> bool {
    match member {
        Member::Method(id) => {
            let method = &symbols[id];
            !method.is_accessor()
                && (method.flags.contains(Flags::EXTENSION) || method.extension.is_some())
        }
        Member::Property(id) => symbols[id].extension.is_some(),
        Member::Field(_) | Member::Event(_) | Member::Type(_) => false,
    }
}

fn extension_classes(symbols: &Symbols, namespace: NamespaceId) -> Vec<TypeDefId> {
    let cache = &symbols.resolution.extension_classes;
    if let Some(known) = cache.borrow().get(&namespace) {
        return known.clone();
    }
    let holds_extensions = |&def: &TypeDefId| {
        symbols[def].namespace == namespace && symbols[def].flags.contains(Flags::EXTENSION)
    };
    let mut classes: Vec<TypeDefId> =
        symbols.declarations.parts.keys().copied().filter(holds_extensions).collect();
    classes.extend(symbols.importer.metadata.extension_classes(symbols, namespace));
    cache.borrow_mut().insert(namespace, classes.clone());
    classes
}

/// Adds "add `using N;`" to `error` if a source class that is not in scope has an extension member
/// of that name.
pub(crate) fn suggest_extension_using(
    symbols: &Symbols,
    name: &str,
    used_at: Span,
    error: Diagnostic,
) -> Diagnostic {
    let has_member = |&&def: &&TypeDefId| {
        symbols.declared_members(def, name).iter().any(|&m| is_extension(symbols, m))
    };
    match symbols.declarations.parts.keys().find(has_member).map(|&def| symbols[def].namespace) {
        Some(namespace) if namespace != NamespaceId::GLOBAL => {
            suggestions::add_using(error, used_at, &symbols[namespace].full_name, name)
        }
        _ => error,
    }
}
