//! The methods of the class library that become instructions in place of a call.

use minics_runtime::{
    Implementation, Intrinsic, KnownField, KnownMethod, KnownType, Method, Primitive, Type, abi,
};

use super::builder::{Builder, Operand};
use super::{Outcome, Stop, arrays, calls, literals};
use crate::engine::{Fault, natives};
use crate::ir::{Binary, Check, Condition, NO_RETURNS, Op, Target, Ty, Unary, Value, Width};
use crate::shape::{require_true_layout, shape_in_use};

/// Nothing if the method is not an intrinsic; else its result, if it has one.
type Expansion = Outcome<Option<Option<Operand>>>;

fn gives(result: impl Into<Operand>) -> Expansion {
    Ok(Some(Some(result.into())))
}

pub fn expand(
    builder: &mut Builder,
    method: Method,
    this: Option<Value>,
    operands: &[Operand],
) -> Expansion {
    let Some(intrinsic) = method.intrinsic() else { return Ok(None) };
    if method.implementation() != Implementation::Internal {
        return shortcut(builder, method, intrinsic, this, operands);
    }
    if reveals_layout(builder.method, intrinsic) {
        method.type_arguments().iter().try_for_each(|&ty| require_true_layout(ty))?;
    }
    let mut values = Vec::new();
    for (&ty, operand) in method.signature()?.parameters.iter().zip(operands) {
        values.extend(builder.flatten(ty, operand)?);
    }
    match numeric_op(intrinsic) {
        Some(op) => numeric(builder, op, &values),
        None => operation(builder, method, intrinsic, &values, operands),
    }
}

/// Whether a call lets the program see a type's size or contents. The library's own uses need only
/// agree with each other.
fn reveals_layout(caller: Method, intrinsic: Intrinsic) -> bool {
    (!caller.module().is_core() || caller.owner().is(KnownType::MemoryMarshal))
        && matches!(intrinsic, Intrinsic::SizeOf | Intrinsic::BitCast | Intrinsic::HasReferences)
}

/// Methods that have a body, but are worth knowing better.
fn shortcut(
    builder: &mut Builder,
    method: Method,
    intrinsic: Intrinsic,
    this: Option<Value>,
    operands: &[Operand],
) -> Expansion {
    use Operand::Scalar;
    match (intrinsic, this, operands) {
        (Intrinsic::ObjectConstructor, ..) => Ok(Some(None)),
        (Intrinsic::Length, Some(this), []) => gives(arrays::length(builder, this)),
        (Intrinsic::StringChar, Some(this), &[Scalar(index)]) => {
            let character = method.loader().primitive(Primitive::Char);
            let address =
                arrays::checked_element(builder, character, this, index, abi::STRING_DATA)?;
            gives(builder.load_scalar(Width::U16, address, 0))
        }
        (Intrinsic::StringEquals | Intrinsic::StringDiffers, _, &[Scalar(left), Scalar(right)]) => {
            match literals::equals(builder, left, right)? {
                Some(equal) if intrinsic == Intrinsic::StringEquals => gives(equal),
                Some(equal) => gives(builder.compare_with(Condition::Equal, equal, 0)),
                None => Ok(None),
            }
        }
        (Intrinsic::SpanItem, Some(this), &[Scalar(index)]) if builder.ty(index) == Ty::I32 => {
            gives(span_item(builder, method.owner(), this, index)?)
        }
        (Intrinsic::TypeFromHandle, _, [Operand::Registers(_, handle)]) => {
            let Some(vtable @ 1..) = builder.function.as_constant(handle[0]) else {
                return Ok(None);
            };
            // SAFETY: only `ldtoken` makes a constant handle that is not zero.
            gives(builder.type_object(unsafe { Type::from_vtable(vtable as u32) }))
        }
        (Intrinsic::TypeEquals | Intrinsic::TypeDiffers, _, &[Scalar(left), Scalar(right)]) => {
            let is_known = |value: Value| matches!(builder.function[value].op, Op::Object(_));
            if !is_known(left) && !is_known(right) {
                return Ok(None);
            }
            let left = builder.coerce(left, Ty::I64)?;
            let right = builder.coerce(right, Ty::I64)?;
            let condition = if intrinsic == Intrinsic::TypeEquals {
                Condition::Equal
            } else {
                Condition::NotEqual
            };
            gives(builder.compare(condition, left, right))
        }
        _ => Ok(None),
    }
}

/// The address of an element of the span at `this`.
fn span_item(builder: &mut Builder, span: Type, this: Value, index: Value) -> Outcome<Value> {
    let (length, start) = if span.is(KnownType::Span) {
        (KnownField::SpanLength, KnownField::SpanReference)
    } else {
        (KnownField::ReadOnlySpanLength, KnownField::ReadOnlySpanReference)
    };
    let length = builder.load_scalar(Width::I32, this, span.known_field(length)?.offset() as i32);
    builder.check(Check::Bounds, &[index, length]);
    let start = builder.load_scalar(Width::I64, this, span.known_field(start)?.offset() as i32);
    let index = builder.unary(Unary::ZeroExtend, Ty::I64, index);
    Ok(advance(builder, start, index, span.arguments()[0].size()))
}

fn advance(builder: &mut Builder, address: Value, count: Value, size: u32) -> Value {
    let size = builder.word(size.into());
    let distance = builder.binary(Binary::Multiply, count, size);
    builder.binary(Binary::Add, address, distance)
}

