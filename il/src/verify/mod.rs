//! Checks of an assembly, from its tables to the types on the stack.
//!
//! - `structure`: each index is in range, each signature decodes, and nothing contains or derives
//!   from itself.
//! - `definitions`: flags agree with each other, and nothing is defined twice.
//! - `regions`: protected regions nest, and control enters and leaves them only in the ways
//!   allowed.
//! - `flow` and `effects`: each instruction finds the types that it needs on the stack, along every
//!   path.

mod calls;
mod definitions;
mod effects;
mod flow;
mod frame;
mod regions;
mod stack;
mod structure;
mod types;

use crate::print::Names;
use crate::{Assembly, Error, MethodDefId};

/// Everything that is wrong, with at most one fault for each method; each names its method and
/// offset.
///
/// `references` are searched by name for the types that the assembly does not define. What they
/// lack is given the benefit of the doubt. They must be valid.
pub fn verify(assembly: &Assembly<'_>, references: &[Assembly<'_>]) -> Vec<Error> {
    if let Err(fault) = assembly.validate() {
        return vec![fault];
    }
    let types = types::Types::new(assembly, references);
    let mut faults = definitions::check(assembly, &types);
    faults.extend(assembly.ids::<MethodDefId>().filter_map(|method| {
        Some(flow::check(&types, method).err()?.within(Names::new(assembly).short_method(method)))
    }));
    faults
}

/// The faults that do not lie in a method's code. The assembly must be valid.
pub fn verify_definitions(assembly: &Assembly<'_>, references: &[Assembly<'_>]) -> Vec<Error> {
    definitions::check(assembly, &types::Types::new(assembly, references))
}

/// The first fault in one method's code. The assembly must be valid.
pub fn verify_method(
    assembly: &Assembly<'_>,
    references: &[Assembly<'_>],
    method: MethodDefId,
) -> Result<(), Error> {
    flow::check(&types::Types::new(assembly, references), method)
}
