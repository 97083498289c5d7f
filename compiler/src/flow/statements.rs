//! The flow of control through statements.

use super::conditions::{self, bind_pattern, guard, statement_condition as condition};
use super::expressions::{assign_local, value};
use super::jumps::{self, Destination};
use super::{Flow, State, functions};
use crate::bound::{
    Catch, Foreach, Loop, PatternKind, StmtId, StmtKind, SwitchCase, SwitchStatement, Test, Walk,
};
use crate::decide::{Arm, EnumValues, decide};
use crate::diagnostics::codes::flow as codes;
use crate::symbols::Constant;

pub(super) fn statement(flow: &mut Flow, id: StmtId) {
    let (kind, span) = (&flow.body[id].kind, flow.body[id].span);
    let is_code = !matches!(
        kind,
        StmtKind::Block(_) | StmtKind::Label(_) | StmtKind::LocalFunction(_) | StmtKind::Throw(_)
    );
    if is_code && !flow.state.is_reachable && !std::mem::replace(&mut flow.state.is_reported, true)
    {
        flow.diagnostics.push(codes::unreachable_code(span));
    }
    match kind {
        StmtKind::Block(statements) => statements.iter().for_each(|&inner| statement(flow, inner)),
        StmtKind::Expression(expr) => value(flow, *expr),
        StmtKind::Local { local, value: initial } => {
            flow.declared.push(*local);
            if let Some(initial) = *initial {
                value(flow, initial);
                assign_local(flow, *local);
            }
        }
        StmtKind::LocalFunction(function) => functions::local_function(flow, *function),
        StmtKind::Label(label) => jumps::place_label(flow, *label, flow.functions.first_jump),
        StmtKind::Goto(label) => jumps::jump(flow, Destination::Label(*label)),
        StmtKind::If { condition: test, then, otherwise } => {
            let when_false = condition(flow, *test);
            statement(flow, *then);
            let after_then = std::mem::replace(&mut flow.state, when_false);
            otherwise.iter().for_each(|&otherwise| statement(flow, otherwise));
            flow.state.join(&after_then);
        }
        StmtKind::Loop(parts) => conditional_loop(flow, parts),
        StmtKind::Foreach(parts) => foreach(flow, parts),
        StmtKind::Switch(parts) => switch(flow, parts),
        StmtKind::Return(result) => {
            result.iter().for_each(|&result| value(flow, result));
            jumps::jump(flow, Destination::Return(span));
        }
        StmtKind::Throw(exception) => {
            exception.iter().for_each(|&exception| value(flow, exception));
            flow.leave();
        }
        StmtKind::YieldReturn(item) => value(flow, *item),
        StmtKind::YieldBreak => jumps::jump(flow, Destination::Return(span)),
        StmtKind::Try { body, catches, finally } => try_statement(flow, *body, catches, *finally),
        StmtKind::Using { local, value: resource, body, .. } => {
            value(flow, *resource);
            assign_local(flow, *local);
            body.iter().for_each(|&inner| statement(flow, inner));
        }
        StmtKind::Lock { operand, body } => {
            value(flow, *operand);
            statement(flow, *body);
        }
    }
}

fn conditional_loop(flow: &mut Flow, parts: &Loop) {
    let since = flow.jumps.pending.len();
    let test = |flow: &mut Flow| match parts.condition {
        Some(test) => condition(flow, test),
        None => flow.state.cut_off(),
    };
    let exit = parts.tests_first.then(|| test(flow));
    statement(flow, parts.body);
    jumps::arrive(flow, parts.continue_label, since);
    parts.step.iter().for_each(|&step| statement(flow, step));
    flow.state = exit.unwrap_or_else(|| test(flow));
    jumps::arrive(flow, parts.break_label, since);
}

fn foreach(flow: &mut Flow, parts: &Foreach) {
    let since = flow.jumps.pending.len();
    value(flow, parts.start);
    if let Walk::Enumerator { move_next, .. } = parts.walk {
        value(flow, move_next);
    }
    let exit = flow.state.clone();
    statement(flow, parts.declare);
    statement(flow, parts.body);
    jumps::arrive(flow, parts.continue_label, since);
    flow.state = exit;
    jumps::arrive(flow, parts.break_label, since);
}

