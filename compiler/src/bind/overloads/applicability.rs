//! Whether a member can take some arguments (C# standard, "Applicable function member").

use minics_syntax::Span;
use smallvec::{SmallVec, smallvec};

use super::{Callable, Candidate, Extended, Match, Rejection, Request};
use crate::bind::conversions::{
    is_implicit_reference, is_interpolation_handler, standard_implicit,
};
use crate::bind::defaults::is_optional;
use crate::bind::inference::{Bound, Inference};
use crate::bind::{Binder, ConversionKind, classify_implicit, forms};
use crate::bound::{CallArgument, ExprKind, Unconverted};
use crate::resolve;
use crate::symbols::{
    MethodRef, Parameter, ParameterId, RefKind, Signature, Substitution, Symbols, Type,
    TypeParameterId,
};

pub(super) fn check(
    b: &mut Binder,
    callable: Callable,
    arguments: &[CallArgument],
    request: Request,
) -> Result<Candidate, Rejection> {
    let symbols = b.symbols;
    let arity = callable.method().map_or(0, |method| symbols[method.def].type_parameters.len());
    if !request.type_arguments.is_empty() && request.type_arguments.len() != arity {
        return Err(Rejection::TypeArgumentCount);
    }
    let normal = check_form(b, callable, arguments, request, false);
    let has_params = || {
        let last = callable.first_declaration(symbols).signature(symbols).parameters.last();
        !request.is_conversion && last.is_some_and(|parameter| symbols[parameter.def].is_params)
    };
    let count = callable.signature(symbols).parameters.len();
    let rejection = match normal {
        // An override may give a default to what its first declaration makes `params`, and that
        // default is never used.
        Ok(found)
            if arguments.len() < count
                && found.matches.iter().all(|it| it.parameter + 1 < count)
                && has_params() =>
        {
            Rejection::Missing { parameter: count - 1 }
        }
        Err(rejection) if has_params() => rejection,
        normal => return normal,
    };
    check_form(b, callable, arguments, request, true).map_err(|expanded| {
        match (&rejection, &expanded) {
            (_, Rejection::BadArguments(_) | Rejection::Constraint(_))
            | (Rejection::TooMany | Rejection::Missing { .. }, _) => expanded,
            _ => rejection,
        }
    })
}

fn check_form(
    b: &mut Binder,
    mut callable: Callable,
    arguments: &[CallArgument],
    request: Request,
    is_expanded: bool,
) -> Result<Candidate, Rejection> {
    let symbols = b.symbols;
    let parameters = &callable.signature(symbols).parameters;
    let positions =
        correspond(symbols, parameters, arguments, is_expanded, !request.is_conversion)?;
    if let Callable::Method(method) = callable
        && !symbols[method.def].type_parameters.is_empty()
    {
        let type_arguments = match request.type_arguments {
            [] => infer(b, method, arguments, &positions, request, is_expanded)
                .ok_or(Rejection::Inference)?,
            written => written.to_vec(),
        };
        if request.needs_sound_lambdas
            && type_arguments.iter().any(|&ty| symbols.contains_error(ty))
        {
            return Err(Rejection::Inference);
        }
        callable = Callable::Method(method.with_arguments(symbols, &type_arguments));
    }
    let signature = callable.signature(symbols);
    let expanded = match is_expanded {
        true => Some(params_element(b, signature).ok_or(Rejection::TooMany)?),
        false => None,
    };
    let extended = match (request.extension, callable.method()) {
        (Some(Extended::Type(ty)), Some(method)) => {
            Some((ty, static_receiver(symbols, method, ty).ok_or(Rejection::Inference)?))
        }
        _ => None,
    };
    let mut matches: Vec<Match> = Vec::with_capacity(arguments.len());
    for (index, (argument, &parameter)) in arguments.iter().zip(&positions).enumerate() {
        let declared = effective(signature, parameter, expanded);
        let is_receiver = index == 0 && request.extension == Some(Extended::Value);
        // Lambdas are costly to try, and say nothing useful once the receiver has failed.
        let conversion = match matches.first() {
            Some(Match { conversion: None, .. }) if request.extension == Some(Extended::Value) => {
                None
            }
            _ => pass(b, argument, declared, is_receiver),
        };
        // A delegate cannot hold a span as its target.
        let conversion = conversion.filter(|&kind| {
            !(is_receiver && request.is_conversion && kind == ConversionKind::Span)
        });
        matches.push(Match { parameter, ty: declared.ty, conversion });
    }
    let candidate = Candidate { callable, expanded, matches, extended };
    if candidate.matches.iter().any(|matched| matched.conversion.is_none()) {
        return Err(Rejection::BadArguments(candidate));
    }
    if let Some(method) = callable.method().filter(|&method| breaks_constraint(symbols, method)) {
        return Err(Rejection::Constraint(method));
    }
    match request.delegate {
        Some(delegate) if !result_fits(symbols, signature, delegate) => Err(Rejection::Result),
        _ => Ok(candidate),
    }
}

