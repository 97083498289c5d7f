//! Makes calls direct, and inlines them.

mod base_case;
pub mod devirtualise;
pub mod inline;
mod splice;

use super::context::Context;
use super::escape;
use crate::Function;

/// One round, which gives whether it changed anything. Guards come only when inlining has stalled,
/// as inlining may yet prove a receiver's type.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    if inline::run(function, context) || escape::run(function, context) {
        return true;
    }
    let has_bound = devirtualise::run(function, context);
    if has_bound {
        inline::run(function, context);
    }
    has_bound
}
