//! Walks the members of each type, handing each to the module for its kind.

use minics_syntax::{self as syntax, Ident, MemberDecl, Span, TypeDecl, TypeDeclKind, TypeSyntaxId};
use rustc_hash::FxHashSet;

use super::scope::Place;
use super::sources::{DefaultSource, MemberSources};
use super::type_names::resolve_type;
use super::type_parameters::{self, Generic};
use super::{Scope, attributes, constructors, delegates, fields, methods, partial, properties, records, signatures};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;
use crate::symbols::{
    ExtensionBlock, Flags, Member, Origin, ParameterId, Symbol, Symbols, Type, TypeDefId, TypeDefKind, TypeParameterId,
};

/// `Interface.Name`, as the name of a member.
#[derive(Clone, Debug)]
pub(super) struct ExplicitName {
    pub interface: Type,
    pub span: Span,
}

pub(super) struct Declarer<'s, 'a> {
    pub symbols: &'s Symbols<'a>,
    pub diagnostics: &'s mut Diagnostics,
    pub sources: MemberSources<'a>,
    /// The explicit interface implementations, still to be matched with what they implement.
    pub explicit: Vec<(Member, ExplicitName)>,

    declared: FxHashSet<TypeDefId>,
}

/// The place of a member.
#[derive(Clone)]
pub(super) struct Site {
    pub owner: TypeDefId,
    pub scope: Scope,
    /// `is_static` is set for each member in turn.
    pub extension: Option<ExtensionBlock>,
}

impl<'s, 'a> Declarer<'s, 'a> {
    pub fn new(symbols: &'s Symbols<'a>, diagnostics: &'s mut Diagnostics) -> Self {
        let (sources, explicit, declared) = Default::default();
        Declarer { symbols, diagnostics, sources, explicit, declared }
    }

    /// Declares the members of `def`, after those of the types that it inherits from.
    pub fn declare_members(&mut self, def: TypeDefId) {
        let symbols = self.symbols;
        let mut pending = vec![def];
        while let Some(&def) = pending.last() {
            let bases = symbols.bases(def);
            let mut bases = bases.class.iter().chain(&bases.interfaces).filter_map(|&base| symbols.definition(base));
            match bases.find(|base| symbols[*base].origin == Origin::Source && !self.declared.contains(base)) {
                Some(base) => pending.push(base),
                None => {
                    pending.pop();
                    if self.declared.insert(def) {
                        self.declare_own_members(def);
                    }
                }
            }
        }
    }

    fn declare_own_members(&mut self, owner: TypeDefId) {
        let symbols = self.symbols;
        let parts = symbols.declarations.parts(owner);
        let site_of = |part: &super::sources::Part| Site {
            owner,
            scope: Scope::new(part.namespace_scope, Some(owner), Place::Body),
            extension: None,
        };
        let mut partials = partial::Partials::new(parts);
        for part in parts {
            let site = site_of(part);
            match part.syntax.kind {
                TypeDeclKind::Enum => fields::declare_enum_members(self, &site, part.syntax),
                TypeDeclKind::Delegate => delegates::declare_members(self, &site, part.syntax),
                _ => constructors::declare_primary(self, &site, part.syntax),
            }
            if part.syntax.kind != TypeDeclKind::Delegate {
                let constructor =
                    self.sources.primary_constructors.get(&owner).map(|&id| ("method", Symbol::Method(id)));
                let targets: Vec<_> = std::iter::once(("type", Symbol::Type(owner))).chain(constructor).collect();
                attributes::apply(self, &site.scope, &part.syntax.attributes, &targets);
            }
            self.record_type_parameters(
                &site.scope,
                &part.syntax.type_parameters,
                symbols[owner].own_type_parameters(),
            );
        }
        for part in parts.iter().filter(|_| symbols[owner].kind != TypeDefKind::Enum) {
            self.declare_list(&site_of(part), &part.syntax.members, &mut partials);
        }
        partials.finish(self);
        if let Some(first) = parts.first() {
            records::declare_members(self, owner);
            constructors::declare_implicit(self, &site_of(first));
        }
    }

