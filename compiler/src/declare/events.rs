//! Events, field-like or with accessors.

use minics_syntax::{AccessorKind, FieldDecl, Ident, Modifiers, PropertyDecl};

use super::declarer::{Declarer, Site};
use super::{attributes, fields, modifiers, properties};
use crate::diagnostics::codes::{declarations as codes, unsupported};
use crate::resolve::resolve_type;
use crate::symbols::{
    Accessibility, BodyKind, EventDef, EventId, FieldDef, FieldId, Flags, Member, MethodDef,
    MethodId, MethodKind, Origin, ParameterDef, Symbol, Type, TypeDefId, TypeDefKind,
};

/// What an event and its accessors have in common.
#[derive(Clone, Copy)]
struct Header<'a> {
    name: Ident<'a>,
    owner: TypeDefId,
    ty: Type,
    accessibility: Accessibility,
    flags: Flags,
}

impl<'a> Header<'a> {
    fn new(
        declarer: &mut Declarer,
        site: &Site,
        name: Ident<'a>,
        ty: Type,
        written: Modifiers,
        has_body: bool,
        is_explicit: bool,
    ) -> Self {
        let (symbols, owner) = (declarer.symbols, &declarer.symbols[site.owner]);
        let written = modifiers::read(
            written,
            modifiers::allowed_on_function(owner, is_explicit),
            name.span,
            declarer.diagnostics,
        );
        let (accessibility, flags) = modifiers::implied(owner, written, has_body, is_explicit);
        if !symbols.is_delegate(ty) && !ty.is_error() {
            declarer.diagnostics.push(codes::event_not_a_delegate(name.span, symbols.display(ty)));
        }
        Header { name, owner: site.owner, ty, accessibility, flags }
    }

    fn accessor(&self, declarer: &Declarer, kind: MethodKind, body: BodyKind) -> MethodDef {
        let value = declarer.symbols.new_parameter(ParameterDef {
            origin: Origin::Source,
            ..ParameterDef::new("value", self.ty)
        });
        let name = format!(
            "{}_{}",
            if kind == MethodKind::Adder { "add" } else { "remove" },
            self.name.text
        );
        MethodDef {
            kind,
            accessibility: self.accessibility,
            flags: self.flags,
            body,
            origin: Origin::Source,
            span: Some(self.name.span),
            ..MethodDef::new(name, self.owner, vec![value], Type::VOID)
        }
    }

    fn add(
        self,
        declarer: &Declarer,
        name: String,
        [adder, remover]: [MethodId; 2],
        backing_field: Option<FieldId>,
    ) -> EventId {
        let (Header { owner, ty, accessibility, flags, .. }, span) = (self, Some(self.name.span));
        let event = EventDef {
            name,
            owner,
            accessibility,
            flags,
            ty,
            adder,
            remover,
            backing_field,
            origin: Origin::Source,
            span,
        };
        declarer.symbols.add_event(event)
    }
}

