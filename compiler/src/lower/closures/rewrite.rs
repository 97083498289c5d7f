//! Rewriting one function to use its environments.

use super::layout::{Home, Host, Layout};
use crate::lower::build::{Builder, null, store, zero};
use crate::lower::cache::StaticCache;
use crate::lower::function::Function;
use crate::lowered::{Dispatch, Expr, ExprKind, Pending, Stmt, VariableId, Visitor};
use crate::symbols::{MethodKind, MethodRef, Type};

pub(super) fn rewrite(
    b: &mut Builder,
    layout: &Layout,
    index: u32,
    function: Function,
) -> Vec<Stmt> {
    let home = &layout.homes[&index];
    let mut rewriter = Rewriter { b, layout, index, home };
    let Function { mut variables, mut body, parameters, .. } = function;
    let parameters: Vec<VariableId> = parameters.iter().map(|parameter| parameter.0).collect();
    let mut statements = rewriter.load_links();
    statements.extend(rewriter.enter_scope(&mut variables, &parameters));
    rewriter.stmts(&mut body);
    statements.append(&mut body);
    vec![Stmt::Block { variables, statements }]
}

struct Rewriter<'r, 'a> {
    b: &'r mut Builder<'a>,
    layout: &'r Layout,
    index: u32,
    home: &'r Home,
}

impl Rewriter<'_, '_> {
    fn frame(&self, frame: usize) -> Expr {
        let frame = &self.layout.frames[frame];
        self.b.value_of(frame.pointer.filter(|_| frame.owner != self.index).unwrap_or(frame.holder))
    }

    fn load_links(&mut self) -> Vec<Stmt> {
        let Host::Frame { frame, others } = &self.home.host else { return Vec::new() };
        let links = &self.layout.frames[*frame].links;
        others
            .iter()
            .map(|other| store(self.frame(*other), self.b.field(self.frame(*frame), links[other])))
            .collect()
    }

    /// Makes the scope's environment, if it has one, which takes the place of the variables in it.
    fn enter_scope(
        &mut self,
        variables: &mut Vec<VariableId>,
        parameters: &[VariableId],
    ) -> Vec<Stmt> {
        let fields = &self.layout.fields;
        let Some(&(index, _)) =
            parameters.iter().chain(variables.iter()).find_map(|id| fields.get(id))
        else {
            return Vec::new();
        };
        let frame = &self.layout.frames[index];
        variables.retain(|variable| !fields.contains_key(variable));
        variables.push(frame.holder);
        let fresh = frame
            .constructor
            .map_or(zero(frame.class.ty), |constructor| self.b.new_object(constructor, Vec::new()));
        let mut statements = vec![store(self.frame(index), fresh)];
        for (&other, &link) in &frame.links {
            statements.push(store(self.b.field(self.frame(index), link), self.frame(other)));
        }
        for parameter in parameters {
            if let Some(&(_, field)) = fields.get(parameter) {
                statements
                    .push(store(self.b.field(self.frame(index), field), self.b.load(*parameter)));
            }
        }
        statements
    }

    fn instantiate(&self, home: &Home, own: &[Type]) -> MethodRef {
        let symbols = self.b.symbols;
        home.method.with_arguments(symbols, &[&symbols[home.method.arguments], own].concat())
    }

    fn delegate(&mut self, function: u32, type_arguments: &[Type], ty: Type) -> Expr {
        let home = &self.layout.homes[&function];
        let method = self.instantiate(home, type_arguments);
        match &home.host {
            Host::Frame { frame, .. } => {
                self.b.delegate(ty, self.frame(*frame), method, Dispatch::Direct)
            }
            Host::Cache(cache) => {
                let target = self.b.new_object(cache.constructor, Vec::new());
                let delegate = self.b.delegate(ty, target, method, Dispatch::Direct);
                cache.remember(self.b, delegate)
            }
            Host::Static(_) | Host::Declared => {
                let delegate = self.b.delegate(ty, null(Type::OBJECT), method, Dispatch::Direct);
                self.remember(delegate)
            }
        }
    }

    fn remember(&mut self, delegate: Expr) -> Expr {
        if self.b.symbols[self.home.def].kind == MethodKind::StaticConstructor {
            return delegate;
        }
        StaticCache::of(self.b.context, self.layout.owner, &self.home.in_scope)
            .remember(self.b, delegate)
    }

    fn call(
        &mut self,
        function: u32,
        type_arguments: &[Type],
        mut arguments: Vec<Expr>,
    ) -> ExprKind {
        let home = &self.layout.homes[&function];
        let mut dispatch = Dispatch::Direct;
        match &home.host {
            Host::Frame { frame, .. } => {
                arguments.insert(0, self.frame(*frame));
                dispatch = Dispatch::Virtual;
            }
            Host::Static(frames) => {
                for &frame in frames {
                    let value = self.frame(frame);
                    arguments.push(self.b.receiver(value));
                }
            }
            Host::Cache(_) | Host::Declared => {}
        }
        ExprKind::Call { method: self.instantiate(home, type_arguments), dispatch, arguments }
    }
}

impl Visitor for Rewriter<'_, '_> {
    fn expr(&mut self, expr: &mut Expr) {
        expr.walk(self);
        match &mut expr.kind {
            ExprKind::Variable(variable) => {
                if let Some(&(frame, field)) = self.layout.fields.get(variable) {
                    *expr = Expr { span: expr.span, ..self.b.field(self.frame(frame), field) };
                }
            }
            ExprKind::Pending(Pending::Closure { function, type_arguments }) => {
                *expr = self.delegate(*function, type_arguments, expr.ty);
            }
            ExprKind::Pending(Pending::LocalCall { function, type_arguments, arguments }) => {
                expr.kind = self.call(*function, type_arguments, std::mem::take(arguments));
            }
            ExprKind::NewDelegate { target, method, .. }
                if target.as_constant().is_some() && self.b.symbols[method.def].is_static() =>
            {
                *expr = self.remember(expr.take());
            }
            _ => {}
        }
    }

    fn stmt(&mut self, stmt: &mut Stmt) {
        stmt.walk(self);
        if let Stmt::Block { variables, statements } = stmt {
            statements.splice(0..0, self.enter_scope(variables, &[]));
        }
    }
}