pub(in crate::bind) fn breaks_constraint(symbols: &Symbols, method: MethodRef) -> bool {
    !method.arguments.is_empty()
        && resolve::method_constraint_error(symbols, method, Span::default()).is_some()
}

fn params_element(b: &mut Binder, signature: &Signature) -> Option<Type> {
    let collection = signature.parameters.last()?.ty;
    b.symbols.element_type(collection).or_else(|| forms::collection_element_type(b, collection))
}

fn effective(signature: &Signature, parameter: usize, expanded: Option<Type>) -> Parameter {
    let declared = signature.parameters[parameter];
    match expanded {
        Some(ty) if parameter + 1 == signature.parameters.len() => {
            Parameter { ty, ref_kind: RefKind::None, ..declared }
        }
        _ => declared,
    }
}

/// The parameter of each argument (C# standard, "Corresponding parameters").
fn correspond(
    symbols: &Symbols,
    parameters: &[Parameter],
    arguments: &[CallArgument],
    is_expanded: bool,
    may_default: bool,
) -> Result<SmallVec<[usize; 4]>, Rejection> {
    let fixed = parameters.len() - usize::from(is_expanded);
    let mut positions = SmallVec::new();
    if arguments.len() == fixed && arguments.iter().all(|argument| argument.name.is_none()) {
        (0..fixed).for_each(|position| positions.push(position));
        return Ok(positions);
    }
    let mut out_of_place = None;
    // For each parameter, the first argument that it was given.
    let mut given: SmallVec<[Option<usize>; 8]> = smallvec![None; parameters.len()];
    for (index, argument) in arguments.iter().enumerate() {
        let position = match &argument.name {
            None if index >= fixed && !is_expanded => return Err(Rejection::TooMany),
            None => {
                let after_named_params = index > fixed && arguments[fixed].name.is_some();
                if let Some(named) = out_of_place.or(after_named_params.then_some(fixed)) {
                    return Err(Rejection::NameOutOfPlace(named));
                }
                index.min(fixed)
            }
            Some((name, _)) => {
                // Named arguments are mostly in order.
                let start =
                    positions.last().map_or(0, |&last: &usize| last + 1).min(parameters.len());
                let position = (start..parameters.len())
                    .chain((0..start).rev())
                    .find(|&position| symbols[parameters[position].def].name == **name)
                    .ok_or(Rejection::UnknownName(index))?;
                match given[position] {
                    Some(earlier) if arguments[earlier].name.is_some() => {
                        return Err(Rejection::NameRepeated(index));
                    }
                    Some(_) => return Err(Rejection::NameOfPositional(index)),
                    None if position != index => out_of_place = out_of_place.or(Some(index)),
                    None => {}
                }
                position
            }
        };
        given[position].get_or_insert(index);
        positions.push(position);
    }
    let is_missing = |&parameter: &usize| {
        !(given[parameter].is_some() || may_default && is_optional(symbols, parameters[parameter]))
    };
    (0..fixed)
        .find(is_missing)
        .map_or(Ok(positions), |parameter| Err(Rejection::Missing { parameter }))
}

fn pass(
    b: &mut Binder,
    argument: &CallArgument,
    parameter: Parameter,
    is_receiver: bool,
) -> Option<ConversionKind> {
    let value = argument.value;
    let written = if is_receiver && parameter.ref_kind == RefKind::Ref {
        RefKind::Ref
    } else {
        argument.ref_kind
    };
    match (written, parameter.ref_kind) {
        (RefKind::None, RefKind::Ref) if matches!(b[value].kind, ExprKind::Interpolation(_)) => {
            is_interpolation_handler(b.symbols, parameter.ty).then_some(ConversionKind::Form)
        }
        (RefKind::None, RefKind::None | RefKind::In | RefKind::RefReadonly) => {
            let conversion = classify_implicit(b, value, parameter.ty)?;
            (!is_receiver || is_receiver_conversion(conversion)).then_some(conversion)
        }
        (RefKind::Ref, RefKind::Ref)
        | (RefKind::Out, RefKind::Out)
        | (RefKind::Ref | RefKind::In | RefKind::RefReadonly, RefKind::In | RefKind::RefReadonly) =>
        {
            let is_untyped =
                matches!(b[value].kind, ExprKind::Unconverted(Unconverted::OutVariable(_)));
            let fits = is_untyped
                || b[value].ty == parameter.ty
                || b.is_error(value)
                || b.symbols.contains_error(parameter.ty);
            fits.then_some(ConversionKind::Identity)
        }
        _ => None,
    }
}

