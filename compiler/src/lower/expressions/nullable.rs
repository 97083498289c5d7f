//! The operators that look for null.
//!
//!     a ?? b              =>    t = a; t != null ? t : b
//!     a?.M()              =>    t = a; t != null ? t.M() : default
//!     x + y, for int?     =>    t1 = x; t2 = y; t1.HasValue && t2.HasValue ? t1.Value + t2.Value : default

use super::variables::bind_once;
use super::{Use, lower, value};
use crate::bound::{Conversion, ExprId, ExprKind as Bound, PlaceholderId};
use crate::lower::build::{all, conditional, sequence, zero};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Expr, Stmt};
use crate::symbols::Type;

/// Binds the placeholder to what the operand holds, and gives the test that it holds anything.
fn open(
    l: &mut Lowerer,
    placeholder: PlaceholderId,
    operand: ExprId,
    in_place: bool,
    setup: &mut Vec<Stmt>,
) -> Expr {
    bind_once(l, placeholder, operand, in_place, setup);
    let whole = l.placeholder(placeholder);
    let contents = l.b.unwrap(whole.clone());
    l.bind(placeholder, contents);
    l.b.is_not_null(whole)
}

pub(super) fn coalesce(
    l: &mut Lowerer,
    left: ExprId,
    placeholder: PlaceholderId,
    kept: ExprId,
    right: ExprId,
) -> Expr {
    let mut setup = Vec::new();
    let has_value = open(l, placeholder, left, false, &mut setup);
    sequence(setup, conditional(has_value, value(l, kept), value(l, right)))
}

pub(super) fn conditional_access(
    l: &mut Lowerer,
    receiver: ExprId,
    placeholder: PlaceholderId,
    access: ExprId,
    usage: Use,
) -> Expr {
    let mut setup = Vec::new();
    // A type parameter may stand for a struct, which the access may change.
    let in_place = l.symbols.as_type_parameter(l.body[receiver].ty).is_some();
    let has_value = open(l, placeholder, receiver, in_place, &mut setup);
    let access = lower(l, access, usage);
    let access = if usage == Use::Effect { access.discard() } else { access };
    let ty = access.ty;
    sequence(setup, conditional(has_value, access, zero(ty)))
}

pub(super) fn lifted(
    l: &mut Lowerer,
    operands: &[(PlaceholderId, ExprId)],
    result: ExprId,
    ty: Type,
) -> Expr {
    let (mut setup, mut tests) = (Vec::new(), Vec::new());
    for &(placeholder, operand) in operands {
        match l.body[operand].kind {
            Bound::Convert { operand, conversion: Conversion::Wrap, .. } => {
                bind_once(l, placeholder, operand, false, &mut setup)
            }
            _ if l.symbols.nullable_underlying(l.body[operand].ty).is_none() => {
                bind_once(l, placeholder, operand, false, &mut setup);
            }
            _ => tests.push(open(l, placeholder, operand, false, &mut setup)),
        }
    }
    sequence(setup, conditional(all(tests), value(l, result), zero(ty)))
}
