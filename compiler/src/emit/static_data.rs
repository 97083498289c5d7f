//! The bytes that constant arrays are filled from: each is a static field with an RVA, in a type of
//! its own.

use indexmap::IndexSet;
use minics_il::{self as il, Access, FieldFlags, Token, TypeFlags, TypeSig};

use super::Module;
use crate::symbols::Type;

#[derive(Default)]
pub(super) struct StaticData {
    blocks: IndexSet<Box<[u8]>>,
}

/// The field that holds these bytes.
pub(super) fn field_for(module: &mut Module, bytes: Box<[u8]>) -> Token {
    let (block, _) = module.data.blocks.insert_full(bytes);
    il::FieldId(module.rows.next_field().0 + block as u32).token()
}

/// Comes after every other type, as `field_for` has promised.
pub(super) fn write(module: &mut Module) {
    let blocks = std::mem::take(&mut module.data.blocks);
    if blocks.is_empty() {
        return;
    }
    let holder =
        add_type(module, "<PrivateImplementationDetails>", TypeFlags::SEALED, Type::OBJECT);
    // A field's size is that of its type, so each size has a struct.
    let mut sizes = IndexSet::new();
    for (index, block) in blocks.iter().enumerate() {
        let token = il::TypeDefId(holder.0 + 1 + sizes.insert_full(block.len()).0 as u32).token();
        let field = module.builder.add(il::Field {
            flags: FieldFlags::with_access(Access::Assembly)
                | FieldFlags::STATIC
                | FieldFlags::INIT_ONLY
                | FieldFlags::HAS_RVA,
            name: &format!("Data{index}"),
            signature: &TypeSig::Named { token, is_value_type: true, arguments: Vec::new() }
                .encode_field(),
        });
        module.builder.add_field_data(field, block);
    }
    for size in sizes {
        let flags = TypeFlags::with_access(Access::Assembly, true)
            | TypeFlags::SEALED
            | TypeFlags::EXPLICIT_LAYOUT;
        let nested = add_type(module, &format!("Bytes{size}"), flags, Type::VALUE_TYPE);
        module.builder.add(il::NestedClass { nested, enclosing: holder });
        module.builder.add(il::ClassLayout { packing: 1, size: size as u32, parent: nested });
    }
}

fn add_type(module: &mut Module, name: &str, flags: TypeFlags, base: Type) -> il::TypeDefId {
    let extends = module.type_token(base);
    let (first_field, first_method) = (module.builder.next_id(), module.builder.next_id());
    module.builder.add(il::TypeDef {
        flags,
        name,
        namespace: "",
        extends,
        first_field,
        first_method,
    })
}
