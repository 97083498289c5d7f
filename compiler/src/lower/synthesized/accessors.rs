//! The accessors of auto-properties and field-like events.
//!
//!     add    =>    do { seen = field; } while (CompareExchange(ref field, seen + value, seen) != seen);

use crate::lower::build::{Builder, give, jump_if, store};
use crate::lowered::{Conversion, Expr, Stmt};
use crate::symbols::{FieldId, Type};

fn backing_field(b: &mut Builder, field: FieldId, arguments: &[Expr]) -> Expr {
    let reference = b.symbols.field_ref(field);
    if b.symbols[field].is_static() {
        b.static_field(reference)
    } else {
        b.field(arguments[0].clone(), reference)
    }
}

fn value(arguments: &[Expr]) -> Expr {
    arguments[arguments.len() - 1].clone()
}

pub(super) fn get(b: &mut Builder, field: FieldId, arguments: &[Expr]) -> Vec<Stmt> {
    vec![Stmt::Mark(b.span), give(backing_field(b, field, arguments))]
}

pub(super) fn set(b: &mut Builder, field: FieldId, arguments: &[Expr]) -> Vec<Stmt> {
    vec![Stmt::Mark(b.span), store(backing_field(b, field, arguments), value(arguments))]
}

/// `operation` names a method of `Delegate`.
pub(super) fn change_event(
    b: &mut Builder,
    field: FieldId,
    operation: &str,
    arguments: &[Expr],
) -> Vec<Stmt> {
    let (field, retry) = (backing_field(b, field, arguments), b.label());
    let mut statements = vec![Stmt::Label(retry)];
    let seen = b.save(field.clone(), &mut statements);
    let operands = [seen.clone(), value(arguments)].map(|operand| operand.retype(Type::DELEGATE));
    let changed = b
        .invoke_static(Type::DELEGATE, operation, operands.into())
        .convert(Conversion::Cast, seen.ty);
    let interlocked = b.library_type("System.Threading", "Interlocked", &[]);
    let arguments = vec![b.address(field), changed, seen.clone()];
    let found = b.invoke_static_generic(interlocked, "CompareExchange", &[seen.ty], arguments);
    statements.push(jump_if(found.not_equal(seen), retry));
    statements
}
