//! Expressions, for their values or only for their effects.

use minics_il::{OpCode, Primitive};

use super::statements::statements;
use super::{Body, arrays, conditions, numeric, places};
use crate::emit::object::Target;
use crate::lowered::{Conversion, Dispatch, Expr, ExprKind, Unary};
use crate::symbols::{Constant, MethodRef, Type, TypeKind};

/// Leaves the value on the stack.
pub(super) fn value(body: &mut Body, expr: &Expr) {
    match &expr.kind {
        ExprKind::Variable(_)
        | ExprKind::Field { .. }
        | ExprKind::Element { .. }
        | ExprKind::Deref(_) => places::load(body, expr),
        ExprKind::Constant(value) => constant(body, value, expr.ty),
        ExprKind::Default => default(body, expr.ty),
        ExprKind::TypeHandle(ty) => body.op_type(OpCode::Ldtoken, *ty),
        ExprKind::Address { place, readonly } => places::address(body, place, *readonly),
        ExprKind::Assign { place, value } => places::assign(body, place, value, true),
        ExprKind::Call { method, dispatch, arguments } => {
            call(body, expr, *method, *dispatch, arguments)
        }
        ExprKind::New { constructor, arguments } => {
            values(body, arguments);
            body.locate(expr, None);
            new_object(body, *constructor, arguments.len());
        }
        ExprKind::NewDelegate { constructor, target, method, dispatch } => {
            value(body, target);
            method_address(body, expr, target, *method, *dispatch);
            body.locate(expr, None);
            new_object(body, *constructor, 2);
        }
        ExprKind::NewArray(sizes) => arrays::new(body, expr, sizes),
        ExprKind::ArrayOf(elements) => arrays::with_elements(body, expr.ty, elements),
        ExprKind::Length(array) => {
            value(body, array);
            body.locate(expr, Some(array));
            body.code.op(OpCode::Ldlen);
            body.code.op(OpCode::ConvI4);
        }
        ExprKind::Unary { operator, operand } => {
            value(body, operand);
            match operator {
                Unary::Negate => body.code.op(OpCode::Neg),
                Unary::Complement => body.code.op(OpCode::Not),
                Unary::Not => conditions::not(body),
            }
        }
        ExprKind::Binary { operator, left, right } => {
            numeric::binary(body, expr, *operator, left, right)
        }
        ExprKind::Compare { relation, left, right } => {
            conditions::compare(body, *relation, left, right)
        }
        ExprKind::Convert { conversion, operand } => convert(body, expr, *conversion, operand),
        ExprKind::Conditional { condition, when_true, when_false } => {
            conditions::choose(body, condition, when_true, when_false, value);
        }
        ExprKind::Sequence { statements: list, value: last } => {
            statements(body, list);
            value(body, last);
        }
        ExprKind::Throw(exception) => {
            value(body, exception);
            body.locate(expr, Some(exception));
            body.code.op(OpCode::Throw);
        }
        ExprKind::Pending(_) => body.assembler.fault("a closure or a suspension was not lowered"),
    }
}

pub(super) fn values(body: &mut Body, list: &[Expr]) {
    list.iter().for_each(|expr| value(body, expr));
}

/// Leaves nothing on the stack.
pub(super) fn effect(body: &mut Body, expr: &Expr) {
    match &expr.kind {
        ExprKind::Variable(_) | ExprKind::Constant(_) | ExprKind::Default => {}
        ExprKind::Assign { place, value } => places::assign(body, place, value, false),
        ExprKind::Convert { conversion: Conversion::Retype, operand } => effect(body, operand),
        ExprKind::Conditional { condition, when_true, when_false } => {
            conditions::choose(body, condition, when_true, when_false, effect);
        }
        ExprKind::Sequence { statements: list, value: last } => {
            statements(body, list);
            effect(body, last);
        }
        ExprKind::Call { method, .. } if body.symbols[method.def].return_type == Type::VOID => {
            value(body, expr)
        }
        _ => {
            value(body, expr);
            body.code.op(OpCode::Pop);
        }
    }
}

