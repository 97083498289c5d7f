//! Conversions and type tests.
//!
//!     x is T    =>    isinst T (x) != null
//!     x as T?   =>    unbox.any T? (isinst T (x))

use super::value;
use crate::bound::{Conversion as Step, ExprId};
use crate::lower::build::{Builder, int, null};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Conversion, Expr};
use crate::symbols::{COMPILER_SERVICES, INTEROP, Type};

pub(super) fn convert(
    l: &mut Lowerer,
    operand: ExprId,
    step: Step,
    checked: bool,
    ty: Type,
) -> Expr {
    let (operand, b) = (value(l, operand), &mut l.b);
    match step {
        Step::Identity => operand.convert(Conversion::Retype, ty),
        Step::Numeric => operand
            .convert(if checked { Conversion::NumericChecked } else { Conversion::Numeric }, ty),
        Step::InlineArray => span_over(b, operand, ty),
        Step::Wrap => b.construct(ty, vec![operand]),
        Step::Unwrap => b.get(operand, "Value"),
        Step::ImplicitReference | Step::Box if b.is_object_reference(ty) => {
            let is_boxed = b.is_object_reference(operand.ty);
            operand.convert(if is_boxed { Conversion::Retype } else { Conversion::Box }, ty)
        }
        Step::ImplicitReference | Step::Box | Step::ExplicitReference | Step::Unbox => {
            b.object(operand).convert(
                if b.is_object_reference(ty) { Conversion::Cast } else { Conversion::Unbox },
                ty,
            )
        }
    }
}

/// `MemoryMarshal.CreateSpan(ref Unsafe.As<Array, T>(ref array), length)`.
fn span_over(b: &mut Builder, array: Expr, span: Type) -> Expr {
    let symbols = b.symbols;
    let types = [array.ty, symbols.type_arguments(span)[0]];
    let length =
        symbols.definition(array.ty).and_then(|def| symbols.inline_array_length(def)).unwrap_or(0);
    let whole = b.address(array);
    let first = b.invoke_static_generic(
        b.library_type(COMPILER_SERVICES, "Unsafe", &[]),
        "As",
        &types,
        vec![whole],
    );
    let name = if symbols.arguments_of(span, "System", "Span").is_some() {
        "CreateSpan"
    } else {
        "CreateReadOnlySpan"
    };
    let (marshal, first) = (b.library_type(INTEROP, "MemoryMarshal", &[]), b.address(first));
    b.invoke_static_generic(marshal, name, &types[1..], vec![first, int(length)])
}

fn test(b: &Builder, operand: Expr, target: Type) -> Expr {
    let target = b.symbols.without_nullable(target);
    let ty = if b.is_object_reference(target) { target } else { Type::OBJECT };
    b.object(operand).convert(Conversion::IsInstance(target), ty)
}

pub(in crate::lower) fn is_instance(b: &mut Builder, operand: Expr, target: Type) -> Expr {
    test(b, operand, target).not_equal(null(Type::OBJECT))
}

pub(super) fn try_cast(l: &mut Lowerer, operand: ExprId, ty: Type) -> Expr {
    let operand = value(l, operand);
    let found = test(&l.b, operand, ty);
    if l.b.is_object_reference(ty) { found } else { found.convert(Conversion::Unbox, ty) }
}
