//! The methods of the class library that become instructions in place of a call.

use minics_runtime::{Implementation, Method, Primitive, Runtime, Type, abi};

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
    if !method.module().is_core() {
        return Ok(None);
    }
    let owner = method.owner().name();
    if method.implementation() != Implementation::Internal {
        return shortcut(builder, method, this, operands);
    }
    if reveals_layout(builder.method, method) {
        method.type_arguments().iter().try_for_each(|&ty| require_true_layout(ty))?;
    }
    let mut values = Vec::new();
    for (&ty, operand) in method.signature()?.parameters.iter().zip(operands) {
        values.extend(builder.flatten(ty, operand)?);
    }
    match owner {
        "Unsafe" => reinterpret(builder, method, &values, operands),
        "Math" | "MathF" | "BitOperations" => numeric(builder, method.name(), &values),
        _ => miscellaneous(builder, method, &values, operands),
    }
}

/// Whether a call lets the program see a type's size or contents. The library's own uses need only
/// agree with each other.
fn reveals_layout(caller: Method, callee: Method) -> bool {
    (!caller.module().is_core() || caller.owner().name() == "MemoryMarshal")
        && matches!(callee.name(), "SizeOf" | "BitCast" | "IsReferenceOrContainsReferences")
}

/// Methods that have a body, but are worth knowing better.
fn shortcut(
    builder: &mut Builder,
    method: Method,
    this: Option<Value>,
    operands: &[Operand],
) -> Expansion {
    let (owner, runtime) = (method.owner(), Runtime::current());
    match (owner.name(), method.name(), this, operands) {
        ("Object", ".ctor", ..) => Ok(Some(None)),
        ("String" | "Array", "get_Length", Some(this), []) => gives(arrays::length(builder, this)),
        ("String", "get_Chars", Some(this), [index]) => {
            let character = runtime.primitive(Primitive::Char);
            let address = arrays::checked_element(
                builder,
                character,
                this,
                index.scalar()?,
                abi::STRING_DATA,
            )?;
            gives(builder.load_scalar(Width::U16, address, 0))
        }
        (
            "String",
            name @ ("op_Equality" | "op_Inequality"),
            _,
            &[Operand::Scalar(left), Operand::Scalar(right)],
        ) => match literals::equals(builder, left, right)? {
            Some(equal) if name == "op_Equality" => gives(equal),
            Some(equal) => gives(builder.compare_with(Condition::Equal, equal, 0)),
            None => Ok(None),
        },
        ("Span`1" | "ReadOnlySpan`1", "get_Item", Some(this), [Operand::Scalar(index)])
            if builder.ty(*index) == Ty::I32 =>
        {
            let length =
                builder.load_scalar(Width::I32, this, owner.field("_length")?.offset() as i32);
            builder.check(Check::Bounds, &[*index, length]);
            let start =
                builder.load_scalar(Width::I64, this, owner.field("_reference")?.offset() as i32);
            let index = builder.unary(Unary::ZeroExtend, Ty::I64, *index);
            gives(advance(builder, start, index, owner.arguments()[0].size()))
        }
        ("Type", "GetTypeFromHandle", _, [Operand::Registers(_, handle)]) => {
            match builder.function.as_constant(handle[0]) {
                Some(vtable @ 1..) => {
                    // SAFETY: only `ldtoken` makes a constant handle that is not zero.
                    let ty = unsafe { Type::from_vtable(vtable as u32) };
                    gives(builder.object(ty.type_object()))
                }
                _ => Ok(None),
            }
        }
        (
            "Type",
            name @ ("op_Equality" | "op_Inequality"),
            _,
            [Operand::Scalar(left), Operand::Scalar(right)],
        ) if [left, right]
            .iter()
            .any(|value| matches!(builder.function[**value].op, Op::Object(_))) =>
        {
            let (left, right) = (builder.coerce(*left, Ty::I64)?, builder.coerce(*right, Ty::I64)?);
            gives(builder.compare(
                if name == "op_Equality" { Condition::Equal } else { Condition::NotEqual },
                left,
                right,
            ))
        }
        _ => Ok(None),
    }
}

fn advance(builder: &mut Builder, address: Value, count: Value, size: u32) -> Value {
    let size = builder.word(size.into());
    let distance = builder.binary(Binary::Multiply, count, size);
    builder.binary(Binary::Add, address, distance)
}

