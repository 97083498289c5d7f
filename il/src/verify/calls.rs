//! The instructions that name a method or a field.

use super::frame::Frame;
use super::stack::Slot;
use super::types::{Arguments, Types};
use crate::error::{Result, ensure};
use crate::tables::*;
use crate::{FieldFlags, Instruction, MethodFlags, MethodSig, OpCode, Token, TypeSig};

/// The type that declares a member, where the token says.
fn owner_of(types: &Types<'_>, member: &MemberRef<'_>) -> Result<Option<TypeSig>> {
    let is_type =
        matches!(member.parent.table(), Some(Table::TypeDef | Table::TypeRef | Table::TypeSpec));
    let is_generic = member.parent.table() == Some(Table::TypeDef)
        && types.assembly.generic_params_of(member.parent).len() > 0;
    ensure!(!is_generic, "a member of a generic type is named without type arguments");
    is_type.then(|| types.of_token(member.parent)).transpose()
}

fn type_arguments(owner: Option<&TypeSig>) -> &[TypeSig] {
    if let Some(TypeSig::Named { arguments, .. }) = owner { arguments } else { &[] }
}

/// What `this` is for a member of a type.
fn receiver(types: &Types<'_>, owner: Option<&TypeSig>) -> Slot {
    match owner.map(|owner| (owner, Slot::of(types, owner))) {
        Some((_, slot @ (Slot::Object(_) | Slot::Unknown))) => slot,
        Some((owner, _)) => Slot::pointer_to(owner),
        None => Slot::Unknown,
    }
}

pub(super) fn method(
    frame: &mut Frame<'_>,
    instruction: &Instruction,
    constraint: Option<Token>,
) -> Result<()> {
    let (types, opcode) = (frame.types, instruction.opcode);
    let assembly = types.assembly;
    let (token, instantiation) = match instruction.token().id().map(|id| assembly.method_spec(id)) {
        Some(row) => (row.method, TypeSig::decode_instantiation(row.instantiation)?),
        None => (instruction.token(), Vec::new()),
    };
    instantiation.iter().try_for_each(|argument| types.check(argument))?;
    let member = match token.id() {
        Some(id) => {
            MemberRef { signature: assembly.stand_alone_sig(id).signature, ..MemberRef::default() }
        }
        None => assembly.as_member_ref(token).unwrap_or_default(),
    };
    let (signature, owner) = (MethodSig::decode(member.signature)?, owner_of(types, &member)?);
    ensure!(
        signature.generic_arity as usize == instantiation.len(),
        "a generic method is named without type arguments"
    );
    let of_method: Vec<TypeSig> =
        instantiation.iter().map(|ty| types.normal(ty, Arguments::default())).collect();
    let given = Arguments { of_type: type_arguments(owner.as_ref()), of_method: &of_method };

    let needs_this = matches!(opcode, OpCode::Callvirt | OpCode::Ldvirtftn | OpCode::Newobj);
    ensure!(signature.has_this || !needs_this, "`{}` names a static method", opcode.name());
    ensure!(
        opcode != OpCode::Newobj || member.name == ".ctor",
        "`newobj` names what is not a constructor"
    );
    let is_abstract =
        token.id().is_some_and(|id| assembly.method_def(id).flags.contains(MethodFlags::ABSTRACT));
    ensure!(
        !is_abstract || opcode != OpCode::Call || constraint.is_some(),
        "`call` names an abstract method"
    );
    let this = match constraint {
        Some(constraint) => Slot::pointer_to(&types.of_token(constraint)?),
        None => receiver(types, owner.as_ref()),
    };
    let is_unboxed = constraint.is_none() && matches!(this, Slot::Pointer(_));
    ensure!(opcode != OpCode::Callvirt || !is_unboxed, "`callvirt` names a method of a value type");

    if matches!(opcode, OpCode::Ldftn | OpCode::Ldvirtftn) {
        if opcode == OpCode::Ldvirtftn {
            frame.pop_slot(if is_unboxed { &Slot::REFERENCE } else { &this })?;
        }
        frame.stack.push(Slot::Native);
        return Ok(());
    }
    if opcode == OpCode::Calli {
        frame.pop_slot(&Slot::Native)?;
    }
    signature
        .parameters
        .iter()
        .rev()
        .try_for_each(|parameter| frame.pop_as(&types.normal(parameter, given)))?;
    if opcode == OpCode::Newobj {
        frame.stack.push(owner.as_ref().map_or(Slot::Unknown, |owner| Slot::of(types, owner)));
        return Ok(());
    }
    if signature.has_this {
        frame.pop_slot(&this)?;
    }
    if !signature.returns.is_void() {
        frame.push_as(&types.normal(&signature.returns, given));
    }
    Ok(())
}

pub(super) fn field(frame: &mut Frame<'_>, instruction: &Instruction) -> Result<()> {
    let (types, opcode, token) = (frame.types, instruction.opcode, instruction.token());
    let member = types.assembly.as_member_ref(token).unwrap_or_default();
    let owner = owner_of(types, &member)?;
    let given = Arguments { of_type: type_arguments(owner.as_ref()), of_method: &[] };
    let ty = types.normal(&TypeSig::decode_field(member.signature)?, given);
    let is_static = matches!(opcode, OpCode::Ldsfld | OpCode::Ldsflda | OpCode::Stsfld);
    if let Some(flags) = token.id().map(|id| types.assembly.field(id).flags) {
        ensure!(
            flags.contains(FieldFlags::STATIC) == is_static,
            "`{}` names the wrong kind of field",
            opcode.name()
        );
        ensure!(
            !flags.contains(FieldFlags::LITERAL),
            "`{}` names a constant, which has no storage",
            opcode.name()
        );
    }
    if matches!(opcode, OpCode::Stfld | OpCode::Stsfld) {
        frame.pop_as(&ty)?;
    }
    match (&owner, frame.stack.last()) {
        _ if is_static => {}
        // A field can be read from a struct itself.
        (Some(owner), Some(slot))
            if opcode == OpCode::Ldfld && !matches!(slot, Slot::Pointer(_) | Slot::Native) =>
        {
            frame.pop_as(owner)?
        }
        _ => frame.pop_slot(&receiver(types, owner.as_ref()))?,
    }
    match opcode {
        OpCode::Ldfld | OpCode::Ldsfld => frame.push_as(&ty),
        OpCode::Ldflda | OpCode::Ldsflda => frame.stack.push(Slot::pointer_to(&ty)),
        _ => {}
    }
    Ok(())
}
