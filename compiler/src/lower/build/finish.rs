//! Cutting one method out of a builder: it gets variables and labels of its own, and its own type
//! parameters.

use rustc_hash::FxHashMap;

use super::Builder;
use crate::lowered::{
    Conversion, Dispatch, Expr, ExprKind, Label, Method, Pending, Stmt, Variable, VariableId,
    Visitor,
};
use crate::symbols::{MethodId, MethodRef, Substitution, Type};

impl Builder<'_> {
    /// For a builder that has written just one method, whose arguments are its first variables.
    pub fn into_method(self, def: MethodId, argument_count: usize, body: Vec<Stmt>) -> Method {
        let Builder { variables, label_count, span, .. } = self;
        Method {
            def,
            variables,
            argument_count: argument_count as u32,
            label_count,
            body,
            kickoff: None,
            span,
        }
    }

    pub fn finish(
        &self,
        def: MethodId,
        arguments: &[VariableId],
        mut body: Vec<Stmt>,
        substitution: &Substitution,
    ) -> Method {
        let mut renamer = Renamer {
            builder: self,
            substitution,
            variables: Vec::new(),
            new_variables: FxHashMap::default(),
            new_labels: FxHashMap::default(),
        };
        for &(mut argument) in arguments {
            renamer.variable(&mut argument);
        }
        renamer.stmts(&mut body);
        Method {
            def,
            variables: renamer.variables,
            argument_count: arguments.len() as u32,
            label_count: renamer.new_labels.len() as u32,
            body,
            kickoff: None,
            span: self.span,
        }
    }
}

struct Renamer<'r> {
    builder: &'r Builder<'r>,
    substitution: &'r Substitution,
    variables: Vec<Variable>,
    new_variables: FxHashMap<VariableId, VariableId>,
    new_labels: FxHashMap<Label, Label>,
}

impl Renamer<'_> {
    fn variable(&mut self, variable: &mut VariableId) {
        let old = self.builder.describe(*variable);
        *variable = *self.new_variables.entry(*variable).or_insert_with(|| {
            let ty = self.substitution.apply(self.builder.symbols, old.ty);
            self.variables.push(Variable { ty, name: old.name.clone() });
            VariableId(self.variables.len() as u32 - 1)
        });
    }

    fn label(&mut self, label: &mut Label) {
        let next = Label(self.new_labels.len() as u32);
        *label = *self.new_labels.entry(*label).or_insert(next);
    }

    fn ty(&self, ty: &mut Type) {
        *ty = self.substitution.apply(self.builder.symbols, *ty);
    }

    fn method(&self, method: &mut MethodRef) {
        *method = self.substitution.apply_method(self.builder.symbols, *method);
    }

    fn dispatch(&self, dispatch: &mut Dispatch) {
        if let Dispatch::Constrained(ty) = dispatch {
            self.ty(ty);
        }
    }

    fn substitute(&self, expr: &mut Expr) {
        self.ty(&mut expr.ty);
        match &mut expr.kind {
            ExprKind::Field { field, .. } => self.ty(&mut field.owner),
            ExprKind::TypeHandle(ty)
            | ExprKind::Convert { conversion: Conversion::IsInstance(ty), .. } => self.ty(ty),
            ExprKind::New { constructor, .. } => self.method(constructor),
            ExprKind::Call { method, dispatch, .. } => {
                self.method(method);
                self.dispatch(dispatch);
            }
            ExprKind::NewDelegate { constructor, method, dispatch, .. } => {
                self.method(constructor);
                self.method(method);
                self.dispatch(dispatch);
            }
            _ => {}
        }
    }
}

impl Visitor for Renamer<'_> {
    fn expr(&mut self, expr: &mut Expr) {
        if let ExprKind::Variable(variable) | ExprKind::Pending(Pending::Suspend(variable)) =
            &mut expr.kind
        {
            self.variable(variable);
        }
        if !self.substitution.is_empty() {
            self.substitute(expr);
        }
        expr.walk(self);
    }

    fn stmt(&mut self, stmt: &mut Stmt) {
        match stmt {
            Stmt::Label(label) => self.label(label),
            Stmt::Try { catches, .. } => {
                for catch in catches {
                    self.ty(&mut catch.ty);
                    catch.variable.iter_mut().for_each(|variable| self.variable(variable));
                }
            }
            Stmt::Block { variables, .. } => {
                variables.iter_mut().for_each(|variable| self.variable(variable))
            }
            _ => stmt.targets().iter_mut().for_each(|target| self.label(target)),
        }
        stmt.walk(self);
    }
}
