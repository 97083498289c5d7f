//! Arrays of any rank, and raw blocks of memory.

use minics_il::{Instruction, OpCode};
use minics_runtime::{ArrayMethod, KnownMethod, Method, Primitive, Runtime, Type, abi};

use super::builder::{Builder, Operand};
use super::{Importer, Outcome, Stop};
use crate::engine::{Fault, natives};
use crate::ir::{
    Access, Binary, Check, Condition, NO_RETURNS, Op, Place, Target, Ty, Unary, Value, Width,
};
use crate::shape::{Shape, shape};

/// A `stackalloc` of more bytes than this is put on the heap.
const LARGEST_IN_FRAME: i64 = 4096;

fn element_at(
    builder: &mut Builder,
    element: Type,
    array: Value,
    index: Value,
    start: i32,
) -> Outcome<Value> {
    let is_float = matches!(shape(element)?, Shape::Scalar(Width::F32 | Width::F64));
    let index = if builder.ty(index) == Ty::I32 {
        builder.unary(Unary::ZeroExtend, Ty::I64, index)
    } else {
        index
    };
    Ok(builder.emit(
        Op::ElementAddress { size: element.size(), is_float, start },
        Ty::I64,
        &[array, index],
    ))
}

pub fn length(builder: &mut Builder, array: Value) -> Value {
    builder.check(Check::Null, &[array]);
    builder.emit(Op::Length, Ty::I32, &[array])
}

/// The address of an element of a vector or, with another `start`, a character of a string.
pub fn checked_element(
    builder: &mut Builder,
    element: Type,
    array: Value,
    index: Value,
    start: i32,
) -> Outcome<Value> {
    let mut length = length(builder, array);
    match builder.ty(index) {
        Ty::I32 => {}
        Ty::I64 => length = builder.unary(Unary::ZeroExtend, Ty::I64, length),
        _ => return Err(Stop::invalid("an index is not an integer")),
    }
    builder.check(Check::Bounds, &[index, length]);
    element_at(builder, element, array, index, start)
}

pub(super) fn import_load(importer: &mut Importer, element: Type) -> Outcome {
    let (index, array) = (importer.pop_scalar()?, importer.pop_word()?);
    let builder = &mut importer.builder;
    let declared = builder.function[array].class.and_then(Type::element);
    let element = declared
        .filter(|declared| declared.is_reference() && element.is_reference())
        .unwrap_or(element);
    let address = checked_element(builder, element, array, index, abi::ARRAY_DATA)?;
    let value = builder.load(element, address)?;
    importer.push(value);
    Ok(())
}

fn store_element(
    builder: &mut Builder,
    element: Type,
    array: Value,
    address: Value,
    value: &Operand,
) -> Outcome {
    // No array of a subtype can stand in for an array of a sealed class.
    if element.is_reference() && !element.is_exact() {
        let stored = builder.flatten(element, value)?[0];
        builder.check(Check::Store, &[array, stored]);
    }
    builder.store(element, address, value)
}

pub(super) fn import_store(importer: &mut Importer, element: Type) -> Outcome {
    let (value, index, array) = (importer.pop()?, importer.pop_scalar()?, importer.pop_word()?);
    let address = checked_element(&mut importer.builder, element, array, index, abi::ARRAY_DATA)?;
    store_element(&mut importer.builder, element, array, address, &value)
}

pub(super) fn import_address(importer: &mut Importer, element: Type, may_write: bool) -> Outcome {
    let (index, array) = (importer.pop_scalar()?, importer.pop_word()?);
    let address = checked_element(&mut importer.builder, element, array, index, abi::ARRAY_DATA)?;
    if may_write && element.is_reference() && !element.is_exact() {
        importer.builder.check(Check::ExactArray(element.array_of()), &[array]);
    }
    importer.push(address);
    Ok(())
}

fn new_vector(builder: &mut Builder, element: Type, count: Value) -> Outcome<Value> {
    shape(element)?;
    let wide = builder.coerce(count, Ty::I64)?;
    let is_unfit = builder.compare_with(Condition::Above, count, i32::MAX.into());
    builder.check(Check::Overflow, &[is_unfit]);
    let ty = element.array_of();
    let array = builder.emit(Op::NewArray(ty), Ty::I64, &[wide]);
    builder.function[array].class = Some(ty);
    Ok(array)
}

