//! Clears away what other passes leave: dead blocks, needless parameters, dead instructions and
//! chains of jumps.

mod blocks;
mod parameters;
mod values;

use super::context::Context;
use crate::Function;

/// No reachable block may use an alias. Gives whether an edge has gone or a parameter has been
/// replaced, which may let `simplify` see more.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let has_cut = blocks::straighten(function);
    let graph = &context.flow(function).graph;
    blocks::clear_unreachable(function, graph);
    let has_replaced = parameters::replace_constant(function, graph);
    if has_replaced {
        function.resolve_aliases();
    }
    values::remove_dead(function, graph);
    blocks::merge_chains(function, graph);
    blocks::compact(function, graph);
    has_cut || has_replaced
}