fn numeric_op(intrinsic: Intrinsic) -> Option<Op> {
    Some(match intrinsic {
        Intrinsic::Sqrt => Op::Unary(Unary::Sqrt),
        Intrinsic::Abs => Op::Unary(Unary::Abs),
        Intrinsic::Floor => Op::Unary(Unary::Floor),
        Intrinsic::Ceiling => Op::Unary(Unary::Ceiling),
        Intrinsic::Truncate => Op::Unary(Unary::RoundToZero),
        Intrinsic::Round => Op::Unary(Unary::RoundToEven),
        Intrinsic::CopySign => Op::Binary(Binary::CopySign),
        Intrinsic::FusedMultiplyAdd => Op::MultiplyAdd,
        Intrinsic::PopCount => Op::Unary(Unary::PopCount),
        Intrinsic::LeadingZeroCount => Op::Unary(Unary::LeadingZeros),
        Intrinsic::TrailingZeroCount => Op::Unary(Unary::TrailingZeros),
        _ => return None,
    })
}

fn numeric(builder: &mut Builder, op: Op, values: &[Value]) -> Expansion {
    let ty = builder.ty(values[0]);
    let result = builder.emit(op, ty, values);
    gives(if ty.is_float() { result } else { builder.coerce(result, Ty::I32)? })
}

/// Any other `extern` intrinsic. `values` carry the operands.
fn operation(
    builder: &mut Builder,
    method: Method,
    intrinsic: Intrinsic,
    values: &[Value],
    operands: &[Operand],
) -> Expansion {
    match (intrinsic, method.type_arguments(), values) {
        (Intrinsic::As, _, &[same]) => gives(same),
        (Intrinsic::Add | Intrinsic::AddByteOffset, [ty], &[address, count]) => {
            let count = builder.coerce(count, Ty::I64)?;
            let size = if intrinsic == Intrinsic::Add { ty.size() } else { 1 };
            gives(advance(builder, address, count, size))
        }
        (Intrinsic::ByteOffset, _, &[origin, target]) => {
            gives(builder.binary(Binary::Subtract, target, origin))
        }
        (Intrinsic::NullRef, ..) => gives(builder.word(0)),
        (Intrinsic::SizeOf, [ty], _) => gives(builder.int(ty.size() as i32)),
        (Intrinsic::BitCast, &[from, to], _) if from == to => gives(operands[0].clone()),
        (Intrinsic::BitCast, &[from, to], _) if from.size() == to.size() => {
            let copy = builder.spill(from, &operands[0])?;
            gives(builder.load(to, copy)?)
        }
        (Intrinsic::BitCast, ..) => {
            Err(Stop::Throws(Fault::NotSupported, "Specified method is not supported.".into()))
        }
        (Intrinsic::IsValueType, [ty], _) => gives(builder.int(ty.is_value_type().into())),
        (Intrinsic::IsEnum, &[ty], _) => {
            shape_in_use(ty)?;
            gives(builder.int(ty.is_enum().into()))
        }
        (Intrinsic::Same, [first, second], _) => gives(builder.int((first == second).into())),
        (Intrinsic::Is, &[ty, target], _) => gives(builder.int(ty.is_assignable_to(target).into())),
        (Intrinsic::HasReferences, [ty], _) => gives(builder.int(ty.has_references().into())),
        (Intrinsic::HandleOf, [ty], _) => gives(builder.word(ty.vtable().into())),
        (Intrinsic::TypeOf, _, &[object]) => {
            let vtable = builder.emit(Op::VTable, Ty::I32, &[object]);
            gives(builder.unary(Unary::ZeroExtend, Ty::I64, vtable))
        }
        (Intrinsic::Call, ..) => {
            builder.call_values(Target::Indirect, NO_RETURNS, values);
            Ok(Some(None))
        }
        (Intrinsic::CallEquals | Intrinsic::CallCompareTo, &[ty], &[address, ..]) => {
            let known = if intrinsic == Intrinsic::CallEquals {
                KnownMethod::Equals
            } else {
                KnownMethod::CompareTo
            };
            let member = ty.loader().known_method(known).with_owner_arguments(&[ty])?;
            calls::constrained(builder, ty, member, address, &operands[1..]).map(Some)
        }
        (Intrinsic::NewString, _, &[length]) => {
            let longest = abi::MAXIMUM_STRING_LENGTH as i64;
            let fits = builder.compare_with(Condition::BelowOrEqual, length, longest);
            builder.fault_if_null(fits, Fault::OutOfMemory)?;
            let length = builder.unary(Unary::ZeroExtend, Ty::I64, length);
            gives(builder.emit(Op::NewArray(method.loader().string()), Ty::I64, &[length]))
        }
        (Intrinsic::MultiplyHigh, _, &[left, right]) => {
            gives(builder.binary(Binary::MultiplyHigh, left, right))
        }
        (Intrinsic::ChainCode, ..) => {
            let routine = natives::invocation_list_entry as *const () as usize;
            gives(builder.call_native(routine, Ty::I64, values))
        }
        (Intrinsic::ArrayData, _, &[array]) => {
            builder.check(Check::Null, &[array]);
            gives(builder.offset(array, abi::ARRAY_DATA as u32))
        }
        _ => Ok(None),
    }
}
