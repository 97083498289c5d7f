//! Boxes, casts and handles.

use minics_il::OpCode;
use minics_ir::{Check, Condition, Holder, Op, Symbol, Ty, Value, Width};
use minics_runtime::{KnownField, KnownType, LoadError, Member, Type, abi};

use super::builder::Builder;
use super::importer::Importer;
use super::operands::Operand;
use crate::program::{Numbered, Outcome, Stop};

pub fn box_contents(builder: &mut Builder, object: Value) -> Value {
    builder.emit(
        Op::FieldAddress { offset: abi::HEADER_SIZE as i32, holder: Holder::Box },
        Ty::I64,
        &[object],
    )
}

fn nullable_parts(builder: &mut Builder, ty: Type, address: Value) -> Outcome<(Value, Value)> {
    let flag = ty.known_field(KnownField::NullableHasValue)?;
    let value = ty.known_field(KnownField::NullableValue)?;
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
        let (flag, address) = has_value(builder, ty, operand)?;
        let null = builder.word(0);
        return builder.when(flag, null, |builder| {
            let value = builder.load(inner, address)?;
            make_box(builder, inner, &value)
        });
    }
    builder.shapes().of(ty)?;
    let object = builder.emit(Op::New(ty.to_id()), Ty::I64, &[]);
    let contents = box_contents(builder, object);
    builder.store(ty, contents, operand)?;
    Ok(object)
}

/// `box`, which makes no object when generic code only tests it or unboxes it again.
pub fn import_box(importer: &mut Importer, ty: Type) -> Outcome {
    let operand = importer.pop()?;
    let method = importer.builder.method;
    if !ty.is_value_type() {
        importer.push(operand);
        return Ok(());
    }
    if let Some(next) = importer.ahead().first().filter(|next| next.opcode == OpCode::Isinst) {
        let tested = method.resolve_type(next.token())?;
        importer.skip();
        if !ty
            .nullable_argument()
            .unwrap_or(ty)
            .is_assignable_to(tested.nullable_argument().unwrap_or(tested))
        {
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
        builder.check(Check::Unbox(ty.to_id()), &[object]);
        return Ok(box_contents(builder, object));
    };
    let copy = builder.temporary(ty.size());
    builder.zero(ty, copy)?;
    let exists = builder.compare_with(Condition::NotEqual, object, 0);
    builder.only_if(exists, |builder| {
        builder.check(Check::Cast(ty.to_id()), &[object]);
        let contents = box_contents(builder, object);
        let value = builder.load(inner, contents)?;
        let one = builder.int(1);
        let (flag, address) = nullable_parts(builder, ty, copy)?;
        builder.store_scalar(Width::U8, flag, 0, one);
        builder.store(inner, address, &value)
    })?;
    Ok(copy)
}

/// Nothing is known of what converts to a missing type. So only null, or an object of the very
/// type, can be tested for a type in which one appears.
fn refuse_unless_certain(
    builder: &mut Builder,
    ty: Type,
    object: Value,
    error: &LoadError,
) -> Outcome {
    let exists = builder.compare_with(Condition::NotEqual, object, 0);
    builder.only_if(exists, |builder| {
        let actual = builder.emit(Op::VTable, Ty::I32, &[object]);
        let wanted = builder.function.vtable(ty.to_id());
        let differs = builder.compare(Condition::NotEqual, actual, wanted);
        builder.only_if(differs, |builder| {
            builder.raise(&error.clone().into());
            Ok(())
        })
    })
}

pub fn cast(builder: &mut Builder, opcode: OpCode, ty: Type, object: Value) -> Outcome<Operand> {
    if let Some(error) = ty.why_incomplete() {
        refuse_unless_certain(builder, ty, object, error)?;
    }
    match opcode {
        OpCode::Unbox => Ok(unbox(builder, ty, object)?.into()),
        OpCode::UnboxAny if ty.is_value_type() => {
            let address = unbox(builder, ty, object)?;
            builder.load(ty, address)
        }
        OpCode::Isinst => {
            let ty = ty.nullable_argument().unwrap_or(ty);
            let test =
                builder.emit(Op::IsInstance { ty: ty.to_id(), exactly: false }, Ty::I32, &[object]);
            let null = builder.word(0);
            let result = builder.emit(Op::Select, Ty::I64, &[test, object, null]);
            if result != object && result != null {
                builder.refers_to(result, ty);
            }
            Ok(result.into())
        }
        _ => {
            builder.check(Check::Cast(ty.to_id()), &[object]);
            Ok(object.into())
        }
    }
}

/// `ldtoken`.
pub fn handle(builder: &mut Builder, member: Member) -> Operand {
    let (ty, values) = match member {
        Member::Type(ty) => (KnownType::RuntimeTypeHandle, vec![builder.handle(ty)]),
        Member::Method(method) => (
            KnownType::RuntimeMethodHandle,
            vec![builder.function.symbol(Symbol::MethodHandle(method.to_id()))],
        ),
        Member::Field(field) => {
            let data = builder.function.symbol(Symbol::FieldData(field.to_id()));
            let length = builder.int(field.data().map_or(0, <[u8]>::len) as i32);
            (KnownType::RuntimeFieldHandle, vec![data, length])
        }
    };
    Operand::Registers(builder.loader().known_type(ty), values.into())
}
