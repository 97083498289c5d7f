//! Structs marked `[InlineArray]`, which are indexed, sliced and walked as the spans over their
//! elements.

use super::{Access, Binder, access, check_access};
use crate::bind::conversions::span_element;
use crate::bound::{Conversion, ExprId};
use crate::symbols::{Symbols, Type};

pub(super) fn element_type(symbols: &Symbols, ty: Type) -> Option<Type> {
    let def = symbols.definition(ty).filter(|&def| symbols.inline_array_length(def).is_some())?;
    Some(symbols.through(ty, symbols[*symbols.instance_fields(def).first()?].ty))
}

/// The span over an inline array, which is read-only unless the array can be written. Anything else
/// stays as it is.
pub(super) fn as_span(b: &mut Binder, value: ExprId) -> ExprId {
    let Some(element) = element_type(b.symbols, b[value].ty) else { return value };
    let name = if access::is_writable(b, value) { "Span" } else { "ReadOnlySpan" };
    let ty = b.well_known("System", name, &[element], b[value].span);
    b.step(value, Conversion::InlineArray, ty)
}

/// The conversion to a span type, if the value is an inline array.
pub(super) fn converted(b: &mut Binder, value: ExprId, target: Type) -> Option<ExprId> {
    element_type(b.symbols, b[value].ty)?;
    let (_, is_readonly) = span_element(b.symbols, target)?;
    let value = check_access(b, value, if is_readonly { Access::ReadonlyRef } else { Access::Ref });
    Some(if b.is_error(value) { value } else { b.step(value, Conversion::InlineArray, target) })
}
