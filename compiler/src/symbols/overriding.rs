//! What a method or a property overrides.

use super::{
    Accessibility, Flags, Member, MemberRef, MethodId, MethodRef, PropertyRef, RefKind, Symbols,
};

impl Symbols<'_> {
    /// The property's own getter, or the one that it inherits from a property that it overrides.
    pub fn getter(&self, property: PropertyRef) -> Option<MethodRef> {
        std::iter::successors(Some(property), |&p| self.overridden_property(p))
            .find_map(|p| Some(MethodRef::new(p.owner, self[p.def].getter?)))
    }

    pub fn setter(&self, property: PropertyRef) -> Option<MethodRef> {
        std::iter::successors(Some(property), |&p| self.overridden_property(p))
            .find_map(|p| Some(MethodRef::new(p.owner, self[p.def].setter?)))
    }

    /// The nearest method that `method` overrides, with the same type arguments.
    pub fn overridden_method(&self, method: MethodRef) -> Option<MethodRef> {
        let def = &self[method.def];
        if !def.flags.contains(Flags::OVERRIDE) {
            return None;
        }
        let found = (*def.overridden.get_or_init(|| {
            let own = self.method_ref(method.def);
            let outs = |m: MethodRef| {
                self[m.def].parameters.iter().map(|&p| self[p].ref_kind == RefKind::Out)
            };
            self.base_classes(own.owner).skip(1).find_map(|base| {
                let visible = |m: &MethodRef| self[m.def].accessibility != Accessibility::Private;
                let is_alike =
                    |&m: &MethodRef| self.same_parameters(own, m) && outs(m).eq(outs(own));
                let members = self.members_like(base, &def.name, Some(own)).into_iter();
                members.filter_map(MemberRef::as_method).filter(visible).find(is_alike)
            })
        }))?;
        Some(MethodRef {
            owner: self.through(method.owner, found.owner),
            def: found.def,
            arguments: method.arguments,
        })
    }

    /// The method that introduced the slot, which is the one that a virtual call names. A covariant
    /// override introduces a slot of its own.
    pub fn least_overridden_method(&self, mut method: MethodRef) -> MethodRef {
        while let Some(base) = self.overridden_method(method) {
            if self.signature(base).return_type != self.signature(method).return_type
                && self.is_covariant(method.def)
            {
                break;
            }
            method = base;
        }
        method
    }

    fn is_covariant(&self, def: MethodId) -> bool {
        let own = self.method_ref(def);
        self.overridden_method(own)
            .is_some_and(|base| self.signature(base).return_type != self[def].return_type)
    }

    pub fn overridden_property(&self, property: PropertyRef) -> Option<PropertyRef> {
        let def = &self[property.def];
        if !def.flags.contains(Flags::OVERRIDE) {
            return None;
        }
        let own = self
            .property_signature(PropertyRef { owner: self.instance_type(def.owner), ..property });
        let found = self.base_classes(self.instance_type(def.owner)).skip(1).find_map(|base| {
            let members =
                self.members_named(base, self.lookup_name(Member::Property(property.def)));
            members.into_iter().filter_map(MemberRef::as_property).find(|&p| {
                self[p.def].accessibility != Accessibility::Private
                    && own.same_parameters(self.property_signature(p))
            })
        })?;
        Some(PropertyRef { owner: self.through(property.owner, found.owner), ..found })
    }
}