fn switch(flow: &mut Flow, parts: &SwitchStatement) {
    let since = flow.jumps.pending.len();
    value(flow, parts.operand);
    let start = flow.state.clone();
    let cases = || parts.sections.iter().flat_map(|section| &section.cases);
    // A constant operand that meets only constant cases picks one of them, or none.
    let operand = flow.body[parts.operand]
        .constant
        .as_ref()
        .filter(|_| cases().all(|case| case.pattern.is_none() || constant(flow, case).is_some()));
    let can_miss = match operand {
        Some(operand) => {
            cases().all(|case| constant(flow, case) != Some(operand) || case.guard.is_some())
        }
        None => cases().any(|case| case.pattern.is_none()) || !is_exhaustive(flow, cases()),
    };
    for (index, section) in parts.sections.iter().enumerate() {
        let mut entry = start.cut_off();
        for case in &section.cases {
            let can_match = operand.is_none() || operand == constant(flow, case);
            if case.pattern.map_or(can_miss, |_| can_match) {
                flow.state = start.clone();
                case.pattern.iter().for_each(|&pattern| bind_pattern(flow, pattern));
                guard(flow, case.guard);
                entry.join(&flow.state);
            }
        }
        flow.state = entry;
        jumps::place_label(flow, section.label, since);
        section.statements.iter().for_each(|&inner| statement(flow, inner));
        if let Some(last) = section.cases.last().filter(|_| flow.state.is_reachable) {
            let fault = if index + 1 == parts.sections.len() {
                codes::falls_out(last.span)
            } else {
                codes::falls_through(last.span)
            };
            let end = section
                .statements
                .last()
                .map_or(last.span, |&inner| flow.body[inner].span)
                .at_end();
            flow.diagnostics.push(fault.with_fix("end the case with `break;`", end, " break;"));
            jumps::jump(flow, Destination::Label(parts.break_label));
        }
    }
    flow.state = if can_miss && cases().all(|case| case.pattern.is_some()) {
        start
    } else {
        start.cut_off()
    };
    jumps::arrive(flow, parts.break_label, since);
}

/// The constant that is a case's whole pattern.
fn constant<'f>(flow: &Flow<'f>, case: &SwitchCase) -> Option<&'f Constant> {
    let (pattern, is_negated) = conditions::core(flow.body, case.pattern?);
    match &flow.body[pattern].kind {
        PatternKind::Test(Test::Equals(constant)) if !is_negated => Some(constant),
        _ => None,
    }
}

fn is_exhaustive<'c>(flow: &Flow, cases: impl Iterator<Item = &'c SwitchCase>) -> bool {
    let arms: Vec<Arm> =
        cases.filter_map(|case| Some(Arm::new(flow.body, case.pattern?, case.guard))).collect();
    let graph = (!arms.is_empty())
        .then(|| decide(flow.symbols, flow.body, &arms, EnumValues::All))
        .flatten();
    graph.is_some_and(|graph| !graph.can_fail())
}

/// A handler can start before anything in the body has run. Every way out then passes through the
/// `finally`.
fn try_statement(flow: &mut Flow, body: StmtId, catches: &[Catch], finally: Option<StmtId>) {
    let (start, outer_jumps) = (flow.state.clone(), flow.jumps.pending.len());
    // No jump from outside can land inside, and those pending must keep their places.
    let first_jump = std::mem::replace(&mut flow.functions.first_jump, outer_jumps);
    statement(flow, body);
    let mut end = flow.leave();
    for catch in catches {
        flow.state = start.clone();
        flow.declared.extend(catch.local);
        guard(flow, catch.filter);
        statement(flow, catch.body);
        end.join(&flow.state);
    }
    if let Some(finally) = finally {
        let inner_jumps = flow.jumps.pending.len();
        (flow.state, flow.functions.first_jump) = (start, inner_jumps);
        statement(flow, finally);
        let leaving = flow.jumps.pending[outer_jumps..inner_jumps].iter_mut();
        leaving.map(|jump| &mut jump.state).chain([&mut end]).for_each(|state: &mut State| {
            state.include(&flow.state);
            state.is_reachable &= flow.state.is_reachable;
        });
    }
    (flow.state, flow.functions.first_jump) = (end, first_jump);
}
