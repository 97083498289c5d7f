//! Tells a member that .NET has, and the referenced library lacks, from one that does not exist.

use minics_syntax::{Ident, Span};

use super::lookup::searched_types;
use super::{Binder, conversions};
use crate::bound::ExprId;
use crate::diagnostics::Diagnostic;
use crate::diagnostics::codes::unsupported;
use crate::dotnet;
use crate::resolve;
use crate::symbols::{Symbols, Type};

/// The error for a member that .NET has, and the referenced library lacks.
pub(super) fn library_lacks(b: &Binder, ty: Type, name: Ident, may_be_extension: bool) -> Option<Diagnostic> {
    dotnet_has(b, ty, name.text, may_be_extension).then(|| {
        unsupported(name.span, format_args!("`{}.{}`, which its library lacks", b.symbols.display(ty), name.text))
    })
}

/// The error for an operator, such as `Addition`, that an operand's type has only in .NET.
pub(super) fn lacked_operator(b: &Binder, name: &str, operands: &[ExprId], span: Span) -> Option<Diagnostic> {
    let mut types =
        operands.iter().map(|&operand| b[operand].ty).filter(|&ty| ty != Type::NULL && ty.keyword().is_none());
    types.find_map(|ty| resolve::lacked_member(b.symbols, ty, &format!("op_{name}"), Some(span)))
}

/// Whether .NET's own library gives the type a member or an extension method of this name that the referenced one lacks.
fn dotnet_has(b: &Binder, ty: Type, name: &str, may_be_extension: bool) -> bool {
    let symbols = b.symbols;
    searched_types(symbols, ty).any(|owner| resolve::library_lacks_member(symbols, owner, name))
        || symbols.is_delegate(ty) && matches!(name, "BeginInvoke" | "EndInvoke")
        || may_be_extension && (lacks_extension(symbols, ty, name) || lacks_every_extension(b, name))
}

/// Whether .NET has an extension method of this name in scope, and the library has none.
fn lacks_every_extension(b: &Binder, name: &str) -> bool {
    let symbols = b.symbols;
    let is_used = |namespace: &str| {
        let mut used = b.type_scope().levels(symbols).flat_map(|level| level.used_namespaces());
        used.any(|used| symbols[used].full_name == namespace)
    };
    resolve::extension_members(symbols, b.type_scope(), name).is_empty()
        && dotnet::extension_classes(name).any(|(namespace, _)| is_used(namespace))
}

/// Only the classes that extend sequences and spans are known to apply without their signatures.
fn lacks_extension(symbols: &Symbols, ty: Type, name: &str) -> bool {
    let is_sequence = std::iter::once(&ty)
        .chain(symbols.all_interfaces(ty))
        .any(|&i| symbols.arguments_of(i, "System.Collections", "IEnumerable").is_some());
    let is_contiguous =
        ty == Type::STRING || symbols.element_type(ty).is_some() || conversions::span_element(symbols, ty).is_some();
    dotnet::extension_classes(name).any(|(namespace, class)| {
        let applies = is_sequence && ["Enumerable", "CollectionExtensions"].contains(&class)
            || is_contiguous && class == "MemoryExtensions";
        applies
            && symbols
                .well_known_def(namespace, class, 0)
                .is_none_or(|def| symbols.declared_members(def, name).is_empty())
    })
}
