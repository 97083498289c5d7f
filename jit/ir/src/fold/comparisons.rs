//! Comparisons of integers, and conditional moves. A constant or a symbol goes on the right.

use super::evident::{instance_test, three_way_operands};
use super::{Step, into, objects, rewrite};
use crate::{Binary, Condition, Function, Op, Symbol, Ty, Unary, Value};

pub fn holds(condition: Condition, left: i64, right: i64) -> bool {
    // Sign extension keeps unsigned order, so one comparison serves both widths.
    match condition {
        Condition::Equal => left == right,
        Condition::NotEqual => left != right,
        Condition::Less => left < right,
        Condition::LessOrEqual => left <= right,
        Condition::Greater => left > right,
        Condition::GreaterOrEqual => left >= right,
        Condition::Below => (left as u64) < right as u64,
        Condition::BelowOrEqual => left as u64 <= right as u64,
        Condition::Above => left as u64 > right as u64,
        Condition::AboveOrEqual => left as u64 >= right as u64,
    }
}

fn answer(function: &mut Function, answer: bool) -> Option<Step> {
    into(function.constant(Ty::I32, answer.into()))
}

pub(super) fn compare(function: &mut Function, value: Value, condition: Condition) -> Option<Step> {
    let left = function[value].arguments[0];
    let right = function[value].arguments[1];
    if function[left].ty.is_float() {
        return None;
    }
    if left == right {
        return answer(function, holds(condition, 0, 0));
    }
    match (function[left].op, function[right].op) {
        (Op::Constant(left), Op::Constant(right)) => {
            answer(function, holds(condition, left, right))
        }
        (Op::Symbol(_), Op::Symbol(_)) => match condition {
            Condition::Equal => answer(function, false),
            Condition::NotEqual => answer(function, true),
            _ => None,
        },
        (Op::VTable | Op::Unary(Unary::ZeroExtend), Op::Symbol(Symbol::VTable(ty))) => {
            objects::compare_type(function, value, condition, ty)
        }
        (_, Op::Constant(0)) => with_zero(function, value, condition),
        (Op::Compare(_), Op::Constant(1)) if condition == Condition::Equal => into(left),
        (_, Op::Constant(_)) => None,
        (Op::Constant(_) | Op::Symbol(_), _) => {
            rewrite(function, value, Op::Compare(condition.swapped()), &[right, left])
        }
        _ => None,
    }
}

fn with_zero(function: &mut Function, value: Value, condition: Condition) -> Option<Step> {
    use Condition::*;
    let left = function[value].arguments[0];
    let zero = function[value].arguments[1];
    match (condition, function[left].op) {
        (Above, _) => rewrite(function, value, Op::Compare(NotEqual), &[left, zero]),
        (BelowOrEqual, _) => rewrite(function, value, Op::Compare(Equal), &[left, zero]),
        (Below | AboveOrEqual, _) => None,
        (Equal | NotEqual, _) if function.is_non_null(left) => {
            answer(function, condition == NotEqual)
        }
        (NotEqual, Op::Compare(_) | Op::IsInstance { .. }) => into(left),
        (Equal, Op::Compare(inner)) => {
            let operands = [function.argument(left, 0), function.argument(left, 1)];
            let negated = inner.negated(function[operands[0]].ty.is_float());
            rewrite(function, value, Op::Compare(negated), &operands)
        }
        (_, Op::Binary(Binary::Subtract)) => {
            let operands = three_way_operands(function, left)?;
            rewrite(function, value, Op::Compare(condition), &operands)
        }
        (Equal | NotEqual, Op::Select) => {
            let test = instance_test(function, left)?;
            let clear = function.constant(Ty::I32, 0);
            rewrite(function, value, Op::Compare(condition), &[test, clear])
        }
        _ => None,
    }
}

pub(super) fn select(function: &mut Function, value: Value) -> Option<Step> {
    let [condition, set, clear] = function[value].arguments[..] else { return None };
    match function[condition].op {
        Op::Constant(0) => into(clear),
        Op::Constant(_) => into(set),
        _ if set == clear => into(set),
        Op::Compare(_) if function[value].ty == Ty::I32 => {
            match (function.as_constant(set)?, function.as_constant(clear)?) {
                (1, 0) => into(condition),
                (0, 1) => {
                    rewrite(function, value, Op::Compare(Condition::Equal), &[condition, set])
                }
                _ => None,
            }
        }
        _ => None,
    }
}
