//! Arrays of any rank, and raw blocks of memory.

use minics_il::OpCode;
use minics_ir::{
    Access, Binary, Check, Condition, NO_RETURNS, Op, Place, Routine, Symbol, Target, Ty, Unary,
    Value, Width, returns_one,
};
use minics_runtime::{ArrayMethod, Fault, KnownMethod, Method, Primitive, Type, TypeKind, abi};

use super::builder::Builder;
use super::exits::Exits;
use super::importer::Importer;
use super::operands::Operand;
use crate::program::shape::Shape;
use crate::program::{Numbered, Outcome, Stop};

/// A `stackalloc` of more bytes than this is put on the heap.
const LARGEST_IN_FRAME: i64 = 4096;
/// In bytes. A longer initialiser is copied by the library.
const LONGEST_INITIALISER: usize = 96;

pub fn element_at(
    builder: &mut Builder,
    element: Type,
    array: Value,
    index: Value,
    start: i32,
) -> Outcome<Value> {
    let is_float = matches!(builder.shapes().of(element)?, Shape::Scalar(Width::F32 | Width::F64));
    let index = if builder.ty(index) == Ty::I32 {
        builder.unary(Unary::ZeroExtend, Ty::I64, index)
    } else {
        index
    };
    let size = element.size();
    let address = Op::ElementAddress { size, place: Place::Element { size, is_float }, start };
    Ok(builder.emit(address, Ty::I64, &[array, index]))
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

pub fn import_load(importer: &mut Importer, element: Type) -> Outcome {
    let index = importer.pop_scalar()?;
    let array = importer.pop_word()?;
    let builder = &mut importer.builder;
    let declared =
        builder.function[array].class.and_then(|class| builder.program.ty(class).element());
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

pub fn import_store(importer: &mut Importer, element: Type) -> Outcome {
    let value = importer.pop()?;
    let index = importer.pop_scalar()?;
    let array = importer.pop_word()?;
    let address = checked_element(&mut importer.builder, element, array, index, abi::ARRAY_DATA)?;
    store_element(&mut importer.builder, element, array, address, &value)
}

pub fn import_address(importer: &mut Importer, element: Type, may_write: bool) -> Outcome {
    let index = importer.pop_scalar()?;
    let array = importer.pop_word()?;
    let address = checked_element(&mut importer.builder, element, array, index, abi::ARRAY_DATA)?;
    if may_write && element.is_reference() && !element.is_exact() {
        importer.builder.check(Check::ExactArray(element.array_of().to_id()), &[array]);
    }
    importer.push(address);
    Ok(())
}

fn new_vector(builder: &mut Builder, element: Type, count: Value) -> Outcome<Value> {
    builder.shapes().of(element)?;
    let wide = builder.coerce(count, Ty::I64)?;
    let is_unfit = builder.compare_with(Condition::Above, count, i32::MAX.into());
    builder.check(Check::Overflow, &[is_unfit]);
    let ty = element.array_of();
    let array = builder.emit(Op::NewArray(ty.to_id()), Ty::I64, &[wide]);
    builder.refers_to(array, ty);
    Ok(array)
}

pub fn import_new(importer: &mut Importer, element: Type) -> Outcome {
    let count = importer.pop_scalar()?;
    let array = new_vector(&mut importer.builder, element, count)?;
    importer.push(array);
    Ok(())
}

/// Stores a short initialiser in a new array as constants, if it can.
pub fn initialize(builder: &mut Builder, array: Value, data: Value) -> Option<()> {
    let Op::NewArray(ty) = builder.function[array].op else { return None };
    let Symbol::FieldData(field) = builder.function.as_symbol(data)? else { return None };
    let element = builder.program.ty(ty).element().filter(|element| !element.has_references())?;
    let length = usize::try_from(builder.function.constant_argument(array, 0)?).ok()?;
    let size =
        length.checked_mul(element.size() as usize).filter(|&it| it <= LONGEST_INITIALISER)?;
    let bytes = builder.program.field(field).data()?.get(..size)?;
    // An array is padded to whole words.
    for (offset, chunk) in (abi::ARRAY_DATA..).step_by(8).zip(bytes.chunks(8)) {
        let mut word = [0; 8];
        word[..chunk.len()].copy_from_slice(chunk);
        let word = builder.word(i64::from_le_bytes(word));
        builder.store_scalar(Width::I64, array, offset, word);
    }
    Some(())
}

pub fn import_length(importer: &mut Importer) -> Outcome {
    let array = importer.pop_word()?;
    let length = length(&mut importer.builder, array);
    let length = importer.builder.unary(Unary::ZeroExtend, Ty::I64, length);
    importer.push(length);
    Ok(())
}

/// `localloc`.
pub fn import_stack_allocation(importer: &mut Importer) -> Outcome {
    let size = importer.pop_scalar()?;
    let is_in_loop = importer.body.blocks[importer.current].loop_depth > 0;
    // A continuation must be able to give up its frame.
    let may_use_frame = !is_in_loop && !importer.exits.as_ref().is_some_and(Exits::is_continuation);
    let builder = &mut importer.builder;
    let block = match builder.function.as_constant(size) {
        Some(size @ 0..=LARGEST_IN_FRAME) if may_use_frame => {
            let block = builder.lasting_temporary(size as u32);
            builder.emit(Op::Zero(size as u32), Ty::Void, &[block]);
            block
        }
        // Only the stack can point into the block, and that both keeps it and pins it.
        _ => {
            let bytes = new_vector(builder, builder.loader().primitive(Primitive::U8), size)?;
            builder.offset(bytes, abi::ARRAY_DATA as u32)
        }
    };
    importer.push(block);
    Ok(())
}

/// `cpblk` or `initblk`.
pub fn import_block_operation(importer: &mut Importer, opcode: OpCode) -> Outcome {
    let size = importer.pop_word()?;
    let source = importer.pop_word()?;
    let destination = importer.pop_word()?;
    let routine = if opcode == OpCode::Cpblk { Routine::CopyBytes } else { Routine::FillBytes };
    importer.builder.call_values(
        Target::routine(routine),
        NO_RETURNS,
        &[destination, source, size],
    );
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
                builder.check(Check::ExactArray(ty.to_id()), &[array]);
            }
            Ok(Some(address.into()))
        }
    }
}

/// The constructor of a multi-dimensional array.
pub fn construct(builder: &mut Builder, ty: Type, lengths: &[Operand]) -> Outcome<Value> {
    if !matches!(ty.kind(), TypeKind::Array { rank: Some(rank), .. } if rank as usize == lengths.len())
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
    let native = Symbol::Native(builder.loader().known_method(KnownMethod::NewArray).to_id());
    let handle = builder.handle(ty);
    let array =
        builder.call_values(Target::Native(native), returns_one(Ty::I64), &[handle, buffer])[0];
    builder.fault_if_null(array, Fault::OutOfMemory)?;
    builder.refers_to(array, ty);
    Ok(array)
}
