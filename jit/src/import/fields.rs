//! Fields, and the static constructors that must have run before them.

use minics_il::OpCode;
use minics_ir::{Access, Check, Holder, Op, Place, Symbol, Ty, Value, Width};
use minics_runtime::{Field, KnownField, KnownType, Settled, Type};

use super::builder::Builder;
use super::importer::Importer;
use super::operands::Operand;
use crate::program::shape::Shape;
use crate::program::{Numbered, Outcome, Stop};

fn initialize(builder: &mut Builder, ty: Type) {
    if ty.static_constructor().is_some_and(|constructor| constructor != builder.method) {
        builder.emit(Op::Initialize(ty.to_id()), Ty::Void, &[]);
    }
}

/// Whether running a method starts its type's static constructor (ECMA-335 II.10.5.3.1).
fn entry_initializes(builder: &Builder) -> bool {
    let method = builder.method;
    let owner = method.owner();
    !owner.is_before_field_init()
        && (method.is_static()
            || method.is_constructor()
            || owner.is_value_type()
            || owner.is_interface())
}

pub fn initialize_for_entry(builder: &mut Builder) {
    if entry_initializes(builder) {
        initialize(builder, builder.method.owner());
    }
}

/// The address of a field of a non-null object, or of the struct at an address.
pub fn field_address(builder: &mut Builder, field: Field, base: Value) -> Value {
    let owner = field.owner();
    // Through these, the library reaches memory that is not the field's own.
    let reaches_beyond = field.is(KnownField::StringFirstChar) || owner.is(KnownType::RawData);
    if owner.is_value_type() || reaches_beyond {
        return builder.offset(base, field.offset());
    }
    let is_of_delegate = owner == builder.loader().known_field(KnownField::DelegateCode).owner();
    let holder = if is_of_delegate { Holder::Delegate } else { Holder::Class(owner.to_id()) };
    builder.emit(Op::FieldAddress { offset: field.offset() as i32, holder }, Ty::I64, &[base])
}

fn static_address(builder: &mut Builder, field: Field) -> Value {
    let (base, offset) = match field.thread_offset() {
        Some(offset) => (builder.thread(), offset),
        None => (builder.function.symbol(Symbol::Static(field.to_id())), 0),
    };
    builder.emit(
        Op::FieldAddress { offset, holder: Holder::Static(field.to_id()) },
        Ty::I64,
        &[base],
    )
}

pub fn import(importer: &mut Importer, opcode: OpCode, field: Field) -> Outcome {
    use OpCode::*;
    let stored = if matches!(opcode, Stfld | Stsfld) { Some(importer.pop()?) } else { None };
    let holder =
        if matches!(opcode, Ldfld | Ldflda | Stfld) { Some(importer.pop()?) } else { None };
    let builder = &mut importer.builder;
    prepare(builder, field, holder.as_ref());
    if matches!(opcode, Ldfld | Ldsfld)
        && let Some(value) = read_without_load(builder, field, holder.as_ref())
    {
        importer.push(value);
        return Ok(());
    }
    let address = address_of(builder, field, holder)?;
    let result = match stored {
        Some(value) => return builder.store(field.ty(), address, &value),
        None if matches!(opcode, Ldflda | Ldsflda) => address.into(),
        None => builder.load(field.ty(), address)?,
    };
    importer.push(result);
    Ok(())
}

/// The reference or address that a field is reached through, unless its holder is a value.
fn base_of(builder: &Builder, holder: Option<&Operand>) -> Option<Value> {
    match holder {
        Some(&Operand::Scalar(base)) if builder.ty(base) == Ty::I64 => Some(base),
        _ => None,
    }
}

/// Emits what must come before any access.
fn prepare(builder: &mut Builder, field: Field, holder: Option<&Operand>) {
    if field.is_static() {
        let has_been_initialized =
            field.owner() == builder.method.owner() && entry_initializes(builder);
        if !has_been_initialized {
            initialize(builder, field.owner());
        }
    } else if let Some(base) = base_of(builder, holder) {
        builder.check(Check::Null, &[base]);
    }
}

/// The value of a field that the optimiser should know as more than a load.
fn read_without_load(
    builder: &mut Builder,
    field: Field,
    holder: Option<&Operand>,
) -> Option<Value> {
    if field.is_static() {
        return settled_static(builder, field);
    }
    let base = base_of(builder, holder)?;
    let is_length = field.is(KnownField::ArrayLength) || field.is(KnownField::StringLength);
    is_length.then(|| builder.emit(Op::Length, Ty::I32, &[base]))
}

fn address_of(builder: &mut Builder, field: Field, holder: Option<Operand>) -> Outcome<Value> {
    if field.is_static() {
        return Ok(static_address(builder, field));
    }
    if let Some(base) = base_of(builder, holder.as_ref()) {
        return Ok(field_address(builder, field, base));
    }
    match holder {
        // A primitive's one field is the primitive itself.
        Some(value) if field.owner().is_value_type() => {
            let copy = builder.spill(field.owner(), &value)?;
            Ok(builder.offset(copy, field.offset()))
        }
        Some(_) => Err(Stop::invalid("a field is read from a value of another type")),
        None => Err(Stop::invalid("an instance field is used as a static one")),
    }
}

/// The value of a `static readonly` field whose type has been initialised.
fn settled_static(builder: &mut Builder, field: Field) -> Option<Value> {
    let settled = field.settled()?;
    let Ok(Shape::Scalar(width)) = builder.shapes().of(field.ty()) else { return None };
    match settled {
        Settled::Bits(bits) => {
            let constant = builder.function.constant(width.ty(), bits);
            builder.fit(constant, width).ok()
        }
        // The object may move, so only what it is can be assumed.
        Settled::Object { ty, .. } => {
            let storage = builder.function.symbol(Symbol::Static(field.to_id()));
            let access = Access { width: Width::Reference, offset: 0, place: Place::Immutable };
            let object = builder.emit(Op::Load(access), Ty::I64, &[storage]);
            builder.refers_to_exactly(object, ty);
            Some(object)
        }
    }
}
