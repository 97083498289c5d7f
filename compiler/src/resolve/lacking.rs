//! Tells a name that .NET has, and the referenced library lacks, from a misspelt one.

use minics_syntax::{Ident, Span};

use crate::diagnostics::Diagnostic;
use crate::diagnostics::codes::{declarations as codes, unsupported};
use crate::dotnet;
use crate::symbols::{NamespaceId, NamespaceOrType, Origin, Scope, Symbols, Type, with_arity};

/// The error for a type or namespace that .NET has, and that this name would find, but the referenced library lacks.
pub(crate) fn library_lacks(
    symbols: &Symbols,
    scope: &Scope,
    container: Option<NamespaceOrType>,
    name: Ident,
    arity: usize,
) -> Option<Diagnostic> {
    let stored = with_arity(name.text, arity);
    let lacks_type = |namespace: NamespaceId| {
        let namespace = &symbols[namespace];
        dotnet::assembly_of(&namespace.full_name, &stored).map(|_| namespace.qualify(name.text))
    };
    let declares_name = |(namespace, owner): (NamespaceId, &str)| {
        let namespace = &symbols[namespace];
        dotnet::has_member(&namespace.full_name, owner, name.text).then(|| namespace.qualify(owner))
    };
    let lacking = match container {
        _ if symbols.declarations.is_core_library => None,
        Some(NamespaceOrType::Namespace(namespace)) => lacks_type(namespace),
        Some(NamespaceOrType::Type(ty)) => {
            let def = symbols.definition(ty).filter(|&def| symbols[def].origin != Origin::Source)?;
            let exists =
                dotnet::has_member(&symbols[symbols[def].namespace].full_name, &symbols.metadata_name(def), name.text);
            (exists && symbols.declared_members(def, name.text).is_empty())
                .then(|| format!("{}.{}", symbols.display_def(def), name.text))
        }
        None => scope.levels(symbols).find_map(|level| {
            let mut namespaces = std::iter::once(level.namespace).chain(level.used_namespaces());
            namespaces.find_map(lacks_type).or_else(|| level.lacked_static_types().find_map(declares_name))
        }),
    };
    Some(codes::library_lacks_type(name.span, lacking?))
}

/// The namespace and the name under which the tables of `dotnet` would list an imported type.
pub(crate) fn dotnet_name<'s>(symbols: &'s Symbols, ty: Type) -> Option<(&'s str, String)> {
    let def = symbols.definition(ty).filter(|&def| matches!(symbols[def].origin, Origin::Imported { .. }))?;
    let mut path: Vec<String> = symbols.enclosing_types(def).map(|def| symbols.metadata_name(def)).collect();
    path.reverse();
    Some((&symbols[symbols[def].namespace].full_name, path.join("+")))
}

/// Whether the type declares a member of this name in .NET's library, and none in the referenced one.
pub(crate) fn library_lacks_member(symbols: &Symbols, ty: Type, name: &str) -> bool {
    dotnet_name(symbols, ty).is_some_and(|(namespace, owner)| dotnet::has_member(namespace, &owner, name))
        && symbols.members_named(ty, name).is_empty()
}

/// The error for a type that implements the interface in .NET's library, and not in the referenced one.
pub(crate) fn lacked_interface(symbols: &Symbols, ty: Type, interface: Type, span: Span) -> Option<Diagnostic> {
    let (_, name) = dotnet_name(symbols, interface).filter(|_| symbols.is_interface(interface))?;
    let is_namesake = |&own: &Type| symbols.definition(own) == symbols.definition(interface);
    let mut classes = symbols.base_classes(ty).filter_map(|class| dotnet_name(symbols, class));
    (classes.any(|(namespace, class)| dotnet::implements(namespace, &class, &name))
        && !symbols.all_interfaces(ty).iter().any(is_namesake))
    .then(|| unsupported(span, format_args!("`{}` as `{}`", symbols.display(ty), symbols.display(interface))))
}

/// The error for overriding or implementing such a member.
pub(crate) fn lacked_member(symbols: &Symbols, ty: Type, name: &str, span: Option<Span>) -> Option<Diagnostic> {
    library_lacks_member(symbols, ty, name)
        .then(|| unsupported(span, format_args!("`{}.{name}`, which its library lacks", symbols.display(ty))))
}
