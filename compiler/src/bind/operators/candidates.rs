//! Chooses an operator (C# standard, "Unary operator overload resolution" and "Binary operator
//! overload resolution").

use std::cmp::Ordering;

use minics_syntax::{BinaryOperator as Op, UnaryOperator};
use smallvec::{SmallVec, smallvec};

use crate::bind::{
    Best, Binder, ConversionKind, best_signature, break_operator_tie, classify_builtin,
};
use crate::bound::ExprId;
use crate::symbols::{MethodRef, Special, Symbols, Type};

#[derive(Clone, Debug)]
pub(super) struct Operator {
    /// Before lifting, as `result` is.
    pub operands: SmallVec<[Type; 2]>,
    pub result: Type,
    pub is_lifted: bool,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    UserDefined {
        method: MethodRef,
        constrained_to: Option<Type>,
    },
    /// On numbers or `bool`.
    Simple,
    /// On an enum with this underlying type.
    Enumeration(Type),
    /// `+`, `==` or `!=`.
    String,
    Delegate,
    ReferenceEquality,
}

pub(super) enum Resolution {
    Found(Operator),
    Ambiguous,
    None,
}

impl Operator {
    pub fn new(operands: &[Type], result: Type, meaning: Meaning) -> Self {
        Operator { operands: operands.into(), result, is_lifted: false, meaning }
    }

    pub fn parameter_types(&self, symbols: &Symbols) -> SmallVec<[Type; 2]> {
        self.operands
            .iter()
            .map(|&ty| if self.is_lifted { symbols.nullable(ty) } else { ty })
            .collect()
    }

    pub fn lifted(&self, symbols: &Symbols) -> Option<Operator> {
        let can_lift = |&ty: &Type| {
            symbols.is_value_type(ty)
                && symbols.nullable_underlying(ty).is_none()
                && !symbols.is_ref_struct(ty)
        };
        self.operands
            .iter()
            .chain([&self.result])
            .all(can_lift)
            .then(|| Operator { is_lifted: true, ..self.clone() })
    }
}

pub(super) fn is_equality(operator: Op) -> bool {
    matches!(operator, Op::Equal | Op::NotEqual)
}

pub(super) fn is_comparison(operator: Op) -> bool {
    is_equality(operator)
        || matches!(operator, Op::Less | Op::LessOrEqual | Op::Greater | Op::GreaterOrEqual)
}

pub(super) fn is_shift(operator: Op) -> bool {
    matches!(operator, Op::ShiftLeft | Op::ShiftRight | Op::UnsignedShiftRight)
}

pub(super) fn is_bitwise(operator: Op) -> bool {
    matches!(operator, Op::And | Op::Or | Op::Xor)
}

pub(super) fn is_short_circuit(operator: Op) -> bool {
    matches!(operator, Op::LogicalAnd | Op::LogicalOr)
}

/// The type in which arithmetic on `ty` is done.
pub(super) fn widened(ty: Type) -> Type {
    match ty.special() {
        Special::SByte | Special::Byte | Special::Int16 | Special::UInt16 | Special::Char => {
            Type::INT32
        }
        _ => ty,
    }
}

pub(super) fn best(
    b: &mut Binder,
    mut candidates: Vec<Operator>,
    operands: &[ExprId],
) -> Resolution {
    let signatures: Vec<_> =
        candidates.iter().map(|candidate| candidate.parameter_types(b.symbols)).collect();
    let symbols = b.symbols;
    let break_tie = |first: usize, second: usize| {
        let have_same_types = signatures[first] == signatures[second];
        let (first, second) = (&candidates[first], &candidates[second]);
        match (first.meaning, second.meaning) {
            (
                Meaning::UserDefined { method: own, .. },
                Meaning::UserDefined { method: other, .. },
            ) => break_operator_tie(
                symbols,
                [(own, first.is_lifted), (other, second.is_lifted)],
                have_same_types,
            ),
            _ => Ordering::Equal,
        }
    };
    match best_signature(b, &signatures, operands, break_tie) {
        Best::One(index) => Resolution::Found(candidates.swap_remove(index)),
        Best::Ambiguous(..) => Resolution::Ambiguous,
        Best::None => Resolution::None,
    }
}

