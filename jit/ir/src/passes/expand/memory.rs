//! Allocation, the write barrier, and copying and clearing structs.
//!
//! A collection may come between any two instructions. It keeps every object that a register or
//! the frame refers to, in place, and makes it old. So these hold:
//!
//! - An allocation takes effect when the cursor moves, which is after the header and the length are
//!   written. The collector leaves the rest of the thread's buffer alone.
//! - A card is marked *before* the store, with the stored reference already in a register. If a
//!   collection cleans the card in between, it also makes the referent old, and no card is needed.
//! - A store into the newest object needs no card if the value was at hand when the object was
//!   made: any collection that has made the object old has made the referent old too.

use smallvec::SmallVec;

use super::writer::Writer;
use crate::{
    Binary, Block, Condition, Edge, Fault, Op, Place, Routine, Symbol, Target, Ty, TypeId, Unary,
    Value, Width,
};

/// Longer structs are copied and cleared by a routine.
const LONGEST_IN_LINE: u32 = 192;
/// The same for baseline code, which clears a word at a time.
const LONGEST_IN_BASELINE: u32 = 64;
/// The search for the values that are newer than an object goes back no further.
const MOST_NEWER_VALUES: usize = 128;
const VECTOR_SIZE: u32 = 16;

pub fn allocate(writer: &mut Writer, value: Value, ty: TypeId) {
    let length = writer.function[value].arguments.first().copied();
    let size = size_of_object(writer, ty, length);
    let vtable = writer.handle(ty);
    if writer.has_fast_paths() && !writer.function.program.has_finalizer(ty) {
        let done = writer.join_block_giving(value);
        bump(writer, vtable, size, length, done);
        let arguments = allocator_arguments(writer, vtable, size, length);
        let object = writer.ask(Routine::Allocate, &arguments);
        writer.raise_if_zero(object, Fault::OutOfMemory, &[]);
        writer.arrive(done, &[object]);
    } else {
        let arguments = allocator_arguments(writer, vtable, size, length);
        writer.ask_for(value, Symbol::Routine(Routine::Allocate), &arguments);
        writer.raise_if_zero(value, Fault::OutOfMemory, &[]);
    }
    writer.newest_object = Some(value);
    writer.newer_values.clear();
}

fn allocator_arguments(
    writer: &mut Writer,
    vtable: Value,
    size: Value,
    length: Option<Value>,
) -> [Value; 3] {
    [vtable, size, length.unwrap_or_else(|| writer.word(0))]
}

fn size_of_object(writer: &mut Writer, ty: TypeId, length: Option<Value>) -> Value {
    let size = writer.function.program.object_size(ty);
    let fixed = i64::from(size.fixed);
    let per_element = i64::from(size.per_element);
    let Some(length) = length else { return writer.word(fixed) };
    if let Some(length) = writer.function.as_constant(length) {
        return writer.word(length.wrapping_mul(per_element).wrapping_add(fixed + 7) & -8);
    }
    let elements = if size.per_element.is_power_of_two() {
        writer.binary_with(Binary::ShiftLeft, length, per_element.ilog2().into())
    } else {
        writer.binary_with(Binary::Multiply, length, per_element)
    };
    let padded = writer.binary_with(Binary::Add, elements, fixed + 7);
    writer.binary_with(Binary::And, padded, -8)
}

/// Takes the object from the thread's allocation buffer and leaves for `done`, or goes on in a cold
/// block if there is no room.
fn bump(writer: &mut Writer, vtable: Value, size: Value, length: Option<Value>, done: Block) {
    let abi = writer.abi;
    let full = writer.cold_block();
    let thread = writer.thread();
    let object = writer.load(Width::I64, thread, abi.allocation_cursor);
    let end = writer.binary(Binary::Add, object, size);
    let limit = writer.load(Width::I64, thread, abi.allocation_limit);
    let overruns = writer.compare(Condition::Above, end, limit);
    writer.leave_if(overruns, Edge::to(full));

    writer.store(Width::I64, object, 0, vtable);
    if let Some(length) = length {
        writer.store(Width::I64, object, abi.length, length);
    }
    writer.store(Width::I64, thread, abi.allocation_cursor, end);
    writer.arrive(done, &[object]);
    writer.switch_to(full);
}

/// Frames, statics and the thread are outside the heap, and are roots.
fn is_outside_heap(writer: &Writer, address: Value) -> bool {
    match writer.function[address].op {
        Op::Symbol(Symbol::Static(_)) | Op::SlotAddress(..) | Op::Thread => true,
        Op::Offset(_) | Op::FieldAddress { .. } => {
            is_outside_heap(writer, writer.argument(address, 0))
        }
        _ => false,
    }
}

