//! Tells a call of an overload that .NET has and the library lacks from a mistake.

use super::{CallSite, Callable, Callee, Rejection, accepts_receiver};
use crate::bind::{Binder, classify_implicit};
use crate::bound::CallArgument;
use crate::diagnostics::Diagnostic;
use crate::diagnostics::codes::unsupported;
use crate::dotnet;
use crate::resolve;
use crate::symbols::{Accessibility, MethodRef, Parameter, Symbols, Type};

/// The letters of `dotnet::overloads`.
const LETTERS: [(char, Type); 14] = [
    ('z', Type::BOOLEAN),
    ('c', Type::CHAR),
    ('a', Type::SBYTE),
    ('b', Type::BYTE),
    ('h', Type::INT16),
    ('w', Type::UINT16),
    ('i', Type::INT32),
    ('u', Type::UINT32),
    ('l', Type::INT64),
    ('q', Type::UINT64),
    ('f', Type::SINGLE),
    ('d', Type::DOUBLE),
    ('s', Type::STRING),
    ('o', Type::OBJECT),
];

/// The error for a call that no candidate fits, if an overload that the library lacks may be the one meant.
pub(super) fn explain(b: &mut Binder, site: CallSite, rejected: &[(Callable, Rejection)]) -> Option<Diagnostic> {
    let symbols = b.symbols;
    if let Some(lacked) = rejected.iter().find_map(|it| lacked_interface(b, site, &it.1)) {
        return Some(lacked);
    }
    let (name, mut owners) = match site.callee {
        Callee::Constructor(ty) => (".ctor", vec![ty]),
        Callee::Method(name) => (name, rejected.iter().map(|it| it.0.member().owner).collect()),
        Callee::Extension(name) => {
            let receiver = b[site.arguments.first()?.value].natural_type()?;
            let methods = rejected.iter().filter_map(|it| it.0.method());
            (name, methods.filter(|&it| accepts_receiver(b, it, receiver).is_some()).map(|it| it.owner).collect())
        }
        Callee::Delegate(_) | Callee::Indexer => return None,
    };
    owners.dedup();
    let owner = owners.into_iter().find(|&owner| {
        let own = own_shapes(symbols, owner, name);
        let lacked = lacked(symbols, owner, name, &own);
        if !matches!(site.callee, Callee::Extension(_)) {
            return lacked.iter().any(|shape| may_fit(b, shape, site.arguments));
        }
        // Extensions repeat each shape for several receivers, so one that the library has at all is no evidence.
        let mut fits = |shape: &str| may_fit(b, shape.get(1..).unwrap_or_default(), &site.arguments[1..]);
        !own.iter().any(|shape| fits(shape)) && lacked.into_iter().any(fits)
    })?;
    let member = if name == ".ctor" { "constructor".to_owned() } else { format!("overload of `{name}`") };
    Some(unsupported(
        site.name_span,
        format_args!("this {member} of `{}`, which its library lacks", symbols.display(owner)),
    ))
}

/// The error for an argument that only .NET's library gives the parameter's interface.
fn lacked_interface(b: &Binder, site: CallSite, rejection: &Rejection) -> Option<Diagnostic> {
    let Rejection::BadArguments(candidate) = rejection else { return None };
    let (argument, matched) = site.arguments.iter().zip(&candidate.matches).find(|it| it.1.conversion.is_none())?;
    resolve::lacked_interface(b.symbols, b[argument.value].ty, matched.ty, b[argument.value].span)
}

fn own_shapes(symbols: &Symbols, owner: Type, name: &str) -> Vec<String> {
    let Some(def) = symbols.definition(owner) else { return Vec::new() };
    let is_visible = |method: &MethodRef| symbols[method.def].accessibility != Accessibility::Private;
    let methods = symbols.methods_named(symbols.instance_type(def), name).into_iter().filter(is_visible);
    methods.map(|method| shape_of(symbols, &symbols.signature(method).parameters)).collect()
}

fn lacked(symbols: &Symbols, owner: Type, name: &str, own_shapes: &[String]) -> Vec<&'static str> {
    let Some((namespace, listed)) = resolve::dotnet_name(symbols, owner) else { return Vec::new() };
    let mut shapes: Vec<&str> = dotnet::overloads(namespace, &listed, name).collect();
    for own in own_shapes {
        if let Some(index) = shapes.iter().position(|&shape| shape == own.as_str()) {
            shapes.swap_remove(index);
        }
    }
    shapes
}

fn shape_of(symbols: &Symbols, parameters: &[Parameter]) -> String {
    let is_required = |it: &&Parameter| !symbols[it.def].is_optional && !symbols[it.def].is_params;
    let letter = |parameter: &Parameter| match LETTERS.iter().find(|letter| letter.1 == parameter.ty) {
        Some(letter) => letter.0,
        None if symbols.as_type_parameter(parameter.ty).is_some() => 't',
        None => 'x',
    };
    let required: String = parameters.iter().take_while(is_required).map(letter).collect();
    if required.len() < parameters.len() { required + "+" } else { required }
}

fn may_fit(b: &mut Binder, shape: &str, arguments: &[CallArgument]) -> bool {
    let required = shape.trim_end_matches('+');
    let count_fits = arguments.len() == required.len() || arguments.len() > required.len() && required != shape;
    count_fits
        && required.chars().zip(arguments).all(|(letter, argument)| {
            match LETTERS.iter().find(|known| known.0 == letter) {
                Some(&(_, ty)) => classify_implicit(b, argument.value, ty).is_some(),
                None => letter == 't' || b[argument.value].ty.keyword().is_none(),
            }
        })
}
