//! Assignment in all its forms (C# standard, "Assignment operators"). A target's operands are
//! evaluated once.
//!
//!     f().P += x        =>    t = f(); t.set_P(t.get_P() + x)
//!     a[i()] ??= x      =>    t1 = a; t2 = i(); t1[t2] ?? (t1[t2] = x)
//!     (a.X, b) = (c, d) =>    t1 = a; t2 = c; t3 = d; t1.X = t2; b = t3

use super::calls::{Operands, Site};
use super::variables::{self, bind_indexer_operands, bind_once, place_once};
use super::{Use, address, effect, value, yielding};
use crate::bound::{Deconstruction, ExprId, ExprKind as Bound, PlaceholderId, PropertyAccess};
use crate::lower::build::{conditional, nothing, sequence};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Expr, ExprKind, Stmt};
use crate::symbols::Flags;

#[derive(Clone)]
enum Target<'a> {
    Place(Expr),
    Property(&'a PropertyAccess, Operands),
    Discard,
}

impl<'a> Target<'a> {
    /// If `is_reused`, the operands are evaluated in `setup`, and the target can be cloned.
    fn of(l: &mut Lowerer<'a>, id: ExprId, is_reused: bool, setup: &mut Vec<Stmt>) -> Self {
        let body = l.body;
        match &body[id].kind {
            Bound::Discard => Target::Discard,
            Bound::Property(access) if !l.symbols[access.property.def].ref_kind.is_by_ref() => {
                Target::Property(
                    access,
                    Site::of_accessor(access, access.setter).operands(l, is_reused, setup),
                )
            }
            Bound::ImplicitIndexer(indexer) => {
                bind_indexer_operands(l, indexer, setup);
                Target::of(l, indexer.access, is_reused, setup)
            }
            Bound::Let { placeholder, value, by_ref, body } => {
                bind_once(l, *placeholder, *value, *by_ref, setup);
                Target::of(l, *body, is_reused, setup)
            }
            _ => {
                let place = value(l, id);
                Target::Place(if is_reused || !l.b.is_place(&place) {
                    place_once(l, place, setup)
                } else {
                    place
                })
            }
        }
    }

    fn read(&self, l: &Lowerer) -> Expr {
        match self {
            Target::Place(place) => place.clone(),
            Target::Property(access, operands) => {
                operands.clone().call(l, Site::of_accessor(access, access.getter).method)
            }
            Target::Discard => nothing(),
        }
    }

    fn write(self, l: &mut Lowerer, value: Expr, usage: Use) -> Expr {
        match self {
            Target::Place(place) => place.assign(value),
            Target::Discard => value.into_value(),
            Target::Property(access, mut operands) => {
                let result = if usage == Use::Value { l.b.temporary(value.ty) } else { nothing() };
                let mut value =
                    if usage == Use::Value { result.clone().assign(value) } else { value };
                let mut setup = Vec::new();
                if operands.has_late_receiver {
                    value = l.b.save(value, &mut setup);
                }
                operands.arguments.push(value);
                let mut call = operands.call(l, Site::of_accessor(access, access.setter).method);
                call.span = l.b.span;
                yielding(setup, call, result, usage)
            }
        }
    }
}

pub(super) fn assign(l: &mut Lowerer, target: ExprId, source: ExprId, usage: Use) -> Expr {
    let mut setup = Vec::new();
    let (target, source) = (Target::of(l, target, false, &mut setup), value(l, source));
    sequence(setup, target.write(l, source, usage))
}

/// `target = ref source`, where the target is a `ref` local, parameter or field.
pub(super) fn assign_reference(
    l: &mut Lowerer,
    target: ExprId,
    source: ExprId,
    usage: Use,
) -> Expr {
    let pointer = match l.body[target].kind {
        Bound::Field { receiver, field } => variables::field(l, receiver, field),
        Bound::Local(local) | Bound::Declaration(local) => {
            let variable = l.local(local);
            l.b.load(variable)
        }
        _ => return value(l, source),
    };
    let assignment = pointer.assign(address(l, source, variables::is_readonly(l, target)));
    if usage == Use::Value { l.b.dereference(assignment) } else { assignment }
}

pub(super) fn compound(
    l: &mut Lowerer,
    target: ExprId,
    old: PlaceholderId,
    new: ExprId,
    yields_old: bool,
    usage: Use,
) -> Expr {
    let (span, mut setup) = (l.body[target].span, Vec::new());
    let target = Target::of(l, target, true, &mut setup);
    let read = target.read(l).at(span);
    if yields_old && usage == Use::Value {
        let (old, new) = (l.keep(old, read, &mut setup), value(l, new));
        return yielding(setup, target.write(l, new, Use::Effect), old, usage);
    }
    // The operator's first operand is the only use of the placeholder, unless the binder has spelt
    // out more.
    if is_first_and_only_use(l, new, old) {
        l.bind(old, read);
    } else {
        l.keep(old, read, &mut setup);
    }
    let new = value(l, new);
    sequence(setup, target.write(l, new, usage))
}

fn is_first_and_only_use(l: &Lowerer, mut id: ExprId, placeholder: PlaceholderId) -> bool {
    loop {
        id = match &l.body[id].kind {
            Bound::Placeholder(found) => return *found == placeholder,
            Bound::Convert { operand: first, .. } | Bound::Binary { left: first, .. } => *first,
            _ => return false,
        };
    }
}

pub(super) fn coalesce(l: &mut Lowerer, target: ExprId, source: ExprId, usage: Use) -> Expr {
    let (span, mut setup, mut otherwise) = (l.body[target].span, Vec::new(), Vec::new());
    let target = Target::of(l, target, true, &mut setup);
    let old = l.b.save(target.read(l).at(span), &mut setup);
    let (has_value, source) = (l.b.is_not_null(old.clone()), value(l, source));
    let is_unwrapped = source.ty != old.ty && l.symbols.nullable_underlying(old.ty).is_some();
    let new = l.b.save(source, &mut otherwise);
    let stored = if is_unwrapped { l.b.construct(old.ty, vec![new.clone()]) } else { new.clone() };
    let write = target.write(l, stored, Use::Effect).discard();
    let kept = match usage {
        Use::Effect => nothing(),
        Use::Value if is_unwrapped => l.b.unwrap(old),
        Use::Value => old,
    };
    sequence(setup, conditional(has_value, kept, yielding(otherwise, write, new, usage)))
}

pub(super) fn deconstruct(l: &mut Lowerer, parts: &Deconstruction, usage: Use) -> Expr {
    let mut statements = Vec::new();
    let mut targets = Vec::new();
    for &(id, _) in &parts.assignments {
        let target = Target::of(l, id, true, &mut statements);
        // An element that needs no check of its type is found, and so may throw, before any value
        // is evaluated.
        if let Target::Place(place @ Expr { kind: ExprKind::Element { .. }, .. }) = &target
            && l.symbols.type_flags(place.ty).contains(Flags::SEALED)
        {
            statements.push(Stmt::Expr(l.b.readonly_address(place.clone())));
        }
        targets.push(target);
    }
    for &(placeholder, step) in &parts.steps {
        match placeholder {
            Some(placeholder) => bind_once(l, placeholder, step, false, &mut statements),
            None => statements.push(effect(l, step)),
        }
    }
    for (target, &(_, source)) in targets.into_iter().zip(&parts.assignments) {
        let source = value(l, source);
        statements.push(Stmt::Expr(target.write(l, source, Use::Effect)));
    }
    let result = parts
        .result
        .filter(|_| usage == Use::Value)
        .map_or_else(nothing, |result| value(l, result));
    sequence(statements, result)
}
