//! Whether a program can take an object for one of another type, as in reading a `byte[]` as a
//! `float[]`.
//!
//! The optimiser tells accesses apart by the types that they go through, which is right only if it
//! cannot.

use minics_il::{MemberRefId, TypeDefId, TypeFlags, TypeRefId};
use minics_runtime::Module;

pub fn can_pun_references(module: Module) -> bool {
    has_unsafe_code(module) || calls_reinterpretation(module) || may_overlap_references(module)
}

/// Roslyn marks a module so when pointers are allowed in it.
fn has_unsafe_code(module: Module) -> bool {
    let assembly = module.assembly();
    assembly.ids().any(|id: TypeRefId| assembly.type_ref(id).name == "UnverifiableCodeAttribute")
}

fn calls_reinterpretation(module: Module) -> bool {
    let assembly = module.assembly();
    assembly.ids().map(|id: MemberRefId| assembly.member_ref(id)).any(|member| {
        matches!(member.name, "As" | "BitCast" | "ReadUnaligned" | "WriteUnaligned")
            && assembly.type_name(member.parent).is("System.Runtime.CompilerServices", "Unsafe")
    })
}

fn may_overlap_references(module: Module) -> bool {
    let assembly = module.assembly();
    let is_explicit =
        |&id: &TypeDefId| assembly.type_def(id).flags.contains(TypeFlags::EXPLICIT_LAYOUT);
    assembly.ids().filter(is_explicit).any(|id| {
        let fields = module.ty(id).and_then(|ty| ty.instance_fields()).unwrap_or_default();
        fields.iter().filter(|field| field.ty().has_references()).count() > 1
    })
}