    fn declare_list(&mut self, site: &Site, members: &'a [MemberDecl<'a>], partials: &mut partial::Partials<'a>) {
        for member in members {
            match member {
                MemberDecl::Method(method) => {
                    if let Some(method) = methods::prepare(self, site, method).and_then(|method| partials.hold(method))
                    {
                        methods::add(self, method);
                    }
                }
                MemberDecl::Property(property)
                    if site.extension.is_none() || property.kind == syntax::PropertyDeclKind::Property =>
                {
                    if let Some(definition) = partials.definition_of(self, property) {
                        properties::declare(self, site, property, definition);
                    }
                }
                MemberDecl::Property(property) => {
                    self.diagnostics.push(codes::not_allowed_in_extension_block(property.name.span))
                }
                MemberDecl::Field(field) if site.extension.is_some() => {
                    self.diagnostics.push(codes::not_allowed_in_extension_block(
                        field.declarators.first().map_or(field.span, |d| d.name.span),
                    ));
                }
                MemberDecl::Field(field) if field.is_event && partials.defines_events(self, field) => {}
                MemberDecl::Field(field) if field.is_event => super::events::declare_field_like(self, site, field),
                MemberDecl::Field(field) => fields::declare(self, site, field),
                MemberDecl::Type(nested) if site.extension.is_some() => {
                    self.diagnostics.push(codes::not_allowed_in_extension_block(nested.name.span));
                }
                MemberDecl::Type(block) if block.kind == TypeDeclKind::Extension => {
                    if let Some(inner) = self.extension_site(site, block) {
                        self.declare_list(&inner, &block.members, partials);
                    }
                }
                MemberDecl::Type(_) | MemberDecl::EnumMember(_) => {}
            }
        }
    }

    fn extension_site(&mut self, site: &Site, block: &'a TypeDecl<'a>) -> Option<Site> {
        let symbols = self.symbols;
        if !symbols[site.owner].flags.contains(Flags::EXTENSION) {
            self.diagnostics.push(codes::extension_block_misplaced(block.name.span));
            return None;
        }
        let generic = Generic { name: "", is_method: true, may_vary: false, first_index: 0, outer: &[] };
        let type_parameters = type_parameters::declare(symbols, &block.type_parameters, generic, self.diagnostics);
        let scope = site.scope.with_type_parameters(&type_parameters);
        type_parameters::resolve_method_constraints(
            symbols,
            &scope,
            &type_parameters,
            &block.constraints,
            self.diagnostics,
        );
        let list = block.parameters.as_deref().unwrap_or_default();
        if let Some(second) = list.get(1) {
            self.diagnostics.push(codes::extension_block_with_several_receivers(second.span));
        }
        let written = list.first()?;
        if written.is_params {
            self.diagnostics.push(codes::receiver_is_params(written.span));
        } else if written.default.is_some() {
            self.diagnostics.push(codes::block_receiver_with_default(written.span));
        }
        // A static class may be extended with static members, so only a named receiver is checked as a parameter.
        let receiver = match written.ty.filter(|_| written.name.is_missing()) {
            Some(ty) => {
                let ty = resolve_type(symbols, &scope, ty, self.diagnostics);
                symbols.new_parameter(crate::symbols::ParameterDef::new("", ty))
            }
            None => signatures::declare_parameters(symbols, &scope, &list[..1], false, self.diagnostics)[0],
        };
        let ty = symbols[receiver].ty;
        if let Some(syntax) = written
            .ty
            .filter(|_| written.ref_kind == syntax::RefKind::Ref && !symbols.is_value_type(ty) && !ty.is_error())
        {
            self.diagnostics.push(codes::ref_block_receiver_not_a_struct(symbols.declarations.tree[syntax].span));
        }
        self.record_parameters(&scope, &list[..1], &[receiver]);
        Some(Site {
            owner: site.owner,
            scope,
            extension: Some(ExtensionBlock { receiver, type_parameters, is_static: false }),
        })
    }

    /// The block around a member that is or is not `static`, and the receiver that its methods take first.
    pub fn extension_for(
        &mut self,
        site: &Site,
        is_static: bool,
        name: Ident,
    ) -> (Option<ExtensionBlock>, Option<ParameterId>) {
        let block = site.extension.clone().map(|block| ExtensionBlock { is_static, ..block });
        let receiver = block.as_ref().filter(|_| !is_static).map(|block| block.receiver);
        if receiver.is_some_and(|receiver| self.symbols[receiver].name.is_empty()) {
            self.diagnostics.push(codes::instance_extension_without_receiver(name.span, name.text));
        }
        (block, receiver)
    }

    pub fn explicit_name(&mut self, scope: &Scope, interface: Option<TypeSyntaxId>) -> Option<ExplicitName> {
        let span = self.symbols.declarations.tree[interface?].span;
        Some(ExplicitName { interface: resolve_type(self.symbols, scope, interface?, self.diagnostics), span })
    }

    /// The name that metadata gives a member: `System.IDisposable.Dispose` for an explicit implementation.
    pub fn qualify(&self, explicit: Option<&ExplicitName>, name: &str) -> String {
        match explicit {
            Some(explicit) => format!("{}.{name}", self.symbols.display_qualified(explicit.interface).replace(' ', "")),
            None => name.to_owned(),
        }
    }

    /// Whether the signature of a function of that name must match one in a base type or an interface.
    pub fn is_dispatched(&self, owner: TypeDefId, name: &str, flags: Flags, parameters: &[syntax::Parameter]) -> bool {
        let symbols = self.symbols;
        let is_in_interface = || {
            let mut interfaces = symbols.all_interfaces(symbols.instance_type(owner)).iter();
            interfaces.any(|&interface| !symbols.members_named(interface, name).is_empty())
        };
        flags.intersects(super::modifiers::DISPATCHED | Flags::EXPLICIT_IMPLEMENTATION)
            || parameters.iter().any(|parameter| signatures::ref_kind(parameter.ref_kind).is_readonly())
                && is_in_interface()
    }

    /// Leaves the default values and attributes of parameters for the binder.
    pub fn record_parameters(&mut self, scope: &Scope, written: &'a [syntax::Parameter<'a>], declared: &[ParameterId]) {
        for (written, &parameter) in written.iter().zip(declared) {
            if let Some(value) = written.default {
                self.sources.defaults.insert(parameter, DefaultSource { scope: scope.clone(), value });
            }
            attributes::apply(self, scope, &written.attributes, &[("param", Symbol::Parameter(parameter))]);
        }
    }

    pub fn record_type_parameters(
        &mut self,
        scope: &Scope,
        written: &'a [syntax::TypeParameter<'a>],
        declared: &[TypeParameterId],
    ) {
        for (written, &parameter) in written.iter().zip(declared) {
            attributes::apply(self, scope, &written.attributes, &[("typevar", Symbol::TypeParameter(parameter))]);
        }
    }
}
