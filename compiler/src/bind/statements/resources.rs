//! `using` and `lock`, and how a resource is disposed.

use minics_syntax::{self as syntax, LocalDeclaration, Span, UsingResource};

use super::state::{Region, in_region};
use super::{bind_embedded, keyword, locals};
use crate::bind::operators::{has_value, value_or_default};
use crate::bind::{
    Binder, bind_operand, bind_value, call_member, convert, default_value, forms, to_natural_type,
    try_call_member,
};
use crate::bound::{
    BinaryOperator, ExprId, ExprKind, LocalId, LocalKind, StmtId, StmtKind, Unconverted,
};
use crate::diagnostics::codes::statements as faults;
use crate::symbols::Type;

pub(super) struct Resource {
    local: LocalId,
    value: ExprId,
    dispose: StmtId,
    span: Span,
}

pub(super) fn bind_using<'a>(
    b: &mut Binder<'a>,
    is_await: bool,
    resource: &UsingResource<'a>,
    body: syntax::StmtId,
    span: Span,
) -> StmtKind {
    b.in_scope(|b| {
        let mut operand = None;
        let resources = match resource {
            UsingResource::Declaration(declaration) => {
                let start = b.tree[declaration.ty].span;
                declare(
                    b,
                    declaration,
                    is_await,
                    declaration.declarators.last().map_or(start, |last| start.to(last.span)),
                )
            }
            &UsingResource::Expression(value) => {
                let mut value = bind_value(b, value);
                if b[value].is_null_literal() {
                    value = convert(b, value, Type::IDISPOSABLE);
                }
                operand = Some(value);
                vec![unnamed(b, value, is_await, keyword(span, "await"))]
            }
        };
        let body = bind_holding(b, operand, body);
        StmtKind::Block(protect(b, resources, vec![body]))
    })
}

fn bind_holding(b: &mut Binder, operand: Option<ExprId>, body: syntax::StmtId) -> StmtId {
    let local = operand.and_then(|operand| {
        if let ExprKind::Local(local) = b[operand].kind { Some(local) } else { None }
    });
    b.statements.held.push(local);
    let body = bind_embedded(b, body);
    b.statements.held.pop();
    body
}

pub(super) fn bind_lock(b: &mut Binder, operand: syntax::ExprId, body: syntax::StmtId) -> StmtKind {
    let operand = bind_operand(b, operand);
    let operand = match b[operand].kind {
        ExprKind::Unconverted(Unconverted::MethodGroup(_)) => {
            b.fail(faults::lock_of_value(b[operand].span, "method group"), &[])
        }
        _ => to_natural_type(b, operand),
    };
    let (ty, span) = (b[operand].ty, b[operand].span);
    let body = in_region(b, Region::Lock, |b| bind_holding(b, Some(operand), body));
    if b.symbols.arguments_of(ty, "System.Threading", "Lock").is_some() {
        let scope = call_member(b, operand, "EnterScope", &[], &[], span);
        let resource = unnamed(b, scope, false, span);
        return StmtKind::Block(protect(b, vec![resource], vec![body]));
    }
    let operand = if b.symbols.is_value_type(ty) {
        b.fail(faults::lock_of_value(span, b.symbols.display(ty)), &[operand])
    } else {
        convert(b, operand, Type::OBJECT)
    };
    StmtKind::Lock { operand, body }
}

pub(super) fn declare<'a>(
    b: &mut Binder<'a>,
    declaration: &LocalDeclaration<'a>,
    is_await: bool,
    span: Span,
) -> Vec<Resource> {
    let ty = locals::declared_type(b, declaration);
    let declare_one = |declarator: &syntax::Declarator<'a>| {
        let (local, value) =
            locals::declare_variable(b, declaration, declarator, ty, LocalKind::Using);
        let value = value
            .unwrap_or_else(|| b.fail(faults::resource_without_value(declarator.name.span), &[]));
        resource(b, local, value, is_await, span, keyword(span, "await"))
    };
    declaration.declarators.iter().map(declare_one).collect()
}

