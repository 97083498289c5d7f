//! The rows that belong to an owner, and the owner of a row: each is a binary search or a slice.

use crate::bytes::Cursor;
use crate::error::Result;
use crate::tables::*;
use crate::{ConstantValue, Ids, Metadata, RowId, Token};

const FIELD_LIST: usize = 4;
const METHOD_LIST: usize = 5;
const PARAM_LIST: usize = 5;
const MAP_LIST: usize = 1;

impl<'a> Metadata<'a> {
    pub fn fields_of(&self, owner: TypeDefId) -> Ids<FieldId> {
        self.list(owner, FIELD_LIST)
    }

    pub fn methods_of(&self, owner: TypeDefId) -> Ids<MethodDefId> {
        self.list(owner, METHOD_LIST)
    }

    pub fn params_of(&self, owner: MethodDefId) -> Ids<ParamId> {
        self.list(owner, PARAM_LIST)
    }

    pub fn properties_of(&self, owner: TypeDefId) -> Ids<PropertyId> {
        self.list(self.map_row::<PropertyMapId>(owner), MAP_LIST)
    }

    pub fn events_of(&self, owner: TypeDefId) -> Ids<EventId> {
        self.list(self.map_row::<EventMapId>(owner), MAP_LIST)
    }

    /// The maps need not be sorted, though compilers sort them.
    fn map_row<I: RowId>(&self, owner: TypeDefId) -> I {
        let guess = self.lower_bound(I::TABLE, 0, owner.0);
        if self.cell(I::TABLE, guess, 0) == owner.0 {
            return I::from_row(guess);
        }
        let is_sorted = |table: Table| {
            (1..=self.row_count(table)).map(|row| self.cell(table, row, 0)).is_sorted()
        };
        if *self
            .has_sorted_maps
            .get_or_init(|| is_sorted(Table::PropertyMap) && is_sorted(Table::EventMap))
        {
            return I::from_row(0);
        }
        let mut rows = 1..=self.row_count(I::TABLE);
        I::from_row(rows.find(|&row| self.cell(I::TABLE, row, 0) == owner.0).unwrap_or(0))
    }

    pub fn field_owner(&self, field: FieldId) -> TypeDefId {
        TypeDefId(self.lower_bound(Table::TypeDef, FIELD_LIST, field.0.saturating_add(1)) - 1)
    }

    pub fn method_owner(&self, method: MethodDefId) -> TypeDefId {
        TypeDefId(self.lower_bound(Table::TypeDef, METHOD_LIST, method.0.saturating_add(1)) - 1)
    }

    /// A `Field`, a `MethodDef` or a `MemberRef`, each as the last of these would describe it.
    pub(crate) fn as_member_ref(&self, token: Token) -> Option<MemberRef<'a>> {
        Some(match token.handle() {
            Handle::Field(id) => {
                let Field { name, signature, .. } = self.field(id);
                MemberRef { parent: self.field_owner(id).token(), name, signature }
            }
            Handle::MethodDef(id) => {
                let MethodDef { name, signature, .. } = self.method_def(id);
                MemberRef { parent: self.method_owner(id).token(), name, signature }
            }
            Handle::MemberRef(id) => self.member_ref(id),
            _ => return None,
        })
    }

    /// The accessors of a property or of an event.
    pub fn accessors_of(&self, owner: impl Into<Token>) -> impl Iterator<Item = MethodSemantics> {
        self.owned_by(owner.into()).map(|id| self.method_semantics(id))
    }

    /// The interfaces that a type lists, as rows, since they can have attributes.
    pub fn interface_impls_of(&self, owner: TypeDefId) -> Ids<InterfaceImplId> {
        self.owned_by(owner.token())
    }

    /// The interfaces that a type lists: each a `TypeDef`, a `TypeRef` or a `TypeSpec`.
    pub fn interfaces_of(&self, owner: TypeDefId) -> impl Iterator<Item = Token> {
        self.interface_impls_of(owner).map(|id| self.interface_impl(id).interface)
    }

    pub fn method_impls_of(&self, owner: TypeDefId) -> impl Iterator<Item = MethodImpl> {
        self.owned_by(owner.token()).map(|id| self.method_impl(id))
    }

    /// The type parameters of a type or of a method, in order.
    pub fn generic_params_of(&self, owner: impl Into<Token>) -> Ids<GenericParamId> {
        self.owned_by(owner.into())
    }

    pub fn constraints_of(&self, owner: GenericParamId) -> impl Iterator<Item = Token> {
        self.owned_by(owner.token()).map(|id| self.generic_param_constraint(id).constraint)
    }

    pub fn attributes_of(&self, owner: impl Into<Token>) -> Ids<CustomAttributeId> {
        self.owned_by(owner.into())
    }

    pub fn enclosing_type(&self, nested: TypeDefId) -> Option<TypeDefId> {
        self.owned_by(nested.token()).next().map(|id| self.nested_class(id).enclosing)
    }

    /// The types directly inside one. The first call builds an index.
    pub fn nested_types_of(&self, owner: TypeDefId) -> impl Iterator<Item = TypeDefId> {
        let pairs = self.nested_by_owner.get_or_init(|| {
            let rows = self.ids().map(|id| self.nested_class(id));
            let mut pairs: Vec<_> = rows.map(|row| (row.enclosing, row.nested)).collect();
            pairs.sort_by_key(|&(enclosing, _)| enclosing.0);
            pairs
        });
        let start = pairs.partition_point(|&(enclosing, _)| enclosing.0 < owner.0);
        let own = pairs[start..].iter().take_while(move |&&(enclosing, _)| enclosing == owner);
        own.map(|&(_, nested)| nested)
    }

    /// The packing and the size that a type asks for.
    pub fn layout_of(&self, owner: TypeDefId) -> Option<ClassLayout> {
        self.owned_by(owner.token()).next().map(|id| self.class_layout(id))
    }

    /// The offset of a field in a type with explicit layout.
    pub fn field_offset(&self, field: FieldId) -> Option<u32> {
        self.owned_by(field.token()).next().map(|id| self.field_layout(id).offset)
    }

    /// The value of a constant field, or the default of a parameter.
    pub fn constant_of(&self, owner: impl Into<Token>) -> Option<ConstantValue> {
        self.constant_value(self.owned_by(owner.into()).next()?).ok()
    }

    pub(crate) fn constant_value(&self, id: ConstantId) -> Result<ConstantValue> {
        let constant = self.constant(id);
        ConstantValue::read(
            constant.element_type as u8,
            &mut Cursor::new(constant.value, "a constant"),
        )
    }
}
