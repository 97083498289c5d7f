//! Conversions and type tests.
//!
//!     x is T    =>    isinst T (x) != null
//!     x as T?   =>    unbox.any T? (isinst T (x))

use super::value;
use crate::bound::{Conversion as Step, ExprId};
use crate::lower::build::{Builder, null};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Conversion, Expr};
use crate::symbols::Type;

pub(super) fn convert(l: &mut Lowerer, operand: ExprId, step: Step, checked: bool, ty: Type) -> Expr {
    let (operand, b) = (value(l, operand), &mut l.b);
    match step {
        Step::Identity => operand.convert(Conversion::Retype, ty),
        Step::Numeric => operand.convert(if checked { Conversion::NumericChecked } else { Conversion::Numeric }, ty),
        Step::Wrap => b.construct(ty, vec![operand]),
        Step::Unwrap => b.get(operand, "Value"),
        Step::ImplicitReference | Step::Box if b.is_object_reference(ty) => {
            let is_boxed = b.is_object_reference(operand.ty);
            operand.convert(if is_boxed { Conversion::Retype } else { Conversion::Box }, ty)
        }
        Step::ImplicitReference | Step::Box | Step::ExplicitReference | Step::Unbox => {
            b.object(operand).convert(if b.is_object_reference(ty) { Conversion::Cast } else { Conversion::Unbox }, ty)
        }
    }
}

fn test(b: &Builder, operand: Expr, target: Type) -> Expr {
    let target = b.symbols.nullable_underlying(target).unwrap_or(target);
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
