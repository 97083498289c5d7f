//! Uses the object itself in place of the result of `as`, wherever that is known not to be null.
//!
//!     b = o as B;  if (b != null) use(b)    =>    if (o is B) use(o)

use rustc_hash::FxHashMap;

use super::context::Context;
use crate::fold::instance_test;
use crate::{Block, Exit, Function, Op, Value};

/// Gives whether anything changed.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    if !function.placed().any(|(_, value)| instance_test(function, value).is_some()) {
        return false;
    }
    let flow = context.flow(function);
    // For each test, the latest block that is reached only when it has passed.
    let mut passed_in: FxHashMap<Value, Block> = FxHashMap::default();
    let mut has_changed = false;
    for &block in flow.dominators().preorder() {
        if let [(from, 0)] = *flow.graph.incoming(block)
            && function[from].terminator.exit == Exit::Branch
            && let test = function[from].terminator.arguments[0]
            && matches!(function[test].op, Op::IsInstance { .. })
        {
            passed_in.insert(test, block);
        }
        function.rename_uses(block, |function, value| {
            let scope = instance_test(function, value).and_then(|test| passed_in.get(&test));
            if !scope.is_some_and(|&scope| flow.dominators().dominates(scope, block)) {
                return value;
            }
            has_changed = true;
            function.argument(value, 1)
        });
    }
    has_changed
}
