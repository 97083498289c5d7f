//! Rewrites of one instruction that need to know only its operands' definitions.

mod addresses;
mod arithmetic;
mod comparisons;
mod evident;
mod objects;

pub use self::comparisons::holds;
pub use self::evident::{evident_range, instance_test, negated_type_test, three_way_operands};
use crate::decision::{BoundsCheck, Decision};
use crate::{Block, Check, Function, Op, Place, Value};

pub enum Folded {
    /// The instruction stays, perhaps changed in place.
    Kept,
    Into(Value),
    /// It does nothing and gives nothing.
    Gone,
}

/// What one rule makes of an instruction.
enum Step {
    /// It has become another instruction, which may fold further.
    Rewritten,
    Into(Value),
}

fn rewrite(function: &mut Function, value: Value, op: Op, arguments: &[Value]) -> Option<Step> {
    function.rewrite(value, op, arguments);
    Some(Step::Rewritten)
}

fn into(value: Value) -> Option<Step> {
    Some(Step::Into(value))
}

/// Simplifies an instruction whose arguments are resolved. It never adds one to a block.
pub fn fold(function: &mut Function, value: Value) -> Folded {
    loop {
        let step = match function[value].op {
            Op::Unary(operation) => arithmetic::unary(function, value, operation),
            Op::Binary(operation) => arithmetic::binary(function, value, operation),
            Op::Overflows { operation, signed } => {
                arithmetic::overflows(function, value, operation, signed)
            }
            Op::Compare(condition) => comparisons::compare(function, value, condition),
            Op::Select => comparisons::select(function, value),
            Op::Offset(offset) => addresses::offset(function, value, offset),
            Op::FieldAddress { offset, .. } => {
                addresses::displaced_slot(function, function[value].arguments[0], offset.into())
            }
            Op::ElementAddress { size, place: Place::Unknown, start } => {
                addresses::span_element(function, value, size, start)
            }
            Op::Load(access) | Op::Store(access) => {
                addresses::absorb(function, value, access);
                None
            }
            Op::Length => objects::length(function, function[value].arguments[0]),
            Op::VTable => objects::vtable(function, function[value].arguments[0]),
            Op::IsInstance { ty, exactly } => objects::is_instance(function, value, ty, exactly),
            Op::Call(call) => objects::call(function, value, call),
            Op::Check(check) if objects::passes(function, value, check) => return Folded::Gone,
            Op::Initialize(ty) if function.program.is_initialized(ty) => return Folded::Gone,
            _ => None,
        };
        match step {
            None => return Folded::Kept,
            Some(Step::Into(simpler)) => return Folded::Into(simpler),
            Some(Step::Rewritten) => {}
        }
    }
}

/// As [`fold`], for an instruction that is in a block or is meant for it. A bounds check that goes
/// is recorded with the weight that the block has now.
pub fn fold_in(function: &mut Function, block: Block, value: Value) -> Folded {
    let folded = fold(function, value);
    if matches!(folded, Folded::Gone) && matches!(function[value].op, Op::Check(Check::Bounds)) {
        function.record(block, value, Decision::BoundsCheck(BoundsCheck::ConstantLength));
    }
    folded
}
