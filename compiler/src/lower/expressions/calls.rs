//! Calls, their receivers and their arguments (C# standard, "Function member invocation").
//!
//!     F(y: a(), x: b())    =>    t1 = a(); t2 = b(); F(t2, t1)
//!
//! A read-only variable of struct type is copied before a call that could change it. A receiver
//! that is a struct is the variable itself, so it sees what the arguments assign; one that is a
//! class is read before them.

use super::variables::{is_readonly, once, receiver_once};
use super::{address, arrays, value};
use crate::bound::{Argument, Call, ExprId, ExprKind as Bound, PropertyAccess};
use crate::lower::build::sequence;
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Dispatch, Expr, ExprKind, Pending, Stmt, Visitor};
use crate::symbols::{Flags, MethodKind, MethodRef, RefKind, Type};

/// The operands of a call, in the order of the parameters.
#[derive(Clone)]
pub(super) struct Operands {
    receiver: Option<Expr>,
    /// Settled by the source, whatever the receiver's type: for `base`, a constructor or a static
    /// member.
    dispatch: Option<Dispatch>,
    pub arguments: Vec<Expr>,
    /// The first argument is a variable that is read after the other arguments and the value to be
    /// set.
    pub has_late_receiver: bool,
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
    /// If the method is of an extension block, its first argument was written as the receiver.
    pub is_extension_call: bool,
}

impl<'s> Site<'s> {
    fn of_static(method: MethodRef, arguments: &'s [Argument]) -> Self {
        Site { receiver: None, method, arguments, constrained_to: None, is_extension_call: false }
    }

    pub fn of_accessor(access: &'s PropertyAccess, accessor: Option<MethodRef>) -> Self {
        let method = accessor.expect("the binder checks that the accessor exists");
        let PropertyAccess { receiver, constrained_to, ref arguments, .. } = *access;
        Site { receiver, method, arguments, constrained_to, is_extension_call: true }
    }

    /// If `is_reused`, the operands are evaluated in `setup` and can be cloned.
    pub fn operands(&self, l: &mut Lowerer, is_reused: bool, setup: &mut Vec<Stmt>) -> Operands {
        let is_base =
            self.receiver.is_some_and(|receiver| matches!(l.body[receiver].kind, Bound::Base));
        let is_direct = is_base || l.symbols[self.method.def].kind == MethodKind::Constructor;
        let dispatch = if is_direct {
            Some(Dispatch::Direct)
        } else {
            self.constrained_to.map(Dispatch::Constrained)
        };
        let object = self.receiver.map(|receiver| (receiver, value(l, receiver)));
        let awaits = l.awaits;
        let mut arguments = arguments(l, self.arguments);
        let is_setter = l.symbols[self.method.def].kind == MethodKind::Setter;
        let mut receiver = object.map(|(id, object)| match is_base {
            true if !l.b.is_object_reference(object.ty) => object.boxed(self.method.owner),
            _ => {
                let may_be_reassigned =
                    || is_setter || arguments.iter_mut().any(|given| has_effects(&mut given.1));
                receiver(l, id, object, self.method, may_be_reassigned)
            }
        });
        let is_interrupted = l.awaits != awaits;
        let has_late_receiver =
            (is_setter || is_interrupted) && self.extends_struct_variable(l, &arguments);
        if has_late_receiver {
            arguments[0].1 = receiver_once(l, arguments[0].1.take(), setup);
        }
        if is_reused || has_late_receiver || !arguments.is_sorted_by_key(|argument| argument.0) {
            let values =
                arguments.iter_mut().skip(has_late_receiver.into()).map(|argument| &mut argument.1);
            for operand in receiver.iter_mut().chain(values) {
                *operand = once(l, operand.take(), setup);
            }
            arguments.sort_by_key(|argument| argument.0);
        }
        let arguments = arguments.into_iter().map(|argument| argument.1).collect();
        Operands { receiver, dispatch, arguments, has_late_receiver }
    }

