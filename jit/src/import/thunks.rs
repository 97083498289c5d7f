//! The bodies of units that have no IL: adapters in front of a method, and methods that the JIT
//! expands, for when one is called indirectly.

use minics_runtime::{Implementation, Location};

use super::builder::Builder;
use super::variables::Variables;
use super::{Outcome, Stop, calls, delegates, objects, synchronized};
use crate::engine::{Unit, Variant};
use crate::ir::Ty;

pub fn build(unit: Unit) -> Outcome<Builder> {
    let method = unit.method;
    let mut builder = Builder::new(method, Location::HIDDEN);
    if unit.variant == Variant::StaticDelegate {
        builder.function.add_parameter(builder.block, Ty::I64);
    }
    let mut variables = Variables::new(&mut builder, None)?;
    variables.begin(&mut builder)?;
    let mut operands = variables.arguments(&mut builder)?;
    let this = (!method.is_static()).then(|| operands.remove(0).scalar()).transpose()?;
    let result = match (unit.variant, this) {
        (Variant::Boxed, Some(object)) => {
            let contents = objects::box_contents(&mut builder, object);
            calls::direct(&mut builder, method, Some(contents), &operands)
        }
        (Variant::InvocationList, Some(delegate)) => {
            let again = variables.arguments(&mut builder)?;
            delegates::invoke_list(&mut builder, method, delegate, [&operands, &again[1..]])
        }
        (Variant::Direct, _) if method.implementation() == Implementation::Il => {
            synchronized::call_under_lock(&mut builder, this, &operands)
        }
        (Variant::Direct | Variant::StaticDelegate, _) => {
            calls::direct(&mut builder, method, this, &operands)
        }
        _ => Err(Stop::invalid("the method has no body")),
    }?;
    if !builder.has_ended {
        variables.finish(&mut builder, result)?;
    }
    Ok(builder)
}
