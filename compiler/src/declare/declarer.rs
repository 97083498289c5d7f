//! What is gathered while members are declared, and the steps that every kind of member shares.

use minics_syntax::{self as syntax, Span, TypeSyntaxId};

use super::attributes;
use crate::diagnostics::Diagnostics;
use crate::resolve::resolve_type;
use crate::symbols::{
    DefaultSource, ExtensionBlock, Flags, Member, MemberSources, ParameterId, RefKind, Scope,
    Symbol, Symbols, Type, TypeDefId, TypeParameterId,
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
        Declarer { symbols, diagnostics, sources: MemberSources::default(), explicit: Vec::new() }
    }

    pub fn explicit_name(
        &mut self,
        scope: &Scope,
        interface: Option<TypeSyntaxId>,
    ) -> Option<ExplicitName> {
        let span = self.symbols.declarations.tree[interface?].span;
        Some(ExplicitName {
            interface: resolve_type(self.symbols, scope, interface?, self.diagnostics),
            span,
        })
    }

    /// The name that metadata gives a member.
    pub fn qualify(&self, explicit: Option<&ExplicitName>, name: &str) -> String {
        match explicit {
            Some(explicit) => self.symbols.explicit_implementation_name(explicit.interface, name),
            None => name.to_owned(),
        }
    }

    /// Whether the signature of a function of that name must match one in a base type or an
    /// interface.
    pub fn is_dispatched(
        &self,
        owner: TypeDefId,
        name: &str,
        flags: Flags,
        parameters: &[syntax::Parameter],
    ) -> bool {
        let symbols = self.symbols;
        let is_in_interface = || {
            let mut interfaces = symbols.all_interfaces(symbols.instance_type(owner)).iter();
            interfaces.any(|&interface| !symbols.members_named(interface, name).is_empty())
        };
        flags.intersects(Flags::DISPATCHED | Flags::EXPLICIT_IMPLEMENTATION)
            || parameters.iter().any(|parameter| RefKind::from(parameter.ref_kind).is_readonly())
                && is_in_interface()
    }

    /// Leaves the default values and attributes of parameters for the binder.
    pub fn record_parameters(
        &mut self,
        scope: &Scope,
        written: &'a [syntax::Parameter<'a>],
        declared: &[ParameterId],
    ) {
        for (written, &parameter) in written.iter().zip(declared) {
            if let Some(value) = written.default {
                self.sources
                    .defaults
                    .insert(parameter, DefaultSource { scope: scope.clone(), value });
            }
            attributes::apply(
                self,
                scope,
                &written.attributes,
                &[("param", Symbol::Parameter(parameter))],
            );
        }
    }

    pub fn record_type_parameters(
        &mut self,
        scope: &Scope,
        written: &'a [syntax::TypeParameter<'a>],
        declared: &[TypeParameterId],
    ) {
        for (written, &parameter) in written.iter().zip(declared) {
            attributes::apply(
                self,
                scope,
                &written.attributes,
                &[("typevar", Symbol::TypeParameter(parameter))],
            );
        }
    }
}
