//! Clears away what other passes leave: dead blocks, needless parameters, dead instructions and
//! chains of jumps.

mod blocks;
mod parameters;
mod values;

use super::context::Context;
use crate::Function;

pub fn run(function: &mut Function, context: &mut Context) {
    function.resolve_aliases();
    blocks::straighten(function);
    let graph = &context.flow(function).graph;
    blocks::clear_unreachable(function, graph);
    if parameters::replace_constant(function, graph) {
        function.resolve_aliases();
    }
    values::remove_dead(function, graph);
    blocks::merge_chains(function, graph);
    blocks::compact(function, graph);
}
