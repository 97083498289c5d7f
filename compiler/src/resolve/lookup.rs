//! What a name means as a namespace or a type (C# standard, "Namespace and type names").

use smallvec::SmallVec;

use super::levels::Level;
use crate::symbols::{
    Member, NamespaceId, NamespaceOrType, Place, Scope, Symbols, Type, TypeDefId, TypeParameterId,
};

/// What a lookup found, before it is given its type arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    /// A namespace, a type parameter, or the target of an alias.
    Complete(NamespaceOrType),
    /// `outer` is the constructed type that declares a nested one.
    Definition {
        def: TypeDefId,
        outer: Option<Type>,
    },
    Ambiguous(TypeDefId, TypeDefId),
    Inaccessible(TypeDefId),
    /// Both an alias and a member of this namespace have the name.
    AliasConflict(NamespaceId),
}

/// Looks outwards from `scope`: method type parameters, each enclosing type, then each namespace.
pub(crate) fn lookup_simple_name(
    symbols: &Symbols,
    scope: &Scope,
    name: &str,
    arity: usize,
) -> Option<Found> {
    let parameter = |parameters: &[_]| {
        let found = parameters
            .iter()
            .rfind(|&&p: &&TypeParameterId| arity == 0 && symbols[p].name == name)?;
        Some(Found::Complete(NamespaceOrType::Type(symbols.parameter_type(*found))))
    };
    if let Some(found) = parameter(&scope.method_parameters) {
        return Some(found);
    }
    let mut inaccessible = None;
    for def in scope.ty.into_iter().flat_map(|def| symbols.enclosing_types(def)) {
        if let Some(found) = parameter(symbols[def].own_type_parameters()) {
            return Some(found);
        }
        if scope.place == Place::Header && scope.ty == Some(def) {
            continue;
        }
        match lookup_in_type(symbols, scope, symbols.instance_type(def), name, arity) {
            None => {}
            found @ Some(Found::Inaccessible(_)) => inaccessible = inaccessible.or(found),
            found => return found,
        }
    }
    scope
        .levels(symbols)
        .find_map(|level| lookup_in_level(symbols, scope, level, name, arity))
        .or(inaccessible)
}

/// `name` alone, or after `container` and a dot.
pub(super) fn find(
    symbols: &Symbols,
    scope: &Scope,
    container: Option<NamespaceOrType>,
    name: &str,
    arity: usize,
) -> Option<Found> {
    match container {
        None => lookup_simple_name(symbols, scope, name, arity),
        Some(NamespaceOrType::Namespace(namespace)) => {
            lookup_in_namespace(symbols, scope, namespace, name, arity)
        }
        Some(NamespaceOrType::Type(ty)) => lookup_in_type(symbols, scope, ty, name, arity),
    }
}

/// The namespace's own members, then its aliases, then the types that its using directives bring.
/// In an expression, the static members of `level.static_types()` come next.
pub(crate) fn lookup_in_level(
    symbols: &Symbols,
    scope: &Scope,
    level: Level,
    name: &str,
    arity: usize,
) -> Option<Found> {
    match (
        lookup_in_namespace(symbols, scope, level.namespace, name, arity),
        (arity == 0).then(|| level.alias(name)).flatten(),
    ) {
        (Some(_), Some(_)) => return Some(Found::AliasConflict(level.namespace)),
        (Some(found), None) => return Some(found),
        (None, Some(target)) => return Some(Found::Complete(target)),
        (None, None) => {}
    }
    let in_namespaces = level.used_namespaces_with_type(name).into_iter().filter_map(|namespace| {
        Some((namespace_type(symbols, scope, namespace, name, arity)?, None))
    });
    let in_types = level.static_types_with_type(name).into_iter().filter_map(|ty| {
        let def = nested_type(symbols, ty, name, arity)?;
        symbols.is_accessible(Member::Type(def), scope.ty, None).then_some((def, Some(ty)))
    });
    let mut candidates = in_namespaces.chain(in_types);
    let (def, outer) = candidates.next()?;
    Some(match candidates.next() {
        Some((other, _)) => Found::Ambiguous(def, other),
        None => Found::Definition { def, outer },
    })
}

fn namespace_type(
    symbols: &Symbols,
    scope: &Scope,
    namespace: NamespaceId,
    name: &str,
    arity: usize,
) -> Option<TypeDefId> {
    symbols.type_seen_from(scope.file(symbols), namespace, name, arity)
}

fn lookup_in_namespace(
    symbols: &Symbols,
    scope: &Scope,
    namespace: NamespaceId,
    name: &str,
    arity: usize,
) -> Option<Found> {
    if let Some(def) = namespace_type(symbols, scope, namespace, name, arity) {
        return Some(Found::Definition { def, outer: None });
    }
    let child = (arity == 0).then(|| symbols.child_namespace(namespace, name))??;
    Some(Found::Complete(NamespaceOrType::Namespace(child)))
}

fn nested_type(symbols: &Symbols, outer: Type, name: &str, arity: usize) -> Option<TypeDefId> {
    let def = symbols.definition(outer)?;
    symbols.nested_types(def, name).into_iter().find(|&nested| symbols[nested].arity == arity)
}

/// A type nested in `ty` or inherited by it.
fn lookup_in_type(
    symbols: &Symbols,
    scope: &Scope,
    ty: Type,
    name: &str,
    arity: usize,
) -> Option<Found> {
    let mut inaccessible = None;
    // Base lists may still be in the making, so this cannot use the cached `all_interfaces`.
    let mut pending: SmallVec<[Type; 8]> = SmallVec::from_slice(&[ty]);
    let mut next = 0;
    while let Some(&outer) = pending.get(next) {
        next += 1;
        match nested_type(symbols, outer, name, arity) {
            Some(def) if symbols.is_accessible(Member::Type(def), scope.ty, None) => {
                return Some(Found::Definition { def, outer: Some(outer) });
            }
            Some(def) => inaccessible = inaccessible.or(Some(Found::Inaccessible(def))),
            None => {}
        }
        let bases = symbols.bases(symbols.definition(outer)?);
        let inherited = if symbols.is_interface(outer) {
            bases.interfaces.as_slice()
        } else {
            bases.class.as_slice()
        };
        for base in inherited.iter().map(|&base| symbols.through(outer, base)) {
            if base != Type::OBJECT && !(symbols.is_interface(base) && pending.contains(&base)) {
                pending.push(base);
            }
        }
    }
    inaccessible
}
