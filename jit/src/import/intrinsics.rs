//! The methods of the class library that become instructions in place of a call.

use minics_ir::{
    Atomic, Binary, Check, Condition, NO_RETURNS, Op, Place, Routine, Symbol, Target, Ty, Unary,
    Value, Values, Width,
};
use minics_runtime::{
    Fault, Implementation, Intrinsic, KnownField, KnownMethod, KnownType, Method, Primitive, Type,
    abi,
};

use super::builder::Builder;
use super::operands::Operand;
use super::{arrays, atomics, calls, literals};
use crate::program::{Numbered, Outcome, Stop};

pub enum Expansion {
    /// The method must be called.
    Declined,
    /// With its result, if it has one.
    Done(Option<Operand>),
}

fn gives(result: impl Into<Operand>) -> Outcome<Expansion> {
    Ok(Expansion::Done(Some(result.into())))
}

pub fn expand(
    builder: &mut Builder,
    method: Method,
    this: Option<Value>,
    operands: &[Operand],
) -> Outcome<Expansion> {
    let Some(intrinsic) = method.intrinsic() else { return Ok(Expansion::Declined) };
    if method.implementation() != Implementation::Internal {
        return shortcut(builder, intrinsic, method, this, operands);
    }
    if reveals_layout(builder.method, intrinsic) {
        for &ty in method.type_arguments() {
            builder.shapes().require_true_layout(ty)?;
        }
    }
    let mut values = Values::new();
    for (&ty, operand) in method.signature()?.parameters.iter().zip(operands) {
        values.extend(builder.flatten(ty, operand)?);
    }
    if let Some(op) = numeric_op(intrinsic) {
        return numeric(builder, op, &values);
    }
    if let Some(answer) = type_question(builder, intrinsic, method.type_arguments())? {
        return gives(builder.int(answer.into()));
    }
    primitive(builder, intrinsic, method.type_arguments(), &values, operands)
}

/// Whether a call lets the program see a type's size or contents. The library's own uses need only
/// agree with each other.
fn reveals_layout(caller: Method, intrinsic: Intrinsic) -> bool {
    matches!(intrinsic, Intrinsic::SizeOf | Intrinsic::BitCast | Intrinsic::HasReferences)
        && (!caller.module().is_core() || caller.owner().is(KnownType::MemoryMarshal))
}

/// Methods that have a body, but are worth knowing better.
fn shortcut(
    builder: &mut Builder,
    intrinsic: Intrinsic,
    method: Method,
    this: Option<Value>,
    operands: &[Operand],
) -> Outcome<Expansion> {
    use Intrinsic::*;
    match (intrinsic, this, operands) {
        (ObjectConstructor, ..) => Ok(Expansion::Done(None)),
        (Length, Some(this), []) => gives(arrays::length(builder, this)),
        (StringChar, Some(this), [index]) => {
            let character = builder.loader().primitive(Primitive::Char);
            let address = arrays::checked_element(
                builder,
                character,
                this,
                index.scalar()?,
                abi::STRING_DATA,
            )?;
            gives(builder.load_scalar(Width::U16, address, 0))
        }
        (StringEquals | StringDiffers, _, &[Operand::Scalar(left), Operand::Scalar(right)]) => {
            match literals::equals(builder, left, right)? {
                Some(equal) if intrinsic == StringEquals => gives(equal),
                Some(equal) => gives(builder.compare_with(Condition::Equal, equal, 0)),
                None => Ok(Expansion::Declined),
            }
        }
        (SpanItem, Some(this), &[Operand::Scalar(index)]) if builder.ty(index) == Ty::I32 => {
            gives(span_element(builder, method.owner(), this, index)?)
        }
        (TypeFromHandle, _, [Operand::Registers(_, handle)]) => {
            match builder.function.as_vtable(handle[0]) {
                Some(ty) => gives(builder.type_object(builder.program.ty(ty))),
                None => Ok(Expansion::Declined),
            }
        }
        (InitializeArray, _, [Operand::Scalar(array), Operand::Registers(_, handle)]) => {
            let is_done = arrays::initialize(builder, *array, handle[0]).is_some();
            Ok(if is_done { Expansion::Done(None) } else { Expansion::Declined })
        }
        (TypeEquals | TypeDiffers, _, &[Operand::Scalar(left), Operand::Scalar(right)])
            if is_type_object(builder, left) || is_type_object(builder, right) =>
        {
            let left = builder.coerce(left, Ty::I64)?;
            let right = builder.coerce(right, Ty::I64)?;
            let condition =
                if intrinsic == TypeEquals { Condition::Equal } else { Condition::NotEqual };
            gives(builder.compare(condition, left, right))
        }
        _ => Ok(Expansion::Declined),
    }
}

