//! Traversal of core code, in the order of evaluation.

use super::{Expr, ExprKind, Pending, Stmt};

/// An override of either method calls `walk` on the node to go deeper.
pub(crate) trait Visitor: Sized {
    fn expr(&mut self, expr: &mut Expr) {
        expr.walk(self);
    }

    fn stmt(&mut self, stmt: &mut Stmt) {
        stmt.walk(self);
    }

    fn stmts(&mut self, statements: &mut Vec<Stmt>) {
        statements.iter_mut().for_each(|stmt| self.stmt(stmt));
    }
}

impl Expr {
    pub fn walk(&mut self, visitor: &mut impl Visitor) {
        if let ExprKind::Sequence { statements, .. } = &mut self.kind {
            visitor.stmts(statements);
        }
        self.for_each_operand(|operand| visitor.expr(operand));
    }

    /// Visits the child expressions, but not the statements of a `Sequence`.
    pub fn for_each_operand<'e>(&'e mut self, mut visit: impl FnMut(&'e mut Expr)) {
        match &mut self.kind {
            ExprKind::Variable(_)
            | ExprKind::Constant(_)
            | ExprKind::Default
            | ExprKind::TypeHandle(_)
            | ExprKind::Field { object: None, .. }
            | ExprKind::Pending(Pending::Closure { .. } | Pending::Suspend(_)) => {}
            ExprKind::Field { object: Some(operand), .. }
            | ExprKind::Deref(operand)
            | ExprKind::Address { place: operand, .. }
            | ExprKind::NewDelegate { target: operand, .. }
            | ExprKind::Length(operand)
            | ExprKind::Unary { operand, .. }
            | ExprKind::Convert { operand, .. }
            | ExprKind::Sequence { value: operand, .. }
            | ExprKind::Throw(operand)
            | ExprKind::Pending(Pending::Yield(operand)) => visit(operand),
            ExprKind::Assign { place: left, value: right }
            | ExprKind::Binary { left, right, .. }
            | ExprKind::Compare { left, right, .. } => {
                visit(left);
                visit(right);
            }
            ExprKind::Element { array, indices } => {
                visit(array);
                indices.iter_mut().for_each(visit);
            }
            ExprKind::Call { arguments: operands, .. }
            | ExprKind::New { arguments: operands, .. }
            | ExprKind::NewArray(operands)
            | ExprKind::ArrayOf(operands)
            | ExprKind::Pending(Pending::LocalCall { arguments: operands, .. }) => {
                operands.iter_mut().for_each(visit)
            }
            ExprKind::Conditional { condition, when_true, when_false } => {
                visit(condition);
                visit(when_true);
                visit(when_false);
            }
        }
    }
}

impl Stmt {
    pub fn walk(&mut self, visitor: &mut impl Visitor) {
        match self {
            Stmt::Mark(_) | Stmt::Label(_) | Stmt::Goto(_) | Stmt::Return(None) | Stmt::Rethrow => {
            }
            Stmt::Expr(expr)
            | Stmt::Branch { condition: expr, .. }
            | Stmt::Switch { value: expr, .. }
            | Stmt::Return(Some(expr)) => visitor.expr(expr),
            Stmt::Block { statements, .. } => visitor.stmts(statements),
            Stmt::Try { body, catches, finally } => {
                visitor.stmts(body);
                for catch in catches {
                    if let Some(filter) = &mut catch.filter {
                        visitor.expr(filter);
                    }
                    visitor.stmts(&mut catch.body);
                }
                if let Some(finally) = finally {
                    visitor.stmts(finally);
                }
            }
        }
    }
}
