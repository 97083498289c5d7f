//! The row of each definition, settled before any is written so that one can refer to what comes
//! later.

use minics_il as il;
use rustc_hash::FxHashMap;

use crate::symbols::{BodyKind, FieldId, Member, MethodId, Symbols, TypeDefId};

/// The types in the order of their rows, each with the members that are written.
pub(super) type Written = [(TypeDefId, Vec<Member>)];

pub(super) fn written_members(symbols: &Symbols) -> Box<Written> {
    let with_members = |def| {
        let mut members = symbols.members(def);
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

#[derive(Default)]
pub(super) struct Rows {
    fields: FxHashMap<FieldId, il::FieldId>,
    methods: FxHashMap<MethodId, il::MethodDefId>,
}

impl Rows {
    pub fn new(types: &Written, has_module_initializer: bool) -> Self {
        let first_method = 1 + u32::from(has_module_initializer);
        let mut rows = Rows::default();
        rows.methods.reserve(types.iter().map(|(_, members)| members.len()).sum::<usize>() / 2);
        for &member in types.iter().flat_map(|(_, members)| members) {
            if let Member::Field(id) = member {
                rows.fields.insert(id, rows.next_field());
            } else if let Member::Method(id) = member {
                rows.methods.insert(id, il::MethodDefId(rows.methods.len() as u32 + first_method));
            }
        }
        rows
    }

    pub fn field(&self, def: FieldId) -> Option<il::FieldId> {
        self.fields.get(&def).copied()
    }

    pub fn method(&self, def: MethodId) -> Option<il::MethodDefId> {
        self.methods.get(&def).copied()
    }

    /// The row after those of the fields that have symbols.
    pub fn next_field(&self) -> il::FieldId {
        il::FieldId(self.fields.len() as u32 + 1)
    }
}
