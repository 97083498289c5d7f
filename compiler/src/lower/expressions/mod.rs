//! Expressions. One that is a variable becomes a place.

mod arrays;
mod assignment;
mod awaiting;
mod calls;
mod collections;
mod conversions;
mod creation;
mod interpolation;
mod nullable;
mod operators;
mod stack_alloc;
mod variables;

pub(super) use conversions::is_instance;
pub(super) use creation::tuple;
pub(super) use operators::relation;

use super::build::{conditional, nothing, sequence, zero};
use super::lowerer::Lowerer;
use super::patterns;
use crate::bound::{ExprId, ExprKind as Bound};
use crate::diagnostics::codes;
use crate::lowered::{Expr, ExprKind, Stmt};
use crate::symbols::Type;

/// Whether anything uses an expression's value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Value,
    Effect,
}

pub(super) fn value(l: &mut Lowerer, id: ExprId) -> Expr {
    lower(l, id, Use::Value)
}

pub(super) fn effect(l: &mut Lowerer, id: ExprId) -> Stmt {
    Stmt::Expr(lower(l, id, Use::Effect))
}

/// The address of a variable, or of a copy of any other value.
pub(super) fn address(l: &mut Lowerer, id: ExprId, is_readonly: bool) -> Expr {
    let place = value(l, id);
    if is_readonly { l.b.readonly_address(place) } else { l.b.address(place) }
}

fn values(l: &mut Lowerer, ids: &[ExprId]) -> Vec<Expr> {
    ids.iter().map(|&id| value(l, id)).collect()
}

fn lower(l: &mut Lowerer, id: ExprId, usage: Use) -> Expr {
    let expr = &l.body[id];
    let outer = l.b.span.replace(expr.span);
    let lowered = match &expr.constant {
        Some(constant) => l.b.constant(constant, expr.ty),
        None => translate(l, id, usage).at(expr.span),
    };
    l.b.span = outer;
    lowered
}

