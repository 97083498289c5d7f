//! Which variables hold a value across a suspension: a backward flow analysis, run until nothing
//! changes.
//!
//! Taking a variable's address counts as reading it. No pointer survives a suspension, so that is
//! enough.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::lower::build::Builder;
use crate::lowered::{Catch, Expr, ExprKind, Pending, Stmt, VariableId};

/// Words of bits, by their numbers. There is a set for each label, and few of a long method's
/// variables are live at any one, so words that are zero are left out.
#[derive(Clone, Default, PartialEq)]
pub(super) struct VariableSet(BTreeMap<u32, u64>);

impl VariableSet {
    pub fn contains(&self, variable: VariableId) -> bool {
        self.0.get(&(variable.0 / 64)).is_some_and(|word| word & (1 << (variable.0 % 64)) != 0)
    }

    fn insert(&mut self, variable: VariableId) {
        *self.0.entry(variable.0 / 64).or_default() |= 1 << (variable.0 % 64);
    }

    fn remove(&mut self, variable: VariableId) {
        if let Entry::Occupied(mut word) = self.0.entry(variable.0 / 64) {
            *word.get_mut() &= !(1 << (variable.0 % 64));
            if *word.get() == 0 {
                word.remove();
            }
        }
    }

    fn add(&mut self, other: &VariableSet) {
        for (&number, &bits) in &other.0 {
            *self.0.entry(number).or_default() |= bits;
        }
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

pub(super) struct Liveness {
    pub across_suspension: VariableSet,
    /// Before the code that the analysis has reached; at the end, on entry.
    pub live: VariableSet,
    at_label: Vec<VariableSet>,
    /// What the enclosing handlers read, which an exception makes live anywhere.
    in_handlers: VariableSet,
    changed: bool,
}

impl Liveness {
    pub fn of(b: &Builder, body: &mut [Stmt]) -> Liveness {
        let empty = VariableSet::default();
        let mut liveness = Liveness {
            across_suspension: empty.clone(),
            live: empty.clone(),
            at_label: vec![empty.clone(); b.label_count()],
            in_handlers: empty,
            changed: true,
        };
        while std::mem::take(&mut liveness.changed) {
            liveness.live.clear();
            liveness.stmts(body);
        }
        liveness
    }

    fn stmts(&mut self, statements: &mut [Stmt]) {
        for stmt in statements.iter_mut().rev() {
            self.stmt(stmt);
            self.live.add(&self.in_handlers);
        }
    }

    fn stmt(&mut self, stmt: &mut Stmt) {
        if matches!(stmt, Stmt::Goto(_) | Stmt::Return(_) | Stmt::Rethrow) {
            self.live.clear();
        }
        stmt.targets().iter().for_each(|target| self.live.add(&self.at_label[target.0 as usize]));
        match stmt {
            Stmt::Mark(_) | Stmt::Goto(_) | Stmt::Return(None) | Stmt::Rethrow => {}
            Stmt::Label(label) => {
                let known = &mut self.at_label[label.0 as usize];
                self.changed |= *known != self.live;
                known.clone_from(&self.live);
            }
            Stmt::Expr(expr)
            | Stmt::Branch { condition: expr, .. }
            | Stmt::Switch { value: expr, .. }
            | Stmt::Return(Some(expr)) => self.expr(expr),
            Stmt::Block { variables, statements } => {
                self.stmts(statements);
                variables.iter().for_each(|&variable| self.live.remove(variable));
            }
            Stmt::Try { body, catches, finally } => {
                self.protected(body, catches, finally.as_deref_mut())
            }
        }
    }

    fn protected(
        &mut self,
        body: &mut [Stmt],
        catches: &mut [Catch],
        finally: Option<&mut [Stmt]>,
    ) {
        let (after, outer) = (self.live.clone(), self.in_handlers.clone());
        if let Some(finally) = finally {
            self.live.clear();
            self.stmts(finally);
            self.in_handlers.add(&self.live);
        }
        let mut in_catches = self.in_handlers.clone();
        for catch in catches {
            self.live.clone_from(&after);
            self.stmts(&mut catch.body);
            catch.filter.iter_mut().for_each(|filter| self.expr(filter));
            catch.variable.iter().for_each(|&variable| self.live.remove(variable));
            in_catches.add(&self.live);
        }
        self.live = after;
        self.live.add(&in_catches);
        self.in_handlers = in_catches;
        self.stmts(body);
        self.in_handlers = outer;
    }

    fn expr(&mut self, expr: &mut Expr) {
        match &mut expr.kind {
            ExprKind::Variable(variable) => return self.live.insert(*variable),
            ExprKind::Assign { place, value } => {
                if let ExprKind::Variable(variable) = place.kind {
                    self.live.remove(variable);
                    return self.expr(value);
                }
            }
            ExprKind::Conditional { condition, when_true, when_false } => {
                let after = self.live.clone();
                self.expr(when_true);
                let before_true = std::mem::replace(&mut self.live, after);
                self.expr(when_false);
                self.live.add(&before_true);
                return self.expr(condition);
            }
            ExprKind::Sequence { statements, value } => {
                self.expr(value);
                return self.stmts(statements);
            }
            ExprKind::Throw(_) => self.live.clear(),
            ExprKind::Pending(Pending::Suspend(awaiter)) => {
                // The machine keeps the awaiter itself, in a field that all those of its type
                // share.
                self.live.remove(*awaiter);
                self.across_suspension.add(&self.live);
                self.live.insert(*awaiter);
            }
            ExprKind::Pending(Pending::Yield(_)) => self.across_suspension.add(&self.live),
            _ => {}
        }
        let mut operands = Vec::new();
        expr.for_each_operand(|operand| operands.push(operand));
        operands.into_iter().rev().for_each(|operand| self.expr(operand));
    }
}
