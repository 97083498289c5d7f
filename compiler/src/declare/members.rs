//! Walks the members of each type, handing each to the module for its kind.

use minics_syntax::{MemberDecl, PropertyDeclKind, TypeDecl, TypeDeclKind};
use rustc_hash::FxHashSet;

use super::declarer::{Declarer, Site};
use super::{
    attributes, constructors, delegates, events, extension_blocks, fields, methods, partial,
    properties, records,
};
use crate::diagnostics::codes::declarations as codes;
use crate::symbols::{Flags, Origin, Part, Place, Scope, Symbol, TypeDefId, TypeDefKind};

/// Declares the members of each type, after those of the types that it inherits from.
pub(super) fn declare_all(declarer: &mut Declarer, types: &[TypeDefId]) {
    let symbols = declarer.symbols;
    let mut declared = FxHashSet::default();
    let mut pending: Vec<TypeDefId> = types.iter().rev().copied().collect();
    while let Some(&def) = pending.last() {
        let bases = symbols.bases(def);
        let mut bases = bases
            .class
            .iter()
            .chain(&bases.interfaces)
            .filter_map(|&base| symbols.definition(base));
        match bases.find(|base| symbols[*base].origin == Origin::Source && !declared.contains(base))
        {
            Some(base) => pending.push(base),
            None => {
                pending.pop();
                if declared.insert(def) {
                    declare_own_members(declarer, def);
                }
            }
        }
    }
}

fn declare_own_members(declarer: &mut Declarer, owner: TypeDefId) {
    let symbols = declarer.symbols;
    let parts = symbols.declarations.parts(owner);
    let site_of = |part: &Part| Site {
        owner,
        scope: Scope::new(part.namespace_scope, Some(owner), Place::Body),
        extension: None,
    };
    let mut partials = partial::Partials::new(owner, parts);
    for part in parts {
        let site = site_of(part);
        match part.syntax.kind {
            TypeDeclKind::Enum => fields::declare_enum_members(declarer, &site, part.syntax),
            TypeDeclKind::Delegate => delegates::declare_members(declarer, &site, part.syntax),
            _ => declare_parameter_list(declarer, &site, part.syntax),
        }
        if part.syntax.kind != TypeDeclKind::Delegate {
            let constructor = declarer
                .sources
                .primary_constructors
                .get(&owner)
                .map(|&id| ("method", Symbol::Method(id)));
            let targets: Vec<_> =
                std::iter::once(("type", Symbol::Type(owner))).chain(constructor).collect();
            attributes::apply(declarer, &site.scope, &part.syntax.attributes, &targets);
        }
        declarer.record_type_parameters(
            &site.scope,
            &part.syntax.type_parameters,
            symbols[owner].own_type_parameters(),
        );
    }
    for part in parts.iter().filter(|_| symbols[owner].kind != TypeDefKind::Enum) {
        declare_list(declarer, &site_of(part), &part.syntax.members, &mut partials);
    }
    partials.finish(declarer);
    if let Some(first) = parts.first() {
        records::declare_members(declarer, owner);
        constructors::declare_implicit(declarer, &site_of(first));
    }
}

fn declare_list<'a>(
    declarer: &mut Declarer<'_, 'a>,
    site: &Site,
    members: &'a [MemberDecl<'a>],
    partials: &mut partial::Partials<'a>,
) {
    for member in members {
        match member {
            MemberDecl::Method(method) => {
                if let Some(method) = methods::prepare(declarer, site, method)
                    .and_then(|method| partials.hold(method))
                {
                    methods::add(declarer, method);
                }
            }
            MemberDecl::Property(property)
                if property.kind != PropertyDeclKind::Property && site.extension.is_some() =>
            {
                declarer
                    .diagnostics
                    .push(codes::not_allowed_in_extension_block(property.name.span));
            }
            MemberDecl::Property(event) if event.kind == PropertyDeclKind::Event => {
                events::declare_with_accessors(declarer, site, event)
            }
            MemberDecl::Property(property) => {
                let own = partial::PropertyHalf { syntax: property, scope: site.scope.clone() };
                if let Some(definition) = partials.definition_of(declarer, own) {
                    properties::declare(declarer, site, property, &definition);
                }
            }

            MemberDecl::Field(field) if site.extension.is_some() => {
                declarer.diagnostics.push(codes::not_allowed_in_extension_block(
                    field.declarators.first().map_or(field.span, |d| d.name.span),
                ));
            }
            MemberDecl::Field(field)
                if field.is_event && partials.defines_events(declarer, field) => {}
            MemberDecl::Field(field) if field.is_event => {
                events::declare_field_like(declarer, site, field)
            }
            MemberDecl::Field(field) => fields::declare(declarer, site, field),
            MemberDecl::Type(nested) if site.extension.is_some() => {
                declarer.diagnostics.push(codes::not_allowed_in_extension_block(nested.name.span));
            }
            MemberDecl::Type(block) if block.kind == TypeDeclKind::Extension => {
                if let Some(inner) = extension_blocks::enter(declarer, site, block) {
                    declare_list(declarer, &inner, &block.members, partials);
                }
            }
            MemberDecl::Type(_) | MemberDecl::EnumMember(_) => {}
        }
    }
}

/// The primary constructor, and for a record the properties that its parameters stand for.
fn declare_parameter_list<'a>(
    declarer: &mut Declarer<'_, 'a>,
    site: &Site,
    syntax: &'a TypeDecl<'a>,
) {
    let symbols = declarer.symbols;
    let (Some(id), Some(list)) =
        (constructors::declare_primary(declarer, site, syntax), &syntax.parameters)
    else {
        return;
    };
    if symbols[site.owner].flags.contains(Flags::RECORD) {
        records::declare_positional_members(declarer, site, list, &symbols[id].parameters);
    } else {
        declarer.record_parameters(&site.scope, list, &symbols[id].parameters);
    }
}
