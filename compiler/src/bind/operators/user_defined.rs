//! The operators that types declare (C# standard, "Candidate user-defined operators").

use minics_syntax::{BinaryOperator as Op, Span, UnaryOperator};

use super::candidates::{Meaning, Operator, Resolution, best, is_comparison, is_equality};
use super::lifting;
use crate::bind::extensions::call_operator;
use crate::bind::overloads::deciding_type;
use crate::bind::{Binder, convert};
use crate::bound::{ExprId, ExprKind, Unconverted};
use crate::symbols::{MethodKind, MethodRef, Type};

/// The metadata name, less its `op_`.
pub(super) fn unary_name(operator: UnaryOperator) -> &'static str {
    match operator {
        UnaryOperator::Plus => "UnaryPlus",
        UnaryOperator::Minus => "UnaryNegation",
        UnaryOperator::Not => "LogicalNot",
        UnaryOperator::Complement => "OnesComplement",
        UnaryOperator::PreIncrement | UnaryOperator::PostIncrement => "Increment",
        UnaryOperator::PreDecrement | UnaryOperator::PostDecrement => "Decrement",
    }
}

/// The operators of that name that `owner` itself declares. In a checked context, a checked one
/// replaces its twin.
pub(super) fn declared(b: &Binder, owner: Type, name: &str) -> Vec<MethodRef> {
    declared_for(b, owner, name, &[])
}

/// `declared`, less perhaps those that cannot take the operands.
fn declared_for(b: &Binder, owner: Type, name: &str, operands: &[ExprId]) -> Vec<MethodRef> {
    let symbols = b.symbols;
    let named = |name: String| {
        let all = symbols.declared_overloads(owner, &name);
        let types = operands.iter().map(|&operand| deciding_type(b, operand));
        all.shortlist(symbols, types).unwrap_or_else(|| all.to_vec())
    };
    let mut methods = if b.is_checked() { named(format!("op_Checked{name}")) } else { Vec::new() };
    let checked_count = methods.len();
    for method in named(format!("op_{name}")) {
        if !methods[..checked_count].iter().any(|&checked| symbols.same_parameters(checked, method))
        {
            methods.push(method);
        }
    }
    methods.retain(|method| symbols[method.def].kind == MethodKind::Operator);
    methods
}

/// `binary` is the operator, if it has two operands.
pub(super) fn resolve(
    b: &mut Binder,
    name: &str,
    binary: Option<Op>,
    operands: &[ExprId],
) -> Resolution {
    let mut candidates: Vec<Operator> = Vec::new();
    for &operand in operands {
        for candidate in
            provided_by(b, b.symbols.without_nullable(b[operand].ty), name, binary, operands)
        {
            if !candidates.iter().any(|known| {
                (known.meaning, known.is_lifted) == (candidate.meaning, candidate.is_lifted)
            }) {
                candidates.push(candidate);
            }
        }
    }
    if candidates.is_empty() { Resolution::None } else { best(b, candidates, operands) }
}

/// The operators of the nearest class, or failing that of the interfaces, where one applies.
fn provided_by(
    b: &mut Binder,
    ty: Type,
    name: &str,
    binary: Option<Op>,
    operands: &[ExprId],
) -> Vec<Operator> {
    let symbols = b.symbols;
    let is_predefined =
        |ty: Type| ty.keyword().is_some() || ty == Type::DELEGATE || ty == Type::MULTICAST_DELEGATE;
    if ty == Type::NULL || is_predefined(ty) || symbols.is_enum(ty) {
        return Vec::new();
    }
    let constrained_to = symbols.as_type_parameter(ty).map(|_| ty);
    let classes = symbols
        .base_classes(ty)
        .filter(|&class| !is_predefined(class) && Some(class) != constrained_to);
    let mut levels: Vec<Vec<Type>> = classes.map(|class| vec![class]).collect();
    if constrained_to.is_some() || symbols.is_interface(ty) {
        levels.push(symbols.all_interfaces(ty).to_vec());
    }
    for owners in levels {
        let mut candidates = Vec::new();
        for method in owners.into_iter().flat_map(|owner| declared_for(b, owner, name, operands)) {
            let (signature, is_virtual) =
                (symbols.signature(method), symbols[method.def].is_virtual());
            if signature.parameters.len() != operands.len()
                || (is_virtual && constrained_to.is_none())
            {
                continue;
            }
            let types: Vec<Type> =
                signature.parameters.iter().map(|parameter| parameter.ty).collect();
            let meaning = Meaning::UserDefined {
                method,
                constrained_to: constrained_to.filter(|_| is_virtual),
            };
            let operator = Operator::new(&types, signature.return_type, meaning);
            let can_lift = binary.is_none_or(|binary| {
                (!is_comparison(binary) || operator.result == Type::BOOLEAN)
                    && (!is_equality(binary) || types[0] == types[1])
            });
            candidates.extend(operator.lifted(symbols).filter(|_| can_lift));
            candidates.push(operator);
        }
        if !candidates.is_empty()
            && !matches!(best(b, candidates.clone(), operands), Resolution::None)
        {
            return candidates;
        }
    }
    Vec::new()
}

