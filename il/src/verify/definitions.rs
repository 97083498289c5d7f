//! The rules for types and members that do not concern their code.

use rustc_hash::FxHashSet;

use super::structure::definition;
use super::types::{Kind, Types};
use crate::error::{Error, Result, ensure};
use crate::print::Names;
use crate::tables::*;
use crate::{Assembly, FieldFlags, GenericParamFlags, MethodFlags, Primitive, TypeFlags, TypeSig};

pub(super) fn check(assembly: &Assembly<'_>, types: &Types<'_>) -> Vec<Error> {
    let names = Names::new(assembly);
    let mut faults = Vec::new();
    let mut type_names = FxHashSet::default();
    let mut members = FxHashSet::default();
    for id in assembly.ids::<TypeDefId>() {
        let row = assembly.type_def(id);
        let is_first = type_names.insert((assembly.enclosing_type(id), row.namespace, row.name));
        faults.extend(
            type_def(types, id, is_first)
                .err()
                .map(|fault| fault.within(names.definition(id.token()))),
        );
        for member in assembly
            .fields_of(id)
            .map(FieldId::token)
            .chain(assembly.methods_of(id).map(MethodDefId::token))
        {
            let MemberRef { name, signature, .. } =
                assembly.as_member_ref(member).unwrap_or_default();
            let checked = match member.handle() {
                _ if !members.insert((id, name, signature)) => {
                    Err(Error::new("it is defined twice"))
                }
                Handle::MethodDef(method_id) => method(types, method_id, row.flags),
                _ => field(types, FieldId(member.row())),
            };
            faults.extend(checked.err().map(|fault| fault.within(assembly.display_token(member))));
        }
    }
    // A reference may name an inherited member, so only a type with no base of ours can be seen to
    // lack one.
    for id in assembly.ids::<MemberRefId>() {
        let MemberRef { parent, name, signature } = assembly.member_ref(id);
        let is_missing = |owner: TypeDefId| {
            !members.contains(&(owner, name, signature))
                && definition(assembly, assembly.type_def(owner).extends).is_none()
        };
        if definition(assembly, parent).is_some_and(is_missing) {
            faults.push(
                Error::new("it is referred to, but not defined")
                    .within(assembly.display_token(id.token())),
            );
        }
    }
    faults
}

fn type_def(types: &Types<'_>, id: TypeDefId, is_first: bool) -> Result<()> {
    let assembly = types.assembly;
    let row = assembly.type_def(id);
    ensure!(is_first, "it is defined twice");
    ensure!(!row.name.is_empty(), "it has no name");
    let is_interface = row.flags.contains(TypeFlags::INTERFACE);
    let is_root =
        is_interface || id.0 == 1 || assembly.type_name(id.token()).is("System", "Object");
    ensure!(
        row.extends.is_nil() == is_root,
        "it {} a base class",
        if is_root { "cannot have" } else { "needs" }
    );
    ensure!(
        !is_interface || row.flags.contains(TypeFlags::ABSTRACT),
        "an interface must be abstract"
    );
    let variance = GenericParamFlags::COVARIANT | GenericParamFlags::CONTRAVARIANT;
    let is_variant = assembly
        .generic_params_of(id)
        .any(|param| assembly.generic_param(param).flags.intersects(variance));
    let is_delegate = assembly.type_name(row.extends).is("System", "MulticastDelegate");
    ensure!(
        !is_variant || is_interface || is_delegate,
        "only an interface or a delegate can be variant"
    );
    if let Some(base) = definition(assembly, row.extends) {
        let flags = assembly.type_def(base).flags;
        ensure!(
            !flags.intersects(TypeFlags::SEALED | TypeFlags::INTERFACE),
            "its base is sealed, or is an interface"
        );
    }
    for interface in assembly.interfaces_of(id).filter_map(|token| definition(assembly, token)) {
        ensure!(
            types.kind(interface.token()) == Kind::Interface,
            "it implements what is not an interface"
        );
    }
    if assembly.type_name(row.extends).is("System", "Enum") {
        ensure!(
            assembly.enum_underlying_type(id).is_some(),
            "an enum needs a field of a primitive type"
        );
    }
    for implementation in assembly.method_impls_of(id) {
        let flags = implementation
            .body
            .id()
            .map_or(MethodFlags::VIRTUAL, |body| assembly.method_def(body).flags);
        ensure!(
            flags.intersects(MethodFlags::VIRTUAL | MethodFlags::STATIC),
            "an override is not virtual"
        );
    }
    Ok(())
}

fn field(types: &Types<'_>, id: FieldId) -> Result<()> {
    let assembly = types.assembly;
    let is_constant =
        assembly.field(id).flags.contains(FieldFlags::STATIC) && assembly.constant_of(id).is_some();
    ensure!(
        is_constant || !assembly.field(id).flags.contains(FieldFlags::LITERAL),
        "a literal field must be static and have a value"
    );
    types.check(&assembly.field_type(id)?)
}

fn method(types: &Types<'_>, id: MethodDefId, owner: TypeFlags) -> Result<()> {
    let assembly = types.assembly;
    let (row, signature) = (assembly.method_def(id), assembly.method_signature(id)?);
    if row.flags.contains(MethodFlags::ABSTRACT) {
        ensure!(row.rva == 0, "an abstract method cannot have code");
        ensure!(row.flags.contains(MethodFlags::VIRTUAL), "an abstract method must be virtual");
        ensure!(owner.contains(TypeFlags::ABSTRACT), "an abstract method needs an abstract type");
    }
    if matches!(row.name, ".ctor" | ".cctor") {
        let fits = signature.has_this == (row.name == ".ctor") && signature.returns.is_void();
        ensure!(
            fits && !row.flags.contains(MethodFlags::VIRTUAL),
            "it is named as a constructor, but is not one"
        );
    }
    if assembly.entry_point() == Some(id) {
        let arguments = [TypeSig::SzArray(Box::new(TypeSig::Primitive(Primitive::String)))];
        let fits = (signature.parameters.is_empty() || signature.parameters == arguments)
            && matches!(
                signature.returns,
                TypeSig::Primitive(Primitive::Void | Primitive::I4 | Primitive::U4)
            );
        ensure!(
            fits && !signature.has_this && signature.generic_arity == 0 && row.rva != 0,
            "it cannot be an entry point"
        );
    }
    signature.types().try_for_each(|ty| types.check(ty))
}
