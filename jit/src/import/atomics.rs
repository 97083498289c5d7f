//! The methods of `Minics.Atomics`, on which `Interlocked` and `Volatile` are built.

use minics_ir::{Atomic, Check, Op, Ty, Value, Width};
use minics_runtime::{Fault, Type, TypeKind};

use super::builder::Builder;
use super::operands::Operand;
use crate::program::shape::Shape;
use crate::program::{Outcome, Stop};

/// `values` are the address of a `ty`, and then the operands. Gives what it held.
pub fn change(
    builder: &mut Builder,
    operation: Atomic,
    ty: Type,
    values: &[Value],
) -> Outcome<Value> {
    builder.check(Check::Null, &values[..1]);
    let (Shape::Scalar(width), false) = (builder.shapes().of(ty)?, ty.kind() == TypeKind::Struct)
    else {
        let message =
            "The specified type must be a reference type, a primitive type, or an enum type.";
        return Err(Stop::Throws(Fault::NotSupported, message.into()));
    };
    let held = builder.emit(Op::Atomic(operation, width), width.ty(), values);
    if width == Width::Reference {
        builder.refers_to(held, ty);
    }
    Ok(held)
}

pub fn read(builder: &mut Builder, ty: Type, address: Value) -> Outcome<Operand> {
    between_barriers(builder, address, |builder| builder.load(ty, address))
}

pub fn write(builder: &mut Builder, ty: Type, address: Value, value: &Operand) -> Outcome {
    between_barriers(builder, address, |builder| builder.store(ty, address, value))
}

/// No other access may move across this one in either direction.
fn between_barriers<T>(
    builder: &mut Builder,
    address: Value,
    access: impl FnOnce(&mut Builder) -> Outcome<T>,
) -> Outcome<T> {
    builder.check(Check::Null, &[address]);
    builder.emit(Op::Barrier, Ty::Void, &[]);
    let result = access(builder)?;
    builder.emit(Op::Barrier, Ty::Void, &[]);
    Ok(result)
}