/// Lifted forms are tried only where the plain ones fail, since a plain one that applies is always
/// the better.
fn best_predefined(
    b: &mut Binder,
    candidates: Vec<Operator>,
    operands: &[ExprId],
    may_lift: bool,
) -> Resolution {
    let lifted = |b: &Binder| {
        candidates.iter().filter_map(|candidate| candidate.lifted(b.symbols)).collect()
    };
    match best(b, candidates.clone(), operands) {
        Resolution::None if may_lift => best(b, lifted(b), operands),
        resolution => resolution,
    }
}

fn simple(operator: Op, ty: Type) -> Operator {
    let right = if is_shift(operator) { Type::INT32 } else { ty };
    Operator::new(
        &[ty, right],
        if is_comparison(operator) { Type::BOOLEAN } else { ty },
        Meaning::Simple,
    )
}

/// The answer for the commonest operands, with no search (C# standard, "Binary numeric
/// promotions").
pub(super) fn evident_binary(
    b: &Binder,
    operator: Op,
    left: ExprId,
    right: ExprId,
) -> Option<Operator> {
    let (l, r) = (widened(b[left].ty), widened(b[right].ty));
    if l == Type::BOOLEAN && r == Type::BOOLEAN {
        return (is_equality(operator) || is_bitwise(operator) || is_short_circuit(operator))
            .then(|| simple(operator, l));
    }
    if l == Type::STRING && r == Type::STRING && operator == Op::Add {
        return Some(Operator::new(&[l, r], l, Meaning::String));
    }
    if l == Type::STRING && r.is_numeric() && operator == Op::Add {
        return Some(Operator::new(&[l, Type::OBJECT], l, Meaning::String));
    }
    if l.is_numeric() && r == Type::STRING && operator == Op::Add {
        return Some(Operator::new(&[Type::OBJECT, r], r, Meaning::String));
    }
    if !l.is_numeric() || !r.is_numeric() || is_short_circuit(operator) {
        return None;
    }
    if is_shift(operator) {
        return (l.is_integral() && r == Type::INT32).then(|| simple(operator, l));
    }
    let has_unsigned_rival =
        |narrow: ExprId, other: ExprId| b[narrow].ty.is_unsigned() && b[other].constant.is_some();
    let ty = match (l.special(), r.special()) {
        _ if l == r => l,
        (Special::Double, Special::Int32 | Special::Int64 | Special::Single)
        | (Special::Int64, Special::Int32) => l,
        (Special::Int32 | Special::Int64 | Special::Single, Special::Double)
        | (Special::Int32, Special::Int64) => r,
        _ => return None,
    };
    let is_in_doubt =
        ty == Type::INT64 && (has_unsigned_rival(left, right) || has_unsigned_rival(right, left));
    (!is_in_doubt && (ty.is_integral() || !is_bitwise(operator))).then(|| simple(operator, ty))
}

fn numeric_types(operand_types: &[Type], integral_only: bool) -> SmallVec<[Type; 9]> {
    let mut types: SmallVec<[Type; 9]> =
        smallvec![Type::INT32, Type::UINT32, Type::INT64, Type::UINT64];
    if operand_types.iter().any(|&ty| ty == Type::INTPTR || ty == Type::UINTPTR) {
        types.extend([Type::INTPTR, Type::UINTPTR]);
    }
    if !integral_only {
        types.extend([Type::SINGLE, Type::DOUBLE, Type::DECIMAL]);
    }
    types
}

