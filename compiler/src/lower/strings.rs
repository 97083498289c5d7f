//! Concatenating values as text (C# standard, "Addition operator").
//!
//!     "n = " + n + o    =>    string.Concat("n = ", n.ToString(), o?.ToString())

use super::build::{Builder, conditional, literal, null, sequence, text};
use crate::lowered::{Expr, ExprKind};
use crate::symbols::{Constant, Flags, Type};

/// The most strings that an overload of `string.Concat` takes without an array.
pub(super) const MOST_CONCAT_ARGUMENTS: usize = 4;

/// Neighbouring constants are merged up to this length, since each merge copies them.
const MOST_MERGED_UNITS: usize = 4096;

/// The value's `ToString()`, or null if it is null.
pub(super) fn to_text(b: &mut Builder, value: Expr) -> Expr {
    match value.as_constant() {
        Some(Constant::Null) => return text(""),
        Some(&Constant::Char(unit)) => return literal(Constant::String([unit].into())),
        _ if value.ty == Type::STRING => return value,
        _ => {}
    }
    // A primitive's `ToString` changes nothing; any other struct is called on a copy, as if it had
    // been boxed.
    if value.ty.keyword().is_some() && value.ty != Type::OBJECT {
        return b.invoke(value, "ToString", Vec::new());
    }
    let mut setup = Vec::new();
    let value = b.save(value, &mut setup);
    let result = if b.symbols.is_value_type(value.ty) {
        let own = b
            .symbols
            .find_method(value.ty, "ToString", &[])
            .filter(|method| method.owner == value.ty);
        let overrides =
            own.is_some_and(|method| b.symbols[method.def].flags.contains(Flags::OVERRIDE));
        let owner = if overrides { value.ty } else { Type::OBJECT };
        b.invoke_as(value, owner, "ToString", Vec::new())
    } else {
        let call = b.invoke_as(value.clone(), Type::OBJECT, "ToString", Vec::new());
        conditional(b.is_not_null(value), call, null(Type::STRING))
    };
    sequence(setup, result)
}

/// Joins strings, of which any may be null.
pub(super) fn join(b: &mut Builder, strings: Vec<Expr>) -> Expr {
    let mut parts: Vec<Expr> = Vec::new();
    for string in strings {
        match (parts.last_mut().map(|last| &mut last.kind), string.as_constant()) {
            (_, Some(Constant::String(units))) if units.is_empty() => {}
            (Some(ExprKind::Constant(Constant::String(last))), Some(Constant::String(units)))
                if last.len() + units.len() <= MOST_MERGED_UNITS =>
            {
                *last = [&last[..], units].concat().into();
            }
            _ => parts.push(string),
        }
    }
    match &parts[..] {
        [] => return text(""),
        [only] if only.as_constant().is_some() => return only.clone(),
        [_] => parts.push(text("")),
        _ => {}
    }
    if parts.len() > MOST_CONCAT_ARGUMENTS {
        parts = vec![b.array_of(Type::STRING, parts)];
    }
    b.invoke_static(Type::STRING, "Concat", parts)
}
