//! Making objects, tuples and delegates.
//!
//!     new C { X = 1 }    =>    t = new C(); t.X = 1; t
//!     new T()            =>    Activator.CreateInstance<T>()

use super::calls::local_function;
use super::{effect, value};
use crate::bound::{ExprId, ExprKind as Bound, FunctionId, PlaceholderId};
use crate::lower::build::{null, sequence, zero};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Dispatch, Expr, ExprKind, Pending};
use crate::symbols::{MethodRef, TUPLE_WIDTH, Type};

pub(super) fn new_type_parameter(l: &mut Lowerer, ty: Type) -> Expr {
    l.b.invoke_static_generic(
        l.b.library_type("System", "Activator", &[]),
        "CreateInstance",
        &[ty],
        Vec::new(),
    )
}

pub(super) fn initialize(
    l: &mut Lowerer,
    object: ExprId,
    placeholder: PlaceholderId,
    steps: &[ExprId],
) -> Expr {
    let (object, mut statements) = (value(l, object), Vec::new());
    let object = l.keep(placeholder, object, &mut statements);
    statements.extend(steps.iter().map(|&step| effect(l, step)));
    sequence(statements, object)
}

pub(in crate::lower) fn tuple(l: &mut Lowerer, ty: Type, mut elements: Vec<Expr>) -> Expr {
    let types = l.symbols.type_arguments(ty);
    if elements.len() > TUPLE_WIDTH {
        let rest = elements.split_off(TUPLE_WIDTH);
        elements.push(tuple(l, types[TUPLE_WIDTH], rest));
    }
    l.b.construct(
        ty,
        elements.into_iter().zip(types).map(|(element, &ty)| element.retype(ty)).collect(),
    )
}

pub(super) fn lambda(l: &mut Lowerer, function: FunctionId, ty: Type) -> Expr {
    l.lower_function(function);
    Expr::new(
        ExprKind::Pending(Pending::Closure { function: function.0, type_arguments: Vec::new() }),
        ty,
    )
}

pub(super) fn delegate(
    l: &mut Lowerer,
    ty: Type,
    receiver: Option<ExprId>,
    method: MethodRef,
    through: Option<Type>,
    is_fresh: bool,
) -> Expr {
    if let Some(function) = local_function(l, method) {
        let type_arguments = l.symbols[method.arguments].to_vec();
        return Expr::new(ExprKind::Pending(Pending::Closure { function, type_arguments }), ty);
    }
    let Some(receiver) = receiver else {
        // Only a delegate whose target is a constant is cached.
        let target = if is_fresh { zero(Type::OBJECT) } else { null(Type::OBJECT) };
        return l.b.delegate(
            ty,
            target,
            method,
            through.map_or(Dispatch::Direct, Dispatch::Constrained),
        );
    };
    let is_virtual = l.symbols[method.def].is_virtual()
        && !matches!(l.body[receiver].kind, Bound::Base)
        && !l.symbols.is_value_type(method.owner);
    let target = value(l, receiver);
    l.b.delegate(
        ty,
        l.b.object(target),
        method,
        if is_virtual { Dispatch::Virtual } else { Dispatch::Direct },
    )
}