/// A call of `operator true` or `operator false`, if one applies.
pub(in crate::bind) fn truth_test(b: &mut Binder, asks: bool, operand: ExprId) -> Option<ExprId> {
    let (name, span) = (if asks { "True" } else { "False" }, b[operand].span);
    match resolve(b, name, None, &[operand]) {
        Resolution::Found(Operator {
            meaning: Meaning::UserDefined { method, constrained_to },
            is_lifted: false,
            operands,
            ..
        }) => {
            let operand = convert(b, operand, operands[0]);
            Some(b.constrained_call(None, constrained_to, method, &[operand], span))
        }
        _ => call_extension(b, name, &[operand], span),
    }
}

/// An extension operator, in its plain form or else its lifted one. `binary` is the operator, if it
/// has two operands.
pub(super) fn extension(
    b: &mut Binder,
    name: &str,
    binary: Option<Op>,
    operands: &[ExprId],
    span: Span,
) -> Option<ExprId> {
    let symbols = b.symbols;
    let plain = call_extension(b, name, operands, span);
    let types: Vec<Type> =
        operands.iter().map(|&operand| symbols.without_nullable(b[operand].ty)).collect();
    let has_nullable = operands.iter().zip(&types).any(|(&operand, &ty)| b[operand].ty != ty);
    let has_null =
        types.contains(&Type::NULL) && operands.iter().any(|&operand| b[operand].is_null_literal());
    let can_lift =
        types.iter().all(|&ty| symbols.is_value_type(ty) || has_null && ty == Type::NULL);
    if plain.is_some() || !has_nullable || !can_lift {
        return plain;
    }
    let stand_in = |&ty: &Type| match ty == Type::NULL {
        true => b.unconverted(Unconverted::Default, span),
        false => b.placeholder(ty, span).1,
    };
    let stand_ins: Vec<ExprId> = types.iter().map(stand_in).collect();
    let call = call_extension(b, name, &stand_ins, span)?;
    let ExprKind::Call(bound) = &b[call].kind else { return Some(call) };
    let types: Vec<Type> = bound.arguments.iter().map(|argument| b[argument.value].ty).collect();
    let result = b[call].ty;
    if !types
        .iter()
        .all(|&ty| symbols.is_value_type(ty) && symbols.nullable_underlying(ty).is_none())
    {
        return None;
    }
    if !symbols.is_value_type(result) || symbols.without_nullable(result) != result {
        return None;
    }
    let operands: Vec<ExprId> = operands
        .iter()
        .zip(types)
        .map(|(&operand, ty)| convert(b, operand, symbols.nullable(ty)))
        .collect();
    let apply = |b: &mut Binder, values: &[ExprId]| {
        call_extension(b, name, values, span).unwrap_or_else(|| b.error(span, &[]))
    };
    Some(match binary {
        Some(operator) if is_equality(operator) => {
            lifting::lift_equality(b, operator, [operands[0], operands[1]], span, apply)
        }
        _ => lifting::lift(b, &operands, binary.is_some_and(is_comparison), span, apply),
    })
}

/// A call of an operator from an extension block, which counts only where no other operator
/// applies.
pub(super) fn call_extension(
    b: &mut Binder,
    name: &str,
    operands: &[ExprId],
    span: Span,
) -> Option<ExprId> {
    let checked = b
        .is_checked()
        .then(|| call_operator(b, &format!("op_Checked{name}"), operands, span))
        .flatten();
    checked.or_else(|| call_operator(b, &format!("op_{name}"), operands, span))
}
