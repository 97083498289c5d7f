//! Comparisons and conditions, as values and as branches.

use minics_il::{Label, OpCode, Primitive};

use super::Body;
use super::expressions::value;
use super::numeric::is_unsigned;
use super::statements::statements;
use crate::lowered::{Conversion, Expr, ExprKind, Relation, Unary};
use crate::symbols::Constant;

/// Jumps if `condition` equals `when`.
pub(super) fn branch(body: &mut Body, condition: &Expr, when: bool, target: Label) {
    match &condition.kind {
        ExprKind::Constant(Constant::Boolean(constant)) => {
            if *constant == when {
                body.code.jump(OpCode::Br, target);
            }
        }
        ExprKind::Unary { operator: Unary::Not, operand } => branch(body, operand, !when, target),
        ExprKind::Compare { relation, left, right } => {
            branch_on_relation(body, *relation, left, right, when, target)
        }
        ExprKind::Sequence { statements: list, value: last } => {
            statements(body, list);
            branch(body, last, when, target);
        }
        ExprKind::Conditional { condition, when_true, when_false } => {
            let end = body.code.new_label();
            let outcome = |constant: bool| if constant == when { target } else { end };
            match (as_bool(when_true), as_bool(when_false)) {
                (_, Some(constant)) => {
                    branch(body, condition, false, outcome(constant));
                    branch(body, when_true, when, target);
                }
                (Some(constant), None) => {
                    branch(body, condition, true, outcome(constant));
                    branch(body, when_false, when, target);
                }
                (None, None) => choose(body, condition, when_true, when_false, |body, arm| {
                    branch(body, arm, when, target)
                }),
            }
            body.code.place(end);
        }
        _ => {
            value(body, condition);
            body.code.jump(if when { OpCode::Brtrue } else { OpCode::Brfalse }, target);
        }
    }
}

/// Emits one arm or the other, as `condition` says.
pub(super) fn choose(
    body: &mut Body,
    condition: &Expr,
    when_true: &Expr,
    when_false: &Expr,
    arm: impl Fn(&mut Body, &Expr),
) {
    let (otherwise, end) = (body.code.new_label(), body.code.new_label());
    branch(body, condition, false, otherwise);
    arm(body, when_true);
    body.code.jump(OpCode::Br, end);
    body.code.place(otherwise);
    arm(body, when_false);
    body.code.place(end);
}

fn as_bool(expr: &Expr) -> Option<bool> {
    if let ExprKind::Constant(constant) = &expr.kind { constant.as_bool() } else { None }
}

/// Whether `brfalse` tests for equality with it.
fn is_zero(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Constant(constant)
        if matches!(constant, Constant::Null | Constant::Boolean(false)) || constant.as_integer() == Some(0))
}

/// Whether the operands are unsigned, and whether they can be NaN.
fn operand_kind(body: &Body, operand: &Expr) -> (bool, bool) {
    let ty = body.primitive(operand.ty);
    (ty.is_some_and(is_unsigned), matches!(ty, Some(Primitive::R4 | Primitive::R8)))
}

fn branch_on_relation(
    body: &mut Body,
    relation: Relation,
    left: &Expr,
    right: &Expr,
    when: bool,
    target: Label,
) {
    let (unsigned, float) = operand_kind(body, left);
    let relation = match (relation, when) {
        (_, true) => relation,
        (Relation::Equal, false) => Relation::NotEqual,
        (Relation::NotEqual, false) => Relation::Equal,
        (Relation::Less, false) => Relation::GreaterOrEqual,
        (Relation::LessOrEqual, false) => Relation::Greater,
        (Relation::Greater, false) => Relation::LessOrEqual,
        (Relation::GreaterOrEqual, false) => Relation::Less,
    };
    value(body, left);
    if matches!(relation, Relation::Equal | Relation::NotEqual) && is_zero(right) && !float {
        return body.code.jump(
            if relation == Relation::Equal { OpCode::Brfalse } else { OpCode::Brtrue },
            target,
        );
    }
    value(body, right);
    // A relation with a NaN is false, so its negation takes the form that jumps on unordered
    // operands.
    let pick = |plain: OpCode, un: OpCode| if unsigned || (float && !when) { un } else { plain };
    let opcode = match relation {
        Relation::Equal => OpCode::Beq,
        Relation::NotEqual => OpCode::BneUn,
        Relation::Less => pick(OpCode::Blt, OpCode::BltUn),
        Relation::LessOrEqual => pick(OpCode::Ble, OpCode::BleUn),
        Relation::Greater => pick(OpCode::Bgt, OpCode::BgtUn),
        Relation::GreaterOrEqual => pick(OpCode::Bge, OpCode::BgeUn),
    };
    body.code.jump(opcode, target);
}

pub(super) fn compare(body: &mut Body, relation: Relation, left: &Expr, right: &Expr) {
    if is_zero(right) && boxes_ref_struct(body, left) {
        let (fails, end) = (body.code.new_label(), body.code.new_label());
        branch_on_relation(body, relation, left, right, false, fails);
        body.code.load_i32(1);
        body.code.jump(OpCode::Br, end);
        body.code.place(fails);
        body.code.load_i32(0);
        return body.code.place(end);
    }
    let (unsigned, float) = operand_kind(body, left);
    value(body, left);
    value(body, right);
    let less = |un: bool| if un { OpCode::CltUn } else { OpCode::Clt };
    let greater = |un: bool| if un { OpCode::CgtUn } else { OpCode::Cgt };
    let (opcode, negated) = match relation {
        Relation::Equal => (OpCode::Ceq, false),
        Relation::NotEqual if is_zero(right) && !float => (OpCode::CgtUn, false),
        Relation::NotEqual => (OpCode::Ceq, true),
        Relation::Less => (less(unsigned), false),
        Relation::Greater => (greater(unsigned), false),
        Relation::LessOrEqual => (greater(unsigned || float), true),
        Relation::GreaterOrEqual => (less(unsigned || float), true),
    };
    body.code.op(opcode);
    if negated {
        not(body);
    }
}

/// A type parameter that allows ref structs may be boxed only for a branch, which needs no object.
fn boxes_ref_struct(body: &Body, expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Convert { conversion: Conversion::Box, operand } => {
            body.symbols.is_ref_struct(operand.ty)
        }
        ExprKind::Convert { operand, .. } => boxes_ref_struct(body, operand),
        _ => false,
    }
}

pub(super) fn not(body: &mut Body) {
    body.code.load_i32(0);
    body.code.op(OpCode::Ceq);
}
