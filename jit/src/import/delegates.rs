//! A delegate's constructor and `Invoke`.
//!
//!     d.Invoke(a)    =>    d._callCode(d._callTarget, a)
//!
//! A static method and an invocation list are reached through thunks that take the same arguments.

use minics_ir::{Op, Routine, Symbol, Target, Ty, Unit, Value, Variant};
use minics_runtime::{Fault, KnownField, Method, Type};

use super::builder::Builder;
use super::fields::field_address;
use super::operands::Operand;
use crate::program::{Numbered, Outcome, Stop, unit_of, unit_on_object};

/// The fields that say what to call, and with what first argument.
struct Callee {
    code: KnownField,
    target: KnownField,
}

/// The delegate's own method.
const OWN: Callee = Callee { code: KnownField::DelegateCode, target: KnownField::DelegateTarget };
/// Its whole invocation list.
const ALL: Callee =
    Callee { code: KnownField::DelegateCallCode, target: KnownField::DelegateCallTarget };

fn read(builder: &mut Builder, delegate: Value, field: KnownField) -> Outcome<Value> {
    let field = builder.loader().known_field(field);
    let address = field_address(builder, field, delegate);
    builder.load(field.ty(), address)?.scalar()
}

fn write(builder: &mut Builder, delegate: Value, field: KnownField, value: Value) -> Outcome {
    let field = builder.loader().known_field(field);
    let address = field_address(builder, field, delegate);
    builder.store(field.ty(), address, &value.into())
}

fn not_from_method() -> Stop {
    Stop::invalid("a delegate is not made from a method")
}

pub fn construct(builder: &mut Builder, ty: Type, operands: &[Operand]) -> Outcome<Value> {
    let [target, function] = operands else { return Err(not_from_method()) };
    let target = builder.coerce(target.scalar()?, Ty::I64)?;
    let code = code_of(builder, ty, target, function)?;
    ty.instance_fields()?;
    let delegate = builder.emit(Op::New(ty.to_id()), Ty::I64, &[]);
    for callee in [OWN, ALL] {
        write(builder, delegate, callee.target, target)?;
        write(builder, delegate, callee.code, code)?;
    }
    Ok(delegate)
}

fn code_of(
    builder: &mut Builder,
    delegate: Type,
    target: Value,
    function: &Operand,
) -> Outcome<Value> {
    let unit = match *function {
        Operand::Function(method) if method.is_static() => static_unit(delegate, method)?,
        Operand::Function(method) => {
            builder.fault_if_null(target, Fault::NullDelegateTarget)?;
            unit_on_object(method)
        }
        Operand::VirtualFunction(method) => {
            let receiver = builder.function.exact_type(target);
            let program = builder.function.program;
            match receiver.and_then(|receiver| program.implementation(receiver, method.to_id())) {
                Some(unit) => unit,
                None => return Ok(look_up(builder, target, method)),
            }
        }
        _ => return Err(not_from_method()),
    };
    Ok(builder.function.symbol(Symbol::Entry(unit)))
}

/// An extension method's delegate holds the first argument as its target.
fn static_unit(delegate: Type, method: Method) -> Outcome<Unit> {
    let arity = delegate.invoke_method()?.signature()?.parameters.len();
    let is_closed = method.signature()?.parameters.len() > arity;
    Ok(unit_of(method, if is_closed { Variant::Direct } else { Variant::StaticDelegate }))
}

fn look_up(builder: &mut Builder, target: Value, method: Method) -> Value {
    let engine = builder.function.symbol(Symbol::Engine);
    let handle = builder.function.symbol(Symbol::MethodHandle(method.to_id()));
    builder.call_routine(Routine::VirtualEntry, Ty::I64, &[engine, target, handle])
}

fn call_through(
    builder: &mut Builder,
    invoke: Method,
    delegate: Value,
    callee: Callee,
    operands: &[Operand],
) -> Outcome<Option<Operand>> {
    let code = read(builder, delegate, callee.code)?;
    let target = read(builder, delegate, callee.target)?;
    builder.call(Target::Indirect, invoke.signature()?, &[code, target], operands)
}

pub fn invoke(
    builder: &mut Builder,
    invoke: Method,
    delegate: Value,
    operands: &[Operand],
) -> Outcome<Option<Operand>> {
    call_through(builder, invoke, delegate, ALL, operands)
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
    call_through(builder, method, delegate, OWN, operands[1])
}
