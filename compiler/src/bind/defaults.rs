//! The values of the arguments that a call leaves out: defaults, and the caller's line, path, name
//! or expression.

use minics_syntax::Span;

use super::names::Name;
use super::overloads::Candidate;
use super::{Binder, constants, construct, default_value, expressions, lambdas, members};
use crate::bound::{CallArgument, ExprId, ExprKind, FunctionId, GroupReceiver, Unconverted};
use crate::line_map::{caller_line, caller_path};
use crate::symbols::{
    Attribute, COMPILER_SERVICES, Constant, INTEROP, MethodKind, Origin, Parameter, Symbol,
    Symbols, Type,
};

fn interop_attribute(
    symbols: &Symbols,
    parameter: Parameter,
    name: &'static str,
) -> Option<Attribute> {
    let symbol = Symbol::Parameter(parameter.def);
    let is_source = symbols.origin(symbol) == Origin::Source;
    is_source.then(|| symbols.find_attributes(symbol, INTEROP, name).pop())?
}

fn decimal_attribute(symbols: &Symbols, parameter: Parameter) -> Option<Constant> {
    let symbol = symbols[parameter.def]
        .default
        .get()
        .is_none()
        .then_some(Symbol::Parameter(parameter.def))?;
    let attribute =
        symbols.find_attributes(symbol, COMPILER_SERVICES, "DecimalConstantAttribute").pop()?;
    let parts: Vec<u32> = attribute
        .arguments
        .iter()
        .filter_map(|part| Some(part.as_constant()?.as_integer()? as u32))
        .collect();
    Constant::from_decimal_parts(&parts)
}

/// Whether it has a default value or `[Optional]`.
pub(super) fn is_optional(symbols: &Symbols, parameter: Parameter) -> bool {
    symbols[parameter.def].is_optional
        || interop_attribute(symbols, parameter, "OptionalAttribute").is_some()
}

/// The default value that follows a parameter, or that an attribute gives it.
pub(super) fn declared_value(b: &mut Binder, parameter: Parameter) -> Option<Constant> {
    let symbols = b.symbols;
    if symbols[parameter.def].default.get().is_none() {
        constants::bind_local_default(b, parameter.def);
    }
    let attribute = interop_attribute(symbols, parameter, "DefaultParameterValueAttribute");
    let attributed =
        attribute.as_ref().and_then(|attribute| attribute.arguments.first()?.as_constant());
    symbols[parameter.def]
        .default
        .get()
        .or(attributed)
        .cloned()
        .or_else(|| decimal_attribute(symbols, parameter))
}

/// The value of a `[DateTimeConstant]`, which is no constant of the language.
fn date_argument(b: &mut Binder, parameter: Parameter, span: Span) -> Option<ExprId> {
    let symbol = Symbol::Parameter(parameter.def);
    let attribute =
        b.symbols.find_attributes(symbol, COMPILER_SERVICES, "DateTimeConstantAttribute").pop()?;
    let ticks = b.literal(attribute.arguments.first()?.as_constant()?.clone(), span);
    let date = b.well_known("System", "DateTime", &[], span);
    Some(construct(b, date, &[ticks.into()], span))
}

/// `Type.Missing`, which an `[Optional] object` receives.
fn missing_argument(b: &mut Binder, span: Span) -> ExprId {
    let missing = members::member_of(
        b,
        GroupReceiver::Type(Type::TYPE),
        Name::implied("Missing", span, false),
        span,
    );
    expressions::as_value(b, missing, span)
}

pub(super) fn default_argument(b: &mut Binder, parameter: Parameter, span: Span) -> ExprId {
    let symbols = b.symbols;
    let ty = symbols.without_nullable(parameter.ty);
    let is_lacked = symbols[parameter.def].origin == Origin::Lacked;
    let value = declared_value(b, parameter);
    if matches!(value, None | Some(Constant::Null))
        && let Some(date) = date_argument(b, parameter, span)
    {
        return date;
    }
    match value {
        None if ty == Type::OBJECT && !is_lacked => missing_argument(b, span),
        None | Some(Constant::Null) => default_value(b, parameter.ty, span),
        Some(value) if symbols.is_enum(ty) || [Type::INTPTR, Type::UINTPTR].contains(&ty) => {
            b.constant(value, ty, span)
        }
        Some(value) => b.literal(value, span),
    }
}

pub(super) fn caller_info(
    b: &mut Binder,
    parameter: Parameter,
    candidate: &Candidate,
    written: &[CallArgument],
    span: Span,
) -> Option<ExprId> {
    let symbols = b.symbols;
    let find = |name: &'static str| {
        symbols.find_attributes(Symbol::Parameter(parameter.def), COMPILER_SERVICES, name).pop()
    };
    // A call of `base()` that is not written is said to be at the constructor's name, and has no
    // caller.
    if span == b.function().span && b.function().method.is_some() {
        return None;
    }
    let value = if find("CallerLineNumberAttribute").is_some() {
        Constant::Int32(caller_line(b.tree, b.sources, span) as i32)
    } else if find("CallerFilePathAttribute").is_some() {
        Constant::string(&caller_path(b.tree, b.sources, span))
    } else if find("CallerMemberNameAttribute").is_some() {
        let name = caller_name(b)?;
        // An explicit implementation goes without its interface's name, unless it is an indexer.
        let method =
            b.body[FunctionId::METHOD].method.and_then(|method| symbols[method].associated.get());
        let is_indexer = method.is_some_and(|&member| symbols.is_indexer(member));
        let simple = name.rsplit_once('.').filter(|parts| !parts.0.is_empty() && !is_indexer);
        Constant::string(simple.map_or(name, |parts| parts.1))
    } else {
        let name = find("CallerArgumentExpressionAttribute")?
            .arguments
            .first()?
            .as_constant()?
            .as_text()?;
        let parameters = &candidate.callable.signature(symbols).parameters;
        let index = candidate
            .matches
            .iter()
            .position(|matched| symbols[parameters[matched.parameter].def].name == name)?;
        let argument = &b[written[index].value];
        Constant::string(b.sources.text(match argument.kind {
            ExprKind::Unconverted(Unconverted::Lambda(lambda)) => {
                lambdas::clause_text(b, lambda).unwrap_or(argument.span)
            }
            _ => argument.span,
        }))
    };
    Some(b.literal(value, span))
}

fn caller_name<'a>(b: &Binder<'a>) -> Option<&'a str> {
    let symbols = b.symbols;
    if let Some(field) = b.context.initialized_field {
        return Some(
            symbols[field]
                .associated
                .get()
                .map_or(&symbols[field].name, |&member| symbols.header(member).name),
        );
    }
    let method = &symbols[b.body[FunctionId::METHOD].method?];
    let is_accessor = method.kind != MethodKind::Ordinary;
    Some(
        method
            .associated
            .get()
            .filter(|_| is_accessor)
            .map_or(&method.name, |&member| symbols.header(member).name),
    )
}
