//! The values of constant fields, enum members and optional parameters.

use minics_syntax::{self as syntax, Span};

use super::{Binder, ConversionKind, bind_operand, bind_to_type, classify_implicit, convert};
use crate::SourceSet;
use crate::bound::{Conversion, ExprId, ExprKind};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::{emission, expressions as codes};
use crate::symbols::{Constant, ConstantValue, FieldId, ParameterId, Symbols, Type};

pub(super) fn bind_all<'a>(
    symbols: &'a Symbols<'a>,
    sources: &'a SourceSet,
    diagnostics: &mut Diagnostics,
) {
    for &field in symbols.declarations.sources.constants.keys() {
        evaluate(symbols, sources, field, diagnostics);
    }
    for (&parameter, source) in &symbols.declarations.sources.defaults {
        let mut b = Binder::new(
            symbols,
            sources,
            &source.scope,
            symbols.declarations.tree[source.value].span,
        );
        bind_default(&mut b, parameter, source.value);
        diagnostics.append(b.diagnostics);
    }
}

/// `None` if it is in error, which has been reported.
pub(super) fn value_of(b: &mut Binder, field: FieldId) -> Option<Constant> {
    evaluate(b.symbols, b.sources, field, &mut b.diagnostics)
}

fn evaluate<'a>(
    symbols: &'a Symbols<'a>,
    sources: &'a SourceSet,
    field: FieldId,

    diagnostics: &mut Diagnostics,
) -> Option<Constant> {
    let def = &symbols[field];
    if let Some(known) = def.constant.get() {
        return known.clone();
    }
    let (source, span) =
        (symbols.declarations.sources.constants.get(&field)?, def.span.unwrap_or_default());
    let pending = &symbols.resolution.pending_constants;
    if !pending.borrow_mut().insert(field) {
        diagnostics.push(codes::circular_constant(span, &def.name));
        return def.constant.get_or_init(|| None).clone();
    }
    let mut b = Binder::new(symbols, sources, &source.scope, span);
    b.constant_field = Some(field);
    let ty = symbols.enum_underlying(symbols.instance_type(def.owner)).unwrap_or(def.ty);
    let value = match source.value {
        ConstantValue::Expression(value) => bind_constant(&mut b, value, ty, &def.name),
        ConstantValue::After(None) => Constant::from_integer(0, ty),
        ConstantValue::After(Some(previous)) => value_of(&mut b, previous).and_then(|previous| {
            let next = previous.as_integer()? + 1;
            let value =
                Constant::from_integer(next, ty).filter(|value| value.as_integer() == Some(next));
            value.is_none().then(|| {
                b.report(codes::enum_value_overflows(span, &def.name, symbols.display(ty)))
            });
            value
        }),
    };
    pending.borrow_mut().remove(&field);
    diagnostics.append(b.diagnostics);
    def.constant.get_or_init(|| value).clone()
}

/// The value of the constant `name`, or `None` after a report.
fn bind_constant(b: &mut Binder, syntax: syntax::ExprId, ty: Type, name: &str) -> Option<Constant> {
    let is_array = matches!(b.tree[syntax].kind, syntax::ExprKind::ArrayInitializer(_));
    let operand = if is_array { bind_to_type(b, syntax, ty) } else { bind_operand(b, syntax) };
    let value = convert(b, operand, ty);
    if b[value].constant.is_none() && !b.is_error(value) {
        let span = b.tree[syntax].span;
        b.report(match b[operand].constant.is_some() && b.symbols.is_reference_type(ty) {
            true => codes::reference_constant_not_null(span, name, b.symbols.display(ty)),
            false => codes::not_constant(span, name)
                .with_help("for a value that is computed at run time, use `static readonly`"),
        });
    }
    b[value].constant.clone()
}

pub(super) fn bind_default(b: &mut Binder, parameter: ParameterId, syntax: syntax::ExprId) {
    let (symbols, span) = (b.symbols, b.tree[syntax].span);
    let def = &symbols[parameter];
    let operand = bind_operand(b, syntax);
    let is_constant = b[operand].constant.is_some();
    let converts = match classify_implicit(b, operand, def.ty) {
        None | Some(ConversionKind::UserDefined { .. }) => false,
        Some(_) => true,
    };
    let value = if converts { convert(b, operand, def.ty) } else { operand };
    let constant = as_default(b, value).filter(|_| converts);
    if constant.is_none() && !b.is_error(value) {
        let (at, ty) = (def.span.unwrap_or(span), symbols.display(def.ty));
        b.report(match (is_constant, converts) {
            (true, false) => codes::default_does_not_convert(at, b.describe(operand), ty),
            (true, true) => codes::reference_default_not_null(at, &def.name, ty),
            (false, _) => codes::default_not_constant(span, &def.name),
        });
    }
    def.default.get_or_init(|| constant.unwrap_or(Constant::Null));
}

/// Binds the default value of a local function's parameter, if it has one: at its first use, and at
/// its statement.
pub(super) fn bind_local_default(b: &mut Binder, parameter: ParameterId) {
    // It is off the list meanwhile, since it may mention its own function.
    if let Some((value, context)) = b.local_defaults.remove(&parameter) {
        b.in_context(context, |b| bind_default(b, parameter, value));
        b.local_defaults.insert(parameter, (value, context));
    }
}

fn as_default(b: &Binder, value: ExprId) -> Option<Constant> {
    match b[value].kind {
        _ if b[value].constant.is_some() => b[value].constant.clone(),
        ExprKind::Default => Some(Constant::Null),
        ExprKind::Lifted { ref operands, .. }
            if matches!(b[operands[0].1].kind, ExprKind::Default) && operands.len() == 1 =>
        {
            Some(Constant::Null)
        }
        ExprKind::Convert { operand, conversion: Conversion::Wrap, .. } => {
            b[operand].constant.clone()
        }
        _ => None,
    }
}

/// The string constants as one. `None`, and an error, if no assembly could hold it.
pub(super) fn join_texts(b: &mut Binder, parts: &[ExprId], span: Span) -> Option<Constant> {
    /// The heap of string literals holds 16 MB.
    const MOST_UNITS: usize = 1 << 23;
    let texts: Vec<&[u16]> =
        parts.iter().filter_map(|&part| b[part].constant.as_ref()).map(Constant::units).collect();
    if texts.iter().map(|text| text.len()).sum::<usize>() > MOST_UNITS {
        b.report(emission::too_large(span, "this string constant takes over 16 MB"));
        return None;
    }
    Some(Constant::String(texts.concat().into()))
}
