//! The extension blocks of an imported class. `lower::synthesized::extension_blocks` shows how
//! metadata holds them.

use std::rc::Rc;

use minics_il::{self as il, MethodSig, TypeSig};

use super::Reader;
use crate::symbols::{COMPILER_SERVICES, EXTENSION_MARKER, Flags, Origin, TypeDefId};

/// A method or an accessor of a block.
#[derive(Clone, Copy)]
pub(super) struct BlockMethod {
    /// The static method of the class.
    pub implementation: il::MethodDefId,
    /// Its declaration in the grouping type.
    pub declaration: il::MethodDefId,
    /// The method whose parameter is the receiver.
    pub marker: il::MethodDefId,
    /// How many type parameters the block has.
    pub arity: usize,
}

#[derive(Default)]
pub(super) struct Blocks {
    pub methods: Vec<BlockMethod>,
    /// Those of the grouping types.
    pub properties: Vec<il::PropertyId>,
}

pub(super) fn of(reader: Reader, class: TypeDefId) -> Option<Rc<Blocks>> {
    let def = &reader.symbols[class];
    let Origin::Imported { row, .. } = def.origin else { return None };
    if !def.flags.contains(Flags::STATIC | Flags::EXTENSION) {
        return None;
    }
    let mut known = reader.references.extension_blocks.borrow_mut();
    Some(
        known
            .entry(class)
            .or_insert_with(|| Rc::new(read(reader.assembly, il::TypeDefId(row))))
            .clone(),
    )
}

fn read(assembly: &il::Assembly, class: il::TypeDefId) -> Blocks {
    let mut blocks = Blocks::default();
    let is_grouping =
        |&id: &il::TypeDefId| assembly.type_def(id).flags.contains(il::TypeFlags::SPECIAL_NAME);
    for grouping in assembly.nested_types_of(class).filter(is_grouping) {
        let methods = assembly.methods_of(grouping);
        blocks.methods.extend(
            methods.filter_map(|declaration| block_method(assembly, class, grouping, declaration)),
        );
        blocks.properties.extend(assembly.properties_of(grouping));
    }
    blocks
}

fn block_method(
    assembly: &il::Assembly,
    class: il::TypeDefId,
    grouping: il::TypeDefId,
    declaration: il::MethodDefId,
) -> Option<BlockMethod> {
    let attribute =
        assembly.find_attribute(declaration, COMPILER_SERVICES, "ExtensionMarkerAttribute")?;
    let marker_name = assembly.attribute_arguments(attribute).ok()?.fixed.first()?.1.as_string()?;
    let mut marker_methods =
        assembly.methods_of(assembly.find_nested_type(grouping, &marker_name)?);
    let marker = marker_methods.find(|&id| assembly.method_def(id).name == EXTENSION_MARKER)?;
    let receiver = assembly.method_signature(marker).ok()?.parameters.into_iter().next()?;

    let arity = assembly.generic_params_of(grouping.token()).count();
    let declared = assembly.method_signature(declaration).ok()?;
    let parameters = declared.has_this.then_some(&receiver).into_iter().chain(&declared.parameters);
    let wanted = MethodSig {
        has_this: false,
        generic_arity: declared.generic_arity + arity as u32,
        returns: in_implementation(&declared.returns, arity),
        parameters: parameters.map(|parameter| in_implementation(parameter, arity)).collect(),
    };
    let implementation = assembly.methods_of(class).find(|&id| {
        assembly.method_def(id).name == assembly.method_def(declaration).name
            && assembly.method_signature(id).is_ok_and(|signature| signature == wanted)
    })?;
    Some(BlockMethod { implementation, declaration, marker, arity })
}

/// A type of a grouping type's member, as its static method has it: there the block's type
/// parameters come before the method's own.
pub(super) fn in_implementation(ty: &TypeSig, arity: usize) -> TypeSig {
    let boxed = |inner: &TypeSig| Box::new(in_implementation(inner, arity));
    match ty {
        &TypeSig::TypeParam(index) => TypeSig::MethodParam(index),
        &TypeSig::MethodParam(index) => TypeSig::MethodParam(index.saturating_add(arity as u32)),
        &TypeSig::Named { token, is_value_type, ref arguments } => {
            let arguments =
                arguments.iter().map(|argument| in_implementation(argument, arity)).collect();
            TypeSig::Named { token, is_value_type, arguments }
        }
        TypeSig::SzArray(element) => TypeSig::SzArray(boxed(element)),
        &TypeSig::Array { ref element, rank } => TypeSig::Array { element: boxed(element), rank },
        TypeSig::ByRef(target) => TypeSig::ByRef(boxed(target)),
        TypeSig::Pointer(target) => TypeSig::Pointer(boxed(target)),
        &TypeSig::Modified { required, modifier, ref inner } => {
            TypeSig::Modified { required, modifier, inner: boxed(inner) }
        }
        TypeSig::Primitive(_) | TypeSig::FunctionPointer(_) | TypeSig::Pinned(_) => ty.clone(),
    }
}
