//! Which modifiers a declaration may have, alone and together.

use minics_syntax::{Modifiers, Span};

use crate::diagnostics::codes::{declarations as codes, unsupported};
use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::symbols::{Accessibility, Flags, Member, Symbols, TypeDef, TypeDefKind};

pub(super) const ACCESS: Modifiers = Modifiers::PUBLIC
    .union(Modifiers::PROTECTED)
    .union(Modifiers::INTERNAL)
    .union(Modifiers::PRIVATE);

const FLAGS: &[(Modifiers, Flags)] = &[
    (Modifiers::STATIC, Flags::STATIC),
    (Modifiers::ABSTRACT, Flags::ABSTRACT),
    (Modifiers::VIRTUAL, Flags::VIRTUAL),
    (Modifiers::OVERRIDE, Flags::OVERRIDE),
    (Modifiers::SEALED, Flags::SEALED),
    (Modifiers::NEW, Flags::NEW),
    (Modifiers::READONLY, Flags::READONLY),
    (Modifiers::CONST, Flags::CONST),
    (Modifiers::VOLATILE, Flags::VOLATILE),
    (Modifiers::EXTERN, Flags::EXTERN),
    (Modifiers::ASYNC, Flags::ASYNC),
    (Modifiers::PARTIAL, Flags::PARTIAL),
    (Modifiers::REQUIRED, Flags::REQUIRED),
    (Modifiers::REF, Flags::REF_STRUCT),
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    pub accessibility: Option<Accessibility>,
    pub flags: Flags,
}

/// Reports each modifier that is not `allowed`, and keeps the rest.
pub(super) fn read(
    modifiers: Modifiers,
    allowed: Modifiers,
    name: Span,
    diagnostics: &mut Diagnostics,
) -> Written {
    let is_unsafe = Modifiers::UNSAFE | Modifiers::FIXED;
    if modifiers.intersects(is_unsafe) {
        diagnostics.push(unsupported(name, "unsafe code"));
    }
    let refused = modifiers - allowed - is_unsafe;
    for (keyword, modifier) in refused.iter_names() {
        diagnostics.push(match modifier {
            Modifiers::PARTIAL => codes::partial_misplaced(name),
            Modifiers::FILE
                if allowed.contains(Modifiers::NEW | Modifiers::PARTIAL)
                    && !allowed.contains(Modifiers::EXTERN) =>
            {
                codes::nested_file_type(name)
            }
            _ => codes::modifier_not_valid(name, keyword.to_lowercase()).with_help("remove it"),
        });
    }
    let kept = modifiers & allowed;
    let accessibility = match kept & ACCESS {
        access if access.is_empty() => None,
        Modifiers::PUBLIC => Some(Accessibility::Public),
        Modifiers::INTERNAL => Some(Accessibility::Internal),
        Modifiers::PROTECTED => Some(Accessibility::Protected),
        Modifiers::PRIVATE => Some(Accessibility::Private),
        access if access == Modifiers::PROTECTED | Modifiers::INTERNAL => {
            Some(Accessibility::ProtectedInternal)
        }
        access if access == Modifiers::PRIVATE | Modifiers::PROTECTED => {
            Some(Accessibility::PrivateProtected)
        }
        _ => {
            diagnostics.push(codes::several_accessibilities(name));
            Some(Accessibility::Public)
        }
    };
    Written {
        accessibility,
        flags: FLAGS.iter().filter(|pair| kept.contains(pair.0)).map(|pair| pair.1).collect(),
    }
}

pub(super) fn default_accessibility(owner: &TypeDef) -> Accessibility {
    if owner.kind == TypeDefKind::Interface {
        Accessibility::Public
    } else {
        Accessibility::Private
    }
}

/// What a method, a property or an event of `owner` may have.
pub(super) fn allowed_on_function(owner: &TypeDef, is_explicit: bool) -> Modifiers {
    let common = Modifiers::STATIC | Modifiers::EXTERN;
    let inheritance = Modifiers::NEW | Modifiers::SEALED | Modifiers::PARTIAL | ACCESS;
    match (owner.kind, is_explicit) {
        (TypeDefKind::Interface, true) => common | Modifiers::ABSTRACT,
        (TypeDefKind::Interface, false) => {
            common | inheritance | Modifiers::ABSTRACT | Modifiers::VIRTUAL
        }
        (TypeDefKind::Struct, true) => common | Modifiers::READONLY,
        (TypeDefKind::Struct, false) => {
            (common | inheritance | Modifiers::OVERRIDE | Modifiers::READONLY) - Modifiers::SEALED
        }
        (_, true) => common,
        (_, false) => {
            common | inheritance | Modifiers::ABSTRACT | Modifiers::VIRTUAL | Modifiers::OVERRIDE
        }
    }
}

