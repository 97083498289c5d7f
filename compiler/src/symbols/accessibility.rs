//! Who may name a member (C# standard, "Member access").

use super::{Accessibility, Flags, Member, Origin, Symbols, Type, TypeDefId, TypeDefKind};

impl Symbols<'_> {
    /// Whether another assembly can see the type.
    pub fn is_exported(&self, def: TypeDefId) -> bool {
        use Accessibility as A;
        self.enclosing_types(def).all(|def| {
            matches!(self[def].accessibility, A::Public | A::Protected | A::ProtectedInternal)
        })
    }

    pub fn sees_internals_of(&self, origin: Origin) -> bool {
        match origin {
            Origin::Imported { assembly, .. } => self.importer.metadata.shows_internals(assembly),
            Origin::Source | Origin::Synthesized | Origin::Missing | Origin::Lacked => true,
        }
    }

    /// Whether code inside `within` may name the member. `through` is the type of the receiver of
    /// an instance member, which protected access also depends on.
    pub fn is_accessible(
        &self,
        member: Member,
        within: Option<TypeDefId>,
        through: Option<Type>,
    ) -> bool {
        let header = self.header(member);
        let is_ours = self.sees_internals_of(header.origin);
        let around = || within.into_iter().flat_map(|def| self.enclosing_types(def));
        let is_inside = || around().any(|def| Some(def) == header.owner);
        let needs_receiver =
            !header.flags.contains(Flags::STATIC) && !matches!(member, Member::Type(_));
        let is_heir = || {
            let Some(owner) = header.owner else { return false };
            let receiver_fits = |heir: TypeDefId| {
                through.filter(|_| needs_receiver).is_none_or(|ty| {
                    let mut bases =
                        self.base_classes(ty).chain(self.all_interfaces(ty).iter().copied());
                    bases.any(|base| self.definition(base) == Some(heir))
                })
            };
            let inherits = |heir: TypeDefId| match self[owner].kind {
                TypeDefKind::Interface => {
                    let interfaces = self.all_interfaces(self.instance_type(heir));
                    interfaces.iter().any(|&interface| self.definition(interface) == Some(owner))
                }
                _ => self
                    .base_classes(self.instance_type(heir))
                    .any(|base| self.definition(base) == Some(owner)),
            };
            is_inside() || around().any(|heir| inherits(heir) && receiver_fits(heir))
        };
        match header.accessibility {
            Accessibility::Public => true,
            Accessibility::Internal => is_ours,
            Accessibility::ProtectedInternal => is_ours || is_heir(),
            Accessibility::Protected => is_heir(),
            Accessibility::PrivateProtected => is_ours && is_heir(),
            Accessibility::Private => is_inside(),
        }
    }
}
