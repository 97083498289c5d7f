//! Gathers the declarations of each type, and gives it a symbol.

use indexmap::IndexMap;
use minics_syntax::{FileId, MemberDecl, Modifiers, NamespaceBody, NamespaceMember, TypeDeclKind};
use rustc_hash::FxBuildHasher;

use super::{modifiers, reserved_names, type_parameters};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;
use crate::symbols::{
    Accessibility, Flags, NamespaceId, NamespaceScopeId, Origin, Part, Symbols, TypeDef, TypeDefId,
    TypeDefKind,
};

/// What the parts of one type have in common.
#[derive(PartialEq, Eq, Hash)]
struct Identity<'a> {
    namespace: NamespaceId,
    name: &'a str,
    arity: usize,
    file: Option<FileId>,
}

type Groups<'a> = IndexMap<Identity<'a>, Vec<Part<'a>>, FxBuildHasher>;

/// Declares every type, and returns the scope of each file.
pub(super) fn declare_types(
    symbols: &mut Symbols,
    diagnostics: &mut Diagnostics,
) -> Vec<NamespaceScopeId> {
    let (mut groups, mut files) = (Groups::default(), Vec::new());
    for unit in &symbols.declarations.tree.units {
        let scope = symbols.declarations.scopes.add(
            NamespaceId::GLOBAL,
            None,
            unit.file,
            &unit.body.usings,
        );
        gather(symbols, &unit.body, (NamespaceId::GLOBAL, scope), unit.file, &mut groups);
        files.push(scope);
    }
    declare_groups(symbols, groups, None, diagnostics);
    files
}

fn gather<'a>(
    symbols: &mut Symbols<'a>,
    body: &'a NamespaceBody<'a>,
    (namespace, namespace_scope): (NamespaceId, NamespaceScopeId),
    file: FileId,
    groups: &mut Groups<'a>,
) {
    for member in &body.members {
        match member {
            NamespaceMember::Type(syntax) => {
                group(groups, namespace, Part { syntax, namespace_scope })
            }
            NamespaceMember::Namespace(inner) => {
                let mut place = (namespace, namespace_scope);
                for (index, name) in inner.name.iter().enumerate() {
                    let usings = if index + 1 == inner.name.len() {
                        inner.body.usings.as_slice()
                    } else {
                        &[]
                    };
                    let namespace = symbols.declare_namespace(place.0, name.text);
                    place = (
                        namespace,
                        symbols.declarations.scopes.add(namespace, Some(place.1), file, usings),
                    );
                }
                gather(symbols, &inner.body, place, file, groups);
            }
        }
    }
}

fn group<'a>(groups: &mut Groups<'a>, namespace: NamespaceId, part: Part<'a>) {
    let name = part.syntax.name;
    let file = part.syntax.modifiers.contains(Modifiers::FILE).then_some(name.span.file);
    if !name.is_missing() {
        let identity =
            Identity { namespace, name: name.text, arity: part.syntax.type_parameters.len(), file };
        groups.entry(identity).or_default().push(part);
    }
}

fn declare_groups<'a>(
    symbols: &mut Symbols<'a>,
    groups: Groups<'a>,
    outer: Option<TypeDefId>,
    diagnostics: &mut Diagnostics,
) {
    for (identity, mut parts) in groups {
        let first = parts[0].syntax;
        if first.kind == TypeDeclKind::Extension {
            diagnostics.push(codes::extension_block_misplaced(first.name.span));
            continue;
        }
        let container = match outer {
            Some(outer) => format!("`{}`", symbols.display_def(outer)),
            None if identity.namespace == NamespaceId::GLOBAL => "the global namespace".to_owned(),
            None => format!("the namespace `{}`", symbols[identity.namespace].full_name),
        };
        check_parts(&mut parts, &container, outer.is_some(), diagnostics);
        if outer.is_none()
            && identity.arity == 0
            && symbols[identity.namespace].has_child(identity.name)
            && identity.file.is_none()
        {
            diagnostics.push(codes::duplicate_type(first.name.span, &container, identity.name));
        }
        let def = symbols.add_type(definition(symbols, &identity, &parts, outer, diagnostics));
        let mut nested = Groups::default();
        for part in &parts {
            for member in &part.syntax.members {
                if let MemberDecl::Type(syntax) = member
                    && syntax.kind != TypeDeclKind::Extension
                {
                    group(&mut nested, identity.namespace, Part { syntax, ..*part });
                }
            }
        }
        symbols.declarations.parts.insert(def, parts);
        declare_groups(symbols, nested, Some(def), diagnostics);
    }
}

