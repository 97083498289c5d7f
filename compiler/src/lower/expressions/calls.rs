//! Calls, their receivers and their arguments (C# standard, "Function member invocation").
//!
//!     F(y: a(), x: b())    =>    t1 = a(); t2 = b(); F(t2, t1)
//!
//! A read-only variable of struct type is copied before a call that could change it.

use super::variables::{is_readonly, once};
use super::{address, arrays, value};
use crate::bound::{Argument, Call, ExprId, ExprKind as Bound, PropertyAccess};
use crate::lower::build::{conditional, sequence, zero};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Dispatch, Expr, ExprKind, Pending, Stmt, Visitor};
use crate::symbols::{Flags, MethodKind, MethodRef, Type};

/// The operands of a call, in the order of the parameters.
#[derive(Clone)]
pub(super) struct Operands {
    receiver: Option<Expr>,
    /// Settled by the source, whatever the receiver's type: for `base`, a constructor or a static member.
    dispatch: Option<Dispatch>,
    pub arguments: Vec<Expr>,
}

impl Operands {
    pub fn call(mut self, l: &Lowerer, method: MethodRef) -> Expr {
        let by_rule = self.receiver.as_ref().map(|receiver| l.b.dispatch_for(receiver, method));
        self.arguments.splice(0..0, self.receiver);
        l.b.dispatch(method, self.dispatch.or(by_rule).unwrap_or(Dispatch::Direct), self.arguments)
    }
}

/// What a call is made on and with.
pub(super) struct Site<'s> {
    pub receiver: Option<ExprId>,
    pub method: MethodRef,
    pub arguments: &'s [Argument],
    pub constrained_to: Option<Type>,
}

impl<'s> Site<'s> {
    pub fn of_accessor(access: &'s PropertyAccess, accessor: Option<MethodRef>) -> Self {
        let method = accessor.expect("the binder checks that the accessor exists");
        Site { receiver: access.receiver, method, arguments: &access.arguments, constrained_to: access.constrained_to }
    }

    /// If `is_reused`, the operands are evaluated in `setup` and can be cloned.
    pub fn operands(&self, l: &mut Lowerer, is_reused: bool, setup: &mut Vec<Stmt>) -> Operands {
        let is_base = self.receiver.is_some_and(|receiver| matches!(l.body[receiver].kind, Bound::Base));
        let is_direct = is_base || l.symbols[self.method.def].kind == MethodKind::Constructor;
        let dispatch = if is_direct { Some(Dispatch::Direct) } else { self.constrained_to.map(Dispatch::Constrained) };
        let object = self.receiver.map(|receiver| (receiver, value(l, receiver)));
        let mut arguments: Vec<(u32, Expr)> =
            self.arguments.iter().map(|given| (given.parameter, argument(l, given))).collect();
        let mut receiver = object.map(|(id, object)| match is_base {
            true if !l.b.is_object_reference(object.ty) => object.boxed(self.method.owner),
            _ => receiver(l, id, object, self.method, &mut arguments),
        });
        if is_reused || !arguments.is_sorted_by_key(|argument| argument.0) {
            for operand in receiver.iter_mut().chain(arguments.iter_mut().map(|argument| &mut argument.1)) {
                *operand = once(l, operand.take(), setup);
            }
            arguments.sort_by_key(|argument| argument.0);
        }
        Operands { receiver, dispatch, arguments: arguments.into_iter().map(|argument| argument.1).collect() }
    }

    fn lower(&self, l: &mut Lowerer, finish: impl FnOnce(&mut Lowerer, Operands) -> Expr) -> Expr {
        let mut setup = Vec::new();
        let mut operands = self.operands(l, false, &mut setup);
        arrays::share_constant_data(l, self.method, &mut operands.arguments);
        let call = finish(l, operands);
        l.b.after(setup, call)
    }
}

fn argument(l: &mut Lowerer, argument: &Argument) -> Expr {
    if argument.ref_kind.is_by_ref() {
        address(l, argument.value, argument.ref_kind.is_readonly())
    } else {
        value(l, argument.value)
    }
}

fn receiver(l: &mut Lowerer, id: ExprId, object: Expr, method: MethodRef, arguments: &mut [(u32, Expr)]) -> Expr {
    let (symbols, ty) = (l.symbols, object.ty);
    if l.b.is_object_reference(ty) {
        return object;
    }
    // .NET's JIT expands the members of these in place, and overlooks a `constrained.` before them.
    if method.owner == Type::STRING || method.owner == Type::ARRAY {
        return object.boxed(method.owner);
    }
    let changes_nothing = ty.keyword().is_some()
        || symbols.is_enum(ty)
        || (symbols[method.def].flags | symbols.type_flags(ty)).contains(Flags::READONLY);
    if !changes_nothing && is_readonly(l, id) {
        return l.b.address_of_copy(object);
    }
    if symbols.is_value_type(ty)
        || !l.b.is_place(&object)
        || !arguments.iter_mut().any(|given| has_effects(&mut given.1))
    {
        return l.b.receiver(object);
    }
    // The type parameter may stand for a class, and then the call goes to the object that the variable holds now.
    if symbols.is_reference_type(ty) {
        return l.b.address_of_copy(object);
    }
    if l.shape.is_async || symbols.is_ref_struct(ty) {
        return l.b.receiver(object);
    }
    let mut setup = Vec::new();
    let place = l.b.stable_place(object, &mut setup);
    let (is_struct, copy) = (l.b.is_not_null(zero(ty)), l.b.address_of_copy(place.clone()));
    sequence(setup, conditional(is_struct, l.b.receiver(place), copy))
}

/// Whether it could assign to a variable that it does not own.
fn has_effects(expr: &mut Expr) -> bool {
    struct Search(bool);

    impl Visitor for Search {
        fn expr(&mut self, expr: &mut Expr) {
            use ExprKind::{Assign, Call, New, Pending};
            self.0 |= matches!(expr.kind, Assign { .. } | Call { .. } | New { .. } | Pending(_));
            if !self.0 {
                expr.walk(self);
            }
        }
    }

    let mut search = Search(false);
    search.expr(expr);
    search.0
}

pub(super) fn call(l: &mut Lowerer, call: &Call) -> Expr {
    let method = call.method;
    let Some(function) = local_function(l, method) else {
        let site =
            Site { receiver: call.receiver, method, arguments: &call.arguments, constrained_to: call.constrained_to };
        return site.lower(l, |l, operands| operands.call(l, method));
    };
    Site { receiver: None, method, arguments: &call.arguments, constrained_to: None }.lower(l, |l, operands| {
        let (signature, type_arguments) = (l.symbols.signature(method), l.symbols[method.arguments].to_vec());
        let pending = Pending::LocalCall { function, type_arguments, arguments: operands.arguments };
        l.b.dereference(Expr::new(
            ExprKind::Pending(pending),
            l.b.passed_as(signature.return_type, signature.return_ref),
        ))
    })
}

pub(super) fn local_function(l: &Lowerer, method: MethodRef) -> Option<u32> {
    l.local_functions.get(&method.def).copied()
}

pub(super) fn read_property(l: &mut Lowerer, access: &PropertyAccess) -> Expr {
    if let Some(length) = arrays::length(l, access) {
        return length;
    }
    let site = Site::of_accessor(access, access.getter);
    site.lower(l, |l, operands| operands.call(l, site.method))
}

pub(super) fn construct(l: &mut Lowerer, method: MethodRef, arguments: &[Argument]) -> Expr {
    let site = Site { receiver: None, method, arguments, constrained_to: None };
    site.lower(l, |l, operands| l.b.new_object(method, operands.arguments))
}
