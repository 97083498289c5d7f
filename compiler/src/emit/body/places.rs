//! Variables, fields, elements and the targets of pointers: loading, storing and taking addresses.

use minics_il::{OpCode, Primitive};

use super::Body;
use super::expressions::{value, values};
use super::statements::statements;
use crate::emit::object::Target;
use crate::emit::references::ArrayMethod;
use crate::lowered::{Expr, ExprKind, VariableId};
use crate::symbols::{Flags, Type, TypeKind};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Load,
    Store,
    Address,
    /// An address that nothing is stored through, so an element needs no check of its array's type.
    ReadonlyAddress,
}

pub(super) fn load(body: &mut Body, place: &Expr) {
    operands(body, place, Access::Load);
    access(body, place, Access::Load);
}

pub(super) fn address(body: &mut Body, place: &Expr, readonly: bool) {
    match &place.kind {
        ExprKind::Variable(_)
        | ExprKind::Field { .. }
        | ExprKind::Element { .. }
        | ExprKind::Deref(_) => {
            let kind = if readonly { Access::ReadonlyAddress } else { Access::Address };
            operands(body, place, kind);
            access(body, place, kind);
        }
        ExprKind::Sequence { statements: list, value: last } => {
            statements(body, list);
            address(body, last, readonly);
        }
        _ => {
            value(body, place);
            let copy = body.locals.reserve(place.ty);
            body.code.variable(OpCode::Stloc, copy);
            body.code.variable(OpCode::Ldloca, copy);
        }
    }
}

pub(super) fn assign(body: &mut Body, place: &Expr, source: &Expr, is_used: bool) {
    if matches!(source.kind, ExprKind::Default) && !is_used && can_clear_in_place(body, place) {
        address(body, place, false);
        body.locate(place, None);
        return body.op_type(OpCode::Initobj, place.ty);
    }
    operands(body, place, Access::Store);
    value(body, source);
    // The value is yielded from under the store, or, past the operands of the place, by way of a
    // local.
    let has_operands =
        !matches!(place.kind, ExprKind::Variable(_) | ExprKind::Field { object: None, .. });
    let copy = (is_used && has_operands).then(|| body.locals.scratch(place.ty));
    if is_used {
        body.code.op(OpCode::Dup);
    }
    copy.into_iter().for_each(|slot| body.code.variable(OpCode::Stloc, slot));
    access(body, place, Access::Store);
    copy.into_iter().for_each(|slot| body.code.variable(OpCode::Ldloc, slot));
}

fn can_clear_in_place(body: &Body, place: &Expr) -> bool {
    match body.symbols.kind(place.ty) {
        TypeKind::Named { .. } => body.primitive(place.ty).is_none(),
        // The address of an element of a covariant array would be checked, and a null stored there
        // is not.
        TypeKind::Parameter(_) => matches!(place.kind, ExprKind::Variable(_) | ExprKind::Deref(_)),
        _ => false,
    }
}

pub(super) fn variable(
    body: &mut Body,
    variable: VariableId,
    for_argument: OpCode,
    for_local: OpCode,
) {
    if variable.0 < body.method.argument_count {
        return body.code.variable(for_argument, variable.0 as u16);
    }
    let slot = body.locals.slot_of(variable, for_local == OpCode::Ldloca);
    body.code.variable(for_local, slot);
}

/// Pushes what the instruction for a place takes, less the value to store.
fn operands(body: &mut Body, place: &Expr, kind: Access) {
    match &place.kind {
        ExprKind::Field { object: Some(object), .. } => {
            if body.symbols.as_type_parameter(object.ty).is_some() {
                value(body, object);
                body.op_type(OpCode::Box, object.ty);
            } else if is_struct(body, object.ty)
                && (kind != Access::Load || is_in_memory(body, object))
            {
                address(body, object, false);
            } else {
                value(body, object);
            }
        }
        ExprKind::Element { array, indices } => {
            value(body, array);
            values(body, indices);
        }
        ExprKind::Deref(pointer) => value(body, pointer),
        _ => {}
    }
}

fn is_struct(body: &Body, ty: Type) -> bool {
    body.symbols.definition(ty).is_some_and(|def| body.symbols[def].is_value_type())
}

/// Whether a struct is part of an object or behind a pointer, so that reading one field should not
/// copy it all.
fn is_in_memory(body: &Body, expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Element { .. } | ExprKind::Deref(_) => true,
        ExprKind::Field { object: Some(object), .. } => {
            !is_struct(body, object.ty) || is_in_memory(body, object)
        }
        ExprKind::Field { object: None, field } => {
            !body.symbols[field.def].flags.contains(Flags::READONLY)
        }
        _ => false,
    }
}