fn unnamed(b: &mut Binder, value: ExprId, is_await: bool, await_span: Span) -> Resource {
    let local = b.hidden_local("", b[value].span, b[value].ty, LocalKind::Using);
    resource(b, local, value, is_await, b[value].span, await_span)
}

fn resource(
    b: &mut Binder,
    local: LocalId,
    value: ExprId,
    is_await: bool,
    span: Span,
    await_span: Span,
) -> Resource {
    let ty = b.body[local].ty;
    let variable = b.add(ExprKind::Local(local), ty, span);
    let dispose = disposal(b, variable, is_await.then_some(await_span)).unwrap_or_else(|| {
        let name = b.symbols.display(ty);
        let fault = match is_await {
            _ if b.symbols.contains_error(ty) => None,
            true => Some(faults::not_async_disposable(span, name)),
            false if dispose_call(b, variable, true).is_some() => {
                Some(faults::needs_await_using(span, name))
            }
            false => Some(faults::not_disposable(span, name)),
        };
        fault.into_iter().for_each(|fault| b.report(fault));
        let error = b.error(span, &[variable]);
        b.add_stmt(StmtKind::Expression(error), span)
    });
    Resource { local, value, dispose, span }
}

/// Nests `body` in the resources, the first outermost.
pub(super) fn protect(b: &mut Binder, resources: Vec<Resource>, body: Vec<StmtId>) -> Vec<StmtId> {
    resources.into_iter().rev().fold(body, |body, Resource { local, value, dispose, span }| {
        vec![b.add_stmt(StmtKind::Using { local, value, body, dispose }, span)]
    })
}

/// Disposes a variable unless it is null, awaiting at `await_span` if there is one. `None` if it is
/// not disposable.
pub(super) fn disposal(
    b: &mut Binder,
    variable: ExprId,
    await_span: Option<Span>,
) -> Option<StmtId> {
    let (ty, span) = (b[variable].ty, b[variable].span);
    if b.is_error(variable) {
        return None;
    }
    let is_nullable = b.symbols.nullable_underlying(ty).is_some();
    let receiver = if is_nullable { value_or_default(b, variable) } else { variable };
    let call = dispose_call(b, receiver, await_span.is_some())?;
    let call = await_span.map_or(call, |span| forms::await_value(b, call, span));
    let then = b.add_stmt(StmtKind::Expression(call), span);
    let condition = if is_nullable {
        has_value(b, variable)
    } else if b.symbols.is_value_type(ty) || b.symbols.is_ref_struct(ty) {
        return Some(then);
    } else {
        let (left, right) =
            (convert(b, variable, Type::OBJECT), default_value(b, Type::OBJECT, span));
        b.add(
            ExprKind::Binary { operator: BinaryOperator::NotEqual, left, right },
            Type::BOOLEAN,
            span,
        )
    };
    Some(b.add_stmt(StmtKind::If { condition, then, otherwise: None }, span))
}

fn dispose_call(b: &mut Binder, receiver: ExprId, is_await: bool) -> Option<ExprId> {
    let (symbols, ty, span) = (b.symbols, b[receiver].ty, b[receiver].span);
    let (interface, name) = match is_await {
        true => (symbols.well_known_type("System", "IAsyncDisposable", &[])?, "DisposeAsync"),
        false => (Type::IDISPOSABLE, "Dispose"),
    };
    let by_pattern = (is_await || symbols.is_ref_struct(ty))
        .then(|| try_call_member(b, receiver, name, &[], false, span))
        .flatten();
    by_pattern.or_else(|| {
        let implements = ty == interface || symbols.all_interfaces(ty).contains(&interface);
        Some(b.call(
            Some(receiver),
            symbols.find_method(interface, name, &[]).filter(|_| implements)?,
            &[],
            span,
        ))
    })
}
