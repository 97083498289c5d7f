//! The bodies of units that have no IL: adapters in front of a method, and methods that the JIT
//! expands, for when one is called indirectly.

use minics_ir::{Location, Ty, Variant};
use minics_runtime::{Implementation, Method};

use super::builder::Builder;
use super::frame::Frame;
use super::{Source, calls, delegates, objects, synchronized};
use crate::program::variables::Variables;
use crate::program::{Outcome, Stop};

pub fn build(source: Source, method: Method, variant: Variant) -> Outcome<Builder> {
    let mut builder = Builder::new(source, method, Location::HIDDEN);
    if variant == Variant::StaticDelegate {
        builder.function.add_parameter(builder.block, Ty::I64);
    }
    let variables = Variables::of_arguments(method, builder.shapes())?;
    let mut frame = Frame::new(&mut builder, &variables, None)?;
    frame.take_arguments(&mut builder)?;
    let mut operands = frame.arguments(&mut builder)?;
    let this = if method.is_static() { None } else { Some(operands.remove(0).scalar()?) };
    let result = match (variant, this) {
        (Variant::Boxed, Some(object)) => {
            let contents = objects::box_contents(&mut builder, object);
            calls::direct(&mut builder, method, Some(contents), &operands)
        }
        (Variant::InvocationList, Some(delegate)) => {
            let again = frame.arguments(&mut builder)?;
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
        frame.finish(&mut builder, result)?;
    }
    Ok(builder)
}