fn access(body: &mut Body, place: &Expr, kind: Access) {
    let pick = |load: OpCode, store: OpCode, address: OpCode| match kind {
        Access::Load => load,
        Access::Store => store,
        Access::Address | Access::ReadonlyAddress => address,
    };
    let is_address = matches!(kind, Access::Address | Access::ReadonlyAddress);
    match &place.kind {
        ExprKind::Variable(id) => {
            let for_argument = pick(OpCode::Ldarg, OpCode::Starg, OpCode::Ldarga);
            variable(body, *id, for_argument, pick(OpCode::Ldloc, OpCode::Stloc, OpCode::Ldloca));
        }
        ExprKind::Field { object, field } => {
            body.locate(place, object.as_deref());
            if !is_address && body.symbols[field.def].flags.contains(Flags::VOLATILE) {
                body.code.op(OpCode::Volatile);
            }
            let opcode = match object {
                Some(_) => pick(OpCode::Ldfld, OpCode::Stfld, OpCode::Ldflda),
                None => pick(OpCode::Ldsfld, OpCode::Stsfld, OpCode::Ldsflda),
            };
            let token = body.assembler.token(Target::Field(*field));
            body.code.op_token(opcode, token);
        }
        ExprKind::Element { array, indices } => {
            body.locate(place, Some(array));
            element(body, array.ty, indices.len(), kind);
        }
        ExprKind::Deref(_) if is_address => {}
        ExprKind::Deref(pointer) => {
            body.locate(place, Some(pointer));
            match body.primitive(place.ty).map(typed_opcodes) {
                Some([load, store, ..]) => body.code.op(pick(load, store, load)),
                None => body.op_type(pick(OpCode::Ldobj, OpCode::Stobj, OpCode::Ldobj), place.ty),
            }
        }
        _ => body.assembler.fault("a value is assigned to"),
    }
}

/// With a vector, an index and a value on the stack.
pub(super) fn store_element(body: &mut Body, array: Type) {
    element(body, array, 1, Access::Store);
}

fn element(body: &mut Body, array: Type, rank: usize, kind: Access) {
    let Some(ty) = body.symbols.element_type(array) else {
        return body.assembler.fault("an element is taken from what is not an array");
    };
    if kind == Access::ReadonlyAddress && !body.symbols.is_value_type(ty) {
        body.code.op(OpCode::Readonly);
    }
    if rank > 1 {
        let (method, operand_count) = match kind {
            Access::Load => (ArrayMethod::Get, rank + 1),
            Access::Store => (ArrayMethod::Set, rank + 2),
            Access::Address | Access::ReadonlyAddress => (ArrayMethod::Address, rank + 1),
        };
        let token = body.assembler.token(Target::ArrayMethod(array, method));
        return body.code.call(OpCode::Call, token, operand_count, kind != Access::Store);
    }
    match (kind, body.primitive(ty).map(typed_opcodes)) {
        (Access::Load, Some([_, _, opcode, _])) | (Access::Store, Some([_, _, _, opcode])) => {
            body.code.op(opcode)
        }
        (Access::Load, None) => body.op_type(OpCode::Ldelem, ty),
        (Access::Store, None) => body.op_type(OpCode::Stelem, ty),
        (Access::Address | Access::ReadonlyAddress, _) => body.op_type(OpCode::Ldelema, ty),
    }
}

/// `ldind`, `stind`, `ldelem` and `stelem` for a type that has forms of its own.
fn typed_opcodes(ty: Primitive) -> [OpCode; 4] {
    use OpCode::*;
    match ty {
        Primitive::I1 => [LdindI1, StindI1, LdelemI1, StelemI1],
        Primitive::U1 | Primitive::Bool => [LdindU1, StindI1, LdelemU1, StelemI1],
        Primitive::I2 => [LdindI2, StindI2, LdelemI2, StelemI2],
        Primitive::U2 | Primitive::Char => [LdindU2, StindI2, LdelemU2, StelemI2],
        Primitive::I4 => [LdindI4, StindI4, LdelemI4, StelemI4],
        Primitive::U4 => [LdindU4, StindI4, LdelemU4, StelemI4],
        Primitive::I8 | Primitive::U8 => [LdindI8, StindI8, LdelemI8, StelemI8],
        Primitive::I | Primitive::U => [LdindI, StindI, LdelemI, StelemI],
        Primitive::R4 => [LdindR4, StindR4, LdelemR4, StelemR4],
        Primitive::R8 => [LdindR8, StindR8, LdelemR8, StelemR8],
        _ => [LdindRef, StindRef, LdelemRef, StelemRef],
    }
}