    /// Whether this is a member of an extension block that is passed, by value, a variable that may
    /// hold a struct.
    fn extends_struct_variable(&self, l: &Lowerer, lowered: &[(u32, Expr)]) -> bool {
        let has_receiver =
            l.symbols[self.method.def].extension.as_ref().is_some_and(|block| !block.is_static)
                && self.is_extension_call;
        let (true, [first, ..], [(_, object), ..]) = (has_receiver, self.arguments, lowered) else {
            return false;
        };
        first.ref_kind == RefKind::None
            && l.b.is_place(object)
            && !l.symbols.is_reference_type(object.ty)
            && !(l.symbols.is_value_type(object.ty) && is_readonly(l, first.value))
    }

    fn lower(&self, l: &mut Lowerer, finish: impl FnOnce(&mut Lowerer, Operands) -> Expr) -> Expr {
        let mut setup = Vec::new();
        let mut operands = self.operands(l, false, &mut setup);
        arrays::share_constant_data(l, self.method, &mut operands.arguments);
        let call = finish(l, operands);
        l.b.after(setup, call)
    }
}

/// Each with the index of its parameter.
fn arguments(l: &mut Lowerer, given: &[Argument]) -> Vec<(u32, Expr)> {
    let mut lowered: Vec<(u32, Expr)> = Vec::with_capacity(given.len());
    for next in given {
        let awaits = l.awaits;
        let value = argument(l, next);
        if l.awaits != awaits {
            // A reference that a call returned cannot wait out the `await`, but an `in` parameter
            // takes a copy too.
            for ((_, pointer), earlier) in lowered.iter_mut().zip(given) {
                if earlier.ref_kind == RefKind::In
                    && matches!(pointer.kind, ExprKind::Call { .. } | ExprKind::Pending(_))
                {
                    *pointer = l.b.address_of_copy(l.b.dereference(pointer.take()));
                }
            }
        }
        lowered.push((next.parameter, value));
    }
    lowered
}

fn argument(l: &mut Lowerer, argument: &Argument) -> Expr {
    if argument.ref_kind.is_by_ref() {
        address(l, argument.value, argument.ref_kind.is_readonly())
    } else {
        value(l, argument.value)
    }
}

fn receiver(
    l: &mut Lowerer,
    id: ExprId,
    object: Expr,
    method: MethodRef,
    mut may_be_reassigned: impl FnMut() -> bool,
) -> Expr {
    let (symbols, ty) = (l.symbols, object.ty);
    if l.b.is_object_reference(ty) {
        return object;
    }
    // .NET's JIT expands the members of these in place, and overlooks a `constrained.` before them.
    if method.owner == Type::STRING || method.owner == Type::ARRAY {
        return object.boxed(method.owner);
    }
    // An enum is boxed before the arguments for a method that has no slot, such as `HasFlag`.
    let has_slot =
        symbols[method.def].is_virtual() || symbols[method.def].implements_interface.get();
    if symbols.is_enum(ty) && !has_slot && may_be_reassigned() {
        return l.b.address_of_copy(object);
    }
    let changes_nothing = ty.keyword().is_some()
        || symbols.is_enum(ty)
        || (symbols[method.def].flags | symbols.type_flags(ty)).contains(Flags::READONLY);
    if !changes_nothing && is_readonly(l, id) {
        return l.b.address_of_copy(object);
    }
    if symbols.is_value_type(ty) || !l.b.is_place(&object) || !may_be_reassigned() {
        return l.b.receiver(object);
    }
    if symbols.is_reference_type(ty) {
        return l.b.address_of_copy(object);
    }
    let mut setup = Vec::new();
    let object = receiver_once(l, object, &mut setup);
    sequence(setup, l.b.receiver(object))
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
    let Call { receiver, method, ref arguments, constrained_to, is_extension_call } = *call;
    let Some(function) = local_function(l, method) else {
        let site = Site { receiver, method, arguments, constrained_to, is_extension_call };
        return site.lower(l, |l, operands| operands.call(l, method));
    };
    Site::of_static(method, arguments).lower(l, |l, operands| {
        let (signature, type_arguments) =
            (l.symbols.signature(method), l.symbols[method.arguments].to_vec());
        let pending =
            Pending::LocalCall { function, type_arguments, arguments: operands.arguments };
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
    Site::of_static(method, arguments)
        .lower(l, |l, operands| l.b.new_object(method, operands.arguments))
}