/// Reports declarations that share a name but are not parts of one type, and drops those that
/// cannot be merged.
fn check_parts(
    parts: &mut Vec<Part>,
    container: &str,
    is_nested: bool,
    diagnostics: &mut Diagnostics,
) {
    if parts.len() == 1 {
        return;
    }
    let is_partial = |part: &Part| part.syntax.modifiers.contains(Modifiers::PARTIAL);
    let (first, any_partial) = (parts[0], parts.iter().any(is_partial));
    for (index, part) in parts.iter().enumerate() {
        let (name, is_alike) = (part.syntax.name, part.syntax.kind == first.syntax.kind);
        let error = match is_partial(part) {
            false
                if any_partial
                    && is_alike
                    && parts.iter().any(|p| is_partial(p) && p.syntax.kind == part.syntax.kind) =>
            {
                codes::partial_missing(name.span, name.text)
            }
            true if is_alike || index == 0 => continue,
            false if index == 0 => continue,
            true if is_partial(&first) => codes::parts_differ_in_kind(name.span, name.text),
            _ if is_nested => codes::duplicate_member(name.span, container, name.text),
            _ => codes::duplicate_type(name.span, container, name.text),
        };
        diagnostics.push(
            error
                .with_related((index > 0).then_some(first.syntax.name.span), "first declared here"),
        );
    }
    parts.retain(|part| part.syntax.kind == first.syntax.kind);
    if !any_partial && matches!(first.syntax.kind, TypeDeclKind::Enum | TypeDeclKind::Delegate) {
        parts.truncate(1);
    }
}

fn definition(
    symbols: &Symbols,
    identity: &Identity,
    parts: &[Part],
    outer: Option<TypeDefId>,
    diagnostics: &mut Diagnostics,
) -> TypeDef {
    let first = parts[0].syntax;
    let (kind, implied, allowed) = match first.kind {
        TypeDeclKind::Class | TypeDeclKind::Extension => (
            TypeDefKind::Class,
            Flags::empty(),
            Modifiers::ABSTRACT | Modifiers::SEALED | Modifiers::STATIC | Modifiers::PARTIAL,
        ),
        TypeDeclKind::Record => (
            TypeDefKind::Class,
            Flags::RECORD,
            Modifiers::ABSTRACT | Modifiers::SEALED | Modifiers::PARTIAL,
        ),
        TypeDeclKind::Struct => (
            TypeDefKind::Struct,
            Flags::SEALED,
            Modifiers::READONLY | Modifiers::REF | Modifiers::PARTIAL,
        ),
        TypeDeclKind::RecordStruct => (
            TypeDefKind::Struct,
            Flags::SEALED | Flags::RECORD,
            Modifiers::READONLY | Modifiers::PARTIAL,
        ),
        TypeDeclKind::Interface => (TypeDefKind::Interface, Flags::ABSTRACT, Modifiers::PARTIAL),
        TypeDeclKind::Enum => (TypeDefKind::Enum, Flags::SEALED, Modifiers::empty()),
        TypeDeclKind::Delegate => (TypeDefKind::Delegate, Flags::SEALED, Modifiers::empty()),
    };
    let allowed = allowed
        | modifiers::ACCESS
        | if outer.is_some() { Modifiers::NEW } else { Modifiers::FILE };
    let (mut accessibility, mut flags) = (None, Flags::empty());
    for part in parts {
        reserved_names::check(part.syntax.name, diagnostics);
        let written =
            modifiers::read(part.syntax.modifiers, allowed, part.syntax.name.span, diagnostics);
        if accessibility.is_some()
            && written.accessibility.is_some_and(|own| Some(own) != accessibility)
        {
            diagnostics.push(
                codes::parts_differ_in_accessibility(first.name.span, identity.name)
                    .with_related(part.syntax.name.span, "this part differs"),
            );
        }
        accessibility = accessibility.or(written.accessibility);
        flags |= written.flags;
    }
    if flags.contains(Flags::ABSTRACT) && flags.intersects(Flags::SEALED | Flags::STATIC) {
        diagnostics.push(codes::abstract_sealed_class(first.name.span, identity.name));
    } else if flags.contains(Flags::SEALED | Flags::STATIC) {
        diagnostics.push(codes::sealed_static_class(first.name.span, identity.name));
    }
    if outer.is_none()
        && accessibility
            .take_if(|own| !matches!(own, Accessibility::Public | Accessibility::Internal))
            .is_some()
    {
        diagnostics.push(codes::private_type_in_namespace(first.name.span, identity.name));
    } else if identity.file.is_some() && accessibility.is_some() {
        diagnostics.push(codes::file_type_with_accessibility(first.name.span, identity.name));
    }
    let inherited = outer.map_or(&[][..], |outer| &symbols[outer].type_parameters);
    let own = type_parameters::declare_for_type(symbols, parts, inherited, diagnostics);
    flags.set(
        Flags::EXTENSION,
        flags.contains(Flags::STATIC)
            && outer.is_none()
            && own.is_empty()
            && parts.iter().any(holds_extensions),
    );
    TypeDef {
        namespace: identity.namespace,
        outer,
        accessibility: accessibility.unwrap_or(outer.map_or(Accessibility::Internal, |outer| {
            modifiers::default_accessibility(&symbols[outer])
        })),
        flags: flags | implied,
        type_parameters: [inherited, &own].concat(),
        arity: own.len(),
        file: identity.file.filter(|_| outer.is_none()),
        origin: Origin::Source,
        span: Some(first.name.span),
        ..TypeDef::new(identity.name, kind)
    }
}

fn holds_extensions(part: &Part) -> bool {
    part.syntax.members.iter().any(|member| match member {
        MemberDecl::Method(method) => method.parameters.first().is_some_and(|first| first.is_this),
        MemberDecl::Type(block) => block.kind == TypeDeclKind::Extension,
        _ => false,
    })
}
