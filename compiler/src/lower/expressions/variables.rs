//! Locals and fields, which of them are read-only, and evaluating a variable's operands once.

use super::value;
use crate::bound::{
    ExprId, ExprKind as Bound, FunctionId, ImplicitIndexer, LocalId, LocalKind, PlaceholderId,
};
use crate::lower::build::{conditional, sequence, store, zero};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Expr, ExprKind, Stmt};
use crate::symbols::{FieldRef, Flags, MethodKind};

pub(super) fn local(l: &mut Lowerer, local: LocalId) -> Expr {
    let variable = l.local(local);
    l.b.value_of(variable)
}

pub(super) fn declaration(l: &mut Lowerer, id: LocalId) -> Expr {
    let place = local(l, id);
    if !l.shape.is_resumable() || !l.symbols.is_ref_struct(place.ty) {
        return place;
    }
    // An `out` argument looks like a read, and no earlier value of a ref struct may cross a
    // suspension.
    let address = l.b.address(place.clone());
    l.b.dereference(sequence(vec![store(place.clone(), zero(place.ty))], address))
}

/// For a `ref` field, this is the pointer.
pub(super) fn field(l: &mut Lowerer, receiver: Option<ExprId>, field: FieldRef) -> Expr {
    let Some(receiver) = receiver else { return l.b.static_field(field) };
    let object = value(l, receiver);
    l.b.field(object, field)
}

/// Whether a call that may change its receiver must be given a copy of this.
pub(super) fn is_readonly(l: &Lowerer, id: ExprId) -> bool {
    let (symbols, method) = (l.symbols, l.method());
    let is_initialiser =
        matches!(method.kind, MethodKind::Constructor | MethodKind::StaticConstructor)
            || method.flags.contains(Flags::INIT);
    match &l.body[id].kind {
        Bound::Local(local) => l.body[*local].ref_kind.is_readonly(),
        Bound::This => {
            !is_initialiser
                && (method.flags | symbols[method.owner].flags).contains(Flags::READONLY)
        }
        Bound::Field { receiver, field } => {
            let def = &symbols[field.def];
            if def.ref_kind.is_by_ref() {
                return def.ref_kind.is_readonly();
            }
            let is_own = def.owner == method.owner
                && def.is_static() == method.is_static()
                && receiver.is_none_or(|receiver| matches!(l.body[receiver].kind, Bound::This));
            let is_being_initialised = is_initialiser && is_own && l.function == FunctionId::METHOD;
            (def.flags.contains(Flags::READONLY) && !is_being_initialised)
                || receiver.is_some_and(|receiver| {
                    symbols.is_value_type(l.body[receiver].ty)
                        && (is_readonly(l, receiver) || is_fixed_local(l, receiver))
                })
        }
        Bound::Call(call) => symbols[call.method.def].return_ref.is_readonly(),
        Bound::Property(access) => symbols[access.property.def].ref_kind.is_readonly(),
        Bound::ImplicitIndexer(indexer) => is_readonly(l, indexer.access),
        Bound::Conditional { when_true, when_false, is_ref: true, .. } => {
            is_readonly(l, *when_true) || is_readonly(l, *when_false)
        }
        Bound::Let { body: inner, .. } | Bound::Sequence { value: inner, .. } => {
            is_readonly(l, *inner)
        }
        Bound::Assign { target, is_ref: true, .. } => is_readonly(l, *target),
        _ => false,
    }
}

/// A `foreach` or `using` variable is itself called in place, but its fields are not.
fn is_fixed_local(l: &Lowerer, id: ExprId) -> bool {
    let Bound::Local(local) = l.body[id].kind else { return false };
    matches!(l.body[local].kind, LocalKind::ForEach | LocalKind::Using)
        && !l.body[local].ref_kind.is_by_ref()
}

/// Like `Builder::stable`, but keeps a pointer itself where no `await` can get in the way.
pub(super) fn once(l: &mut Lowerer, value: Expr, setup: &mut Vec<Stmt>) -> Expr {
    match &value.kind {
        ExprKind::Address { place, readonly: false }
            if !l.shape.is_async && matches!(place.kind, ExprKind::Element { .. }) =>
        {
            l.b.save(value, setup)
        }
        _ => l.b.stable(value, setup),
    }
}

/// Like `Builder::stable_place`, but finds an element of value type only once.
pub(super) fn place_once(l: &mut Lowerer, mut place: Expr, setup: &mut Vec<Stmt>) -> Expr {
    if !l.b.is_place(&place) {
        return l.b.save(place, setup);
    }
    if matches!(place.kind, ExprKind::Element { .. })
        && l.symbols.is_value_type(place.ty)
        && !l.shape.is_async
    {
        let address = l.b.address(place);
        let pointer = l.b.save(address, setup);
        return l.b.dereference(pointer);
    }
    place.for_each_operand(|operand| *operand = once(l, operand.take(), setup));
    place
}

/// Like `place_once`, for the receiver of members that are used later. If a type parameter stands
/// for a class, they go to the object that the variable holds now:
///
///     x    =>    t = default(T) != null ? default : x;  ...  (default(T) != null ? ref x : ref t)
pub(super) fn receiver_once(l: &mut Lowerer, object: Expr, setup: &mut Vec<Stmt>) -> Expr {
    let ty = object.ty;
    let is_variable = l.b.is_place(&object);
    let place = place_once(l, object, setup);
    if !is_variable || l.symbols.is_value_type(ty) {
        return place;
    }
    let is_struct = l.b.is_not_null(zero(ty));
    // Not a temporary, since a member may return a reference to its receiver.
    let copy = l.b.variable(ty, None);
    setup.push(store(l.b.load(copy), conditional(is_struct.clone(), zero(ty), place.clone())));
    let [in_place, of_copy] = [place, l.b.load(copy)].map(|variable| l.b.receiver(variable));
    l.b.dereference(conditional(is_struct, in_place, of_copy))
}

/// If `in_place`, a writable variable of value type is not copied.
pub(super) fn bind_once(
    l: &mut Lowerer,
    placeholder: PlaceholderId,
    id: ExprId,
    in_place: bool,
    setup: &mut Vec<Stmt>,
) {
    let lowered = value(l, id);
    if in_place && !l.symbols.is_reference_type(lowered.ty) && !is_readonly(l, id) {
        let place = place_once(l, lowered, setup);
        l.bind(placeholder, place);
    } else if lowered.as_constant().is_some() {
        l.bind(placeholder, lowered);
    } else {
        l.keep(placeholder, lowered, setup);
    }
}

pub(super) fn bind_indexer_operands(
    l: &mut Lowerer,
    indexer: &ImplicitIndexer,
    setup: &mut Vec<Stmt>,
) {
    let object = value(l, indexer.receiver);
    if l.symbols.is_reference_type(object.ty) || is_readonly(l, indexer.receiver) {
        l.keep(indexer.receiver_placeholder, object, setup);
    } else {
        let object = receiver_once(l, object, setup);
        l.bind(indexer.receiver_placeholder, object);
    }
    for &(placeholder, operand) in &indexer.operands {
        bind_once(l, placeholder, operand, false, setup);
    }
}
