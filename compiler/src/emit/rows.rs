//! The row of each definition, settled before any is written so that one can refer to what comes
//! later.

use minics_il as il;

use crate::symbols::{BodyKind, ById, FieldId, Flags, Member, MethodId, Symbols, TypeDefId};

/// The types in the order of their rows, each with the members that are written.
pub(super) type Written = [(TypeDefId, Vec<Member>)];

pub(super) fn written_members(symbols: &Symbols) -> Box<Written> {
    let with_members = |def| {
        let mut members = symbols.members(def);
        // Only such types have the members that are left out.
        if !symbols[def].flags.intersects(Flags::PARTIAL | Flags::EXTENSION) {
            return (def, members);
        }
        members.retain(|&member| match member {
            Member::Method(id) => symbols[id].body != BodyKind::Omitted,
            // An extension property is only its accessors here: the description of its block has
            // the row.
            Member::Property(id) => symbols[id].extension.is_none(),
            _ => true,
        });
        (def, members)
    };
    symbols.defined_types().into_iter().map(with_members).collect()
}

/// A type's row is known as soon as the type is, unlike a member's.
pub(super) fn of_type(symbols: &Symbols, def: TypeDefId) -> Option<il::TypeDefId> {
    /// Row 1 is `<Module>`.
    const FIRST_TYPE: u32 = 2;
    symbols.defined_index(def).map(|index| il::TypeDefId(index as u32 + FIRST_TYPE))
}

pub(super) struct Rows {
    fields: ById<FieldId, il::FieldId>,
    methods: ById<MethodId, il::MethodDefId>,
    next_field: il::FieldId,
}

impl Rows {
    pub fn new(symbols: &Symbols, types: &Written, has_module_initializer: bool) -> Self {
        let mut next_method = il::MethodDefId(1 + u32::from(has_module_initializer));
        let mut rows = Rows {
            fields: ById::with_room_for(symbols),
            methods: ById::with_room_for(symbols),
            next_field: il::FieldId(1),
        };
        for &member in types.iter().flat_map(|(_, members)| members) {
            if let Member::Field(id) = member {
                rows.fields.insert(id, rows.next_field);
                rows.next_field.0 += 1;
            } else if let Member::Method(id) = member {
                rows.methods.insert(id, next_method);
                next_method.0 += 1;
            }
        }
        rows
    }

    pub fn field(&self, def: FieldId) -> Option<il::FieldId> {
        self.fields.get(def).copied()
    }

    pub fn method(&self, def: MethodId) -> Option<il::MethodDefId> {
        self.methods.get(def).copied()
    }

    /// The row after those of the fields that have symbols.
    pub fn next_field(&self) -> il::FieldId {
        self.next_field
    }
}
