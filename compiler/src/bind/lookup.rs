//! The members that a name means in a type (C# standard, "Member lookup").

use super::Binder;
use crate::symbols::{Flags, Member, MemberRef, MethodDef, MethodKind, Symbols, Type, TypeKind};

#[derive(Clone, Copy)]
pub(super) struct Query<'q> {
    pub name: &'q str,
    pub arity: usize,
    /// The name is followed by an argument list, so what cannot be called does not count.
    pub is_invoked: bool,
    /// The type of the receiver, on which access to a protected member depends.
    pub through: Option<Type>,
}

impl<'q> Query<'q> {
    pub fn named(name: &'q str, through: Type) -> Self {
        Query { name, arity: 0, is_invoked: false, through: Some(through) }
    }
}

/// Why a member of the right name was passed over. A later variant explains more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unfit {
    Arity,
    Accessor,
    Inaccessible,
    NotInvocable,
}

#[derive(Default)]
pub(super) struct Lookup {
    /// Methods or indexers; or one other member; or, if the name is ambiguous, several.
    pub members: Vec<MemberRef>,
    pub unfit: Option<(Unfit, MemberRef)>,
}

/// The accessible members of that name, inherited ones included, less the hidden and the
/// overridden.
pub(super) fn lookup_members(b: &Binder, ty: Type, name: &str) -> Vec<MemberRef> {
    lookup(b, ty, Query::named(name, ty)).members
}

pub(super) fn lookup(b: &Binder, ty: Type, query: Query) -> Lookup {
    let symbols = b.symbols;
    let mut found = Lookup::default();
    for owner in searched_types(symbols, ty) {
        let inherited = found.members.len();
        for member in symbols.members_with_lacked(owner, query.name) {
            match unfitness(b, member, query) {
                Some(why) if found.unfit.is_none_or(|known| known.0 < why) => {
                    found.unfit = Some((why, member))
                }
                Some(_) => {}
                None if found.members[..inherited]
                    .iter()
                    .any(|&nearer| hides(symbols, nearer, member)) => {}
                None => found.members.push(member),
            }
        }
        if !symbols.is_interface(owner)
            && found.members.iter().any(|&member| !is_overloadable(symbols, member))
        {
            break;
        }
    }
    if found.members.iter().any(|&member| is_overloadable(symbols, member)) {
        found.members.retain(|&member| is_overloadable(symbols, member));
    }
    found
}

/// `ty` and everything that it inherits members from, each type before its bases.
pub(super) fn searched_types<'s>(
    symbols: &'s Symbols,
    ty: Type,
) -> impl Iterator<Item = Type> + 's {
    let has_interfaces =
        symbols.is_interface(ty) || matches!(symbols.kind(ty), TypeKind::Parameter(_));
    let interfaces = if has_interfaces { symbols.all_interfaces(ty) } else { &[] };
    let classes =
        symbols.base_classes(ty).filter(move |&class| class != Type::OBJECT || !has_interfaces);
    let interfaces = interfaces
        .iter()
        .copied()
        .filter(move |&interface| shows_interface(symbols, ty, interface));
    classes.chain(interfaces).chain(has_interfaces.then_some(Type::OBJECT))
}

/// A type parameter has the members of its interface constraints, but not of the interfaces that
/// its class implements.
fn shows_interface(symbols: &Symbols, ty: Type, interface: Type) -> bool {
    match symbols.as_type_parameter(ty) {
        Some(parameter) => symbols
            .constraints(parameter)
            .types
            .iter()
            .any(|&bound| shows_interface(symbols, bound, interface)),
        None => {
            ty == interface
                || symbols.is_interface(ty) && symbols.all_interfaces(ty).contains(&interface)
        }
    }
}

/// Whether the members of `nearer` take precedence over those of `further`.
pub(super) fn hides_members_of(symbols: &Symbols, nearer: Type, further: Type) -> bool {
    match (symbols.is_interface(nearer), symbols.is_interface(further)) {
        _ if nearer == further => false,
        (true, true) => symbols.all_interfaces(nearer).contains(&further),
        (true, false) => further == Type::OBJECT,
        (false, true) => nearer != Type::OBJECT,
        (false, false) => symbols.derives_from(nearer, further),
    }
}

fn is_overloadable(symbols: &Symbols, member: MemberRef) -> bool {
    match member.def {
        Member::Method(_) => true,
        Member::Property(property) => !symbols[property].parameters.is_empty(),
        _ => false,
    }
}

fn hides(symbols: &Symbols, nearer: MemberRef, further: MemberRef) -> bool {
    let is_override = symbols.header(nearer.def).flags.contains(Flags::OVERRIDE);
    if !is_overloadable(symbols, nearer) || !is_overloadable(symbols, further) {
        return hides_members_of(symbols, nearer.owner, further.owner);
    }
    match (nearer.as_method(), nearer.as_property()) {
        (Some(method), _) if is_override => {
            std::iter::successors(Some(method), |&m| symbols.overridden_method(m))
                .any(|m| Member::Method(m.def) == further.def)
        }
        (_, Some(indexer)) if is_override => {
            std::iter::successors(Some(indexer), |&p| symbols.overridden_property(p))
                .any(|p| Member::Property(p.def) == further.def)
        }
        _ => false,
    }
}

fn unfitness(b: &Binder, member: MemberRef, query: Query) -> Option<Unfit> {
    let symbols = b.symbols;
    let (arity_fits, is_invocable) = match member.def {
        Member::Method(method) if is_special(&symbols[method]) => {
            return Some(Unfit::Accessor);
        }
        Member::Method(method) => {
            (query.arity == 0 || query.arity == symbols[method].type_parameters.len(), true)
        }
        Member::Type(def) => (symbols[def].arity == query.arity, false),
        Member::Event(_) => (query.arity == 0, true),
        Member::Field(def) => (
            query.arity == 0,
            query.is_invoked
                && is_callable(symbols, symbols.through(member.owner, symbols[def].ty)),
        ),
        Member::Property(def) => (
            query.arity == 0,
            query.is_invoked
                && is_callable(symbols, symbols.through(member.owner, symbols[def].ty)),
        ),
    };
    match () {
        () if !arity_fits => Some(Unfit::Arity),
        () if !symbols.is_accessible(member.def, Some(b.owner), query.through) => {
            Some(Unfit::Inaccessible)
        }
        () if query.is_invoked && !is_invocable => Some(Unfit::NotInvocable),
        () => None,
    }
}

fn is_callable(symbols: &Symbols, ty: Type) -> bool {
    symbols.is_delegate(ty) || ty.is_error()
}

/// The accessors and operators of an extension block can also be called as the static methods that
/// they are.
fn is_special(method: &MethodDef) -> bool {
    (method.is_accessor() || method.kind == MethodKind::Operator) && method.extension.is_none()
}
