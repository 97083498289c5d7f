//! Writing core code: variables, labels, places, calls of the library, and synthesized types.

mod calls;
mod finish;
mod nodes;
mod places;
mod types;

use minics_syntax::Span;

pub(super) use nodes::*;
pub(super) use types::NestedType;

use super::context::Context;
use crate::lowered::{Expr, ExprKind, Label, Method, Stmt, Variable, VariableId};
use crate::symbols::{Constant, MethodId, RefKind, Symbols, Type};

/// The variables and labels of one method, and of the functions nested in it.
pub(super) struct Builder<'a> {
    pub context: &'a Context<'a>,
    pub symbols: &'a Symbols<'a>,
    /// Where to report a fault.
    pub span: Option<Span>,
    /// Those that no block lists yet.
    pub temporaries: Vec<VariableId>,
    pub has_made_delegate: bool,
    variables: Vec<Variable>,
    /// The receiver, which nothing can point elsewhere.
    this: Option<VariableId>,
    label_count: u32,
}

impl<'a> Builder<'a> {
    pub fn new(context: &'a Context<'a>, span: Option<Span>) -> Self {
        let (symbols, temporaries, variables) =
            (context.symbols, Vec::new(), Vec::with_capacity(16));
        Builder {
            context,
            symbols,
            span,
            temporaries,
            has_made_delegate: false,
            variables,
            this: None,
            label_count: 0,
        }
    }

    /// Takes a finished method apart, to rewrite it: gives its arguments and its body.
    pub fn reopen(context: &'a Context<'a>, method: Method) -> (Self, Vec<VariableId>, Vec<Stmt>) {
        let builder = Builder {
            variables: method.variables,
            this: (!context.symbols[method.def].is_static()).then_some(VariableId(0)),
            label_count: method.label_count,
            ..Builder::new(context, method.span)
        };
        (builder, (0..method.argument_count).map(VariableId).collect(), method.body)
    }

    /// Supplies the code of a declared method. `write` is given its arguments, `this` first.
    pub fn define(
        context: &'a Context<'a>,
        def: MethodId,
        write: impl FnOnce(&mut Self, &[Expr]) -> Vec<Stmt>,
    ) {
        let symbols = context.symbols;
        let method = &symbols[def];
        let mut builder = Builder::new(context, method.span);
        let mut arguments = Vec::new();
        if !method.is_static() {
            arguments.push(builder.declare_this(symbols.instance_type(method.owner)));
        }
        for &parameter in &method.parameters {
            arguments.push(builder.variable(
                builder.passed_as(symbols[parameter].ty, symbols[parameter].ref_kind),
                None,
            ));
        }
        let values: Vec<Expr> =
            arguments.iter().map(|&argument| builder.value_of(argument)).collect();
        let body = write(&mut builder, &values);
        context.add(builder.into_method(def, arguments.len(), body));
    }

    pub fn variable(&mut self, ty: Type, name: Option<String>) -> VariableId {
        self.variables.push(Variable { ty, name });
        VariableId(self.variables.len() as u32 - 1)
    }

    pub fn declare_this(&mut self, owner: Type) -> VariableId {
        let ty = if self.symbols.is_value_type(owner) { self.symbols.by_ref(owner) } else { owner };
        let this = self.variable(ty, None);
        self.this = Some(this);
        this
    }

    pub fn variable_count(&self) -> usize {
        self.variables.len()
    }

    pub fn describe(&self, variable: VariableId) -> &Variable {
        &self.variables[variable.0 as usize]
    }

    /// A variable for use within the current statement.
    pub fn temporary_id(&mut self, ty: Type) -> VariableId {
        let variable = self.variable(ty, None);
        self.temporaries.push(variable);
        variable
    }

    pub fn temporary(&mut self, ty: Type) -> Expr {
        let variable = self.temporary_id(ty);
        self.load(variable)
    }

    /// The variable itself: for a `ref` variable, the pointer.
    pub fn load(&self, variable: VariableId) -> Expr {
        Expr::new(ExprKind::Variable(variable), self.describe(variable).ty)
    }

    /// The variable as C# sees it: for a `ref` variable, what it points at.
    pub fn value_of(&self, variable: VariableId) -> Expr {
        self.dereference(self.load(variable))
    }

    pub fn label(&mut self) -> Label {
        self.label_count += 1;
        Label(self.label_count - 1)
    }

    pub fn label_count(&self) -> usize {
        self.label_count as usize
    }

    pub fn passed_as(&self, ty: Type, ref_kind: RefKind) -> Type {
        if ref_kind.is_by_ref() { self.symbols.by_ref(ty) } else { ty }
    }

    /// `if (condition) { statements }`.
    pub fn when(&mut self, condition: Expr, statements: Vec<Stmt>) -> Stmt {
        let end = self.label();
        block(
            [jump_unless(condition, end)]
                .into_iter()
                .chain(statements)
                .chain([Stmt::Label(end)])
                .collect(),
        )
    }

    /// A constant of any type.
    pub fn constant(&mut self, value: &Constant, ty: Type) -> Expr {
        match value {
            Constant::Null if ty != Type::NULL && !self.is_object_reference(ty) => zero(ty),
            Constant::Decimal(value) => {
                let bits = value.mantissa().unsigned_abs();
                let word = |index: u32| int((bits >> (32 * index)) as i32);
                let scale = literal(Constant::Byte(value.scale() as u8));
                self.construct(
                    Type::DECIMAL,
                    vec![word(0), word(1), word(2), boolean(value.is_sign_negative()), scale],
                )
            }
            _ => Expr::new(ExprKind::Constant(value.clone()), ty),
        }
    }

    /// Whether IL treats it as an object reference, which it never does a type parameter.
    pub fn is_object_reference(&self, ty: Type) -> bool {
        ty == Type::NULL
            || (self.symbols.is_reference_type(ty) && self.symbols.as_type_parameter(ty).is_none())
    }

    /// The value as an `object`, boxed if need be.
    pub fn object(&self, value: Expr) -> Expr {
        if self.is_object_reference(value.ty) {
            value.retype(Type::OBJECT)
        } else {
            value.boxed(Type::OBJECT)
        }
    }

    /// For a reference, a type parameter or a nullable value type.
    pub fn is_not_null(&mut self, value: Expr) -> Expr {
        if self.symbols.nullable_underlying(value.ty).is_some() {
            return self.get(value, "HasValue");
        }
        self.object(value).not_equal(null(Type::OBJECT))
    }

    /// What is in a value that is known not to be null.
    pub fn unwrap(&mut self, value: Expr) -> Expr {
        match self.symbols.nullable_underlying(value.ty) {
            Some(_) => self.invoke(value, "GetValueOrDefault", Vec::new()),
            None => value,
        }
    }

    pub fn type_of(&mut self, ty: Type) -> Expr {
        let handle = Expr::new(
            ExprKind::TypeHandle(ty),
            self.library_type("System", "RuntimeTypeHandle", &[]),
        );
        self.invoke_static(Type::TYPE, "GetTypeFromHandle", vec![handle])
    }

    pub fn array_of(&self, element: Type, elements: Vec<Expr>) -> Expr {
        Expr::new(ExprKind::ArrayOf(elements), self.symbols.array(element, 1))
    }
}