fn translate(l: &mut Lowerer, id: ExprId, usage: Use) -> Expr {
    let body = l.body;
    let ty = body[id].ty;
    match &body[id].kind {
        Bound::Error(_)
        | Bound::Unconverted(_)
        | Bound::Literal
        | Bound::NameOf(_)
        | Bound::Event { .. } => {
            l.b.context.report(codes::unsupported(body[id].span, "this expression here"));
            zero(Type::ERROR)
        }
        Bound::Utf8String(bytes) => arrays::utf8(l, bytes, ty),
        Bound::Default => zero(ty),
        Bound::TypeOf(operand) => l.b.type_of(*operand),
        Bound::Local(local) => variables::local(l, *local),
        Bound::Declaration(local) => variables::declaration(l, *local),
        Bound::Discard => l.b.temporary(ty),
        Bound::This | Bound::Base => l.this(),
        Bound::Placeholder(placeholder) => l.placeholder(*placeholder),
        Bound::Field { receiver, field } => {
            let field = variables::field(l, *receiver, *field);
            l.b.dereference(field)
        }
        Bound::Property(access) => calls::read_property(l, access),
        Bound::ArrayElement { array, indices } => arrays::element(l, *array, indices, ty),
        Bound::ImplicitIndexer(indexer) => {
            let mut setup = Vec::new();
            variables::bind_indexer_operands(l, indexer, &mut setup);
            let access = value(l, indexer.access);
            l.b.after(setup, access)
        }
        Bound::Call(call) => calls::call(l, call),
        Bound::OmittedCall(_) => nothing(),
        Bound::New { constructor, arguments } => calls::construct(l, *constructor, arguments),
        Bound::NewTypeParameter => creation::new_type_parameter(l, ty),
        Bound::NewArray { sizes, elements } => arrays::new_array(l, ty, sizes, elements.as_deref()),
        Bound::StackAlloc { element, count, elements } => {
            stack_alloc::allocate(l, ty, *element, *count, elements.as_deref())
        }
        Bound::Initialize { object, placeholder, steps, .. } => {
            creation::initialize(l, *object, *placeholder, steps)
        }
        Bound::Lambda(function) => creation::lambda(l, *function, ty),
        Bound::NewDelegate { receiver, method, constrained_to, is_fresh } => {
            creation::delegate(l, ty, *receiver, *method, *constrained_to, *is_fresh)
        }
        Bound::Convert { operand, conversion, checked } => {
            conversions::convert(l, *operand, *conversion, *checked, ty)
        }
        Bound::Unary { operator, operand } => operators::unary(l, *operator, *operand),
        Bound::Binary { operator, left, right } => operators::binary(l, *operator, *left, *right),
        Bound::Coalesce { left, placeholder, value, right } => {
            nullable::coalesce(l, *left, *placeholder, *value, *right)
        }
        Bound::Conditional { condition, when_true, when_false, is_ref } => {
            let condition = value(l, *condition);
            let [when_true, when_false] = [*when_true, *when_false]
                .map(|arm| if *is_ref { conditional_address(l, arm, ty) } else { value(l, arm) });
            l.b.dereference(conditional(condition, when_true, when_false))
        }
        Bound::ConditionalAccess { receiver, placeholder, access } => {
            let usage = if ty == Type::VOID { Use::Effect } else { usage };
            nullable::conditional_access(l, *receiver, *placeholder, *access, usage)
        }
        Bound::IsType { operand, target } => {
            let operand = value(l, *operand);
            is_instance(&mut l.b, operand, *target)
        }
        Bound::As { operand } => conversions::try_cast(l, *operand, ty),
        Bound::IsPattern { operand, pattern } => patterns::is_pattern(l, *operand, *pattern),
        Bound::Switch { operand, arms } => patterns::switch_expression(l, *operand, arms, ty),
        Bound::Throw(exception) => throw(l, *exception, ty),
        Bound::Assign { target, value, is_ref: true } => {
            assignment::assign_reference(l, *target, *value, usage)
        }
        Bound::Assign { target, value, .. } => assignment::assign(l, *target, *value, usage),
        Bound::CompoundAssign { target, placeholder, value, yields_old } => {
            assignment::compound(l, *target, *placeholder, *value, *yields_old, usage)
        }
        Bound::CoalesceAssign { target, value } => assignment::coalesce(l, *target, *value, usage),
        Bound::Deconstruct(parts) => assignment::deconstruct(l, parts, usage),
        Bound::Let { placeholder, value, by_ref, body } => {
            let mut setup = Vec::new();
            variables::bind_once(l, *placeholder, *value, *by_ref, &mut setup);
            let body = lower(l, *body, usage);
            l.b.after(setup, body)
        }
        Bound::Sequence { effects, value } => {
            let effects = effects.iter().map(|&id| effect(l, id)).collect();
            let result = lower(l, *value, usage);
            l.b.after(effects, result)
        }
        Bound::Lifted { operands, value } => nullable::lifted(l, operands, *value, ty),
        Bound::Tuple(elements) => {
            let elements = values(l, elements);
            creation::tuple(l, ty, elements)
        }
        Bound::Interpolation(interpolation) => interpolation::interpolate(l, interpolation),
        Bound::Collection(collection) => collections::collect(l, collection, ty),
        Bound::Await(wait) => awaiting::wait(l, wait),
    }
}

fn conditional_address(l: &mut Lowerer, arm: ExprId, ty: Type) -> Expr {
    match l.body[arm].kind {
        Bound::Throw(exception) => throw(l, exception, l.symbols.by_ref(ty)),
        _ => address(l, arm, false),
    }
}

pub(super) fn throw(l: &mut Lowerer, exception: ExprId, ty: Type) -> Expr {
    let exception = value(l, exception);
    Expr::new(ExprKind::Throw(Box::new(l.b.object(exception))), ty)
}

/// `setup; effect; result`, without the result if nothing uses it.
fn yielding(mut setup: Vec<Stmt>, effect: Expr, result: Expr, usage: Use) -> Expr {
    if usage == Use::Effect {
        return sequence(setup, effect);
    }
    setup.push(Stmt::Expr(effect));
    sequence(setup, result)
}
