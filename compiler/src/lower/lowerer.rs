//! The state of translating one bound body: what its locals, labels and placeholders have become.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::build::{Builder, null, throw};
use super::context::Context;
use super::function::{Function, Shape};
use super::{closures, statements};
use crate::bound::{self, Body, FunctionId, LabelId, LocalId, PlaceholderId};
use crate::lowered::{Expr, Label, Stmt, VariableId};
use crate::symbols::{MethodDef, MethodId, Symbols, Type};

pub(super) struct Lowerer<'a> {
    pub b: Builder<'a>,
    pub symbols: &'a Symbols<'a>,
    pub body: &'a Body,
    /// The function being translated.
    pub function: FunctionId,
    pub shape: Shape,
    /// How many `await`s have been translated.
    pub awaits: usize,
    /// How many loops and switches, either of which can run code again, are around the statement
    /// being translated.
    pub repeaters: usize,
    /// The index of the function behind each local function's symbol.
    pub local_functions: FxHashMap<MethodId, u32>,
    /// The parts of patterns' operands that are bound without being read.
    pub settled_reads: FxHashSet<PlaceholderId>,
    this: Option<VariableId>,
    locals: Vec<Option<VariableId>>,
    labels: Vec<Option<Label>>,
    placeholders: Vec<Option<Expr>>,
    /// The open scopes, innermost last, each with its function and its variables so far.
    scopes: Vec<(FunctionId, Vec<VariableId>)>,
    functions: BTreeMap<u32, Function>,
}

pub(super) fn lower_body(context: &Context, body: &Body) {
    let (symbols, method) = (context.symbols, body.method());
    let mut b = Builder::new(context, symbols[method].span);
    let this = (!symbols[method].is_static())
        .then(|| b.declare_this(symbols.instance_type(symbols[method].owner)));
    let mut lowerer = Lowerer {
        b,
        symbols,
        body,
        function: FunctionId::METHOD,
        shape: Shape::default(),
        awaits: 0,
        repeaters: 0,
        local_functions: body
            .functions
            .iter()
            .zip(0..)
            .skip(1)
            .filter_map(|(f, at)| Some((f.method?, at)))
            .collect(),
        settled_reads: FxHashSet::default(),
        this,
        locals: vec![None; body.locals.len()],
        labels: vec![None; body.labels.len()],
        placeholders: vec![None; body.placeholders.len()],
        scopes: Vec::new(),
        functions: BTreeMap::new(),
    };
    let outermost = lowerer.translate_function(FunctionId::METHOD);
    closures::convert(lowerer.b, method, this, outermost, lowerer.functions);
}

impl<'a> Lowerer<'a> {
    pub fn method(&self) -> &'a MethodDef {
        &self.symbols[self.body.method()]
    }

    pub fn lower_function(&mut self, id: FunctionId) {
        if !self.functions.contains_key(&id.0) {
            let function = self.translate_function(id);
            self.functions.insert(id.0, function);
        }
    }

    fn translate_function(&mut self, id: FunctionId) -> Function {
        let source = &self.body[id];
        let shape = Shape {
            is_async: source.is_async,
            element: source.iterator_element,
            has_nested_statements: false,
        };
        let outer =
            (std::mem::replace(&mut self.function, id), std::mem::replace(&mut self.shape, shape));
        let (outer_span, outer_temporaries) =
            (self.b.span, std::mem::take(&mut self.b.temporaries));
        let parameters = source
            .parameters
            .iter()
            .map(|&local| (self.declare(local), self.body[local].ref_kind))
            .collect();
        let (variables, mut body) = self.scope(|l, out| {
            source.body.into_iter().for_each(|body| statements::contents(l, body, out));
        });
        if source.return_type != Type::VOID && !shape.is_resumable() {
            // Flow analysis knows that the end is unreachable, but IL's simpler rules may not.
            body.extend([Stmt::Mark(None), throw(null(Type::EXCEPTION))]);
        }
        let function = Function {
            def: source.method,
            parent: (id != FunctionId::METHOD).then_some(outer.0.0),
            parameters,
            return_type: source.return_type,
            return_ref: source.return_ref_kind,
            variables,
            body,
            shape: self.shape,
            span: source.span,
        };
        (self.function, self.shape) = outer;
        (self.b.span, self.b.temporaries) = (outer_span, outer_temporaries);
        function
    }

    /// Gives the locals that `write` was the first to mention, and what it wrote.
    pub fn scope(
        &mut self,
        write: impl FnOnce(&mut Self, &mut Vec<Stmt>),
    ) -> (Vec<VariableId>, Vec<Stmt>) {
        let mut statements = Vec::new();
        self.scopes.push((self.function, Vec::new()));
        write(self, &mut statements);
        (self.scopes.pop().map(|scope| scope.1).unwrap_or_default(), statements)
    }

    pub fn block(&mut self, write: impl FnOnce(&mut Self, &mut Vec<Stmt>)) -> Stmt {
        let (variables, statements) = self.scope(write);
        Stmt::Block { variables, statements }
    }

    /// Whether the innermost scope has any locals yet.
    pub fn scope_has_locals(&self) -> bool {
        self.scopes.last().is_some_and(|scope| !scope.1.is_empty())
    }

    fn declare(&mut self, id: LocalId) -> VariableId {
        let local: &bound::Local = &self.body[id];
        let variable =
            self.b.variable(self.b.passed_as(local.ty, local.ref_kind), Some(local.name.clone()));
        self.locals[id.0 as usize] = Some(variable);
        variable
    }

    /// A local's first mention is its declaration, which settles its scope.
    pub fn local(&mut self, id: LocalId) -> VariableId {
        self.locals[id.0 as usize].unwrap_or_else(|| {
            let (variable, owner) = (self.declare(id), self.body[id].function);
            if let Some(scope) = self.scopes.iter_mut().rfind(|scope| scope.0 == owner) {
                scope.1.push(variable);
            }
            variable
        })
    }

    pub fn this(&self) -> Expr {
        self.b.value_of(self.this.expect("the binder allows `this` only in instance members"))
    }

    pub fn label(&mut self, id: LabelId) -> Label {
        *self.labels[id.0 as usize].get_or_insert_with(|| self.b.label())
    }

    /// Each use of the placeholder becomes a clone of `value`.
    pub fn bind(&mut self, id: PlaceholderId, value: Expr) {
        self.placeholders[id.0 as usize] = Some(value);
    }

    /// Makes the placeholder a new temporary that holds `value`.
    pub fn keep(&mut self, id: PlaceholderId, value: Expr, setup: &mut Vec<Stmt>) -> Expr {
        let temporary = self.b.save(value, setup);
        self.bind(id, temporary.clone());
        temporary
    }

    /// One that nothing has bound is a temporary.
    pub fn placeholder(&mut self, id: PlaceholderId) -> Expr {
        self.placeholders[id.0 as usize]
            .get_or_insert_with(|| self.b.temporary(self.body[id]))
            .clone()
    }
}
