//! Tells a call of an overload that .NET has and the library lacks from a mistake.

use super::{CallSite, Callable, Callee, Rejection};
use crate::bind::{Binder, classify_implicit};
use crate::bound::CallArgument;
use crate::diagnostics::Diagnostic;
use crate::diagnostics::codes::unsupported;
use crate::symbols::{Accessibility, MethodRef, Parameter, Symbols, Type};
use crate::{declare, dotnet};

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
    let (name, mut owners) = match site.callee {
        Callee::Constructor(ty) => (".ctor", vec![ty]),
        Callee::Method(name) => (name, rejected.iter().map(|it| it.0.member().owner).collect()),
        Callee::Extension(_) | Callee::Delegate(_) | Callee::Indexer => return None,
    };
    owners.dedup();
    let owner = owners
        .into_iter()
        .find(|&owner| lacked(symbols, owner, name).into_iter().any(|shape| may_fit(b, shape, site.arguments)))?;
    let member = if name == ".ctor" { "constructor".to_owned() } else { format!("overload of `{name}`") };
    Some(unsupported(
        site.name_span,
        format_args!("this {member} of `{}`, which its library lacks", symbols.display(owner)),
    ))
}

fn lacked(symbols: &Symbols, owner: Type, name: &str) -> Vec<&'static str> {
    let (Some(def), Some((namespace, listed))) = (symbols.definition(owner), declare::dotnet_name(symbols, owner))
    else {
        return Vec::new();
    };
    let mut shapes: Vec<&str> = dotnet::overloads(namespace, &listed, name).collect();
    let is_visible = |method: &MethodRef| symbols[method.def].accessibility != Accessibility::Private;
    for method in symbols.methods_named(symbols.instance_type(def), name).into_iter().filter(is_visible) {
        let own = shape_of(symbols, &symbols.signature(method).parameters);
        if let Some(index) = shapes.iter().position(|&shape| shape == own) {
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
