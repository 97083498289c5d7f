//! What a value's own definition shows.

use crate::{Access, Binary, Condition, Function, Op, Unary, Value};

/// The range of an integer that its own instruction guarantees, when that is less than its type's.
pub fn evident_range(function: &Function, value: Value) -> Option<(i64, i64)> {
    match function[value].op {
        Op::Constant(bits) => Some((bits, bits)),
        Op::Compare(_) | Op::IsInstance { .. } | Op::Overflows { .. } => Some((0, 1)),
        Op::Load(Access { width, .. }) | Op::Unary(Unary::Narrow(width)) => width.narrow_range(),
        Op::Length => Some((0, i32::MAX.into())),
        Op::Unary(Unary::PopCount | Unary::LeadingZeros | Unary::TrailingZeros) => {
            Some((0, i64::BITS.into()))
        }
        Op::Binary(Binary::And) => match function.constant_argument(value, 1)? {
            mask @ 0.. => Some((0, mask)),
            _ => None,
        },
        _ => None,
    }
}

/// The integers `a` and `b` of `(a > b) - (a < b)`, which is their `CompareTo`.
pub fn three_way_operands(function: &Function, difference: Value) -> Option<[Value; 2]> {
    let operands = |value: Value| [function.argument(value, 0), function.argument(value, 1)];
    if !matches!(function[difference].op, Op::Binary(Binary::Subtract)) {
        return None;
    }
    let [greater, less] = operands(difference);
    let is_pair = matches!(function[greater].op, Op::Compare(Condition::Greater))
        && matches!(function[less].op, Op::Compare(Condition::Less))
        && operands(greater) == operands(less)
        && !function[function.argument(greater, 0)].ty.is_float();
    if is_pair { Some(operands(greater)) } else { None }
}

/// The type test of which a flag is the opposite.
pub fn negated_type_test(function: &Function, flag: Value) -> Option<Value> {
    let Op::Compare(Condition::Equal) = function[flag].op else { return None };
    let test = function.argument(flag, 0);
    let is_negated = matches!(function[test].op, Op::IsInstance { .. })
        && function.constant_argument(flag, 1) == Some(0);
    if is_negated { Some(test) } else { None }
}

/// The type test of a value that `isinst` gave, which is set exactly when the value is not null.
pub fn instance_test(function: &Function, value: Value) -> Option<Value> {
    if !matches!(function[value].op, Op::Select) || function.constant_argument(value, 2) != Some(0)
    {
        return None;
    }
    let test = function.argument(value, 0);
    let tests_operand = matches!(function[test].op, Op::IsInstance { .. })
        && function.argument(test, 0) == function.argument(value, 1);
    if tests_operand { Some(test) } else { None }
}
