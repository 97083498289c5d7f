//! Fields, and the static constructors that must have run before them.

use minics_il::OpCode;
use minics_runtime::{Field, KnownField, KnownType, Runtime, Settled, Type};

use super::builder::{Builder, Operand};
use super::{Importer, Outcome, Stop};
use crate::ir::{Access, Check, Op, Place, Ty, Value};
use crate::shape::{Shape, shape};

fn initialize(builder: &mut Builder, ty: Type) {
    if ty.static_constructor().is_some_and(|constructor| constructor != builder.method) {
        builder.emit(Op::Initialize(ty), Ty::Void, &[]);
    }
}

/// Whether running a method starts its type's static constructor (ECMA-335 II.10.5.3.1).
fn entry_initializes(builder: &Builder) -> bool {
    let (method, owner) = (builder.method, builder.method.owner());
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
    let is_window = || {
        (field.is(KnownField::StringFirstChar) || owner.is(KnownType::RawData))
            && builder.method.module().is_core()
    };
    if owner.is_value_type() || is_window() {
        return builder.offset(base, field.offset());
    }
    builder.emit(
        Op::FieldAddress { offset: field.offset() as i32, holder: owner.vtable() as usize },
        Ty::I64,
        &[base],
    )
}

pub(super) fn field(importer: &mut Importer, opcode: OpCode, field: Field) -> Outcome {
    let stored =
        matches!(opcode, OpCode::Stfld | OpCode::Stsfld).then(|| importer.pop()).transpose()?;
    let holder = matches!(opcode, OpCode::Ldfld | OpCode::Ldflda | OpCode::Stfld)
        .then(|| importer.pop())
        .transpose()?;
    let (builder, owner) = (&mut importer.builder, field.owner());
    let address = match holder {
        _ if field.is_static() => {
            if owner != builder.method.owner() || !entry_initializes(builder) {
                initialize(builder, owner);
            }
            if let Some(value) =
                (opcode == OpCode::Ldsfld).then(|| settled_static(builder, field)).flatten()
            {
                importer.push(value);
                return Ok(());
            }
            let address = Runtime::current().static_address(field);
            let base = builder.word(address as i64);
            builder.emit(Op::FieldAddress { offset: 0, holder: address }, Ty::I64, &[base])
        }
        None => return Err(Stop::invalid("an instance field is used as a static one")),
        Some(Operand::Scalar(base)) if builder.ty(base) == Ty::I64 => {
            builder.check(Check::Null, &[base]);
            if opcode == OpCode::Ldfld && is_length(field) {
                let length = builder.emit(Op::Length, Ty::I32, &[base]);
                importer.push(length);
                return Ok(());
            }
            field_address(builder, field, base)
        }
        // A primitive's one field is the primitive itself.
        Some(value) if owner.is_value_type() => {
            let copy = builder.spill(owner, &value)?;
            builder.offset(copy, field.offset())
        }
        Some(_) => return Err(Stop::invalid("a field is read from a value of another type")),
    };
    let result = match stored {
        Some(value) => return builder.store(field.ty(), address, &value),
        None if matches!(opcode, OpCode::Ldflda | OpCode::Ldsflda) => address.into(),
        None => builder.load(field.ty(), address)?,
    };
    importer.push(result);
    Ok(())
}

fn is_length(field: Field) -> bool {
    field.is(KnownField::StringLength) || field.is(KnownField::ArrayLength)
}

/// The value of a `static readonly` field whose type has been initialised.
fn settled_static(builder: &mut Builder, field: Field) -> Option<Value> {
    let Shape::Scalar(width) = shape(field.ty()).ok()? else { return None };
    match field.settled()? {
        Settled::Bits(bits) => {
            let constant = builder.function.constant(width.ty(), bits);
            builder.fit(constant, width).ok()
        }
        // The object may move, so only what it is can be assumed.
        Settled::Object { ty, .. } => {
            let address = builder.word(Runtime::current().static_address(field) as i64);
            let access = Access { width, offset: 0, place: Place::Immutable };
            let object = builder.emit(Op::Load(access), Ty::I64, &[address]);
            builder.describe(object, ty);
            Some(object)
        }
    }
}
