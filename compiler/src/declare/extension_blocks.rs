//! The header of an `extension<T>(Receiver r)` block.

use minics_syntax::{self as syntax, Ident, TypeDecl};

use super::declarer::{Declarer, Site};
use super::signatures;
use super::type_parameters::{self, Generic};
use crate::diagnostics::codes::declarations as codes;
use crate::resolve::resolve_type;
use crate::symbols::{ExtensionBlock, Flags, ParameterDef, ParameterId};

/// The site of the members of a block.
pub(super) fn enter<'a>(
    declarer: &mut Declarer<'_, 'a>,
    site: &Site,
    block: &'a TypeDecl<'a>,
) -> Option<Site> {
    let symbols = declarer.symbols;
    if !symbols[site.owner].flags.contains(Flags::EXTENSION) {
        declarer.diagnostics.push(codes::extension_block_misplaced(block.name.span));
        return None;
    }
    let generic =
        Generic { name: "", is_method: true, may_vary: false, first_index: 0, outer: &[] };
    let type_parameters =
        type_parameters::declare(symbols, &block.type_parameters, generic, declarer.diagnostics);
    let scope = site.scope.with_type_parameters(&type_parameters);
    type_parameters::resolve_method_constraints(
        symbols,
        &scope,
        &type_parameters,
        &block.constraints,
        declarer.diagnostics,
    );
    let list = block.parameters.as_deref().unwrap_or_default();
    if let Some(second) = list.get(1) {
        declarer.diagnostics.push(codes::extension_block_with_several_receivers(second.span));
    }
    let written = list.first()?;
    if written.is_params {
        declarer.diagnostics.push(codes::receiver_is_params(written.span));
    } else if written.default.is_some() {
        declarer.diagnostics.push(codes::block_receiver_with_default(written.span));
    }
    // A static class may be extended with static members, so only a named receiver is checked as a
    // parameter.
    let receiver = match written.ty.filter(|_| written.name.is_missing()) {
        Some(ty) => {
            let ty = resolve_type(symbols, &scope, ty, declarer.diagnostics);
            symbols.new_parameter(ParameterDef::new("", ty))
        }
        None => {
            signatures::declare_parameters(symbols, &scope, &list[..1], false, declarer.diagnostics)
                [0]
        }
    };
    let ty = symbols[receiver].ty;
    if let Some(syntax) = written.ty.filter(|_| {
        written.ref_kind == syntax::RefKind::Ref && !symbols.is_value_type(ty) && !ty.is_error()
    }) {
        declarer
            .diagnostics
            .push(codes::ref_block_receiver_not_a_struct(symbols.declarations.tree[syntax].span));
    }
    declarer.record_parameters(&scope, &list[..1], &[receiver]);
    Some(Site {
        owner: site.owner,
        scope,
        extension: Some(ExtensionBlock { receiver, type_parameters, is_static: false }),
    })
}

/// The block around a member that is or is not `static`, and the receiver that its methods take
/// first.
pub(super) fn around(
    declarer: &mut Declarer,
    site: &Site,
    is_static: bool,
    name: Ident,
) -> (Option<ExtensionBlock>, Option<ParameterId>) {
    let block = site.extension.clone().map(|block| ExtensionBlock { is_static, ..block });
    let receiver = block.as_ref().filter(|_| !is_static).map(|block| block.receiver);
    if receiver.is_some_and(|receiver| declarer.symbols[receiver].name.is_empty()) {
        declarer.diagnostics.push(codes::instance_extension_without_receiver(name.span, name.text));
    }
    (block, receiver)
}
