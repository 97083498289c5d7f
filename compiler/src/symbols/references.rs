//! Members as seen through a constructed type: `List<int>.Add` rather than `List<T>.Add`.

use elsa::FrozenMap;
use rustc_hash::FxBuildHasher;

use super::{
    EventId, FieldId, Member, MethodId, ParameterId, PropertyId, RefKind, Substitution, Symbols, Type, TypeList,
};

/// In each of these, `owner` is a construction of the type that declares `def`, never a type derived from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MethodRef {
    pub owner: Type,
    pub def: MethodId,
    /// Empty until a generic method is given its type arguments.
    pub arguments: TypeList,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FieldRef {
    pub owner: Type,
    pub def: FieldId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PropertyRef {
    pub owner: Type,
    pub def: PropertyId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EventRef {
    pub owner: Type,
    pub def: EventId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MemberRef {
    pub owner: Type,
    pub def: Member,
}

impl MethodRef {
    pub fn new(owner: Type, def: MethodId) -> Self {
        MethodRef { owner, def, arguments: TypeList::EMPTY }
    }

    pub fn with_arguments(self, symbols: &Symbols, arguments: &[Type]) -> Self {
        MethodRef { arguments: symbols.type_list(arguments), ..self }
    }
}

impl MemberRef {
    pub fn as_method(self) -> Option<MethodRef> {
        let Member::Method(def) = self.def else { return None };
        Some(MethodRef::new(self.owner, def))
    }

    pub fn as_field(self) -> Option<FieldRef> {
        let Member::Field(def) = self.def else { return None };
        Some(FieldRef { owner: self.owner, def })
    }

    pub fn as_property(self) -> Option<PropertyRef> {
        let Member::Property(def) = self.def else { return None };
        Some(PropertyRef { owner: self.owner, def })
    }

    pub fn as_event(self) -> Option<EventRef> {
        let Member::Event(def) = self.def else { return None };
        Some(EventRef { owner: self.owner, def })
    }
}

/// A parameter with its type substituted. `symbols[parameter.def]` has the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parameter {
    pub def: ParameterId,
    pub ty: Type,
    pub ref_kind: RefKind,
}

#[derive(Clone, Debug)]
pub(crate) struct Signature {
    pub parameters: Vec<Parameter>,
    pub return_type: Type,
    pub return_ref: RefKind,
}

pub(super) type Signatures = FrozenMap<(Member, u32, u32), Box<Signature>, FxBuildHasher>;

impl Symbols<'_> {
    /// A method as its own body sees it.
    pub fn method_ref(&self, def: MethodId) -> MethodRef {
        let arguments = self.parameter_types(&self[def].type_parameters);
        MethodRef::new(self.instance_type(self[def].owner), def).with_arguments(self, &arguments)
    }

    /// A field as its own type sees it.
    pub fn field_ref(&self, def: FieldId) -> FieldRef {
        FieldRef { owner: self.instance_type(self[def].owner), def }
    }

    pub fn signature(&self, method: MethodRef) -> &Signature {
        let key = (Member::Method(method.def), method.owner.exact_key(), method.arguments.exact_key());
        self.signatures.get(&key).unwrap_or_else(|| {
            let (def, substitution) = (&self[method.def], Substitution::of_method(self, method));
            self.signatures
                .insert(key, self.substituted(&substitution, &def.parameters, def.return_type, def.return_ref))
        })
    }

    /// An indexer's parameters (none for a property), and its type as the return type.
    pub fn property_signature(&self, property: PropertyRef) -> &Signature {
        let key = (Member::Property(property.def), property.owner.exact_key(), 0);
        self.signatures.get(&key).unwrap_or_else(|| {
            let (def, substitution) = (&self[property.def], Substitution::of_type(self, property.owner));
            self.signatures.insert(key, self.substituted(&substitution, &def.parameters, def.ty, def.ref_kind))
        })
    }

    fn substituted(
        &self,
        map: &Substitution,
        parameters: &[ParameterId],
        ty: Type,
        return_ref: RefKind,
    ) -> Box<Signature> {
        let parameter =
            |&def: &ParameterId| Parameter { def, ty: map.apply(self, self[def].ty), ref_kind: self[def].ref_kind };
        let parameters = parameters.iter().map(parameter).collect();
        Box::new(Signature { parameters, return_type: map.apply(self, ty), return_ref })
    }

    /// `ty`, written inside `owner`'s definition, as `owner` sees it.
    pub fn through(&self, owner: Type, ty: Type) -> Type {
        if self.is_open(ty) { Substitution::of_type(self, owner).apply(self, ty) } else { ty }
    }

    pub fn field_type(&self, field: FieldRef) -> Type {
        self.through(field.owner, self[field.def].ty)
    }

    pub fn property_type(&self, property: PropertyRef) -> Type {
        self.through(property.owner, self[property.def].ty)
    }

    pub fn event_type(&self, event: EventRef) -> Type {
        self.through(event.owner, self[event.def].ty)
    }

    /// The property's own getter, or the one that it inherits from a property that it overrides.
    pub fn getter(&self, property: PropertyRef) -> Option<MethodRef> {
        std::iter::successors(Some(property), |&p| self.overridden_property(p))
            .find_map(|p| Some(MethodRef::new(p.owner, self[p.def].getter?)))
    }

    pub fn setter(&self, property: PropertyRef) -> Option<MethodRef> {
        std::iter::successors(Some(property), |&p| self.overridden_property(p))
            .find_map(|p| Some(MethodRef::new(p.owner, self[p.def].setter?)))
    }

    /// Whether two methods have the same arity, parameter types and by-reference parameters.
    pub fn same_parameters(&self, a: MethodRef, b: MethodRef) -> bool {
        let (first, second) = (&self[a.def], &self[b.def]);
        if (first.parameters.len(), first.type_parameters.len())
            != (second.parameters.len(), second.type_parameters.len())
        {
            return false;
        }
        let arguments = self.type_list(&self.parameter_types(&first.type_parameters));
        self.signature(MethodRef { arguments, ..a }).same_parameters(self.signature(MethodRef { arguments, ..b }))
    }

    /// The nearest method that `method` overrides, with the same type arguments.
    pub fn overridden_method(&self, method: MethodRef) -> Option<MethodRef> {
        let def = &self[method.def];
        if !def.flags.contains(super::Flags::OVERRIDE) {
            return None;
        }
        let found = (*def.overridden.get_or_init(|| {
            let own = self.method_ref(method.def);
            self.base_classes(own.owner).skip(1).find_map(|base| {
                let visible = |m: &MethodRef| self[m.def].accessibility != super::Accessibility::Private;
                self.methods_named(base, &def.name).into_iter().filter(visible).find(|&m| self.same_parameters(own, m))
            })
        }))?;
        Some(MethodRef { owner: self.through(method.owner, found.owner), def: found.def, arguments: method.arguments })
    }

    /// The method that introduced the slot, which is the one that a virtual call names. A covariant override
    /// introduces a slot of its own.
    pub fn least_overridden_method(&self, mut method: MethodRef) -> MethodRef {
        while let Some(base) = self.overridden_method(method) {
            if self.signature(base).return_type != self.signature(method).return_type && self.is_covariant(method.def) {
                break;
            }
            method = base;
        }
        method
    }

    fn is_covariant(&self, def: MethodId) -> bool {
        let own = self.method_ref(def);
        self.overridden_method(own).is_some_and(|base| self.signature(base).return_type != self[def].return_type)
    }

    pub fn overridden_property(&self, property: PropertyRef) -> Option<PropertyRef> {
        let def = &self[property.def];
        if !def.flags.contains(super::Flags::OVERRIDE) {
            return None;
        }
        let own = self.property_signature(PropertyRef { owner: self.instance_type(def.owner), ..property });
        let found = self.base_classes(self.instance_type(def.owner)).skip(1).find_map(|base| {
            let members = self.members_named(base, self.lookup_name(Member::Property(property.def)));
            members.into_iter().filter_map(MemberRef::as_property).find(|&p| {
                self[p.def].accessibility != super::Accessibility::Private
                    && own.same_parameters(self.property_signature(p))
            })
        })?;
        Some(PropertyRef { owner: self.through(property.owner, found.owner), ..found })
    }
}

impl Signature {
    /// The same types, with the same ones passed by reference in any way.
    pub fn same_parameters(&self, other: &Signature) -> bool {
        let key = |parameter: &Parameter| (parameter.ty, parameter.ref_kind.is_by_ref());
        self.parameters.iter().map(key).eq(other.parameters.iter().map(key))
    }
}
