//! The code of members that the language declares.

mod accessors;
mod anonymous;
mod equality;
mod records;

use super::build::{Builder, give};
use super::context::Context;
use crate::lowered::{Dispatch, Expr, Stmt};
use crate::symbols::{BodyKind, Member, MethodId, Type};

pub(super) fn define_all(context: &Context) {
    let symbols = context.symbols;
    for owner in symbols.defined_types() {
        if symbols[owner].name.starts_with("<>f__AnonymousType") {
            anonymous::define(context, owner);
        }
        for member in symbols.members(owner) {
            if let Member::Method(method) = member {
                define(context, method);
            }
        }
    }
}

fn define(context: &Context, method: MethodId) {
    match context.symbols[method].body {
        BodyKind::None | BodyKind::Runtime | BodyKind::Omitted | BodyKind::Source | BodyKind::Lowered => {}
        BodyKind::AutoGetter(field) => Builder::define(context, method, |b, given| accessors::get(b, field, given)),
        BodyKind::AutoSetter(field) => Builder::define(context, method, |b, given| accessors::set(b, field, given)),
        BodyKind::EventAdder(field) => {
            Builder::define(context, method, |b, given| accessors::change_event(b, field, "Combine", given));
        }
        BodyKind::EventRemover(field) => {
            Builder::define(context, method, |b, given| accessors::change_event(b, field, "Remove", given));
        }
        BodyKind::AwaitEntryPoint(main) => Builder::define(context, method, |b, given| wait_for(b, main, given)),
        BodyKind::Record(member) => Builder::define(context, method, |b, given| records::body(b, method, member, given)),
    }
}

/// `Main(args).GetAwaiter().GetResult()`.
fn wait_for(b: &mut Builder, main: MethodId, arguments: &[Expr]) -> Vec<Stmt> {
    let task = b.dispatch(b.symbols.method_ref(main), Dispatch::Direct, arguments.to_vec());
    let awaiter = b.invoke(task, "GetAwaiter", Vec::new());
    let result = b.invoke(awaiter, "GetResult", Vec::new());
    vec![if result.ty == Type::VOID { Stmt::Expr(result) } else { give(result) }]
}
