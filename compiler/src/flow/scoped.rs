//! What a signature promises about where its arguments go, and the checks that an override, an
//! implementation or the target of a delegate keeps those promises (C# feature specification, "Low
//! level struct improvements").

use minics_syntax::Span;

use super::escape::{CALLER, FUNCTION, RETURN_ONLY, Scopes};
use crate::bound::Local;
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::flow as codes;
use crate::symbols::{
    Flags, Member, MethodId, MethodRef, ParameterId, RefKind, Signature, Symbol, Symbols,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Annotation {
    None,
    Scoped,
    Unscoped,
}

fn scopes(ref_kind: RefKind, annotation: Annotation) -> Scopes {
    match (ref_kind, annotation) {
        (RefKind::None, Annotation::Scoped) => Scopes { reference: FUNCTION, value: FUNCTION },
        (RefKind::None, _) => Scopes { reference: FUNCTION, value: CALLER },
        (RefKind::Out, Annotation::Unscoped) => {
            Scopes { reference: RETURN_ONLY, value: RETURN_ONLY }
        }
        (RefKind::Out, _) => Scopes { reference: FUNCTION, value: RETURN_ONLY },
        (_, Annotation::Scoped) => Scopes { reference: FUNCTION, value: CALLER },
        (_, Annotation::Unscoped) => Scopes { reference: CALLER, value: CALLER },
        (_, Annotation::None) => Scopes { reference: RETURN_ONLY, value: CALLER },
    }
}

/// What the callee may do with a reference to this parameter, and with its value.
pub(super) fn of_parameter(symbols: &Symbols, id: ParameterId) -> Scopes {
    let def = &symbols[id];
    let annotation = if def.is_scoped {
        Annotation::Scoped
    } else if (def.ref_kind.is_by_ref() || def.is_params)
        && symbols.is_unscoped(Symbol::Parameter(id))
    {
        Annotation::Unscoped
    } else if def.is_params && symbols.is_ref_struct(def.ty) {
        Annotation::Scoped
    } else {
        Annotation::None
    };
    scopes(def.ref_kind, annotation)
}

pub(super) fn of_lambda_parameter(local: &Local) -> Scopes {
    scopes(local.ref_kind, if local.is_scoped { Annotation::Scoped } else { Annotation::None })
}

/// Whether a struct's member may return a reference to `this`.
pub(super) fn exposes_this(symbols: &Symbols, method: MethodId) -> bool {
    let is_of_unscoped_property = || match symbols[method].associated.get() {
        Some(&Member::Property(id)) => symbols.is_unscoped(Symbol::Property(id)),
        _ => false,
    };
    symbols.is_unscoped(Symbol::Method(method)) || is_of_unscoped_property()
}

/// The indices of the parameters that `offered` lets out further than `promised` does, if it has a
/// way to let them out.
fn broken_promises(
    symbols: &Symbols,
    promised: &Signature,
    offered: &[Scopes],
    can_store_in_this: bool,
) -> Vec<usize> {
    let (mut holders, mut outlets) = (0, 0);
    for parameter in &promised.parameters {
        let is_ref_struct = symbols.is_ref_struct(parameter.ty);
        holders += usize::from(is_ref_struct || parameter.ref_kind.is_by_ref());
        outlets +=
            usize::from(is_ref_struct && matches!(parameter.ref_kind, RefKind::Ref | RefKind::Out));
    }
    let can_return = promised.return_ref.is_by_ref() || symbols.is_ref_struct(promised.return_type);
    let has_way_out = can_return || can_store_in_this || (outlets > 0 && holders > 1);
    let is_broken = |&index: &usize| {
        let (wanted, own) = (of_parameter(symbols, promised.parameters[index].def), offered[index]);
        let is_wider = own.reference < wanted.reference || own.value < wanted.value;
        // An unscoped `ref` to a ref struct can be stored in that very struct.
        is_wider && (has_way_out || (outlets > 0 && own.reference == CALLER))
    };
    (0..promised.parameters.len().min(offered.len())).filter(is_broken).collect()
}

/// Whether any parameter is one whose argument a callee could keep a reference to.
pub(super) fn has_holders(symbols: &Symbols, signature: &Signature) -> bool {
    signature
        .parameters
        .iter()
        .any(|parameter| parameter.ref_kind.is_by_ref() || symbols.is_ref_struct(parameter.ty))
}

/// `offered` is the name and the scopes of each parameter of the lambda or the method.
pub(super) fn check_delegate(
    symbols: &Symbols,
    invoke: MethodRef,
    offered: &[(&str, Scopes)],
    span: Span,
    diagnostics: &mut Diagnostics,
) {
    let scopes: Vec<Scopes> = offered.iter().map(|parameter| parameter.1).collect();
    for index in broken_promises(symbols, symbols.signature(invoke), &scopes, false) {
        diagnostics.push(codes::delegate_needs_scoped(
            span,
            offered[index].0,
            symbols.display(invoke.owner),
        ));
    }
}

/// Holds every override and implementation in the program against the member that it stands in for.
pub(super) fn check_members(symbols: &Symbols, diagnostics: &mut Diagnostics) {
    for member in symbols.defined_types().into_iter().flat_map(|def| symbols.members(def)) {
        let Member::Method(id) = member else { continue };
        let stands_in =
            symbols[id].flags.intersects(Flags::EXPLICIT_IMPLEMENTATION | Flags::OVERRIDE);
        if !stands_in || symbols[id].flags.contains(Flags::IMPLICIT) {
            continue;
        }
        let own = symbols.method_ref(id);
        let span = symbols[id].span;
        if symbols[id].flags.contains(Flags::EXPLICIT_IMPLEMENTATION) {
            for &required in symbols[id].implements.borrow().iter() {
                check_member(symbols, own, required, span, diagnostics);
            }
        } else if let Some(base) = symbols.overridden_method(own) {
            check_member(symbols, own, base, span, diagnostics);
        }
    }
    for implementation in symbols.declarations.implicit_implementations.borrow().iter() {
        check_member(
            symbols,
            implementation.offered,
            implementation.required,
            implementation.span,
            diagnostics,
        );
    }
}

fn check_member(
    symbols: &Symbols,
    own: MethodRef,
    base: MethodRef,
    span: Option<Span>,
    diagnostics: &mut Diagnostics,
) {
    let def = &symbols[own.def];
    let is_struct_member = symbols[def.owner].is_value_type() && !def.is_static();
    if is_struct_member && exposes_this(symbols, own.def) && !exposes_this(symbols, base.def) {
        diagnostics.push(codes::implementation_exposes_this(span, symbols.display_method(base)));
    }
    let promised = symbols.signature(base);
    if !has_holders(symbols, promised) {
        return;
    }
    let offered: Vec<Scopes> =
        def.parameters.iter().map(|&parameter| of_parameter(symbols, parameter)).collect();
    let is_readonly = (def.flags | symbols[def.owner].flags).contains(Flags::READONLY);
    let can_store_in_this = is_struct_member && symbols.is_ref_struct(own.owner) && !is_readonly;
    for index in broken_promises(symbols, promised, &offered, can_store_in_this) {
        let name = &symbols[def.parameters[index]].name;
        diagnostics.push(codes::override_needs_scoped(span, name, symbols.display_method(base)));
    }
}
