//! `switch` and `is`, from their decision graphs.
//!
//!     e switch { p => a, q => b }    =>    t = e; decide; p: r = a; goto end; q: r = b; goto end; none: throw; end: r

mod branches;
mod condition;
mod dispatch;
mod input;
mod questions;

pub(super) use condition::is_pattern;

use self::input::Locals;
use super::build::{sequence, store, throw, zero};
use super::expressions::value;
use super::lowerer::Lowerer;
use super::statements::statement;
use crate::bound::{ExprId, PatternId, SwitchArm, SwitchStatement};
use crate::decide::{self, EnumValues, Graph};
use crate::lowered::{Expr, Label, Stmt};
use crate::symbols::{COMPILER_SERVICES, Type};

#[derive(Clone, Copy)]
struct Case {
    pattern: PatternId,
    guard: Option<ExprId>,
    target: Label,
}

fn graph(l: &Lowerer, cases: &[Case]) -> Graph {
    let arms: Vec<decide::Arm> =
        cases.iter().map(|case| decide::Arm::new(l.body, case.pattern, case.guard)).collect();
    decide::decide(l.symbols, l.body, &arms, EnumValues::All)
        .expect("the binder has built the same graph")
}

/// Evaluates the operand, which it gives back, and jumps to a case's target or to `no_match`.
fn select(
    l: &mut Lowerer,
    operand: ExprId,
    locals: Locals,
    cases: &[Case],
    no_match: Label,
    out: &mut Vec<Stmt>,
) -> Expr {
    let graph = graph(l, cases);
    let input = input::bind(l, operand, locals, &graph, cases, out);
    branches::write(l, &graph, cases, no_match, out);
    input
}

pub(super) fn switch_statement(l: &mut Lowerer, switch: &SwitchStatement, out: &mut Vec<Stmt>) {
    let end = l.label(switch.break_label);
    let (mut cases, mut no_match) = (Vec::new(), end);
    for section in &switch.sections {
        let target = l.label(section.label);
        for case in &section.cases {
            match case.pattern {
                Some(pattern) => cases.push(Case { pattern, guard: case.guard, target }),
                None => no_match = target,
            }
        }
    }
    out.push(Stmt::Mark(Some(l.body[switch.operand].span)));
    select(l, switch.operand, Locals::Copied, &cases, no_match, out);
    for section in &switch.sections {
        out.push(Stmt::Label(l.label(section.label)));
        section.statements.iter().for_each(|&inner| statement(l, inner, out));
    }
    out.push(Stmt::Label(end));
}

pub(super) fn switch_expression(
    l: &mut Lowerer,
    operand: ExprId,
    arms: &[SwitchArm],
    ty: Type,
) -> Expr {
    let cases: Vec<Case> = arms
        .iter()
        .map(|arm| Case { pattern: arm.pattern, guard: arm.guard, target: l.b.label() })
        .collect();
    let (no_match, end, result, mut statements) =
        (l.b.label(), l.b.label(), l.b.temporary(ty), Vec::new());
    let input = select(l, operand, Locals::InPlace, &cases, no_match, &mut statements);
    if statements.iter_mut().any(|stmt| stmt.targets().contains(&no_match)) {
        let shown =
            if l.symbols.is_ref_struct(input.ty) { zero(Type::OBJECT) } else { l.b.object(input) };
        let exception = l.b.construct(
            l.b.library_type(COMPILER_SERVICES, "SwitchExpressionException", &[]),
            vec![shown],
        );
        statements.extend([Stmt::Label(no_match), throw(exception)]);
    }
    for (arm, case) in arms.iter().zip(&cases) {
        statements.extend([
            Stmt::Label(case.target),
            store(result.clone(), value(l, arm.value)),
            Stmt::Goto(end),
        ]);
    }
    statements.push(Stmt::Label(end));
    sequence(branches::straighten(statements), result)
}
