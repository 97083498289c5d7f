//! A delegate's constructor and `Invoke`.
//!
//!     d.Invoke(a)    =>    d._callCode(d._callTarget, a)
//!
//! A static method and an invocation list are reached through thunks that take the same arguments.

use minics_runtime::{KnownField, Method, Type};

use super::builder::{Builder, Operand};
use super::fields::field_address;
use super::{Outcome, Stop};
use crate::engine::{Fault, Unit, Variant, natives};
use crate::ir::{Op, Target, Ty, Value};

fn address_of(builder: &mut Builder, delegate: Value, known: KnownField) -> (Type, Value) {
    let field = builder.method.loader().known_field(known);
    (field.ty(), field_address(builder, field, delegate))
}

fn read(builder: &mut Builder, delegate: Value, known: KnownField) -> Outcome<Value> {
    let (ty, address) = address_of(builder, delegate, known);
    builder.load(ty, address)?.scalar()
}

pub fn construct(builder: &mut Builder, ty: Type, operands: &[Operand]) -> Outcome<Value> {
    let invalid = || Stop::invalid("a delegate is not made from a method");
    let [target, function] = operands else { return Err(invalid()) };
    let target = builder.coerce(target.scalar()?, Ty::I64)?;
    let arity = ty.invoke_method()?.signature()?.parameters.len();
    let entry =
        |builder: &mut Builder, unit: Unit| builder.function.floating(Op::Entry(unit), Ty::I64);
    let code = match *function {
        Operand::Function(method) if method.is_static() => {
            // An extension method's delegate holds the first argument as its target.
            let is_closed = method.signature()?.parameters.len() > arity;
            entry(
                builder,
                Unit::of(method, if is_closed { Variant::Direct } else { Variant::StaticDelegate }),
            )
        }
        Operand::Function(method) => {
            builder.fault_if_null(target, Fault::NullDelegateTarget)?;
            entry(builder, Unit::on_object(method))
        }
        Operand::VirtualFunction(method) => {
            match builder.function.exact_type(target).and_then(|ty| Unit::implementing(ty, method))
            {
                Some(unit) => entry(builder, unit),
                None => {
                    let handle = builder.word(method.handle() as i64);
                    builder.call_native(
                        natives::virtual_entry as *const () as usize,
                        Ty::I64,
                        &[target, handle],
                    )
                }
            }
        }
        _ => return Err(invalid()),
    };
    ty.instance_fields()?;
    let delegate = builder.emit(Op::New(ty), Ty::I64, &[]);
    for (known, value) in [
        (KnownField::DelegateTarget, target),
        (KnownField::DelegateCode, code),
        (KnownField::DelegateCallTarget, target),
        (KnownField::DelegateCallCode, code),
    ] {
        let (ty, address) = address_of(builder, delegate, known);
        builder.store(ty, address, &value.into())?;
    }
    Ok(delegate)
}

fn call_through(
    builder: &mut Builder,
    invoke: Method,
    delegate: Value,
    fields: [KnownField; 2],
    operands: &[Operand],
) -> Outcome<Option<Operand>> {
    let leading = [read(builder, delegate, fields[0])?, read(builder, delegate, fields[1])?];
    builder.call(Target::Indirect, invoke.signature()?, &leading, operands)
}

pub fn invoke(
    builder: &mut Builder,
    invoke: Method,
    delegate: Value,
    operands: &[Operand],
) -> Outcome<Option<Operand>> {
    call_through(
        builder,
        invoke,
        delegate,
        [KnownField::DelegateCallCode, KnownField::DelegateCallTarget],
        operands,
    )
}

/// Invokes the earlier part of a delegate's list, and then its own method. Each call needs its own
/// copy of the operands.
pub fn invoke_list(
    builder: &mut Builder,
    method: Method,
    delegate: Value,
    operands: [&[Operand]; 2],
) -> Outcome<Option<Operand>> {
    let previous = read(builder, delegate, KnownField::DelegatePrevious)?;
    invoke(builder, method, previous, operands[0])?;
    call_through(
        builder,
        method,
        delegate,
        [KnownField::DelegateCode, KnownField::DelegateTarget],
        operands[1],
    )
}
