//! Lambdas and local functions (C# standard, "Anonymous function expressions").
//!
//!     { int n = 0; f = () => n++; }    =>    { var e = new Env(); e.n = 0; f = new D(e, Env.Lambda); }
//!     { int n = 0; void F() => n++; F(); }    =>    { Env e = default; e.n = 0; F(ref e); }
//!
//! Each entry to a scope makes a new *environment* for its captured variables. A function that
//! becomes a delegate is a method of the innermost environment that it needs, which links to the
//! others. Any other function is static and takes its environments as arguments, and an environment
//! that only those use is a struct. A captured `this` is its own environment.

mod analysis;
mod layout;
mod rewrite;

use std::collections::BTreeMap;

use super::build::Builder;
use super::function::{self, Function};
use crate::lowered::{Stmt, VariableId};
use crate::symbols::MethodId;

/// Makes a method of each function: `outermost` is `method` itself, and `functions` are nested in
/// it.
pub(super) fn convert(
    mut b: Builder,
    method: MethodId,
    this: Option<VariableId>,
    outermost: Function,
    mut functions: BTreeMap<u32, Function>,
) {
    if functions.is_empty() && !b.has_made_delegate {
        let Function { parameters, variables, body: statements, shape, span, .. } = outermost;
        let (context, argument_count) = (b.context, usize::from(this.is_some()) + parameters.len());
        b.span = Some(span);
        let method =
            b.into_method(method, argument_count, vec![Stmt::Block { variables, statements }]);
        return function::complete(context, method, shape);
    }
    functions.insert(0, outermost);
    let captures = if functions.len() > 1 {
        analysis::analyse(&mut functions, this)
    } else {
        Default::default()
    };
    let layout = layout::Layout::new(&mut b, method, this, &functions, captures);
    for (index, function) in functions {
        let (shape, home) = (function.shape, &layout.homes[&index]);
        b.span = Some(function.span);
        let body = rewrite::rewrite(&mut b, &layout, index, function);
        function::complete(
            b.context,
            b.finish(home.def, &home.arguments, body, &home.substitution),
            shape,
        );
    }
}