pub(super) fn import_whole(importer: &mut Importer, instruction: &Instruction) -> Outcome {
    let top = importer.pop_scalar()?;
    let in_loop =
        importer.outline.stretches[importer.outline.holding(instruction.offset)].loop_depth > 0;
    let builder = &mut importer.builder;
    let result = match instruction.opcode {
        OpCode::Newarr => {
            new_vector(builder, builder.method.resolve_type(instruction.token())?, top)?
        }
        OpCode::Ldlen => {
            let array = builder.coerce(top, Ty::I64)?;
            let length = length(builder, array);
            builder.unary(Unary::ZeroExtend, Ty::I64, length)
        }
        OpCode::Localloc => match builder.function.as_constant(top) {
            Some(size @ 0..=LARGEST_IN_FRAME) if !in_loop => {
                let slot = builder.function.add_slot(size as u32);
                builder.function[slot].outlasts_replacement = true;
                let block = builder.function.slot_address(slot, 0);
                builder.emit(Op::Zero(size as u32), Ty::Void, &[block]);
                block
            }
            // Only the stack can point into the block, and that both keeps it and pins it.
            _ => {
                let bytes =
                    new_vector(builder, Runtime::current().loader().primitive(Primitive::U8), top)?;
                builder.offset(bytes, abi::ARRAY_DATA as u32)
            }
        },
        opcode => {
            let (source, destination) = (importer.pop_word()?, importer.pop_word()?);
            let size = importer.builder.coerce(top, Ty::I64)?;
            let routine =
                if opcode == OpCode::Cpblk { natives::memmove() } else { natives::memset() };
            importer.builder.call_values(
                Target::Native(routine),
                NO_RETURNS,
                &[destination, source, size],
            );
            return Ok(());
        }
    };
    importer.push(result);
    Ok(())
}

/// `Get`, `Set` or `Address` of a multi-dimensional array. The operands follow the array.
pub fn access(
    builder: &mut Builder,
    method: Method,
    kind: ArrayMethod,
    array: Value,
    operands: &[Operand],
    may_write: bool,
) -> Outcome<Option<Operand>> {
    let ty = method.owner();
    let element = ty.element().ok_or_else(|| Stop::invalid("an array method has no array"))?;
    let rank = operands.len() - usize::from(kind == ArrayMethod::Set);
    builder.check(Check::Null, &[array]);
    let mut position = builder.int(0);
    for (dimension, index) in (0..).zip(&operands[..rank]) {
        let index = builder.coerce(index.scalar()?, Ty::I32)?;
        let access = Access {
            width: Width::I32,
            offset: abi::ARRAY_DATA + 4 * dimension,
            place: Place::Immutable,
        };
        let length = builder.emit(Op::Load(access), Ty::I32, &[array]);
        builder.check(Check::Bounds, &[index, length]);
        position = builder.binary(Binary::Multiply, position, length);
        position = builder.binary(Binary::Add, position, index);
    }
    let address = element_at(builder, element, array, position, ty.array_data_offset() as i32)?;
    match kind {
        ArrayMethod::Get => builder.load(element, address).map(Some),
        ArrayMethod::Set => {
            store_element(builder, element, array, address, &operands[rank]).map(|()| None)
        }
        _ => {
            if may_write && element.is_reference() && !element.is_exact() {
                builder.check(Check::ExactArray(ty), &[array]);
            }
            Ok(Some(address.into()))
        }
    }
}

/// The constructor of a multi-dimensional array.
pub fn construct(builder: &mut Builder, ty: Type, lengths: &[Operand]) -> Outcome<Value> {
    if !matches!(ty.kind(), minics_runtime::TypeKind::Array { rank: Some(rank), .. } if rank as usize == lengths.len())
    {
        return Err(Stop::unsupported("arrays with lower bounds"));
    }
    let buffer = builder.temporary(4 * lengths.len() as u32);
    for (dimension, length) in (0..).zip(lengths) {
        let length = builder.coerce(length.scalar()?, Ty::I32)?;
        let is_negative = builder.compare_with(Condition::Less, length, 0);
        builder.check(Check::Overflow, &[is_negative]);
        builder.store_scalar(Width::I32, buffer, 4 * dimension, length);
    }
    let native = Runtime::current().native(ty.loader().known_method(KnownMethod::NewArray));
    let handle = builder.word(ty.vtable().into());
    let array = builder.call_native(
        native.ok_or_else(|| Stop::invalid("Heap.NewArray is missing"))?,
        Ty::I64,
        &[handle, buffer],
    );
    builder.fault_if_null(array, Fault::OutOfMemory)?;
    builder.function[array].class = Some(ty);
    Ok(array)
}
