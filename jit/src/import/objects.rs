//! Fields, static constructors, boxes, casts and handles.

use minics_il::OpCode;
use minics_runtime::{Field, Member, Runtime, Type, abi};

use super::builder::{Builder, Operand};
use super::{Importer, Outcome, Stop};
use crate::ir::{Access, Check, Condition, Op, Place, Ty, Value, Width};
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
        && (method.is_static() || method.is_constructor() || owner.is_value_type() || owner.is_interface())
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
    let is_window = || (field.name() == "_firstChar" || owner.name() == "RawData") && builder.method.module().is_core();
    if owner.is_value_type() || is_window() {
        return builder.offset(base, field.offset());
    }
    let key = (owner.vtable() as usize) << 32 | field.offset() as usize;
    builder.emit(Op::FieldAddress { offset: field.offset() as i32, field: key }, Ty::I64, &[base])
}

pub(super) fn field(importer: &mut Importer, opcode: OpCode, field: Field) -> Outcome {
    let stored = matches!(opcode, OpCode::Stfld | OpCode::Stsfld).then(|| importer.pop()).transpose()?;
    let holder =
        matches!(opcode, OpCode::Ldfld | OpCode::Ldflda | OpCode::Stfld).then(|| importer.pop()).transpose()?;
    let (builder, owner) = (&mut importer.builder, field.owner());
    let address = match holder {
        _ if field.is_static() => {
            if owner != builder.method.owner() || !entry_initializes(builder) {
                initialize(builder, owner);
            }
            if let Some(value) = (opcode == OpCode::Ldsfld).then(|| settled_static(builder, field)).flatten() {
                importer.push(value);
                return Ok(());
            }
            let address = field.address();
            let base = builder.word(address as i64);
            builder.emit(Op::FieldAddress { offset: 0, field: address }, Ty::I64, &[base])
        }
        None => return Err(Stop::invalid("an instance field is used as a static one")),
        Some(Operand::Scalar(base)) if builder.ty(base) == Ty::I64 => {
            if !owner.is_value_type() {
                builder.check(Check::Null, &[base]);
            }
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
    let owner = field.owner();
    field.name() == "_length" && owner.namespace() == "System" && matches!(owner.name(), "String" | "Array")
}

/// The value of a `static readonly` field whose type has been initialised.
fn settled_static(builder: &mut Builder, field: Field) -> Option<Value> {
    let owner = field.owner();
    let is_settled = field.is_read_only() && owner.static_constructor().is_some() && owner.is_initialized();
    let Shape::Scalar(width) = shape(field.ty()).ok().filter(|_| is_settled && field.data().is_none())? else {
        return None;
    };
    let mut bytes = [0; 8];
    // SAFETY: a static field's address is that of a live variable of its type.
    let held = unsafe { std::slice::from_raw_parts(field.address() as *const u8, width.size() as usize) };
    bytes[..held.len()].copy_from_slice(held);
    let bits = i64::from_le_bytes(bytes);
    if width != Width::Reference || bits == 0 {
        let constant = builder.function.constant(width.ty(), bits);
        return builder.fit(constant, width).ok();
    }
    // The object may move, so only what it is can be assumed.
    let address = builder.word(field.address() as i64);
    let object = builder.emit(Op::Load(Access { width, offset: 0, place: Place::Immutable }), Ty::I64, &[address]);
    builder.describe(object, bits as usize);
    Some(object)
}

pub fn box_contents(builder: &mut Builder, object: Value) -> Value {
    builder.emit(Op::FieldAddress { offset: abi::HEADER_SIZE as i32, field: 0 }, Ty::I64, &[object])
}

fn nullable_parts(builder: &mut Builder, ty: Type, address: Value) -> Outcome<(Value, Value)> {
    let (flag, value) = (ty.field("hasValue")?, ty.field("value")?);
    Ok((builder.offset(address, flag.offset()), builder.offset(address, value.offset())))
}

fn has_value(builder: &mut Builder, ty: Type, operand: &Operand) -> Outcome<(Value, Value)> {
    let copy = builder.spill(ty, operand)?;
    let (flag, value) = nullable_parts(builder, ty, copy)?;
    let flag = builder.load_scalar(Width::U8, flag, 0);
    Ok((builder.compare_with(Condition::NotEqual, flag, 0), value))
}

pub fn make_box(builder: &mut Builder, ty: Type, operand: &Operand) -> Outcome<Value> {
    if !ty.is_value_type() {
        return operand.scalar();
    }
    if ty.is_by_ref_like() {
        return Err(Stop::invalid("a ref struct is boxed"));
    }
    if let Some(inner) = ty.nullable_argument() {
        let ((flag, address), null) = (has_value(builder, ty, operand)?, builder.word(0));
        return builder.when(flag, null, |builder| {
            let value = builder.load(inner, address)?;
            make_box(builder, inner, &value)
        });
    }
    shape(ty)?;
    let object = builder.emit(Op::New(ty), Ty::I64, &[]);
    let contents = box_contents(builder, object);
    builder.store(ty, contents, operand)?;
    Ok(object)
}

/// `box`, which makes no object when generic code only tests it or unboxes it again.
pub(super) fn import_box(importer: &mut Importer, ty: Type) -> Outcome {
    let (operand, method) = (importer.pop()?, importer.builder.method);
    if !ty.is_value_type() {
        importer.push(operand);
        return Ok(());
    }
    if let Some(next) = importer.ahead().first().filter(|next| next.opcode == OpCode::Isinst) {
        let tested = method.resolve_type(next.token())?;
        importer.skip();
        if !ty.nullable_argument().unwrap_or(ty).is_assignable_to(tested.nullable_argument().unwrap_or(tested)) {
            let null = importer.builder.word(0);
            importer.push(null);
            return Ok(());
        }
    }
    let opcode = |ahead: usize| importer.ahead().get(ahead).map(|next| next.opcode);
    let result = match (opcode(0), opcode(1)) {
        (Some(OpCode::UnboxAny), _) if method.resolve_type(importer.ahead()[0].token())? == ty => {
            importer.skip();
            operand
        }
        (Some(OpCode::Brtrue | OpCode::Brfalse), _)
        | (Some(OpCode::Ldnull), Some(OpCode::Ceq | OpCode::CgtUn | OpCode::Beq | OpCode::BneUn)) => {
            match ty.nullable_argument() {
                Some(_) => has_value(&mut importer.builder, ty, &operand)?.0.into(),
                None => importer.builder.word(1).into(),
            }
        }
        _ => make_box(&mut importer.builder, ty, &operand)?.into(),
    };
    importer.push(result);
    Ok(())
}

fn unbox(builder: &mut Builder, ty: Type, object: Value) -> Outcome<Value> {
    let Some(inner) = ty.nullable_argument() else {
        builder.check(Check::Null, &[object]);
        builder.check(Check::Unbox(ty), &[object]);
        return Ok(box_contents(builder, object));
    };
    let copy = builder.temporary(ty.size());
    builder.zero(ty, copy)?;
    let (exists, unused) = (builder.compare_with(Condition::NotEqual, object, 0), builder.int(0));
    builder.when(exists, unused, |builder| {
        builder.check(Check::Cast(ty), &[object]);
        let contents = box_contents(builder, object);
        let (value, one) = (builder.load(inner, contents)?, builder.int(1));
        let (flag, address) = nullable_parts(builder, ty, copy)?;
        builder.store_scalar(Width::U8, flag, 0, one);
        builder.store(inner, address, &value)?;
        Ok(unused)
    })?;
    Ok(copy)
}

pub fn cast(builder: &mut Builder, opcode: OpCode, ty: Type, object: Value) -> Outcome<Operand> {
    match opcode {
        OpCode::Unbox => Ok(unbox(builder, ty, object)?.into()),
        OpCode::UnboxAny if ty.is_value_type() => {
            let address = unbox(builder, ty, object)?;
            builder.load(ty, address)
        }
        OpCode::Isinst => {
            let ty = ty.nullable_argument().unwrap_or(ty);
            let test = builder.emit(Op::IsInstance { ty, exactly: false }, Ty::I32, &[object]);
            let null = builder.word(0);
            let result = builder.emit(Op::Select, Ty::I64, &[test, object, null]);
            if result != object && result != null {
                builder.function[result].class = Some(ty);
            }
            Ok(result.into())
        }
        _ => {
            builder.check(Check::Cast(ty), &[object]);
            Ok(object.into())
        }
    }
}

/// `ldtoken`.
pub fn handle(builder: &mut Builder, member: Member) -> Outcome<Operand> {
    let (name, values) = match member {
        Member::Type(ty) => ("RuntimeTypeHandle", vec![builder.word(ty.vtable().into())]),
        Member::Method(method) => ("RuntimeMethodHandle", vec![builder.word(method.handle() as i64)]),
        Member::Field(field) => {
            let data = field.data().unwrap_or_default();
            ("RuntimeFieldHandle", vec![builder.word(data.as_ptr() as i64), builder.int(data.len() as i32)])
        }
    };
    let ty = Runtime::current().core_type("System", name, &[])?;
    Ok(Operand::Registers(ty, values.into()))
}