fn is_type_object(builder: &Builder, value: Value) -> bool {
    matches!(builder.function.as_symbol(value), Some(Symbol::TypeObject(_)))
}

fn span_element(builder: &mut Builder, span: Type, this: Value, index: Value) -> Outcome<Value> {
    let (length, start) = if span.is(KnownType::Span) {
        (KnownField::SpanLength, KnownField::SpanReference)
    } else {
        (KnownField::ReadOnlySpanLength, KnownField::ReadOnlySpanReference)
    };
    let length = builder.load_scalar(Width::I32, this, span.known_field(length)?.offset() as i32);
    builder.check(Check::Bounds, &[index, length]);
    let start = builder.load_scalar(Width::I64, this, span.known_field(start)?.offset() as i32);
    let index = builder.unary(Unary::ZeroExtend, Ty::I64, index);
    let size = span.arguments()[0].size();
    let address = Op::ElementAddress { size, place: Place::Unknown, start: 0 };
    Ok(builder.emit(address, Ty::I64, &[start, index, length]))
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
        Intrinsic::Min => Op::Binary(Binary::Min),
        Intrinsic::Max => Op::Binary(Binary::Max),
        Intrinsic::FusedMultiplyAdd => Op::MultiplyAdd,
        Intrinsic::PopCount => Op::Unary(Unary::PopCount),
        Intrinsic::LeadingZeroCount => Op::Unary(Unary::LeadingZeros),
        Intrinsic::TrailingZeroCount => Op::Unary(Unary::TrailingZeros),
        _ => return None,
    })
}

/// The result is a float like the operands, or else a count of bits.
fn numeric(builder: &mut Builder, op: Op, values: &[Value]) -> Outcome<Expansion> {
    let ty = builder.ty(values[0]);
    let result = builder.emit(op, ty, values);
    gives(if ty.is_float() { result } else { builder.coerce(result, Ty::I32)? })
}

fn type_question(builder: &Builder, intrinsic: Intrinsic, types: &[Type]) -> Outcome<Option<bool>> {
    Ok(Some(match (intrinsic, types) {
        (Intrinsic::IsValueType, [ty]) => ty.is_value_type(),
        (Intrinsic::IsEnum, &[ty]) => {
            builder.shapes().in_use(ty)?;
            ty.is_enum()
        }
        (Intrinsic::Same, [first, second]) => first == second,
        (Intrinsic::Is, &[ty, target]) => ty.is_assignable_to(target),
        (Intrinsic::HasReferences, [ty]) => ty.has_references(),
        _ => return Ok(None),
    }))
}

