//! What is known of an object from how it was made: its length, its type, and the checks that it
//! passes.

use super::evident::evident_range;
use super::{Step, into, rewrite};
use crate::{
    Access, Binary, Binding, Call, CastTest, Check, Condition, Function, Op, Place, Symbol, Target,
    Ty, TypeId, Unary, Value, Width,
};

pub(super) fn length(function: &mut Function, object: Value) -> Option<Step> {
    let length = match function[object].op {
        Op::NewArray(_) => {
            let count = function.argument(object, 0);
            match function[count].op {
                Op::Constant(count) => count,
                Op::Unary(Unary::SignExtend | Unary::ZeroExtend) => {
                    return into(function.argument(count, 0));
                }
                _ => return None,
            }
        }
        Op::Load(Access { width: Width::Reference, offset: 0, place: Place::Immutable }) => {
            let Symbol::Static(field) = function.as_symbol(function.argument(object, 0))? else {
                return None;
            };
            function.program.static_length(field)?.into()
        }
        Op::Symbol(Symbol::Literal(literal)) => function.program.literal_length(literal).into(),
        _ => return None,
    };
    into(function.constant(Ty::I32, length))
}

pub(super) fn vtable(function: &mut Function, object: Value) -> Option<Step> {
    let ty = function.exact_type(object)?;
    into(function.vtable(ty))
}

pub(super) fn is_instance(
    function: &mut Function,
    value: Value,
    ty: TypeId,
    exactly: bool,
) -> Option<Step> {
    let object = function[value].arguments[0];
    let matches = match function.exact_type(object) {
        _ if is_null(function, object) => false,
        Some(exact) if exactly => exact == ty,
        Some(exact) => function.program.is_assignable(exact, ty),
        None if is_unrelated(function, function[object].class?, ty) => false,
        None if !exactly && function.program.is_assignable(function[object].class?, ty) => true,
        None => return None,
    };
    if !matches {
        return into(function.constant(Ty::I32, 0));
    }
    let null = function.constant(Ty::I64, 0);
    rewrite(function, value, Op::Compare(Condition::NotEqual), &[object, null])
}

/// A test of whether an object is of exactly one type, which its declared type may rule out.
pub(super) fn compare_type(
    function: &mut Function,
    value: Value,
    condition: Condition,
    ty: TypeId,
) -> Option<Step> {
    let (Condition::Equal | Condition::NotEqual) = condition else { return None };
    let tested = function.argument(value, 0);
    let operand = function.argument(tested, 0);
    if function[operand].op == Op::VTable {
        let narrow = function.vtable(ty);
        return rewrite(function, value, Op::Compare(condition), &[operand, narrow]);
    }
    let Op::VTable = function[tested].op else { return None };
    if !function.trusts_types || function.program.is_assignable(ty, function[operand].class?) {
        return None;
    }
    into(function.constant(Ty::I32, (condition == Condition::NotEqual).into()))
}

/// Whether no object is an instance of both. Variance and interfaces relate types that do not
/// derive from each other, and only a table tests for those.
fn is_unrelated(function: &Function, declared: TypeId, tested: TypeId) -> bool {
    let program = function.program;
    let is_class = |ty| !matches!(program.cast_test(ty), CastTest::Table(_));
    function.trusts_types
        && is_class(tested)
        && (is_class(declared) || program.element(declared).is_some())
        && !program.is_assignable(declared, tested)
        && !program.is_assignable(tested, declared)
}

/// A call through the address of a known unit, as of a new delegate, becomes direct.
pub(super) fn call(function: &mut Function, value: Value, call: Call) -> Option<Step> {
    let Target::Indirect = call.target else { return None };
    let Symbol::Entry(unit) = function.as_symbol(function[value].arguments[0])? else {
        return None;
    };
    function[value].op = Call { target: Target::Direct(unit), ..call }.bound(Binding::Open);
    function[value].arguments.remove(0);
    Some(Step::Rewritten)
}

fn is_null(function: &Function, object: Value) -> bool {
    function.as_constant(object) == Some(0)
}

fn can_be_cast(function: &Function, object: Value, ty: TypeId) -> bool {
    let class = function.exact_type(object).or(function[object].class);
    is_null(function, object)
        || class.is_some_and(|class| function.program.is_assignable(class, ty))
}

pub(super) fn passes(function: &Function, value: Value, check: Check) -> bool {
    let first = function[value].arguments[0];
    match check {
        // A sum is the address of an element, and a test for zero would not tell whether it is a
        // bad one.
        Check::Null => {
            function.is_non_null(first) || matches!(function[first].op, Op::Binary(Binary::Add))
        }
        Check::Bounds => {
            let Some(length) = function.constant_argument(value, 1) else { return false };
            evident_range(function, first).is_some_and(|(low, high)| low >= 0 && high < length)
        }
        Check::Overflow | Check::DivideByZero | Check::Quotient => {
            function.as_constant(first) == Some(0)
        }
        Check::Cast(ty) => can_be_cast(function, first, ty),
        Check::Unbox(ty) | Check::ExactArray(ty) => function.exact_type(first) == Some(ty),
        Check::Store => can_hold(function, first, function[value].arguments[1]),
    }
}

fn can_hold(function: &Function, array: Value, stored: Value) -> bool {
    if is_null(function, stored) || is_element_of(function, array, stored) {
        return true;
    }
    let element = function.exact_type(array).and_then(|ty| function.program.element(ty));
    element.is_some_and(|ty| can_be_cast(function, stored, ty))
}

fn is_element_of(function: &Function, array: Value, value: Value) -> bool {
    let Op::Load(_) = function[value].op else { return false };
    let address = function.argument(value, 0);
    matches!(function[address].op, Op::ElementAddress { .. })
        && function.argument(address, 0) == array
}
