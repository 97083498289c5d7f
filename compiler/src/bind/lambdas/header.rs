//! What a lambda says about its parameters and its result, and whether a delegate agrees with that.

use minics_syntax::{self as syntax, FunctionBody, Ident, Modifiers, Span};

use super::ClauseBody;
use crate::bind::binder::Context;
use crate::bind::{Binder, delegates, tasks};
use crate::diagnostics::Diagnostic;
use crate::diagnostics::codes::expressions as codes;
use crate::symbols::{Parameter, RefKind, Symbols, Type};

#[derive(Clone)]
pub(super) enum Code<'a> {
    Written(FunctionBody),
    Clause(ClauseBody<'a>, Span),
}

#[derive(Clone, Copy)]
pub(super) struct LambdaParameter<'a> {
    pub name: Ident<'a>,
    pub ty: Option<Type>,
    pub ref_kind: RefKind,
    pub is_scoped: bool,
}

/// What a lambda says before its arrow, and where it says it.
pub(super) struct Header<'a> {
    /// `None` for `delegate { }`, which takes whatever it is given.
    pub parameters: Option<Vec<LambdaParameter<'a>>>,
    pub written: &'a [syntax::Parameter<'a>],
    pub result: Option<(Type, RefKind)>,
    pub modifiers: Modifiers,
    pub arrow: Span,
    pub context: Context,
    pub code: Code<'a>,
}

pub(super) type Shape = Vec<(Type, RefKind)>;

impl Header<'_> {
    pub fn is_async(&self) -> bool {
        self.modifiers.contains(Modifiers::ASYNC)
    }

    pub fn written_types(&self) -> Option<Vec<Type>> {
        self.parameters.as_ref()?.iter().map(|parameter| parameter.ty).collect()
    }

    /// The parameters that it has when it is converted to `delegate`, as far as the two agree.
    pub fn shape_for(&self, delegate: &[Parameter]) -> Shape {
        let Some(own) = &self.parameters else {
            return delegate.iter().map(|parameter| (parameter.ty, parameter.ref_kind)).collect();
        };
        let ty = |index: usize| {
            own[index]
                .ty
                .or(delegate.get(index).map(|parameter| parameter.ty))
                .unwrap_or(Type::ERROR)
        };
        (0..own.len()).map(|index| (ty(index), own[index].ref_kind)).collect()
    }

    /// The type of the values that it must return, `void` for none, if the delegate returns
    /// `declared`.
    pub fn wanted_result(&self, symbols: &Symbols, declared: Type) -> Option<Type> {
        match self.is_async() && declared != Type::VOID && !declared.is_error() {
            true => tasks::async_result(symbols, declared),
            false => Some(declared),
        }
    }
}

pub(super) fn header_faults(b: &Binder, header: &Header, delegate: Type) -> Vec<Diagnostic> {
    let symbols = b.symbols;
    let Some(signature) = delegates::signature(symbols, delegate) else { return Vec::new() };
    let shown = || symbols.display(delegate);
    let differ =
        |a: Type, b: Type| a != b && !symbols.contains_error(a) && !symbols.contains_error(b);
    if header.result.is_some_and(|(ty, ref_kind)| {
        differ(ty, signature.return_type) || ref_kind != signature.return_ref
    }) {
        return vec![codes::lambda_return_type_differs(header.arrow, shown())];
    }
    if header.wanted_result(symbols, signature.return_type).is_none() {
        return vec![codes::async_lambda_result(header.arrow, shown())];
    }
    let Some(own) = &header.parameters else {
        let has_out =
            signature.parameters.iter().any(|parameter| parameter.ref_kind == RefKind::Out);
        return has_out
            .then(|| codes::anonymous_method_needs_parameters(header.arrow, shown()))
            .into_iter()
            .collect();
    };
    if own.len() != signature.parameters.len() {
        let count = if own.len() == 1 {
            "1 argument".to_owned()
        } else {
            format!("{} arguments", own.len())
        };
        let note = format!("it takes ({})", symbols.display_parameters(&signature.parameters));
        return vec![
            codes::wrong_delegate_argument_count(header.arrow, shown(), count).with_note(note),
        ];
    }
    let fault = |(number, (own, wanted)): (u32, (&LambdaParameter, &Parameter))| match own.ty {
        Some(ty) if differ(ty, wanted.ty) => Some(codes::lambda_parameter_type_differs(
            own.name.span,
            number,
            symbols.display(ty),
            symbols.display(wanted.ty),
        )),
        _ if own.ref_kind == wanted.ref_kind
            || own.ref_kind.is_readonly() && can_be_read(wanted.ref_kind) =>
        {
            None
        }
        _ if wanted.ref_kind.is_by_ref() => Some(codes::lambda_parameter_needs_keyword(
            own.name.span,
            number,
            wanted.ref_kind.prefix().trim(),
        )),
        _ => Some(codes::lambda_parameter_has_keyword(
            own.name.span,
            number,
            own.ref_kind.prefix().trim(),
        )),
    };
    let mut faults: Vec<Diagnostic> =
        (1..).zip(own.iter().zip(&signature.parameters)).filter_map(fault).collect();
    if own
        .iter()
        .zip(&signature.parameters)
        .any(|(own, wanted)| own.ty.is_some_and(|ty| differ(ty, wanted.ty)))
    {
        faults.push(codes::lambda_parameters_differ(header.arrow, shown()));
    }
    faults
}

fn can_be_read(passing: RefKind) -> bool {
    passing.is_readonly() || passing == RefKind::Ref
}
