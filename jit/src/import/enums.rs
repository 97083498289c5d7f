//! The methods of `System.Enum`, called on a value whose type is known. The library has a version
//! of the common ones for each type, which needs no box and no question to the runtime.
//!
//!     ((Enum)access).HasFlag(flag)    =>    EnumMethods<Access>.HasFlag(access, flag)

use minics_ir::{Op, Value};
use minics_runtime::{KnownType, Method, Type};

use super::builder::Builder;
use crate::program::Outcome;

/// The enum that `this` is a new box of, and the static method that does this one's work for it.
pub fn specialised(
    builder: &Builder,
    method: Method,
    this: Value,
) -> Outcome<Option<(Type, Method)>> {
    let Op::New(ty) = builder.function[this].op else { return Ok(None) };
    let ty = builder.program.ty(ty);
    if !ty.is_enum() || !method.module().is_core() {
        return Ok(None);
    }
    let own = ty.resolve_virtual(method)?;
    let methods = builder.loader().known_type(KnownType::EnumMethods).with_arguments(&[ty])?;
    let count = own.signature()?.parameters.len() + 1;
    let takes_as_many =
        |each: Method| each.signature().is_ok_and(|it| it.parameters.len() == count);
    let found = methods.methods().find(|&each| each.name() == own.name() && takes_as_many(each));
    Ok(found.map(|found| (ty, found)))
}
