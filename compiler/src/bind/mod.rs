//! Gives each method's syntax its meaning, as a bound tree.
//!
//! Expressions are bound from the inside out. One whose meaning depends on its target (`null`, a lambda, `new()`...)
//! stays `Unconverted` until its parent converts it. A fault is reported once and leaves an expression of the error
//! type, which everything accepts in silence.

mod binder;
mod doors;
mod forms;
mod operators;
mod patterns;
mod scopes;
mod statements;

use binder::Binder;
use doors::*;