pub(super) fn predefined_binary(
    b: &mut Binder,
    operator: Op,
    left: ExprId,
    right: ExprId,
) -> Resolution {
    let symbols = b.symbols;
    let by_reference = is_equality(operator) && can_compare_references(b, left, right);
    let has_value_equality =
        |ty: Type| ty == Type::STRING || ty == Type::DELEGATE || symbols.is_delegate(ty);
    let with_null = b[left].is_null_literal() || b[right].is_null_literal();
    let references = Operator::new(&[Type::OBJECT; 2], Type::BOOLEAN, Meaning::ReferenceEquality);
    let is_constant_text =
        |operand: ExprId| b[operand].ty == Type::STRING && b[operand].constant.is_some();
    if by_reference && with_null && (is_constant_text(left) || is_constant_text(right)) {
        return Resolution::Found(Operator::new(
            &[Type::STRING; 2],
            Type::BOOLEAN,
            Meaning::String,
        ));
    }
    if by_reference
        && (with_null || !(has_value_equality(b[left].ty) || has_value_equality(b[right].ty)))
    {
        return Resolution::Found(references);
    }

    let mut types: SmallVec<[Type; 2]> =
        [left, right].iter().map(|&operand| symbols.without_nullable(b[operand].ty)).collect();
    types.dedup();
    if let Some(&ty) = types.iter().find(|&&ty| operator == Op::Subtract && symbols.is_enum(ty)) {
        return enum_subtraction(b, ty, [left, right]);
    }
    let mut candidates = Vec::new();
    if !is_short_circuit(operator) {
        let numbers = numeric_types(&types, is_bitwise(operator) || is_shift(operator));
        candidates.extend(numbers.into_iter().map(|ty| simple(operator, ty)));
    }
    if is_equality(operator) || is_bitwise(operator) || is_short_circuit(operator) {
        candidates.push(simple(operator, Type::BOOLEAN));
    }
    let concatenations = || {
        let pairs = [[Type::STRING; 2], [Type::STRING, Type::OBJECT], [Type::OBJECT, Type::STRING]];
        pairs.map(|pair| Operator::new(&pair, Type::STRING, Meaning::String))
    };
    // In the sum of a value and `null`, a lifted operator is better than these.
    let may_be_lifted_sum = with_null && types.iter().any(|&ty| symbols.is_value_type(ty));
    if operator == Op::Add && !may_be_lifted_sum {
        candidates.extend(concatenations());
    }
    if is_equality(operator) {
        candidates.push(Operator::new(&[Type::STRING; 2], Type::BOOLEAN, Meaning::String));
        candidates.extend(by_reference.then_some(references));
        let is_delegate = types.iter().any(|&ty| symbols.derives_from(ty, Type::DELEGATE));
        let is_typed = !types.contains(&Type::NULL) || with_null && types.len() > 1;
        if is_delegate == by_reference && is_typed {
            candidates.push(Operator::new(&[Type::DELEGATE; 2], Type::BOOLEAN, Meaning::Delegate));
        }
    }
    for ty in types {
        if let Some(underlying) = symbols.enum_underlying(ty) {
            enum_operators(operator, ty, underlying, &mut candidates);
        } else if symbols.is_delegate(ty)
            && (matches!(operator, Op::Add | Op::Subtract)
                || (is_equality(operator) && !by_reference))
        {
            candidates.push(Operator::new(
                &[ty; 2],
                if is_equality(operator) { Type::BOOLEAN } else { ty },
                Meaning::Delegate,
            ));
        }
    }
    match best_predefined(b, candidates, &[left, right], !is_short_circuit(operator)) {
        Resolution::None if operator == Op::Add && may_be_lifted_sum => {
            best(b, concatenations().into(), &[left, right])
        }
        resolution => resolution,
    }
}