/// The operations that the library is built on, and that C# cannot express.
fn primitive(
    builder: &mut Builder,
    intrinsic: Intrinsic,
    types: &[Type],
    values: &[Value],
    operands: &[Operand],
) -> Outcome<Expansion> {
    use Intrinsic::*;
    match (intrinsic, types, values) {
        (As, _, &[same]) => gives(same),
        (Add | AddByteOffset, &[ty], &[address, count]) => {
            let count = builder.coerce(count, Ty::I64)?;
            if intrinsic == Add
                && let Some(array) = array_starting_at(builder, address, ty)
            {
                return gives(arrays::element_at(builder, ty, array, count, abi::ARRAY_DATA)?);
            }
            let size = if intrinsic == Add { ty.size() } else { 1 };
            gives(advance(builder, address, count, size))
        }
        (ByteOffset, _, &[origin, target]) => {
            gives(builder.binary(Binary::Subtract, target, origin))
        }
        (AtomicAdd, &[ty], _) => gives(atomics::change(builder, Atomic::Add, ty, values)?),
        (Exchange, &[ty], _) => gives(atomics::change(builder, Atomic::Exchange, ty, values)?),
        (CompareExchange, &[ty], _) => {
            gives(atomics::change(builder, Atomic::CompareExchange, ty, values)?)
        }
        (VolatileRead, &[ty], &[address]) => gives(atomics::read(builder, ty, address)?),
        (VolatileWrite, &[ty], &[address, _]) => {
            atomics::write(builder, ty, address, &operands[1])?;
            Ok(Expansion::Done(None))
        }
        (Fence, ..) => {
            builder.emit(Op::Fence, Ty::Void, &[]);
            Ok(Expansion::Done(None))
        }
        (NullRef, ..) => gives(builder.word(0)),
        (SizeOf, [ty], _) => gives(builder.int(ty.size() as i32)),
        (BitCast, &[from, to], _) => gives(bit_cast(builder, from, to, &operands[0])?),
        (HandleOf, &[ty], _) => gives(builder.handle(ty)),
        (TypeOf, _, &[object]) => {
            let vtable = builder.emit(Op::VTable, Ty::I32, &[object]);
            gives(builder.unary(Unary::ZeroExtend, Ty::I64, vtable))
        }
        (Call, ..) => {
            builder.call_values(Target::Indirect, NO_RETURNS, values);
            Ok(Expansion::Done(None))
        }
        (CallEquals | CallCompareTo, &[ty], &[address, ..]) => {
            let known =
                if intrinsic == CallEquals { KnownMethod::Equals } else { KnownMethod::CompareTo };
            let member = builder.loader().known_method(known).with_owner_arguments(&[ty])?;
            calls::constrained(builder, ty, member, address, &operands[1..]).map(Expansion::Done)
        }
        (NewString, _, &[length]) => gives(new_string(builder, length)?),
        (MultiplyHigh, _, &[left, right]) => {
            gives(builder.binary(Binary::MultiplyHigh, left, right))
        }
        (SwapBytes, _, &[number]) => {
            gives(builder.unary(Unary::SwapBytes, builder.ty(number), number))
        }
        (ChainCode, _, &[delegate]) => {
            let engine = builder.function.symbol(Symbol::Engine);
            gives(builder.call_routine(Routine::InvocationListEntry, Ty::I64, &[engine, delegate]))
        }
        (ArrayData, _, &[array]) => {
            builder.check(Check::Null, &[array]);
            gives(builder.offset(array, abi::ARRAY_DATA as u32))
        }
        _ => Ok(Expansion::Declined),
    }
}

/// The array of such elements that an address is the start of. A store to a known element leaves
/// what is known of all fields.
fn array_starting_at(builder: &Builder, address: Value, element: Type) -> Option<Value> {
    let function = &builder.function;
    let Op::Offset(abi::ARRAY_DATA) = function[address].op else { return None };
    let array = function.argument(address, 0);
    let class = builder.program.ty(function[array].class?);
    if class == element.array_of() { Some(array) } else { None }
}

fn bit_cast(builder: &mut Builder, from: Type, to: Type, operand: &Operand) -> Outcome<Operand> {
    if from == to {
        return Ok(operand.clone());
    }
    if from.size() != to.size() {
        return Err(Stop::Throws(Fault::NotSupported, "Specified method is not supported.".into()));
    }
    let copy = builder.spill(from, operand)?;
    builder.load(to, copy)
}

fn new_string(builder: &mut Builder, length: Value) -> Outcome<Value> {
    let longest = abi::MAXIMUM_STRING_LENGTH as i64;
    let fits = builder.compare_with(Condition::BelowOrEqual, length, longest);
    builder.fault_if_null(fits, Fault::OutOfMemory)?;
    let length = builder.unary(Unary::ZeroExtend, Ty::I64, length);
    let string = builder.loader().string().to_id();
    Ok(builder.emit(Op::NewArray(string), Ty::I64, &[length]))
}
