//! Which method a virtual or interface call runs (ECMA-335 II.10.3 and II.12.2).
//!
//! Signatures are compared in a class's generic definition, where `M(T)` and `M(int)` differ
//! whatever `T` becomes.

use indexmap::IndexSet;
use minics_il::MethodFlags;

use super::error::{LoadError, LoadErrorKind, LoadResult};
use super::known::KnownType;
use super::ty::TypeKey;
use super::{Method, Type, TypeKind, casts};

pub fn implementation(receiver: Type, method: Method) -> LoadResult<Method> {
    if !method.is_virtual() {
        return Ok(method);
    }
    let open = method.instantiate(&[])?;
    let found = if method.owner().is_interface() {
        of_interface(receiver, open)
    } else {
        Some(last_override(receiver, open))
    };
    match found.filter(|found| !found.is_abstract()) {
        Some(found) => found.instantiate(method.type_arguments()),
        None => {
            let message =
                format!("Method '{method}' does not have an implementation in type '{receiver}'.");
            Err(LoadError::new(LoadErrorKind::MissingMethod, message))
        }
    }
}

/// The class whose methods implement a vector's generic interfaces.
pub fn vector_methods(ty: Type) -> Option<Type> {
    let TypeKind::Array { element, rank: None } = ty.kind() else { return None };
    ty.loader().known_type(KnownType::ArrayMethods).with_arguments(&[element]).ok()
}

/// The declaration that introduced a virtual method's slot.
pub fn root(method: Method) -> Method {
    std::iter::successors(Some(method), |&method| overridden(method)).last().unwrap_or(method)
}

fn overridden(method: Method) -> Option<Method> {
    let owner = method.owner();
    if !method.flags().contains(MethodFlags::NEW_SLOT) {
        let model = method.on(owner.with_arguments(&[]).ok()?);
        let mut bases = owner.and_bases().zip(model.owner().and_bases()).skip(1);
        return bases
            .find_map(|(base, open)| Some(matching(open, model, Method::is_virtual)?.on(base)));
    }
    // An override with a covariant return type takes a new slot, and names what it overrides.
    owner
        .explicitly_overridden(method)
        .into_iter()
        .find(|declaration| owner.and_bases().skip(1).any(|base| base == declaration.owner()))
}

/// The method of `ty` with the name and signature of `model`; the last, if type arguments have made
/// several alike.
fn matching(ty: Type, model: Method, is_eligible: fn(Method) -> bool) -> Option<Method> {
    let wanted = model.signature().ok()?;
    let alike = ty.methods_matching(model.name(), model.generic_arity(), wanted);
    alike.into_iter().rfind(|&method| is_eligible(method))
}

fn last_override(receiver: Type, method: Method) -> Method {
    if !method.is_virtual() || method.is_final() {
        return method;
    }
    let slot = root(method);
    let below = receiver.and_bases().take_while(|&ty| ty != method.owner());
    let mut candidates = below.flat_map(|ty| ty.methods_named(method.name()));
    candidates
        .find(|&candidate| candidate.is_virtual() && root(candidate) == slot)
        .unwrap_or(method)
}

/// Each class from the receiver's upwards is asked for the interface itself, and then for those
/// that variance converts to it. Only if no class answers do the interfaces' own bodies count.
fn of_interface(receiver: Type, method: Method) -> Option<Method> {
    let interface = method.owner();
    if let (Some(_), &[element]) = (receiver.element(), interface.arguments()) {
        return of_interface(vector_methods(element.array_of())?, method);
    }
    let in_class = receiver.and_bases().filter(|ty| !ty.is_interface()).find_map(|class| {
        mapping(class, method).or_else(|| {
            variants(class, interface).find_map(|other| mapping(class, method.on(other)))
        })
    });
    match in_class {
        Some(found) => Some(last_override(receiver, found)),
        None => default_body(receiver, method),
    }
}

/// The other interfaces of a type that variance converts to this one.
fn variants(ty: Type, interface: Type) -> impl Iterator<Item = Type> {
    let all =
        if casts::is_variant(interface) { ty.interfaces_as_reflected() } else { IndexSet::new() };
    all.into_iter()
        .filter(move |&other| other != interface && casts::converts_by_variance(other, interface))
}

/// What a class itself maps an interface's method to. With nothing, the mapping of its base holds.
fn mapping(class: Type, method: Method) -> Option<Method> {
    let interface = method.owner();
    let is_listed = class.declared_interfaces().contains(&interface);
    let is_inherited = || class.base().is_some_and(|base| base.implements(interface));
    // An abstract class may leave a method to the classes that derive from it directly.
    let is_left_open = || {
        class.base().is_some_and(Type::is_abstract)
            && is_inherited()
            && class.and_bases().skip(1).all(|base| mapping(base, method).is_none())
    };
    if !is_listed && !is_left_open() {
        return None;
    }
    let definition = class.with_arguments(&[]).ok()?;
    let open = if class.arguments().is_empty() {
        interface
    } else {
        definition.interfaces().find(|&open| becomes(open, class.arguments(), interface))?
    };
    let model = method.on(open);
    if let Some(found) = definition.explicit_override(model) {
        return Some(found.on(class));
    }
    let is_eligible: fn(Method) -> bool = if method.is_static() {
        Method::is_public
    } else {
        |method| method.is_public() && method.is_virtual()
    };
    let reach = if is_inherited() { 1 } else { usize::MAX };
    let mut classes = class.and_bases().zip(definition.and_bases()).take(reach);
    classes.find_map(|(ty, open)| Some(matching(open, model, is_eligible)?.on(ty)))
}

/// The most specific body that the receiver's interfaces give a method, or else one of its
/// variants.
fn default_body(receiver: Type, method: Method) -> Option<Method> {
    // A class's own interfaces come before those that it inherits.
    let mut interfaces = IndexSet::new();
    for class in receiver.and_bases() {
        let inherited = class.base().map(Type::interfaces_as_reflected).unwrap_or_default();
        interfaces.extend(
            class.interfaces_as_reflected().into_iter().filter(|ty| !inherited.contains(ty)),
        );
    }
    let body_in = |ty: Type, wanted: Type| {
        if ty == wanted {
            Some(method.on(ty)).filter(|own| !own.is_abstract())
        } else {
            ty.explicit_override(method.on(wanted))
        }
    };
    let exact = most_specific(interfaces.iter().filter_map(|&ty| body_in(ty, method.owner())));
    exact.or_else(|| {
        let others: Vec<Type> = variants(receiver, method.owner()).collect();
        most_specific(
            interfaces.iter().filter_map(|&ty| others.iter().find_map(|&other| body_in(ty, other))),
        )
    })
}

fn most_specific(bodies: impl Iterator<Item = Method>) -> Option<Method> {
    bodies.reduce(
        |best, other| if other.owner().is_assignable_to(best.owner()) { other } else { best },
    )
}

/// Whether `open` is `closed` once its class's parameters are given these arguments.
fn becomes(open: Type, arguments: &[Type], closed: Type) -> bool {
    match (&open.0.key, &closed.0.key) {
        (TypeKey::Parameter(module, id), _) => {
            arguments.get(module.assembly().generic_param(*id).number as usize) == Some(&closed)
        }
        (TypeKey::Array(open, rank), TypeKey::Array(closed, closed_rank)) => {
            rank == closed_rank && becomes(*open, arguments, *closed)
        }
        _ => {
            let mut pairs = open.arguments().iter().zip(closed.arguments());
            open.definition() == closed.definition()
                && pairs.all(|(&open, &closed)| becomes(open, arguments, closed))
        }
    }
}