fn reinterpret(
    builder: &mut Builder,
    method: Method,
    values: &[Value],
    operands: &[Operand],
) -> Expansion {
    match (method.name(), method.type_arguments(), values) {
        ("As" | "AsRef", _, &[same]) => gives(same),
        (name @ ("Add" | "AddByteOffset"), [ty], &[address, count]) => {
            let count = builder.coerce(count, Ty::I64)?;
            gives(advance(builder, address, count, if name == "Add" { ty.size() } else { 1 }))
        }
        ("ByteOffset", _, &[origin, target]) => {
            gives(builder.binary(Binary::Subtract, target, origin))
        }
        ("NullRef", ..) => gives(builder.word(0)),
        ("SizeOf", [ty], _) => gives(builder.int(ty.size() as i32)),
        ("BitCast", &[from, to], _) if from == to => gives(operands[0].clone()),
        ("BitCast", &[from, to], _) if from.size() == to.size() => {
            let copy = builder.spill(from, &operands[0])?;
            gives(builder.load(to, copy)?)
        }
        ("BitCast", ..) => {
            Err(Stop::Throws(Fault::NotSupported, "Specified method is not supported.".into()))
        }
        _ => Ok(None),
    }
}

fn numeric(builder: &mut Builder, name: &str, values: &[Value]) -> Expansion {
    let Some(ty) = values.first().map(|&first| builder.ty(first)) else { return Ok(None) };
    let op = match (name, values.len()) {
        ("Sqrt", 1) => Op::Unary(Unary::Sqrt),
        ("Abs", 1) => Op::Unary(Unary::Abs),
        ("Floor", 1) => Op::Unary(Unary::Floor),
        ("Ceiling", 1) => Op::Unary(Unary::Ceiling),
        ("Truncate", 1) => Op::Unary(Unary::RoundToZero),
        ("Round", 1) => Op::Unary(Unary::RoundToEven),
        ("CopySign", 2) => Op::Binary(Binary::CopySign),
        ("FusedMultiplyAdd", 3) => Op::MultiplyAdd,
        ("PopCount", 1) => Op::Unary(Unary::PopCount),
        ("LeadingZeroCount", 1) => Op::Unary(Unary::LeadingZeros),
        ("TrailingZeroCount", 1) => Op::Unary(Unary::TrailingZeros),
        _ => return Ok(None),
    };
    let result = builder.emit(op, ty, values);
    gives(if ty.is_float() { result } else { builder.coerce(result, Ty::I32)? })
}

fn miscellaneous(
    builder: &mut Builder,
    method: Method,
    values: &[Value],
    operands: &[Operand],
) -> Expansion {
    let answer = match (method.owner().name(), method.name(), method.type_arguments(), values) {
        ("Intrinsics", "IsValueType", [ty], _) => ty.is_value_type(),
        ("Intrinsics", "IsEnum", [ty], _) => shape_in_use(*ty).map(|_| ty.is_enum())?,
        ("Intrinsics", "Same", [first, second], _) => first == second,
        ("Intrinsics", "Is", [ty, target], _) => ty.is_assignable_to(*target),
        ("RuntimeHelpers", "IsReferenceOrContainsReferences", [ty], _) => ty.has_references(),
        ("Intrinsics", "HandleOf", [ty], _) => return gives(builder.word(ty.vtable().into())),
        ("Intrinsics", "TypeOf", _, &[object]) => {
            let vtable = builder.emit(Op::VTable, Ty::I32, &[object]);
            return gives(builder.unary(Unary::ZeroExtend, Ty::I64, vtable));
        }
        ("Intrinsics", "Call" | "CallOn", ..) => {
            builder.call_values(Target::Indirect, NO_RETURNS, values);
            return Ok(Some(None));
        }
        ("Intrinsics", name @ ("CallEquals" | "CallCompareTo"), &[ty], &[address, ..]) => {
            let (interface, name) = if name == "CallEquals" {
                ("IEquatable`1", "Equals")
            } else {
                ("IComparable`1", "CompareTo")
            };
            let member = Runtime::current().core_type("System", interface, &[ty])?.method(name)?;
            return calls::constrained(builder, ty, member, address, &operands[1..]).map(Some);
        }
        ("Heap", "NewString", _, &[length]) => {
            let fits = builder.compare_with(
                Condition::BelowOrEqual,
                length,
                abi::MAXIMUM_STRING_LENGTH as i64,
            );
            builder.fault_if_null(fits, Fault::OutOfMemory)?;
            let (length, string) =
                (builder.unary(Unary::ZeroExtend, Ty::I64, length), Runtime::current().string());
            return gives(builder.emit(Op::NewArray(string), Ty::I64, &[length]));
        }
        ("Intrinsics", "MultiplyHigh", _, &[left, right]) => {
            return gives(builder.binary(Binary::MultiplyHigh, left, right));
        }
        ("Intrinsics", "ChainCode", ..) => {
            return gives(builder.call_native(
                natives::invocation_list_entry as *const () as usize,
                Ty::I64,
                values,
            ));
        }
        ("MemoryMarshal", "GetArrayDataReference", [_], &[array]) => {
            builder.check(Check::Null, &[array]);
            return gives(builder.offset(array, abi::ARRAY_DATA as u32));
        }
        _ => return Ok(None),
    };
    gives(builder.int(answer.into()))
}
