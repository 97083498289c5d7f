//! The code of members that the language declares.

mod accessors;
mod anonymous;
mod equality;
mod extension_blocks;
mod read_only;
mod records;

pub(super) use read_only::read_only_view;

use super::build::{Builder, give};
use super::context::Context;
use crate::lowered::{Dispatch, Expr, Stmt};
use crate::symbols::{
    ANONYMOUS_TYPE, BodyKind, Flags, Member, MethodId, MethodRef, READ_ONLY_ARRAY, RefKind, Type,
    TypeDefId,
};

/// What belongs to no batch: the types that they share, and the descriptions of extension blocks.
pub(super) fn define_rest(context: &Context) {
    let symbols = context.symbols;
    for owner in symbols.shared_types() {
        if symbols[owner].name.starts_with(ANONYMOUS_TYPE) {
            anonymous::define(context, owner);
            define_members(context, owner);
        } else if symbols[owner].name == READ_ONLY_ARRAY {
            read_only::define(context, owner);
        }
    }
    for &owner in symbols.declarations.parts.keys() {
        if symbols[owner].flags.contains(Flags::EXTENSION) {
            extension_blocks::describe(context, owner);
        }
    }
}

pub(super) fn define_members(context: &Context, owner: TypeDefId) {
    let symbols = context.symbols;
    for member in symbols.members(owner) {
        if let Member::Method(method) = member {
            define(context, method);
        }
    }
}

fn define(context: &Context, method: MethodId) {
    match context.symbols[method].body {
        BodyKind::None
        | BodyKind::Runtime
        | BodyKind::Omitted
        | BodyKind::Source
        | BodyKind::Lowered => {}
        BodyKind::AutoGetter(field) => {
            Builder::define(context, method, |b, given| accessors::get(b, field, given))
        }
        BodyKind::AutoSetter(field) => {
            Builder::define(context, method, |b, given| accessors::set(b, field, given))
        }
        BodyKind::EventAdder(field) => {
            Builder::define(context, method, |b, given| {
                accessors::change_event(b, field, "Combine", given)
            });
        }
        BodyKind::EventRemover(field) => {
            Builder::define(context, method, |b, given| {
                accessors::change_event(b, field, "Remove", given)
            });
        }
        BodyKind::AwaitEntryPoint(main) => {
            Builder::define(context, method, |b, given| wait_for(b, main, given))
        }
        BodyKind::Forward(target) => {
            Builder::define(context, method, |b, given| forward(b, target, given))
        }
        BodyKind::Record(member) => {
            Builder::define(context, method, |b, given| records::body(b, method, member, given))
        }
    }
}

fn forward(b: &mut Builder, target: MethodRef, given: &[Expr]) -> Vec<Stmt> {
    let signature = b.symbols.signature(target);
    let (this, given) = given.split_at(given.len() - signature.parameters.len());
    let mut pass = |value: Expr, ref_kind: RefKind| {
        if ref_kind.is_by_ref() { b.address(value) } else { value }
    };
    let arguments = given
        .iter()
        .zip(&signature.parameters)
        .map(|(value, to)| pass(value.clone(), to.ref_kind))
        .collect();
    let result = match this {
        [this] => b.call(this.clone(), target, arguments),
        _ => b.dispatch(target, Dispatch::Direct, arguments),
    };
    vec![finish_with(if signature.return_ref.is_by_ref() { b.address(result) } else { result })]
}

fn finish_with(result: Expr) -> Stmt {
    if result.ty == Type::VOID { Stmt::Expr(result) } else { give(result) }
}

/// `Main(args).GetAwaiter().GetResult()`.
fn wait_for(b: &mut Builder, main: MethodId, arguments: &[Expr]) -> Vec<Stmt> {
    let task = b.dispatch(b.symbols.method_ref(main), Dispatch::Direct, arguments.to_vec());
    let awaiter = b.invoke(task, "GetAwaiter", Vec::new());
    vec![finish_with(b.invoke(awaiter, "GetResult", Vec::new()))]
}
