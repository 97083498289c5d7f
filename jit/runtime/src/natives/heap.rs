//! `Minics.Heap`: objects and the collector.

use minics_machine::{jump_to, x86_64};

use super::{Native, TypeHandle};
use crate::abi;
use crate::heap::object::Object;
use crate::heap::weak::{WeakHandle, WeakKind};
use crate::loader::known::KnownMethod;
use crate::loader::{Type, TypeKind};
use crate::process::thread::Thread;
use crate::process::{MAXIMUM_ARRAY_LENGTH, Runtime, ending};

passed!(Integer: &WeakHandle);

/// Where the value of a `Nullable<T>` lies. Its flag is the first byte.
fn nullable_value(ty: Type) -> Option<(Type, usize)> {
    ty.nullable_argument().map(|inner| (inner, inner.alignment() as usize))
}

/// Copies a value, with the write barrier if it needs one.
///
/// # Safety
/// Both must be the addresses of variables of the type.
unsafe fn copy_value(ty: Type, destination: *mut u8, source: *const u8) {
    // SAFETY: the caller vouches for both.
    unsafe {
        if ty.has_references() {
            Thread::current().copy_references(destination, source, ty.size() as usize);
        } else {
            destination.copy_from(source, ty.size() as usize);
        }
    }
}

#[unsafe(naked)]
extern "C" fn clear_stack() {
    jump_to!(x86_64::clear_below)
}

/// The natives that may have no frame.
pub(super) const ROUTINES: &[Native] =
    &[native!("Heap.ClearStack", || clear_stack as *const () as usize, fn())];