/// Adds what goes without saying: an interface's members are abstract or virtual, and a readonly
/// struct's are readonly.
pub(super) fn implied(
    owner: &TypeDef,
    written: Written,
    has_body: bool,
    is_explicit: bool,
) -> (Accessibility, Flags) {
    let mut flags = written.flags;
    if is_explicit {
        flags |= Flags::EXPLICIT_IMPLEMENTATION;
    } else if owner.kind == TypeDefKind::Interface {
        let is_fixed = flags.intersects(Flags::STATIC | Flags::SEALED | Flags::PARTIAL)
            || written.accessibility == Some(Accessibility::Private);
        if !is_fixed && !flags.intersects(Flags::DISPATCHED) {
            flags |= if has_body || flags.contains(Flags::EXTERN) {
                Flags::VIRTUAL
            } else {
                Flags::ABSTRACT
            };
        }
        if !flags.intersects(Flags::DISPATCHED) {
            flags -= Flags::SEALED;
        }
    }
    if !flags.contains(Flags::STATIC) {
        flags |= owner.flags & Flags::READONLY;
    }
    let default = if is_explicit { Accessibility::Private } else { default_accessibility(owner) };
    (written.accessibility.unwrap_or(default), flags)
}

/// The first thing wrong with a member's modifiers taken together, or with having them in its type.
pub(super) fn combination_error(symbols: &Symbols, member: Member) -> Option<Diagnostic> {
    let header = symbols.header(member);
    let (owner, flags, span) = (&symbols[header.owner?], header.flags, header.span);
    let (name, owner_name) = (|| symbols.display_declared(member), &owner.name);
    let (is_interface, is_type) =
        (owner.kind == TypeDefKind::Interface, matches!(member, Member::Type(_)));
    let is_protected = matches!(
        header.accessibility,
        Accessibility::Protected
            | Accessibility::ProtectedInternal
            | Accessibility::PrivateProtected
    ) && !flags.contains(Flags::OVERRIDE);
    let flags = if is_type { Flags::STATIC } else { flags };
    Some(if flags.intersects(Flags::DISPATCHED) && flags.contains(Flags::STATIC) && !is_interface {
        codes::static_virtual(span, name())
    } else if flags.contains(Flags::PARTIAL)
        && flags.intersects(Flags::DISPATCHED | Flags::SEALED)
        && header.accessibility == Accessibility::Private
    {
        codes::virtual_partial_without_accessibility(span, name())
    } else if flags.intersects(Flags::DISPATCHED)
        && header.accessibility == Accessibility::Private
        && !flags.contains(Flags::EXPLICIT_IMPLEMENTATION)
    {
        codes::private_virtual(span, name()).with_help("make it `public` or `protected`")
    } else if flags.contains(Flags::OVERRIDE) && flags.intersects(Flags::NEW | Flags::VIRTUAL) {
        codes::override_with_new_or_virtual(span, name())
    } else if flags.contains(Flags::SEALED) && !flags.contains(Flags::OVERRIDE) {
        codes::sealed_without_override(span, name())
    } else if flags.contains(Flags::ABSTRACT | Flags::EXTERN) {
        codes::abstract_extern(span, name())
    } else if flags.contains(Flags::ABSTRACT | Flags::SEALED) {
        codes::abstract_sealed(span, name())
    } else if flags.contains(Flags::ABSTRACT | Flags::VIRTUAL) {
        codes::abstract_virtual(span, name())
    } else if flags.contains(Flags::STATIC | Flags::READONLY) && !matches!(member, Member::Field(_))
    {
        codes::static_readonly_function(span, name())
    } else if flags.contains(Flags::ABSTRACT) && !owner.flags.contains(Flags::ABSTRACT) {
        codes::abstract_in_concrete_class(abstract_span(symbols, member), name(), owner_name)
            .with_related(owner.span, "add `abstract` to this class")
    } else if flags.contains(Flags::VIRTUAL) && owner.flags.contains(Flags::SEALED) {
        codes::virtual_in_sealed_class(abstract_span(symbols, member), name(), owner_name)
    } else if owner.flags.contains(Flags::STATIC) && symbols.is_indexer(member) {
        codes::indexer_in_static_class(span)
    } else if owner.flags.contains(Flags::STATIC) && !flags.contains(Flags::STATIC) {
        codes::instance_member_in_static_class(span, header.name, owner_name)
            .with_help("make it `static`")
    } else if is_protected && owner.kind == TypeDefKind::Struct {
        codes::protected_in_struct(span, name())
    } else if is_protected && owner.flags.contains(Flags::STATIC) {
        codes::protected_in_static_class(span, name())
    } else if is_protected && owner.flags.contains(Flags::SEALED) {
        codes::protected_in_sealed_class(span, name())
    } else {
        return None;
    })
}

/// For a property, it is the accessors that are abstract or virtual.
fn abstract_span(symbols: &Symbols, member: Member) -> Option<Span> {
    match member {
        Member::Property(id) => symbols[symbols[id].getter.or(symbols[id].setter)?].span,
        _ => symbols.header(member).span,
    }
}
