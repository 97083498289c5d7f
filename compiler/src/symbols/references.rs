//! Members as seen through a constructed type: `List<int>.Add` rather than `List<T>.Add`.

use elsa::FrozenMap;
use rustc_hash::FxBuildHasher;

use super::{
    EventId, FieldId, Member, MethodDef, MethodId, ParameterId, PropertyId, RefKind, Substitution,
    Symbols, Type, TypeList,
};

/// In each of these, `owner` is a construction of the type that declares `def`, never a type
/// derived from it.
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
        let method = MethodRef::new(self.instance_type(self[def].owner), def);
        match &self[def].type_parameters[..] {
            [] => method,
            parameters => method.with_arguments(self, &self.parameter_types(parameters)),
        }
    }

    /// A field as its own type sees it.
    pub fn field_ref(&self, def: FieldId) -> FieldRef {
        FieldRef { owner: self.instance_type(self[def].owner), def }
    }

    pub fn signature(&self, method: MethodRef) -> &Signature {
        let def = &self[method.def];
        let make = || {
            self.substituted(
                &Substitution::of_method(self, method),
                &def.parameters,
                def.return_type,
                def.return_ref,
            )
        };
        if method.arguments.is_empty() && self.type_arguments(method.owner).is_empty() {
            return def.signature.get_or_init(make);
        }
        let key =
            (Member::Method(method.def), method.owner.exact_key(), method.arguments.exact_key());
        self.signatures.get(&key).unwrap_or_else(|| self.signatures.insert(key, make()))
    }

    /// An indexer's parameters (none for a property), and its type as the return type.
    pub fn property_signature(&self, property: PropertyRef) -> &Signature {
        let key = (Member::Property(property.def), property.owner.exact_key(), 0);
        self.signatures.get(&key).unwrap_or_else(|| {
            let (def, substitution) =
                (&self[property.def], Substitution::of_type(self, property.owner));
            self.signatures
                .insert(key, self.substituted(&substitution, &def.parameters, def.ty, def.ref_kind))
        })
    }

    fn substituted(
        &self,
        map: &Substitution,
        parameters: &[ParameterId],
        ty: Type,
        return_ref: RefKind,
    ) -> Box<Signature> {
        let parameter = |&def: &ParameterId| Parameter {
            def,
            ty: map.apply(self, self[def].ty),
            ref_kind: self[def].ref_kind,
        };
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

    pub fn is_indexer(&self, member: Member) -> bool {
        matches!(member, Member::Property(id) if !self[id].parameters.is_empty())
    }

    pub fn has_params(&self, method: &MethodDef) -> bool {
        method.parameters.iter().any(|&parameter| self[parameter].is_params)
    }

    /// Whether two methods have the same arity, parameter types and by-reference parameters.
    pub fn same_parameters(&self, a: MethodRef, b: MethodRef) -> bool {
        let (first, second) = (&self[a.def], &self[b.def]);
        if (first.parameters.len(), first.type_parameters.len())
            != (second.parameters.len(), second.type_parameters.len())
        {
            return false;
        }
        if first.parameters.is_empty() {
            return true;
        }
        let arguments = self.type_list(&self.parameter_types(&first.type_parameters));
        self.signature(MethodRef { arguments, ..a })
            .same_parameters(self.signature(MethodRef { arguments, ..b }))
    }
}

impl Signature {
    /// The same types, with the same ones passed by reference in any way.
    pub fn same_parameters(&self, other: &Signature) -> bool {
        let key = |parameter: &Parameter| (parameter.ty, parameter.ref_kind.is_by_ref());
        self.parameters.iter().map(key).eq(other.parameters.iter().map(key))
    }
}
