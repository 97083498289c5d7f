//! The members that a name means in a type (C# standard, "Member lookup").

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::Binder;
use crate::symbols::{
    Accessibility, Flags, MANY_OVERLOADS, Member, MemberRef, MethodDef, MethodKind, MethodRef,
    Overloads, Search, Symbols, Type, TypeKind,
};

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

/// `lookup`, whose result is `Ok` if the name means methods.
pub(super) fn lookup_methods(b: &Binder, ty: Type, query: Query) -> Result<Rc<Overloads>, Lookup> {
    if let Some(known) = remembered(b, ty, query) {
        return Ok(known);
    }
    let found = lookup(b, ty, query);
    if found.members.first().is_none_or(|member| member.as_method().is_none()) {
        return Err(found);
    }
    let methods = Overloads::new(found.members.iter().filter_map(|it| it.as_method()).collect());
    remember(b, ty, query, searched_types(b.symbols, ty), &methods);
    Ok(methods)
}

/// The accessible constructors. `through` is the type being made, or `None` for a call from a
/// constructor.
pub(super) fn lookup_constructors(b: &Binder, ty: Type, through: Option<Type>) -> Rc<Overloads> {
    let query = Query { through, ..Query::named(".ctor", ty) };
    remembered(b, ty, query).unwrap_or_else(|| {
        let mut methods = b.symbols.methods_with_lacked(ty, query.name);
        methods
            .retain(|it| b.symbols.is_accessible(Member::Method(it.def), Some(b.owner), through));
        let methods = Overloads::new(methods);
        remember(b, ty, query, std::iter::once(ty), &methods);
        methods
    })
}

/// The indexers, each as one of its accessors, if there are very many.
pub(super) fn lookup_many_indexers(
    b: &Binder,
    ty: Type,
    query: Query,
) -> Result<Rc<Overloads>, Lookup> {
    if let Some(known) = remembered(b, ty, query) {
        return Ok(known);
    }
    let found = lookup(b, ty, query);
    let accessor = |member: &MemberRef| {
        let indexer = &b.symbols[member.as_property()?.def];
        Some(MethodRef::new(member.owner, indexer.getter.or(indexer.setter)?))
    };
    let is_many = found.members.len() >= MANY_OVERLOADS;
    let accessors = is_many.then(|| found.members.iter().map(accessor).collect::<Option<_>>());
    let accessors = Overloads::new(accessors.flatten().ok_or(found)?);
    remember(b, ty, query, searched_types(b.symbols, ty), &accessors);
    Ok(accessors)
}

fn search(b: &Binder, ty: Type, query: Query, depends_on_site: bool) -> Search {
    let site = depends_on_site.then_some((b.owner, query.through));
    Search::Lookup { ty, arity: query.arity, is_invoked: query.is_invoked, site }
}

fn remembered(b: &Binder, ty: Type, query: Query) -> Option<Rc<Overloads>> {
    let known = &b.symbols.known_overloads;
    let anywhere = known.get(query.name, search(b, ty, query, false));
    anywhere.or_else(|| known.get(query.name, search(b, ty, query, true)))
}

/// Keeps a long list, so that each call does not look at every overload.
fn remember(
    b: &Binder,
    ty: Type,
    query: Query,
    searched: impl Iterator<Item = Type>,
    methods: &Rc<Overloads>,
) {
    if methods.len() < MANY_OVERLOADS {
        return;
    }
    let symbols = b.symbols;
    let mut members = searched.flat_map(|owner| symbols.members_with_lacked(owner, query.name));
    let depends_on_site = members.any(|member| {
        let accessibility = symbols.header(member.def).accessibility;
        !matches!(accessibility, Accessibility::Public | Accessibility::Internal)
    });
    symbols.known_overloads.insert(query.name, search(b, ty, query, depends_on_site), methods);
}

pub(super) fn lookup(b: &Binder, ty: Type, query: Query) -> Lookup {
    let symbols = b.symbols;
    let mut found = Lookup::default();
    for owner in searched_types(symbols, ty) {
        let members = symbols.members_with_lacked(owner, query.name);
        if members.is_empty() && found.members.is_empty() {
            continue;
        }
        let nearer = Nearer::new(symbols, if members.is_empty() { &[] } else { &found.members });
        for member in members {
            match unfitness(b, member, query) {
                Some(why) if found.unfit.is_none_or(|known| known.0 < why) => {
                    found.unfit = Some((why, member))
                }
                Some(_) => {}
                None if nearer.hides(symbols, member) => {}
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

/// What has been found in the types before the one that is being searched.
#[derive(Default)]
struct Nearer {
    /// The types that declare it, each with whether the member is overloadable.
    owners: Vec<(Type, bool)>,
    overridden: FxHashSet<Member>,
}

impl Nearer {
    fn new(symbols: &Symbols, members: &[MemberRef]) -> Self {
        let mut nearer = Nearer::default();
        for &member in members {
            let owner = (member.owner, is_overloadable(symbols, member));
            if nearer.owners.last() != Some(&owner) {
                nearer.owners.push(owner);
            }
            if !owner.1 || !symbols.header(member.def).flags.contains(Flags::OVERRIDE) {
                continue;
            }
            let methods =
                std::iter::successors(member.as_method(), |&it| symbols.overridden_method(it));
            nearer.overridden.extend(methods.map(|method| Member::Method(method.def)));
            let indexers =
                std::iter::successors(member.as_property(), |&it| symbols.overridden_property(it));
            nearer.overridden.extend(indexers.map(|indexer| Member::Property(indexer.def)));
        }
        nearer
    }

    fn hides(&self, symbols: &Symbols, further: MemberRef) -> bool {
        let hides_by_name = |&(owner, overloads): &(Type, bool)| {
            !(overloads && is_overloadable(symbols, further))
                && hides_members_of(symbols, owner, further.owner)
        };
        self.overridden.contains(&further.def) || self.owners.iter().any(hides_by_name)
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
