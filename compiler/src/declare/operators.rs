//! The names of user-defined operators, and the rules for declaring them.

use minics_syntax::{BinaryOperator, MethodDecl, MethodDeclKind, Modifiers, OverloadableOperator};

use crate::diagnostics::codes::declarations as codes;
use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::symbols::{
    Accessibility, Flags, MethodDef, MethodId, MethodKind, RefKind, Symbols, Type, TypeDefKind,
    binary_operator_name,
};

/// Operators that come in pairs, with their symbols.
const PAIRS: &[[(&str, &str); 2]] = &[
    [("op_Equality", "=="), ("op_Inequality", "!=")],
    [("op_LessThan", "<"), ("op_GreaterThan", ">")],
    [("op_LessThanOrEqual", "<="), ("op_GreaterThanOrEqual", ">=")],
    [("op_True", "true"), ("op_False", "false")],
];

pub(super) fn metadata_name(syntax: &MethodDecl) -> String {
    use OverloadableOperator as O;
    let (name, suffix, checked) = match syntax.kind {
        MethodDeclKind::Operator { operator, checked } => {
            let in_place = if syntax.parameters.is_empty() { "Assignment" } else { "" };
            let (name, suffix) = match operator {
                O::Plus => ("UnaryPlus", ""),
                O::Minus => ("UnaryNegation", ""),
                O::Not => ("LogicalNot", ""),
                O::Complement => ("OnesComplement", ""),
                O::Increment => ("Increment", in_place),
                O::Decrement => ("Decrement", in_place),
                O::True => ("True", ""),
                O::False => ("False", ""),
                O::Binary(operator) => (binary_operator_name(operator), ""),
                O::Compound(BinaryOperator::Multiply) => ("Multiplication", "Assignment"),
                O::Compound(operator) => (binary_operator_name(operator), "Assignment"),
            };
            (name, suffix, checked)
        }
        MethodDeclKind::Conversion { implicit: true, .. } => ("Implicit", "", false),
        MethodDeclKind::Conversion { checked, .. } => ("Explicit", "", checked),
        _ => return syntax.name.text.to_owned(),
    };
    format!("op_{}{name}{suffix}", if checked { "Checked" } else { "" })
}

pub(super) fn is_conversion(method: &MethodDef) -> bool {
    method.kind == MethodKind::Operator
        && matches!(
            method.name.rsplit('.').next(),
            Some("op_Implicit" | "op_Explicit" | "op_CheckedExplicit")
        )
}

pub(super) fn operator_error(
    symbols: &Symbols,
    method: &MethodDef,
    syntax: &MethodDecl,
) -> Option<Diagnostic> {
    use OverloadableOperator as O;
    let (owner, span, symbol) = (&symbols[method.owner], method.span, syntax.name.text);
    let is_explicit = method.flags.contains(Flags::EXPLICIT_IMPLEMENTATION);
    let (is_static, is_public) = (
        syntax.modifiers.contains(Modifiers::STATIC),
        is_explicit || method.accessibility == Accessibility::Public,
    );
    let parameters = || method.parameters.iter().map(|&parameter| &symbols[parameter]);
    if owner.flags.contains(Flags::STATIC) && method.extension.is_none() {
        return Some(codes::operator_in_static_class(span));
    } else if method.name.ends_with("Assignment") {
        return (is_static || !is_public || method.return_type != Type::VOID)
            .then(|| codes::bad_in_place_operator(span, symbol));
    } else if !is_static || !is_public {
        return Some(
            codes::operator_not_public_static(span).with_help("write `public static` before it"),
        );
    } else if owner.kind == TypeDefKind::Interface
        && !method.is_virtual()
        && !is_explicit
        && (is_conversion(method) || matches!(symbol, "==" | "!="))
    {
        return Some(codes::interface_operator_not_virtual(span));
    } else if parameters()
        .any(|parameter| matches!(parameter.ref_kind, RefKind::Ref | RefKind::Out))
    {
        return Some(codes::operator_by_reference_parameter(span));
    } else if method.return_type == Type::VOID {
        return Some(codes::operator_returns_void(span));
    } else if is_explicit
        || parameters().any(|parameter| parameter.ty.is_error())
        || method.return_type.is_error()
    {
        return None;
    }
    let own = method
        .extension
        .as_ref()
        .map_or_else(|| symbols.instance_type(method.owner), |block| symbols[block.receiver].ty);
    let plain = |ty: Type| symbols.without_nullable(ty);
    let is_self_type =
        |ty: Type| owner.kind == TypeDefKind::Interface && symbols.depends_on(ty, own);
    let is_own = |ty: Type| ty == own || plain(ty) == own || is_self_type(plain(ty));
    let (first, result, shown) =
        (parameters().next()?.ty, method.return_type, symbols.display(own));
    Some(match syntax.kind {
        MethodDeclKind::Operator { operator: O::Binary(operator), .. } => match operator {
            BinaryOperator::ShiftLeft
            | BinaryOperator::ShiftRight
            | BinaryOperator::UnsignedShiftRight
                if !is_own(first) =>
            {
                codes::shift_operator_of_other_type(span, shown)
            }
            _ if !parameters().any(|parameter| is_own(parameter.ty)) => {
                codes::binary_operator_of_other_types(span, shown)
            }
            _ => return None,
        },
        MethodDeclKind::Operator { operator: O::Increment | O::Decrement, .. }
            if !is_own(first) =>
        {
            codes::increment_of_other_type(span, shown)
        }
        MethodDeclKind::Operator { operator: O::Increment | O::Decrement, .. }
            if !symbols.is_reference_subtype(result, first) =>
        {
            codes::increment_changes_type(span, symbols.display(first))
        }
        MethodDeclKind::Operator { .. } if !is_own(first) => {
            codes::unary_operator_of_other_type(span, shown)
        }
        MethodDeclKind::Operator { operator: O::True | O::False, .. }
            if result != Type::BOOLEAN =>
        {
            codes::truth_operator_not_bool(span)
        }
        MethodDeclKind::Conversion { .. } => {
            let other = plain(if is_own(first) { result } else { first });
            let is_named = symbols.definition(other).is_some();
            if symbols.is_interface(plain(first)) || symbols.is_interface(plain(result)) {
                codes::conversion_with_interface(span)
            } else if !is_own(first) && !is_own(result) {
                codes::conversion_of_other_types(span, shown)
            } else if first == result || is_own(other) && owner.kind == TypeDefKind::Class {
                codes::conversion_to_itself(span)
            } else if is_named && other != own && symbols.derives_from(own, other) {
                codes::conversion_with_base(span, symbols.display(other))
            } else if is_named && other != own && symbols.derives_from(other, own) {
                codes::conversion_with_derived(span, symbols.display(other))
            } else {
                return None;
            }
        }
        _ => return None,
    })
}

/// `==` needs `!=`, and a checked operator needs its unchecked form.
pub(super) fn check_partner(symbols: &Symbols, id: MethodId, diagnostics: &mut Diagnostics) {
    let (method, own) = (&symbols[id], symbols.method_ref(id));
    let has = |name: &str| {
        symbols
            .methods_named(own.owner, name)
            .into_iter()
            .any(|other| symbols.same_parameters(own, other))
    };
    if let Some(plain) =
        method.name.strip_prefix("op_Checked").filter(|plain| !has(&format!("op_{plain}")))
    {
        diagnostics.push(codes::checked_operator_alone(method.span, plain));
    }
    for [first, second] in PAIRS.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
        if method.name == first.0 && !has(second.0) {
            diagnostics.push(codes::operator_without_partner(method.span, first.1, second.1));
        }
    }
}
