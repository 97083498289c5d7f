//! Interpolated strings. A few plain parts are concatenated, which needs the least code to be
//! compiled.
//!
//!     $"n = {n}"       =>    string.Concat("n = ", n.ToString())
//!     $"x = {x:F2}"    =>    h = new DefaultInterpolatedStringHandler(4, 1);
//!                            h.AppendLiteral("x = "); h.AppendFormatted(x, "F2"); h.ToStringAndClear()

use super::value;
use crate::bound::{Interpolation, InterpolationPart};
use crate::diagnostics::codes::forms as codes;
use crate::lower::build::{int, null, sequence};
use crate::lower::lowerer::Lowerer;
use crate::lower::strings::{self, MOST_CONCAT_ARGUMENTS};
use crate::lowered::{Expr, Stmt};
use crate::symbols::{COMPILER_SERVICES, Constant, Type};

struct Part {
    value: Expr,
    is_literal: bool,
    awaits: bool,
    alignment: Option<Expr>,
    format: Option<Expr>,
}

impl Part {
    /// Whether formatting it is certain to give what its `ToString()` does.
    fn is_plain(&self) -> bool {
        let ty = self.value.ty;
        self.alignment.is_none()
            && self.format.is_none()
            && (ty.is_numeric() || ty == Type::STRING || ty == Type::BOOLEAN)
    }
}

pub(super) fn interpolate(l: &mut Lowerer, interpolation: &Interpolation) -> Expr {
    let mut parts: Vec<Part> = interpolation.parts.iter().map(|part| lower_part(l, part)).collect();
    if interpolation.joints.is_empty() || !parts.iter().any(|part| part.awaits) {
        return format(l, parts);
    }
    // An `await` holds back the formatting of its own string's holes, but not that of the strings
    // before it.
    let mut pieces: Vec<Vec<Part>> =
        interpolation.joints.iter().rev().map(|&joint| parts.split_off(joint)).collect();
    pieces.push(parts);
    let texts = pieces.into_iter().rev().map(|piece| format(l, piece)).collect();
    strings::join(&mut l.b, texts)
}

fn format(l: &mut Lowerer, mut parts: Vec<Part>) -> Expr {
    if parts.len() <= MOST_CONCAT_ARGUMENTS && parts.iter().all(Part::is_plain) {
        let texts = parts.into_iter().map(|part| strings::to_text(&mut l.b, part.value)).collect();
        return strings::join(&mut l.b, texts);
    }
    let mut statements = Vec::new();
    if parts.iter().any(|part| part.awaits) {
        // The handler is a ref struct, so it cannot exist until every `await` is over.
        parts
            .iter_mut()
            .for_each(|part| part.value = l.b.stable(part.value.take(), &mut statements));
    }
    let length = |part: &Part| match part.value.as_constant() {
        Some(Constant::String(units)) if part.is_literal => units.len(),
        _ => 0,
    };
    let sizes =
        [parts.iter().map(length).sum(), parts.iter().filter(|part| !part.is_literal).count()];
    let ty = l.b.library_type(COMPILER_SERVICES, "DefaultInterpolatedStringHandler", &[]);
    let fresh = l.b.construct(ty, sizes.map(|size| int(size as i32)).into());
    let handler = l.b.save(fresh, &mut statements);
    statements.extend(parts.into_iter().map(|part| Stmt::Expr(append(l, handler.clone(), part))));
    sequence(statements, l.b.invoke(handler, "ToStringAndClear", Vec::new()))
}

fn lower_part(l: &mut Lowerer, part: &InterpolationPart) -> Part {
    let awaits_before = l.awaits;
    match *part {
        InterpolationPart::Text(text) => Part {
            value: value(l, text),
            is_literal: true,
            awaits: false,
            alignment: None,
            format: None,
        },
        InterpolationPart::Hole { value: hole, alignment, format } => Part {
            value: if l.body[hole].ty == Type::NULL { null(Type::STRING) } else { value(l, hole) },
            is_literal: false,
            awaits: l.awaits != awaits_before,
            alignment: alignment.map(|id| value(l, id)),
            format: format.map(|id| value(l, id)),
        },
    }
}

fn append(l: &mut Lowerer, handler: Expr, part: Part) -> Expr {
    let Part { mut value, is_literal, alignment, format, .. } = part;
    let (b, span) = (&mut l.b, value.span);
    if is_literal {
        return b.invoke(handler, "AppendLiteral", vec![value]);
    }
    let is_span = |name| b.symbols.sole_argument_of(value.ty, "System", name) == Some(Type::CHAR);
    let (is_writable_span, is_readonly_span) = (is_span("Span"), is_span("ReadOnlySpan"));
    if is_writable_span {
        value = b.invoke_static(value.ty, "op_Implicit", vec![value]);
    }
    let (ty, is_bare) = (value.ty, alignment.is_none() && format.is_none());
    let call = if is_bare && (ty == Type::STRING || is_writable_span || is_readonly_span) {
        b.invoke(handler, "AppendFormatted", vec![value])
    } else if is_writable_span || is_readonly_span {
        let arguments = vec![
            value,
            alignment.unwrap_or_else(|| int(0)),
            format.unwrap_or_else(|| null(Type::STRING)),
        ];
        b.invoke(handler, "AppendFormatted", arguments)
    } else if b.symbols.is_ref_struct(ty) {
        b.context.report(codes::hole_is_ref_struct(span.or(b.span), b.symbols.display(ty)));
        value
    } else {
        b.invoke_generic(
            handler,
            "AppendFormatted",
            &[ty],
            [value].into_iter().chain(alignment).chain(format).collect(),
        )
    };
    Expr { span, ..call }
}