fn needs_card(writer: &Writer, store: Value) -> bool {
    let function = &*writer.function;
    let address = writer.argument(store, 0);
    let stored = writer.argument(store, 1);
    let is_in_frame = matches!(function[store].op, Op::Store(at) if at.place == Place::Frame);
    // Null refers to nothing, and a symbol to an object that is never collected.
    if is_in_frame || is_outside_heap(writer, address) || function[stored].op.is_floating() {
        return false;
    }
    let holder = match function[address].op {
        Op::ElementAddress { .. } => writer.argument(address, 0),
        _ => address,
    };
    let newer = &writer.newer_values;
    let was_at_hand = newer.len() <= MOST_NEWER_VALUES && !newer.contains(&stored);
    !(writer.newest_object == Some(holder) && was_at_hand)
}

/// A store, or an atomic exchange, of a reference.
pub fn store_reference(writer: &mut Writer, value: Value, offset: i32) {
    if needs_card(writer, value) {
        mark_card(writer, writer.argument(value, 0), offset);
    }
    writer.keep(value);
}

fn mark_card(writer: &mut Writer, base: Value, offset: i32) {
    let mut slot = writer.emit(Op::Unary(Unary::Truncate), Ty::I32, &[base]);
    if offset != 0 {
        slot = writer.binary_with(Binary::Add, slot, offset.into());
    }
    let card = writer.binary_with(Binary::ShiftRightUnsigned, slot, writer.abi.card_shift.into());
    let card = writer.widen(card);
    let table = writer.function.symbol(Symbol::CardTable);
    let address = writer.binary(Binary::Add, card, table);
    let dirty = writer.function.constant(Ty::I32, 1);
    writer.store(Width::U8, address, 0, dirty);
}

/// One move of a copy or a clearing.
#[derive(Clone, Copy)]
struct Chunk {
    offset: i32,
    /// None for a vector.
    width: Option<Width>,
}

/// The fewest moves that cover `size` bytes. None cuts an aligned word in two.
fn chunks(size: u32, has_vectors: bool) -> SmallVec<[Chunk; 16]> {
    let mut chunks = SmallVec::new();
    let mut offset = 0;
    while has_vectors && offset + VECTOR_SIZE <= size {
        chunks.push(Chunk { offset: offset as i32, width: None });
        offset += VECTOR_SIZE;
    }
    for width in [Width::I64, Width::I32, Width::U16, Width::U8] {
        while offset + width.size() as u32 <= size {
            chunks.push(Chunk { offset: offset as i32, width: Some(width) });
            offset += width.size() as u32;
        }
    }
    chunks
}

fn load_chunk(writer: &mut Writer, source: Value, chunk: Chunk) -> Value {
    match chunk.width {
        Some(width) => writer.load(width, source, chunk.offset),
        None => writer.emit(Op::LoadVector(chunk.offset), Ty::Vector, &[source]),
    }
}

fn store_chunk(writer: &mut Writer, destination: Value, chunk: Chunk, value: Value) {
    match chunk.width {
        Some(width) => writer.store(width, destination, chunk.offset, value),
        None => {
            writer.emit(Op::StoreVector(chunk.offset), Ty::Void, &[destination, value]);
        }
    }
}

pub fn copy(writer: &mut Writer, value: Value, ty: TypeId) {
    let destination = writer.argument(value, 0);
    let source = writer.argument(value, 1);
    let program = writer.function.program;
    let size = program.value_size(ty);
    let references = program.reference_offsets(ty);
    if size > LONGEST_IN_LINE || !writer.has_fast_paths() {
        let routine =
            if references.is_empty() { Routine::CopyBytes } else { Routine::CopyReferences };
        let size = writer.word(size.into());
        return writer.call(Target::routine(routine), &[destination, source, size]);
    }
    let chunks = chunks(size, true);
    let span = references.first().copied().zip(references.last().copied());
    let Some((first, last)) = span.filter(|_| !is_outside_heap(writer, destination)) else {
        for chunk in chunks {
            let bytes = load_chunk(writer, source, chunk);
            store_chunk(writer, destination, chunk, bytes);
        }
        return;
    };
    let loaded: Vec<Value> = chunks.iter().map(|&it| load_chunk(writer, source, it)).collect();
    // The struct is shorter than a card, so its references lie under two cards at most.
    mark_card(writer, destination, first as i32);
    if last != first {
        mark_card(writer, destination, last as i32);
    }
    for (chunk, bytes) in chunks.into_iter().zip(loaded) {
        store_chunk(writer, destination, chunk, bytes);
    }
}

pub fn zero(writer: &mut Writer, value: Value, size: u32) {
    let destination = writer.argument(value, 0);
    let has_vectors = writer.has_fast_paths();
    let longest = if has_vectors { LONGEST_IN_LINE } else { LONGEST_IN_BASELINE };
    if size > longest {
        let arguments = [destination, writer.word(0), writer.word(size.into())];
        return writer.call(Target::routine(Routine::FillBytes), &arguments);
    }
    for chunk in chunks(size, has_vectors) {
        let zero = writer.function.constant(chunk.width.map_or(Ty::Vector, Width::ty), 0);
        store_chunk(writer, destination, chunk, zero);
    }
}
