//! What expressions read and assign.

use std::ops::Range;

use minics_syntax::Span;

use super::conditions::{condition, nullable_value};
use super::{Flow, functions, statements};
use crate::bound::{
    Arguments, BinaryOperator, Child, CollectionElement, ExprId, ExprKind, LocalId, LocalKind,
    Unconverted,
};
use crate::diagnostics::codes::flow as codes;
use crate::symbols::RefKind;

pub(super) fn assign_local(flow: &mut Flow, local: LocalId) {
    flow.state.assign(flow.slots.of(local));
}

/// Reports the first read of each variable that may have no value. `field` names the part that is
/// read.
pub(super) fn read_slots(
    flow: &mut Flow,
    local: LocalId,
    slots: Range<u32>,
    field: Option<&str>,
    span: Span,
) {
    if flow.is_in_error && flow.body[local].kind == LocalKind::Expression {
        return;
    }
    for slot in slots.clone() {
        if flow.state.is_assigned(slot)
            || flow.functions.defer_read(flow.body, local, slot)
            || flow.reported.contains(&slot)
        {
            continue;
        }
        flow.reported.extend(slots.clone());
        let declared = &flow.body[local];
        let fault = match field {
            Some(field) => codes::unassigned_field(span, field),
            None if declared.ref_kind == RefKind::Out => {
                codes::unassigned_output(span, &declared.name)
            }
            None => codes::unassigned_local(span, &declared.name),
        };
        let fault = fault.with_label("not assigned on every path that leads here");
        flow.diagnostics.push(
            fault.with_related(declared.span, "declared here").with_help("give it a value first"),
        );
    }
}

pub(super) fn value(flow: &mut Flow, id: ExprId) {
    let expr = &flow.body[id];
    if expr.constant.is_some() {
        return;
    }
    match &expr.kind {
        &ExprKind::Local(local) => read_slots(flow, local, flow.slots.of(local), None, expr.span),
        &ExprKind::Declaration(local) => assign_local(flow, local),
        &ExprKind::Field { receiver, field } => match flow.slots.place(flow.symbols, flow.body, id)
        {
            Some(place) => read_slots(
                flow,
                place.local,
                place.slots,
                Some(&flow.symbols[field.def].name),
                expr.span,
            ),
            None => receiver.into_iter().for_each(|receiver| value(flow, receiver)),
        },
        ExprKind::Call(call) => {
            call.receiver.into_iter().for_each(|receiver| value(flow, receiver));
            arguments(flow, &call.arguments, |flow| {
                functions::mention(flow, call.method, true, expr.span)
            });
        }
        ExprKind::New { arguments: list, .. } => arguments(flow, list, |_| {}),
        &ExprKind::NewDelegate { receiver, method, .. } => {
            receiver.into_iter().for_each(|receiver| value(flow, receiver));
            functions::mention(flow, method, false, expr.span);
        }
        &ExprKind::OmittedCall(call) => {
            let never = flow.state.vacuous();
            let before = std::mem::replace(&mut flow.state, never);
            value(flow, call);
            flow.state = before;
        }
        &ExprKind::Assign { target, value: source, .. } => {
            target_operands(flow, target);
            value(flow, source);
            assign(flow, target);
        }
        &ExprKind::CompoundAssign { target, value: source, .. } => {
            value(flow, target);
            value(flow, source);
            assign(flow, target);
        }
        &ExprKind::CoalesceAssign { target, value: source } => {
            value(flow, target);
            sometimes(flow, source);
        }
        ExprKind::Deconstruct(parts) => {
            parts.assignments.iter().for_each(|&(target, _)| target_operands(flow, target));
            parts.steps.iter().for_each(|&(_, step)| value(flow, step));
            parts.assignments.iter().for_each(|&(target, _)| assign(flow, target));
        }
        ExprKind::Binary {
            operator: BinaryOperator::ConditionalAnd | BinaryOperator::ConditionalOr,
            ..
        }
        | ExprKind::Conditional { .. }
        | ExprKind::Coalesce { .. }
        | ExprKind::IsPattern { .. }
        | ExprKind::Switch { .. } => {
            let when_false = condition(flow, id);
            flow.state.join(&when_false);
        }
        &ExprKind::ConditionalAccess { receiver, access, .. } => {
            value(flow, receiver);
            let when_null = flow.state.clone();
            let when_not_null = nullable_value(flow, access).unwrap_or_else(|| flow.state.clone());
            flow.when_not_null = Some((id, when_not_null));
            flow.state.join(&when_null);
        }
        &ExprKind::Throw(exception) => {
            value(flow, exception);
            flow.leave();
        }
        ExprKind::Await(wait) => value(flow, wait.get_awaiter),
        ExprKind::Collection(collection) => {
            for element in &collection.elements {
                match *element {
                    CollectionElement::Item(item) => value(flow, item),
                    CollectionElement::Spread { source, each, .. } => {
                        value(flow, source.value);
                        statements::statement(flow, each);
                    }
                }
            }
        }
        // What could not be bound may have been meant to assign its operands, so they go unchecked.
        ExprKind::Error(operands) => {
            let was_in_error = std::mem::replace(&mut flow.is_in_error, true);
            for &operand in operands {
                target_operands(flow, operand);
                assign(flow, operand);
            }
            flow.is_in_error = was_in_error;
        }
        kind => kind.for_each_child(|child| match child {
            Child::Expr(operand) => value(flow, operand),
            Child::Function(function) => functions::lambda(flow, function),
            Child::Pattern(_) | Child::Stmt(_) => {}
        }),
    }
}

/// Code that may not run: what it assigns does not count.
fn sometimes(flow: &mut Flow, id: ExprId) {
    let skipped = flow.state.clone();
    value(flow, id);
    flow.state = skipped;
}

fn arguments(flow: &mut Flow, list: &Arguments, call: impl FnOnce(&mut Flow)) {
    for argument in list {
        if argument.ref_kind == RefKind::Out {
            target_operands(flow, argument.value)
        } else {
            value(flow, argument.value)
        }
    }
    call(flow);
    list.iter()
        .filter(|argument| argument.ref_kind == RefKind::Out)
        .for_each(|argument| assign(flow, argument.value));
}

/// What is evaluated to find a variable that is about to be assigned.
fn target_operands(flow: &mut Flow, target: ExprId) {
    if flow.slots.place(flow.symbols, flow.body, target).is_none() {
        value(flow, target);
    }
}

fn assign(flow: &mut Flow, target: ExprId) {
    if let Some(place) = flow.slots.place(flow.symbols, flow.body, target) {
        flow.state.assign(place.slots);
    } else if let ExprKind::Unconverted(Unconverted::OutVariable(Some(local))) =
        flow.body[target].kind
    {
        assign_local(flow, local);
    }
}
