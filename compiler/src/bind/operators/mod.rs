//! Operators, with constant folding.

mod assignment;
mod binary;
mod candidates;
mod choice;
mod folding;
mod lifting;
mod lints;
mod tuples;
mod unary;
mod user_defined;

pub(super) use assignment::bind_compound_assignment;
pub(super) use binary::{binary, bind_binary, instruction};
pub(super) use choice::{bind_as, bind_conditional, bind_tested};
pub(super) use lifting::{has_value, value_or_default};
pub(super) use unary::bind_unary;
pub(super) use user_defined::truth_test;

use super::{Binder, to_natural_type};
use crate::bound::{ExprId, ExprKind, Unconverted};

/// An operand is never a target, so a form that has a type of its own takes it.
fn settled(b: &mut Binder, operand: ExprId) -> ExprId {
    match b[operand].kind {
        ExprKind::Unconverted(Unconverted::Conditional { .. } | Unconverted::Switch { .. }) => {
            to_natural_type(b, operand)
        }
        _ => operand,
    }
}