fn constant(body: &mut Body, constant: &Constant, ty: Type) {
    match *constant {
        Constant::Null => return default(body, ty),
        Constant::Boolean(value) => body.code.load_i32(value.into()),
        Constant::Int64(value) => body.code.load_i64(value),
        Constant::UInt64(value) => body.code.load_i64(value as i64),
        Constant::Single(value) => body.code.load_f32(value),
        Constant::Double(value) => body.code.load_f64(value),
        Constant::String(ref units) => {
            let token = body.assembler.token(Target::String(units.clone()));
            body.code.op_token(OpCode::Ldstr, token);
        }
        _ => match constant.as_integer() {
            Some(value) => body.code.load_i32(value as i32),
            None => body.assembler.fault("a decimal constant was not lowered"),
        },
    }
    if ty == Type::INTPTR || ty == Type::UINTPTR {
        body.code.op(if constant.ty().is_unsigned() { OpCode::ConvU } else { OpCode::ConvI });
    }
}

fn default(body: &mut Body, ty: Type) {
    let is_pointer = matches!(body.symbols.kind(ty), TypeKind::ByRef(_));
    match if is_pointer { Some(Primitive::U) } else { body.primitive(ty) } {
        Some(Primitive::Void) => {}
        Some(Primitive::Object) => body.code.op(OpCode::Ldnull),
        Some(Primitive::I8 | Primitive::U8) => body.code.load_i64(0),
        Some(Primitive::R4) => body.code.load_f32(0.0),
        Some(Primitive::R8) => body.code.load_f64(0.0),
        Some(Primitive::I | Primitive::U) => {
            body.code.load_i32(0);
            body.code.op(OpCode::ConvU);
        }
        Some(_) => body.code.load_i32(0),
        None => {
            let slot = body.locals.scratch(ty);
            body.code.variable(OpCode::Ldloca, slot);
            body.op_type(OpCode::Initobj, ty);
            body.code.variable(OpCode::Ldloc, slot);
        }
    }
}

fn call(body: &mut Body, expr: &Expr, method: MethodRef, dispatch: Dispatch, arguments: &[Expr]) {
    let def = &body.symbols[method.def];
    values(body, arguments);
    body.locate(expr, arguments.first().filter(|_| !def.is_static()));
    if let Dispatch::Constrained(ty) = dispatch {
        body.op_type(OpCode::Constrained, ty);
    }
    let opcode = if dispatch == Dispatch::Direct || def.is_static() {
        OpCode::Call
    } else {
        OpCode::Callvirt
    };
    let token = body.method_token(method);
    body.code.call(opcode, token, arguments.len(), def.return_type != Type::VOID);
}

fn new_object(body: &mut Body, constructor: MethodRef, argument_count: usize) {
    let token = body.method_token(constructor);
    body.code.call(OpCode::Newobj, token, argument_count, true);
}

/// With the delegate's target on the stack, pushes the address of its method.
fn method_address(
    body: &mut Body,
    expr: &Expr,
    target: &Expr,
    method: MethodRef,
    dispatch: Dispatch,
) {
    let token = body.method_token(method);
    match dispatch {
        Dispatch::Direct => body.code.op_token(OpCode::Ldftn, token),
        Dispatch::Virtual => {
            body.code.op(OpCode::Dup);
            body.locate(expr, Some(target));
            body.code.op_token(OpCode::Ldvirtftn, token);
        }
        Dispatch::Constrained(ty) => {
            body.op_type(OpCode::Constrained, ty);
            body.code.op_token(OpCode::Ldftn, token);
        }
    }
}

fn convert(body: &mut Body, expr: &Expr, conversion: Conversion, operand: &Expr) {
    value(body, operand);
    match conversion {
        Conversion::Retype => {}
        Conversion::Numeric => numeric::convert(body, expr, operand.ty, false),
        Conversion::NumericChecked => numeric::convert(body, expr, operand.ty, true),
        Conversion::Box => body.op_type(OpCode::Box, operand.ty),
        Conversion::IsInstance(ty) => body.op_type(OpCode::Isinst, ty),
        Conversion::Unbox | Conversion::Cast => {
            body.locate(expr, Some(operand));
            body.op_type(
                if conversion == Conversion::Cast { OpCode::Castclass } else { OpCode::UnboxAny },
                expr.ty,
            );
        }
    }
}
