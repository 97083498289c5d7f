//! Whether a lambda's block can complete, which is needed before flow analysis runs
//! (C# standard, "End points and reachability").

use rustc_hash::FxHashSet;

use crate::bind::Binder;
use crate::bound::{ExprId, LabelId, StmtId, StmtKind, SwitchStatement};
use crate::decide::{self, Arm, EnumValues};
use crate::symbols::Constant;

/// Whether control can reach the end of a lambda's block, which decides the delegates that it
/// converts to.
pub(in crate::bind) fn end_is_reachable(b: &Binder, block: StmtId) -> bool {
    let mut walk = Walk { b, targets: FxHashSet::default() };
    loop {
        let known = walk.targets.len();
        let completes = walk.statement(block, true);
        if completes || walk.targets.len() == known {
            return completes;
        }
    }
}

struct Walk<'b, 'a> {
    b: &'b Binder<'a>,
    /// The labels that a reachable jump names.
    targets: FxHashSet<LabelId>,
}

impl Walk<'_, '_> {
    fn may_be(&self, condition: ExprId, value: bool) -> bool {
        self.b[condition].constant != Some(Constant::Boolean(!value))
    }

    fn list(&mut self, statements: &[StmtId], reachable: bool) -> bool {
        statements
            .iter()
            .fold(reachable, |reachable, &statement| self.statement(statement, reachable))
    }

    /// Whether its end can be reached, given whether its start can.
    fn statement(&mut self, id: StmtId, reachable: bool) -> bool {
        match &self.b.body[id].kind {
            StmtKind::Block(statements) | StmtKind::Using { body: statements, .. } => {
                self.list(statements, reachable)
            }
            StmtKind::Expression(_)
            | StmtKind::Local { .. }
            | StmtKind::LocalFunction(_)
            | StmtKind::YieldReturn(_) => reachable,
            StmtKind::Return(_) | StmtKind::Throw(_) | StmtKind::YieldBreak => false,
            StmtKind::Label(label) => reachable || self.targets.contains(label),
            StmtKind::Goto(label) => {
                self.targets.extend(reachable.then_some(*label));
                false
            }
            &StmtKind::If { condition, then, otherwise } => {
                let skipped = reachable && self.may_be(condition, false);
                self.statement(then, reachable && self.may_be(condition, true))
                    | self.list(otherwise.as_slice(), skipped)
            }
            StmtKind::Loop(repeat) => {
                let enters = !repeat.tests_first
                    || repeat.condition.is_none_or(|condition| self.may_be(condition, true));
                let repeats = self.statement(repeat.body, reachable && enters)
                    || self.targets.contains(&repeat.continue_label);
                let is_tested = if repeat.tests_first { reachable } else { repeats };
                (is_tested
                    && repeat.condition.is_some_and(|condition| self.may_be(condition, false)))
                    || self.targets.contains(&repeat.break_label)
            }
            StmtKind::Foreach(each) => {
                self.statement(each.body, reachable);
                reachable
            }
            StmtKind::Switch(switch) => {
                for section in &switch.sections {
                    self.list(&section.statements, reachable);
                }
                self.targets.contains(&switch.break_label)
                    || (reachable && self.may_match_nothing(switch))
            }
            StmtKind::Try { body, catches, finally } => {
                let completes =
                    catches.iter().fold(self.statement(*body, reachable), |completes, catch| {
                        self.statement(catch.body, reachable) | completes
                    });
                self.list(finally.as_slice(), reachable) && completes
            }
            &StmtKind::Lock { body, .. } => self.statement(body, reachable),
        }
    }

    fn may_match_nothing(&self, switch: &SwitchStatement) -> bool {
        let body = &self.b.body;
        let cases = switch.sections.iter().flat_map(|section| &section.cases);
        let arms: Option<Vec<Arm>> =
            cases.map(|case| Some(Arm::new(body, case.pattern?, case.guard))).collect();
        let graph =
            arms.and_then(|arms| decide::decide(self.b.symbols, body, &arms, EnumValues::All));
        graph.is_some_and(|graph| graph.can_fail())
    }
}