pub(super) fn declare_field_like<'a>(
    declarer: &mut Declarer<'_, 'a>,
    site: &Site,
    syntax: &'a FieldDecl<'a>,
) {
    let (symbols, owner) = (declarer.symbols, &declarer.symbols[site.owner]);
    let ty = resolve_type(symbols, &site.scope, syntax.ty, declarer.diagnostics);
    for declarator in syntax.declarators.iter().filter(|declarator| !declarator.name.is_missing()) {
        let (name, span) = (declarator.name, declarator.name.span);
        let header = Header::new(declarer, site, name, ty, syntax.modifiers, false, false);
        let (is_abstract, is_static) =
            (header.flags.contains(Flags::ABSTRACT), header.flags.contains(Flags::STATIC));
        if header.flags.contains(Flags::EXTERN) {
            declarer.diagnostics.push(unsupported(span, "P/Invoke and other `extern` members"));
        } else if is_abstract && declarator.initializer.is_some() {
            let report = if owner.kind == TypeDefKind::Interface {
                codes::interface_event_with_initializer
            } else {
                codes::abstract_event_with_initializer
            };
            declarer.diagnostics.push(report(span));
        } else if header.flags.contains(Flags::READONLY) && !is_static {
            declarer.diagnostics.push(codes::field_like_event_in_readonly_struct(span));
        } else if owner.kind == TypeDefKind::Interface && !is_abstract && !is_static {
            declarer.diagnostics.push(codes::event_needs_both_accessors(span, name.text));
        }
        let field = (!is_abstract).then(|| {
            let (accessibility, flags) =
                (Accessibility::Private, header.flags & Flags::STATIC | Flags::IMPLICIT);
            symbols.add_field(FieldDef {
                accessibility,
                flags,
                origin: Origin::Source,
                span: Some(span),
                ..FieldDef::new(name.text, site.owner, ty)
            })
        });
        let bodies = [
            (MethodKind::Adder, field.map(BodyKind::EventAdder)),
            (MethodKind::Remover, field.map(BodyKind::EventRemover)),
        ];
        let accessors = bodies.map(|(kind, body)| {
            symbols.add_method(header.accessor(declarer, kind, body.unwrap_or(BodyKind::None)))
        });
        let mut targets = vec![(
            "event",
            Symbol::Event(header.add(declarer, name.text.to_owned(), accessors, field)),
        )];
        targets.extend(accessors.map(|accessor| ("method", Symbol::Method(accessor))));
        if let Some(field) = field {
            targets.push(("field", Symbol::Field(field)));
            fields::initialize(declarer, site, field, declarator.initializer);
        }
        attributes::apply(declarer, &site.scope, &syntax.attributes, &targets);
    }
}

pub(super) fn declare_with_accessors<'a>(
    declarer: &mut Declarer<'_, 'a>,
    site: &Site,
    syntax: &'a PropertyDecl<'a>,
) {
    let (symbols, name) = (declarer.symbols, syntax.name);
    if name.is_missing() {
        return;
    }
    let explicit = declarer.explicit_name(&site.scope, syntax.explicit_interface);
    let ty = resolve_type(symbols, &site.scope, syntax.ty, declarer.diagnostics);
    let header = Header::new(declarer, site, name, ty, syntax.modifiers, true, explicit.is_some());
    if let Some(stray) = syntax
        .accessors
        .iter()
        .find(|accessor| !matches!(accessor.kind, AccessorKind::Add | AccessorKind::Remove))
    {
        declarer.diagnostics.push(codes::property_accessor_in_event(stray.keyword));
    }
    let accessors =
        [(AccessorKind::Add, MethodKind::Adder), (AccessorKind::Remove, MethodKind::Remover)].map(
            |(keyword, kind)| {
                let mut method = header.accessor(declarer, kind, BodyKind::None);
                method.name = declarer.qualify(explicit.as_ref(), &method.name);
                let mut written =
                    syntax.accessors.iter().filter(|accessor| accessor.kind == keyword);
                let Some(accessor) = written.next() else {
                    if !header.flags.contains(Flags::ABSTRACT) {
                        declarer
                            .diagnostics
                            .push(codes::event_needs_both_accessors(name.span, name.text));
                    }
                    return symbols.add_method(method);
                };
                if let Some(second) = written.next() {
                    declarer.diagnostics.push(codes::duplicate_accessor(second.keyword));
                } else if !accessor.modifiers.is_empty() {
                    declarer.diagnostics.push(codes::event_accessor_with_modifiers(accessor.span));
                }
                method.body =
                    if accessor.body.is_some() { BodyKind::Source } else { BodyKind::None };
                method.span = Some(accessor.keyword);
                properties::add_accessor(declarer, site, method, accessor)
            },
        );
    let id = header.add(declarer, declarer.qualify(explicit.as_ref(), name.text), accessors, None);
    attributes::apply(declarer, &site.scope, &syntax.attributes, &[("event", Symbol::Event(id))]);
    declarer.explicit.extend(explicit.map(|explicit| (Member::Event(id), explicit)));
}