/// The first form that applies: `E - E`, `E - U`, `U - E`, and then the same lifted. `E - U` leads
/// for an actual `U`.
fn enum_subtraction(b: &mut Binder, ty: Type, operands: [ExprId; 2]) -> Resolution {
    let symbols = b.symbols;
    let underlying = symbols.enum_underlying(ty).unwrap_or(Type::INT32);
    let mut shapes = [[ty, ty, underlying], [ty, underlying, ty], [underlying, ty, ty]];
    if symbols.without_nullable(b[operands[1]].ty) == underlying {
        shapes.swap(0, 1);
    }
    let plain =
        shapes.map(|shape| Operator::new(&shape[..2], shape[2], Meaning::Enumeration(underlying)));
    let forms =
        plain.iter().cloned().chain(plain.iter().filter_map(|operator| operator.lifted(symbols)));
    let mut resolutions = forms.map(|operator| best(b, vec![operator], &operands));
    resolutions
        .find(|resolution| matches!(resolution, Resolution::Found(_)))
        .unwrap_or(Resolution::None)
}

fn enum_operators(operator: Op, ty: Type, underlying: Type, candidates: &mut Vec<Operator>) {
    let shapes: &[[Type; 3]] = match operator {
        Op::Add => &[[ty, underlying, ty], [underlying, ty, ty]],
        _ if is_bitwise(operator) => &[[ty; 3]],
        _ if is_comparison(operator) => &[[ty, ty, Type::BOOLEAN]],
        _ => &[],
    };
    candidates.extend(
        shapes
            .iter()
            .map(|shape| Operator::new(&shape[..2], shape[2], Meaning::Enumeration(underlying))),
    );
}

/// C# standard, "Reference type equality operators".
fn can_compare_references(b: &Binder, left: ExprId, right: ExprId) -> bool {
    let symbols = b.symbols;
    let may_be_null = |operand: ExprId| {
        let ty = b[operand].ty;
        b[operand].is_null_literal()
            || symbols.is_reference_type(ty)
            || (symbols.as_type_parameter(ty).is_some() && !symbols.is_value_type(ty))
    };
    if b[left].is_null_literal() || b[right].is_null_literal() {
        return may_be_null(left) && may_be_null(right);
    }
    let as_class =
        |ty: Type| symbols.as_type_parameter(ty).and_then(|_| symbols.base_type(ty)).unwrap_or(ty);
    let related = |from: Type, to: Type| {
        classify_builtin(b, as_class(from), as_class(to)).is_some_and(|found| {
            matches!(found.kind, ConversionKind::Identity | ConversionKind::Reference)
        })
    };
    let (l, r) = (b[left].ty, b[right].ty);
    symbols.is_reference_type(l) && symbols.is_reference_type(r) && (related(l, r) || related(r, l))
}

pub(super) fn predefined_unary(
    b: &mut Binder,
    operator: UnaryOperator,
    operand: ExprId,
) -> Resolution {
    let ty = b.symbols.without_nullable(b[operand].ty);
    let on = |ty: Type| Operator::new(&[ty], ty, Meaning::Simple);
    let mut candidates: Vec<Operator> = match operator {
        UnaryOperator::Not => vec![on(Type::BOOLEAN)],
        UnaryOperator::Minus if ty == Type::UINT64 || ty == Type::UINTPTR => Vec::new(),
        UnaryOperator::Minus => {
            numeric_types(&[ty], false).into_iter().filter(|ty| !ty.is_unsigned()).map(on).collect()
        }
        _ => numeric_types(&[ty], operator == UnaryOperator::Complement)
            .into_iter()
            .map(on)
            .collect(),
    };
    if let Some(exact) = candidates.iter().position(|candidate| candidate.result == b[operand].ty) {
        return Resolution::Found(candidates.swap_remove(exact));
    }
    if let (UnaryOperator::Complement, Some(underlying)) = (operator, b.symbols.enum_underlying(ty))
    {
        candidates.push(Operator::new(&[ty], ty, Meaning::Enumeration(underlying)));
    }
    best_predefined(b, candidates, &[operand], true)
}
