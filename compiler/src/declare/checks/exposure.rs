//! A declaration may mention only types that are as accessible as it is (C# standard,
//! "Accessibility constraints").

use minics_syntax::Span;

use crate::diagnostics::codes::declarations as codes;
use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::symbols::{
    Accessibility, Flags, Member, MethodKind, ParameterId, Symbols, Type, TypeDefId, TypeDefKind,
    TypeParameterId,
};

/// Whether everything that can use `user` can use the type `used`, leaving aside the types around
/// `used`.
fn is_as_accessible(symbols: &Symbols, used: TypeDefId, user: Member) -> bool {
    use Accessibility as A;
    let used = &symbols[used];
    if used.accessibility == A::Public {
        return true;
    }
    let levels = || {
        std::iter::successors(Some(symbols.header(user)), |level| {
            Some(symbols.header(Member::Type(level.owner?)))
        })
    };
    let is_heir =
        |def: TypeDefId| used.outer.is_some_and(|home| symbols.def_derives_from(def, home));
    let around = |owner: Option<TypeDefId>| {
        owner.into_iter().flat_map(|owner| symbols.enclosing_types(owner))
    };
    let within_assembly = || {
        levels().any(|level| {
            matches!(level.accessibility, A::Private | A::Internal | A::PrivateProtected)
        })
    };
    let within_heirs = |protected: &[A]| {
        levels().any(|level| match level.accessibility {
            A::Private => around(level.owner).any(is_heir),
            other => protected.contains(&other) && level.owner.is_some_and(is_heir),
        })
    };
    match used.accessibility {
        A::Public => true,
        A::Internal => within_assembly(),
        A::Protected => within_heirs(&[A::Protected, A::PrivateProtected]),
        A::ProtectedInternal => {
            within_assembly() || within_heirs(&[A::Protected, A::ProtectedInternal])
        }
        A::PrivateProtected => {
            within_assembly() && within_heirs(&[A::Protected, A::PrivateProtected])
        }
        A::Private => levels().any(|level| {
            level.accessibility == A::Private
                && around(level.owner).any(|def| Some(def) == used.outer)
        }),
    }
}

/// The first definition in `ty` for which `test` holds.
fn find_part(symbols: &Symbols, ty: Type, test: impl Fn(TypeDefId) -> bool) -> Option<TypeDefId> {
    let mut found = None;
    symbols.any_part(ty, &mut |part| {
        let definition = part.keyword().is_none().then(|| symbols.definition(part)).flatten();
        found = definition.and_then(|def| symbols.enclosing_types(def).find(|&def| test(def)));
        found.is_some()
    });
    found
}

type Report = fn(Option<Span>, String, String) -> Diagnostic;

fn exposure_error(
    symbols: &Symbols,
    user: Member,
    ty: Type,
    span: Option<Span>,
    report: Report,
) -> Option<Diagnostic> {
    let hidden = &symbols[find_part(symbols, ty, |def| !is_as_accessible(symbols, def, user))?];
    let help = format!(
        "make `{}` {}, or this declaration {}",
        hidden.name,
        symbols.header(user).accessibility,
        hidden.accessibility
    );
    let error = report(span, symbols.display(ty), symbols.display_declared(user));
    Some(
        error
            .with_related(hidden.span, format!("this is {}", hidden.accessibility))
            .with_help(help),
    )
}

fn check(symbols: &Symbols, user: Member, ty: Type, report: Report, diagnostics: &mut Diagnostics) {
    let header = symbols.header(user);
    if let Some(error) = exposure_error(symbols, user, ty, header.span, report) {
        diagnostics.push(error);
    }
    let home = if let Member::Type(def) = user { Some(def) } else { header.owner };
    let is_file_local = |def: TypeDefId| symbols[def].file.is_some();
    if let Some(def) = find_part(symbols, ty, is_file_local)
        .filter(|_| !symbols.is_interface(ty) || !matches!(user, Member::Type(_)))
        && !home.is_some_and(|home| symbols.enclosing_types(home).any(is_file_local))
    {
        let report = if matches!(user, Member::Type(_)) {
            codes::file_type_as_base
        } else {
            codes::file_type_in_signature
        };
        diagnostics.push(report(header.span, symbols.display_def(def)));
    }
}

pub(super) fn check_type(symbols: &Symbols, def: TypeDefId, diagnostics: &mut Diagnostics) {
    let (bases, user) = (symbols.bases(def), Member::Type(def));
    if let Some(base) = bases.class {
        check(symbols, user, base, codes::base_class_less_accessible, diagnostics);
    }
    for &base in bases.interfaces.iter().filter(|_| symbols[def].kind == TypeDefKind::Interface) {
        check(symbols, user, base, codes::base_interface_less_accessible, diagnostics);
    }
    check_bounds(symbols, user, symbols[def].own_type_parameters(), diagnostics);
}

pub(super) fn check_bounds(
    symbols: &Symbols,
    user: Member,
    parameters: &[TypeParameterId],
    diagnostics: &mut Diagnostics,
) {
    for &parameter in parameters {
        for &bound in &symbols.constraints(parameter).types {
            if let Some(error) = exposure_error(
                symbols,
                user,
                bound,
                symbols.declarations.bound_span(parameter, bound),
                codes::constraint_less_accessible,
            ) {
                diagnostics.push(error);
            }
        }
    }
}

pub(super) fn check_member(
    symbols: &Symbols,
    member: Member,
    result: Type,
    parameters: &[ParameterId],
    diagnostics: &mut Diagnostics,
) {
    let header = symbols.header(member);
    let Some(owner) =
        header.owner.filter(|_| !header.flags.contains(Flags::EXPLICIT_IMPLEMENTATION))
    else {
        return;
    };
    let (user, for_result, for_parameter): (Member, Report, Report) = match member {
        _ if symbols[owner].kind == TypeDefKind::Delegate => (
            Member::Type(owner),
            codes::delegate_result_less_accessible,
            codes::delegate_parameter_less_accessible,
        ),
        Member::Method(id) if symbols[id].kind == MethodKind::Operator => (
            member,
            codes::operator_result_less_accessible,
            codes::operator_parameter_less_accessible,
        ),
        Member::Method(_) => {
            (member, codes::result_less_accessible, codes::parameter_less_accessible)
        }
        Member::Property(_) if parameters.is_empty() => {
            (member, codes::property_less_accessible, codes::parameter_less_accessible)
        }
        Member::Property(_) => (
            member,
            codes::indexer_result_less_accessible,
            codes::indexer_parameter_less_accessible,
        ),
        Member::Field(_) => {
            (member, codes::field_less_accessible, codes::parameter_less_accessible)
        }
        Member::Event(_) => {
            (member, codes::event_less_accessible, codes::parameter_less_accessible)
        }
        Member::Type(_) => return,
    };
    check(symbols, user, result, for_result, diagnostics);
    for &parameter in parameters {
        check(symbols, user, symbols[parameter].ty, for_parameter, diagnostics);
    }
    if header.flags.contains(Flags::REQUIRED) {
        let setter = if let Member::Property(id) = member { symbols[id].setter } else { None };
        let reach = symbols
            .enclosing_types(owner)
            .map(|def| symbols[def].accessibility)
            .min()
            .unwrap_or(Accessibility::Public);
        if setter.map_or(header.accessibility, |setter| symbols[setter].accessibility)
            < reach.max(Accessibility::Internal)
        {
            diagnostics.push(codes::required_less_accessible(header.span, header.name));
        }
    }
}