natives! {
    "Heap.NewObject" => fn new_object(ty: TypeHandle) -> Option<Object> {
        Runtime::current().new_object(ty.get())
    }
    "Heap.NewArray" => fn new_array(ty: TypeHandle, lengths: *const u32) -> Option<Object> {
        let TypeKind::Array { rank, .. } = ty.get().kind() else { return None };
        // SAFETY: the caller passes a length for each dimension.
        let lengths = unsafe { std::slice::from_raw_parts(lengths, rank.unwrap_or(1) as usize) };
        let length = lengths.iter().fold(1, |product: usize, &length| product.saturating_mul(length as usize));
        if rank.is_some() && (MAXIMUM_ARRAY_LENGTH + 1..=u32::MAX as usize).contains(&length) {
            ending::abort("MC5001: minics does not support an array of more than Array.MaxLength elements.\n");
        }
        let array = Runtime::current().new_array(ty.get(), length)?;
        if let Some(rank) = rank {
            // SAFETY: such an array has room for its rank after its length, and then for its
            // dimensions.
            unsafe {
                *array.at_offset(abi::LENGTH as u32 + 4) = rank - 1;
                lengths.as_ptr().copy_to_nonoverlapping(array.at_offset(abi::ARRAY_DATA as u32), lengths.len());
            }
        }
        Some(array)
    }
    "Heap.Clone" => fn clone(original: Object) -> Option<Object> {
        // A plain object may have a reference where the length goes, and half of one is invalid.
        let length = if original.shape().element_size == 0 { 0 } else { original.length() };
        let copy = Runtime::current().allocate(original.ty().runtime_data(), original.size(), length)?;
        let (from, to) = (original.at_offset::<u8>(abi::HEADER_SIZE), copy.at_offset(abi::HEADER_SIZE));
        let size = original.size() - abi::HEADER_SIZE as usize;
        // SAFETY: the two have one shape and size.
        unsafe {
            if original.shape().references.is_empty() {
                from.copy_to_nonoverlapping(to, size);
            } else {
                Thread::current().copy_references(to, from, size);
            }
        }
        Some(copy)
    }
    "Heap.Box" => fn box_value(ty: TypeHandle, value: *const u8) -> Option<Object> {
        let ty = ty.get();
        // SAFETY: the caller passes the address of a value of the type.
        unsafe {
            let (ty, value) = match nullable_value(ty) {
                _ if ty.is_reference() => return *value.cast(),
                Some(_) if *value == 0 => return None,
                Some((inner, offset)) => (inner, value.add(offset)),
                None => (ty, value),
            };
            let boxed = Runtime::current().new_object(ty)?;
            copy_value(ty, boxed.at_offset(abi::HEADER_SIZE), value);
            Some(boxed)
        }
    }
    "Heap.Unbox" => fn unbox(ty: TypeHandle, value: Option<Object>, destination: *mut u8) {
        let ty = ty.get();
        // SAFETY: the caller passes the address of a variable of the type, and an object that suits
        // it.
        unsafe {
            match (value, nullable_value(ty)) {
                _ if ty.is_reference() => copy_value(ty, destination, (&raw const value).cast()),
                (None, _) => x86_64::fill_bytes(destination, 0, ty.size() as usize),
                (Some(boxed), None) => copy_value(ty, destination, boxed.at_offset(abi::HEADER_SIZE)),
                (Some(boxed), Some((inner, offset))) => {
                    *destination = 1;
                    copy_value(inner, destination.add(offset), boxed.at_offset(abi::HEADER_SIZE));
                }
            }
        }
    }
    "Heap.Move" => fn move_bytes(destination: *mut u8, source: *const u8, count: usize) {
        // SAFETY: the caller has checked both ranges.
        unsafe { destination.copy_from(source, count) }
    }
    "Heap.MoveReferences" => fn move_references(destination: *mut u8, source: *const u8, count: usize) {
        // SAFETY: the caller has checked both ranges.
        unsafe { Thread::current().copy_references(destination, source, count) }
    }
    "Heap.Fill" => fn fill(destination: *mut u8, count: usize, value: u8) {
        // SAFETY: the caller has checked the range.
        unsafe { x86_64::fill_bytes(destination, value, count) }
    }
    "Heap.CopyElements" => fn copy_elements(
        array: Object, source: *const u8, source_index: u32, destination: *mut u8,
        destination_index: u32, count: u32
    ) {
        let shape = array.shape();
        let bytes = |count: u32| count as usize * shape.element_size as usize;
        // SAFETY: the caller has checked both ranges, whose elements are like the array's.
        unsafe {
            let from = source.add(bytes(source_index));
            let to = destination.add(bytes(destination_index));
            if shape.references.is_empty() {
                to.copy_from(from, bytes(count));
            } else {
                Thread::current().copy_references(to, from, bytes(count));
            }
        }
    }
    "Heap.IdentityHash" => fn identity_hash(object: Option<Object>) -> u32 {
        let Some(object) = object else { return 0 };
        while object.hash() == 0 {
            object.give_hash(Thread::current().next_hash());
        }
        object.hash()
    }
    "Heap.Intern" => fn intern(text: Object, add: bool) -> Option<Object> {
        // SAFETY: it is declared to be a string.
        unsafe { Runtime::current().intern(text, add) }
    }
    "Heap.Collect" => fn collect(generation: u32) {
        Runtime::current().collect(generation as usize);
    }
    "Heap.CollectionCount" => fn collection_count(generation: u32) -> i32 {
        Runtime::current().heap().collection_count(generation as usize) as i32
    }
    "Heap.GenerationOf" => fn generation_of(object: Object) -> i32 {
        Runtime::current().heap().generation_of(object) as i32
    }
    "Heap.TakeWasTooLong" => fn take_was_too_long() -> bool {
        Thread::current().was_too_long.take()
    }
    "Heap.BytesInUse" => fn bytes_in_use() -> usize {
        Runtime::current().bytes_in_use()
    }
    "Heap.BytesAllocated" => fn bytes_allocated() -> usize {
        Runtime::current().bytes_allocated(&Runtime::current().heap())
    }
    "Heap.BytesAllocatedByThread" => fn bytes_allocated_by_thread() -> usize {
        // A collection may change the buffer, but not under this lock.
        let _heap = Runtime::current().heap();
        Thread::current().buffer.bytes_allocated()
    }
    "Heap.KeepAlive" => fn keep_alive(_object: Option<Object>) {}
    "Heap.ReserveCell" => fn reserve_cell() -> bool {
        Runtime::current().heap().weak.reserve_cell()
    }
    "Heap.NewWeak" => fn new_weak(owner: Object, tracks_resurrection: bool) -> &'static WeakHandle {
        let kind = if tracks_resurrection { WeakKind::Long } else { WeakKind::Short };
        Runtime::current().heap().weak.new_cell(owner, kind)
    }
    "Heap.NewEphemeron" => fn new_ephemeron(owner: Object) -> &'static WeakHandle {
        Runtime::current().heap().weak.new_cell(owner, WeakKind::Ephemeron)
    }
    "Heap.IsClosed" => fn is_closed(cell: &WeakHandle) -> bool {
        Runtime::current().heap().weak.is_closed(cell)
    }
    "Heap.GetWeak" => fn get_weak(_owner: Object, cell: &WeakHandle) -> Option<Object> {
        cell.target()
    }
    "Heap.SetWeak" => fn set_weak(cell: &WeakHandle, target: Option<Object>) {
        Runtime::current().heap().weak.set_target(cell, target);
    }
    "Heap.GetDependent" => fn get_dependent(_owner: Object, cell: &WeakHandle) -> Option<Object> {
        cell.dependent()
    }
    "Heap.SetDependent" => fn set_dependent(cell: &WeakHandle, dependent: Option<Object>) {
        Runtime::current().heap().weak.set_dependent(cell, dependent);
    }
    "Heap.SetFinalizable" => fn set_finalizable(object: Object, wanted: bool) {
        if object.ty().has_finalizer() {
            Runtime::current().heap().weak.set_finalizable(object, wanted);
        }
    }
    "Heap.NextFinalizable" => fn next_finalizable() -> Option<Object> {
        Runtime::current().heap().weak.next_ready()
    }
    "Heap.AwaitFinalizable" => fn await_finalizable() {
        Runtime::current().await_finalizable();
    }
    "Heap.AwaitFinalized" => fn await_finalized() -> bool {
        Runtime::current().await_finalized()
    }
    "Heap.FinalizerOf" => fn finalizer_of(object: Object) -> usize {
        let runtime = Runtime::current();
        runtime.on_service_stack(|| {
            let finalizer = object.ty().resolve_virtual(runtime.loader().known_method(KnownMethod::Finalize));
            finalizer.map_or(0, |method| method.entry(method.entry_for_object()))
        })
    }
}
