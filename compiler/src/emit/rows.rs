//! The row of each definition, settled before any is written so that code can refer to what comes later.

use indexmap::IndexMap;
use minics_il as il;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::symbols::{BodyKind, FieldId, Member, MethodId, Symbols, TypeDefId};

#[derive(Default)]
pub(super) struct Rows {
    /// In the order of their rows, with the members that are written.
    pub types: IndexMap<TypeDefId, Vec<Member>, FxBuildHasher>,
    fields: FxHashMap<FieldId, il::FieldId>,
    methods: FxHashMap<MethodId, il::MethodDefId>,
}

/// Row 1 is `<Module>`.
const FIRST_TYPE: u32 = 2;

impl Rows {
    pub fn new(symbols: &Symbols, has_module_initializer: bool) -> Self {
        let first_method = 1 + u32::from(has_module_initializer);
        let mut rows = Rows::default();
        for def in symbols.defined_types() {
            let mut members = symbols.members(def);
            members.retain(|&member| match member {
                Member::Method(id) => symbols[id].body != BodyKind::Omitted,
                // An extension property is only its accessors.
                Member::Property(id) => symbols[id].extension.is_none(),
                _ => true,
            });
            for &member in &members {
                if let Member::Field(id) = member {
                    rows.fields.insert(id, rows.next_field());
                } else if let Member::Method(id) = member {
                    rows.methods.insert(id, il::MethodDefId(rows.methods.len() as u32 + first_method));
                }
            }
            rows.types.insert(def, members);
        }
        rows
    }

    pub fn type_def(&self, def: TypeDefId) -> Option<il::TypeDefId> {
        self.types.get_index_of(&def).map(|index| il::TypeDefId(index as u32 + FIRST_TYPE))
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