fn is_receiver_conversion(conversion: ConversionKind) -> bool {
    use ConversionKind as K;
    matches!(conversion, K::Identity | K::Reference | K::Boxing | K::Span | K::Tuple)
}

fn result_fits(symbols: &Symbols, method: &Signature, delegate: &Signature) -> bool {
    let (from, to) = (method.return_type, delegate.return_type);
    let is_covariant = !method.return_ref.is_by_ref()
        && to != Type::VOID
        && is_implicit_reference(symbols, from, to);
    method.return_ref == delegate.return_ref
        && (from == to || is_covariant || from.is_error() || to.is_error())
}

/// The method with the type parameters that inference is to find. They are copies if its owner
/// mentions the real ones, as it may in a recursive call.
fn open_method(symbols: &Symbols, method: MethodRef) -> (Vec<TypeParameterId>, MethodRef) {
    let own = &symbols[method.def].type_parameters;
    let is_own = &mut |ty: Type| {
        symbols.as_type_parameter(ty).is_some_and(|parameter| own.contains(&parameter))
    };
    if !symbols.any_part(method.owner, is_own) {
        return (own.clone(), method);
    }
    let (copies, _) = symbols.copy_type_parameters(own, true, 0, Substitution::default());
    let open = method.with_arguments(symbols, &symbols.parameter_types(&copies));
    (copies, open)
}

fn infer(
    b: &mut Binder,
    method: MethodRef,
    arguments: &[CallArgument],
    positions: &[usize],
    request: Request,
    is_expanded: bool,
) -> Option<Vec<Type>> {
    let symbols = b.symbols;
    let (parameters, open) = open_method(symbols, method);
    let signature = symbols.signature(open);
    let expanded = if is_expanded { Some(params_element(b, signature)?) } else { None };
    let mut inference = Inference::new(symbols, &parameters);
    if let (Some(Extended::Type(ty)), Some(block)) =
        (request.extension, &symbols[method.def].extension)
    {
        inference.infer(Bound::Lower, ty, extended_type(symbols, open, block.receiver));
    }
    for (argument, &position) in arguments.iter().zip(positions) {
        let parameter = effective(signature, position, expanded);
        let bound = if argument.ref_kind.is_by_ref() { Bound::Exact } else { Bound::Lower };
        inference.add_argument(b, argument.value, parameter.ty, bound);
    }
    inference.finish(b)
}

/// The type of an extension block's receiver, as one of its methods sees it.
fn extended_type(symbols: &Symbols, method: MethodRef, receiver: ParameterId) -> Type {
    let block = symbols[method.def]
        .extension
        .iter()
        .flat_map(|block| &block.type_parameters)
        .copied()
        .collect::<Vec<_>>();
    let own = symbols.parameter_types(&symbols[method.def].type_parameters);
    let arguments = if method.arguments.is_empty() { &own } else { &symbols[method.arguments] };
    Substitution::new(&block, arguments).apply(symbols, symbols[receiver].ty)
}

/// The type that a static member of an extension block extends, if the member can be reached
/// through `ty`.
pub(in crate::bind) fn static_receiver(
    symbols: &Symbols,
    method: MethodRef,
    ty: Type,
) -> Option<Type> {
    let receiver = extended_type(symbols, method, symbols[method.def].extension.as_ref()?.receiver);
    let conversion = standard_implicit(symbols, ty, receiver)?;
    (conversion != ConversionKind::Span && is_receiver_conversion(conversion)).then_some(receiver)
}

/// Whether an extension method could take a receiver of this type, with the type arguments that the
/// receiver decides.
pub(in crate::bind) fn accepts_receiver(
    b: &mut Binder,
    method: MethodRef,
    receiver: Type,
) -> Option<MethodRef> {
    let symbols = b.symbols;
    let first = symbols.signature(method).parameters.first()?.ty;
    let occurs = |&parameter: &TypeParameterId| {
        symbols.any_part(first, &mut |ty| symbols.as_type_parameter(ty) == Some(parameter))
    };
    let own = &symbols[method.def].type_parameters;
    let decided: Vec<TypeParameterId> = own.iter().copied().filter(occurs).collect();
    let mut inference = Inference::new(symbols, &decided);
    inference.infer(Bound::Lower, receiver, first);
    let substitution = Substitution::new(&decided, &inference.finish(b)?);
    standard_implicit(symbols, receiver, substitution.apply(symbols, first))
        .filter(|&kind| is_receiver_conversion(kind))?;
    let is_complete = decided.len() == own.len();
    Some(if is_complete {
        method.with_arguments(
            symbols,
            &substitution.apply_all(symbols, &symbols.parameter_types(own)),
        )
    } else {
        method
    })
}
