//! Short constructors for the nodes that need no symbols.

use minics_syntax::Span;

use crate::lowered::{Binary, Conversion, Expr, ExprKind, Label, Relation, Stmt, Unary};
use crate::symbols::{Constant, Type};

pub(in crate::lower) fn literal(value: Constant) -> Expr {
    let ty = value.ty();
    Expr::new(ExprKind::Constant(value), ty)
}

pub(in crate::lower) fn int(value: i32) -> Expr {
    literal(Constant::Int32(value))
}

pub(in crate::lower) fn boolean(value: bool) -> Expr {
    literal(Constant::Boolean(value))
}

pub(in crate::lower) fn text(value: &str) -> Expr {
    literal(Constant::string(value))
}

pub(in crate::lower) fn null(ty: Type) -> Expr {
    Expr::new(ExprKind::Constant(Constant::Null), ty)
}

pub(in crate::lower) fn zero(ty: Type) -> Expr {
    Expr::new(ExprKind::Default, ty)
}

/// A `void` expression that does nothing.
pub(in crate::lower) fn nothing() -> Expr {
    zero(Type::VOID)
}

pub(in crate::lower) fn sequence(statements: Vec<Stmt>, value: Expr) -> Expr {
    if statements.is_empty() {
        return value;
    }
    let ty = value.ty;
    Expr::new(ExprKind::Sequence { statements, value: Box::new(value) }, ty)
}

pub(in crate::lower) fn conditional(condition: Expr, when_true: Expr, when_false: Expr) -> Expr {
    let ty = when_true.ty;
    let (condition, when_true, when_false) =
        (Box::new(condition), Box::new(when_true), Box::new(when_false));
    Expr::new(ExprKind::Conditional { condition, when_true, when_false }, ty)
}

/// `a && b && ...`, which is `true` for none.
pub(in crate::lower) fn all(conditions: impl IntoIterator<Item = Expr>) -> Expr {
    conditions.into_iter().reduce(Expr::and).unwrap_or_else(|| boolean(true))
}

pub(in crate::lower) fn block(statements: Vec<Stmt>) -> Stmt {
    Stmt::Block { variables: Vec::new(), statements }
}

pub(in crate::lower) fn store(place: Expr, value: Expr) -> Stmt {
    Stmt::Expr(place.assign(value))
}

pub(in crate::lower) fn give(value: Expr) -> Stmt {
    Stmt::Return(Some(value))
}

pub(in crate::lower) fn throw(exception: Expr) -> Stmt {
    Stmt::Expr(Expr::new(ExprKind::Throw(Box::new(exception)), Type::VOID))
}

pub(in crate::lower) fn jump_if(condition: Expr, target: Label) -> Stmt {
    Stmt::Branch { condition, when: true, target }
}

pub(in crate::lower) fn jump_unless(condition: Expr, target: Label) -> Stmt {
    Stmt::Branch { condition, when: false, target }
}

impl Expr {
    pub(in crate::lower) fn new(kind: ExprKind, ty: Type) -> Expr {
        Expr { kind, ty, span: None }
    }

    /// Leaves a placeholder behind.
    pub(in crate::lower) fn take(&mut self) -> Expr {
        std::mem::replace(self, nothing())
    }

    /// Gives the source of the operation that yields the value, unless that has one already.
    pub(in crate::lower) fn at(mut self, span: Span) -> Expr {
        self.locate(span);
        self
    }

    fn locate(&mut self, span: Span) {
        match &mut self.kind {
            ExprKind::Sequence { value, .. } => return value.locate(span),
            ExprKind::Deref(pointer) => pointer.locate(span),
            _ => {}
        }
        self.span.get_or_insert(span);
    }

    pub(in crate::lower) fn assign(self, value: Expr) -> Expr {
        let (ty, span) = (self.ty, self.span);
        Expr { kind: ExprKind::Assign { place: Box::new(self), value: Box::new(value) }, ty, span }
    }

    /// The same effects, with no value.
    pub(in crate::lower) fn discard(self) -> Expr {
        if self.ty == Type::VOID { self } else { sequence(vec![Stmt::Expr(self)], nothing()) }
    }

    pub(in crate::lower) fn convert(self, conversion: Conversion, ty: Type) -> Expr {
        Expr::new(ExprKind::Convert { conversion, operand: Box::new(self) }, ty)
    }

    pub(in crate::lower) fn retype(self, ty: Type) -> Expr {
        if self.ty == ty { self } else { self.convert(Conversion::Retype, ty) }
    }

    /// The same value, but no longer a place.
    pub(in crate::lower) fn into_value(self) -> Expr {
        let ty = self.ty;
        self.convert(Conversion::Retype, ty)
    }

    pub(in crate::lower) fn boxed(self, ty: Type) -> Expr {
        self.convert(Conversion::Box, ty)
    }

    pub(in crate::lower) fn binary(self, operator: Binary, right: Expr) -> Expr {
        let ty = self.ty;
        Expr::new(ExprKind::Binary { operator, left: Box::new(self), right: Box::new(right) }, ty)
    }

    pub(in crate::lower) fn compare(self, relation: Relation, right: Expr) -> Expr {
        Expr::new(
            ExprKind::Compare { relation, left: Box::new(self), right: Box::new(right) },
            Type::BOOLEAN,
        )
    }

    pub(in crate::lower) fn equal(self, right: Expr) -> Expr {
        self.compare(Relation::Equal, right)
    }

    pub(in crate::lower) fn not_equal(self, right: Expr) -> Expr {
        self.compare(Relation::NotEqual, right)
    }

    pub(in crate::lower) fn unary(self, operator: Unary) -> Expr {
        let ty = self.ty;
        Expr::new(ExprKind::Unary { operator, operand: Box::new(self) }, ty)
    }

    pub(in crate::lower) fn and(self, right: Expr) -> Expr {
        conditional(self, right, boolean(false))
    }

    pub(in crate::lower) fn or(self, right: Expr) -> Expr {
        conditional(self, boolean(true), right)
    }

    pub(in crate::lower) fn length(self) -> Expr {
        Expr::new(ExprKind::Length(Box::new(self)), Type::INT32)
    }

    pub(in crate::lower) fn as_constant(&self) -> Option<&Constant> {
        match &self.kind {
            ExprKind::Constant(value) => Some(value),
            _ => None,
        }
    }
}

impl Stmt {
    /// The labels that this statement itself jumps to.
    pub(in crate::lower) fn targets(&mut self) -> &mut [Label] {
        match self {
            Stmt::Goto(target) | Stmt::Branch { target, .. } => std::slice::from_mut(target),
            Stmt::Switch { targets, .. } => targets,
            _ => &mut [],
        }
    }
}
