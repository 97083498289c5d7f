//! What each instruction needs on the stack, and what it leaves there (ECMA-335 III).

use super::calls;
use super::frame::Frame;
use super::stack::Slot;
use super::types::Types;
use crate::error::{Error, Result, bail, ensure};
use crate::{Instruction, OpCode, Primitive, Token, TypeSig};

/// A reference to an instance of the type.
pub(super) fn boxed(types: &Types<'_>, ty: &TypeSig) -> Slot {
    Some(Slot::of(types, ty))
        .filter(|slot| matches!(slot, Slot::Object(_)))
        .unwrap_or(Slot::REFERENCE)
}

/// `constraint` is the operand of a `constrained.` prefix.
pub(super) fn apply(
    frame: &mut Frame<'_>,
    instruction: &Instruction,
    constraint: Option<Token>,
) -> Result<()> {
    use OpCode::*;
    let opcode = instruction.opcode;
    frame.opcode = opcode;
    ensure!(
        constraint.is_none() || matches!(opcode, Call | Callvirt | Ldftn | Tail),
        "`constrained.` must come before a call"
    );
    let result = match opcode {
        Nop | Break | Br | Rethrow | Jmp | Volatile | Unaligned | Tail | Readonly | Constrained => {
            None
        }
        Leave | Endfinally => {
            frame.stack.clear();
            None
        }
        Ldarg | Ldloc => Some(Slot::of(frame.types, &frame.variable(instruction)?)),
        Ldarga | Ldloca => Some(Slot::pointer_to(&frame.variable(instruction)?)),
        Starg | Stloc => return frame.pop_as(&frame.variable(instruction)?),
        Ldnull => Some(Slot::REFERENCE),
        LdcI4 | Sizeof => Some(Slot::Int32),
        LdcI8 => Some(Slot::Int64),
        LdcR4 | LdcR8 => Some(Slot::Float),
        Ldstr => Some(Slot::of(frame.types, &TypeSig::Primitive(Primitive::String))),
        Ldtoken | Arglist => Some(Slot::Unknown),
        Dup => {
            let top = frame.pop()?;
            frame.stack.push(top.clone());
            Some(top)
        }
        Pop => return frame.pop().map(drop),
        Ret | Endfilter => {
            let result = if opcode == Ret {
                frame.returns.clone()
            } else {
                TypeSig::Primitive(Primitive::I4)
            };
            if !result.is_void() {
                frame.pop_as(&result)?;
            }
            ensure!(
                frame.stack.is_empty(),
                "`{}` leaves {} values on the stack",
                opcode.name(),
                frame.stack.len()
            );
            None
        }
        Throw => return frame.pop_reference().map(drop),
        Brtrue | Brfalse => {
            return frame
                .pop_if("an integer, a reference or a pointer", |slot| {
                    !matches!(slot, Slot::Float | Slot::Value(_))
                })
                .map(drop);
        }
        Switch => return frame.pop_index(),
        Beq | BneUn | Bge | BgeUn | Bgt | BgtUn | Ble | BleUn | Blt | BltUn => {
            return compare(frame, opcode);
        }
        Ceq | Cgt | CgtUn | Clt | CltUn => compare(frame, opcode).map(|()| Some(Slot::Int32))?,
        Add | Sub | Mul | Div | Rem | DivUn | RemUn | And | Or | Xor | AddOvf | AddOvfUn
        | SubOvf | SubOvfUn | MulOvf | MulOvfUn => Some(arithmetic(frame, opcode)?),
        Shl | Shr | ShrUn => {
            frame.pop_index()?;
            Some(frame.pop_if("an integer", Slot::is_integer)?)
        }
        Not => Some(frame.pop_if("an integer", Slot::is_integer)?),
        Neg | Ckfinite => Some(frame.pop_if("a number", Slot::is_number)?),
        Call | Callvirt | Newobj | Calli | Ldftn | Ldvirtftn => {
            return calls::method(frame, instruction, constraint);
        }
        Ldfld | Ldflda | Stfld | Ldsfld | Ldsflda | Stsfld => {
            return calls::field(frame, instruction);
        }
        Ldlen => {
            let is_vector = |slot: &Slot| {
                if let Slot::Object(Some(ty)) = slot {
                    matches!(**ty, TypeSig::SzArray(_))
                } else {
                    slot.is_reference()
                }
            };
            frame.pop_if("an array", is_vector).map(|_| Some(Slot::Native))?
        }
        Localloc => frame.pop_index().map(|()| Some(Slot::Native))?,
        Cpblk | Initblk | Cpobj | Mkrefany | Refanyval | Refanytype => {
            let (pops, pushes) = opcode.stack_effect();
            (0..pops).try_for_each(|_| frame.pop().map(drop))?;
            (pushes > 0).then_some(Slot::Unknown)
        }
        _ => typed(frame, instruction)?,
    };
    frame.stack.extend(result);
    Ok(())
}

/// An instruction that has a type, either as its operand or in its name.
fn typed(frame: &mut Frame<'_>, instruction: &Instruction) -> Result<Option<Slot>> {
    let (types, name) = (frame.types, instruction.opcode.name());
    let (family, suffix) = name.trim_end_matches(".un").rsplit_once('.').unwrap_or((name, ""));
    let ty = match suffix {
        "i1" | "u1" => TypeSig::Primitive(Primitive::I1),
        "i2" | "u2" => TypeSig::Primitive(Primitive::I2),
        "i4" | "u4" => TypeSig::Primitive(Primitive::I4),
        "i8" | "u8" => TypeSig::Primitive(Primitive::I8),
        "i" | "u" => TypeSig::Primitive(Primitive::I),
        "r4" => TypeSig::Primitive(Primitive::R4),
        "r" | "r8" => TypeSig::Primitive(Primitive::R8),
        "ref" => TypeSig::Primitive(Primitive::Object),
        _ => types.of_token(instruction.token())?,
    };
    // The `.ref` forms load whatever class is there.
    let loaded = |found: Option<TypeSig>| match found {
        Some(found) if suffix == "ref" => Slot::of(types, &found),
        None if suffix == "ref" => Slot::REFERENCE,
        _ => Slot::of(types, &ty),
    };
    Ok(match family {
        "conv" | "conv.ovf" => {
            let fits = |slot: &Slot| {
                slot.is_number()
                    || (matches!(slot, Slot::Pointer(_))
                        && matches!(suffix, "i" | "u" | "i8" | "u8"))
            };
            frame.pop_if("a number", fits).map(|_| Some(Slot::of(types, &ty)))?
        }
        "ldind" | "ldobj" => Some(loaded(frame.pop_pointer(&ty)?)),
        "stind" | "stobj" => {
            frame.pop_as(&ty).and_then(|()| frame.pop_pointer(&ty)).map(|_| None)?
        }
        "initobj" => frame.pop_pointer(&ty).map(|_| None)?,
        "ldelem" => Some(loaded(frame.pop_element(&ty)?)),
        "stelem" => frame.pop_as(&ty).and_then(|()| frame.pop_element(&ty)).map(|_| None)?,
        "ldelema" => frame.pop_element(&ty).map(|_| Some(Slot::pointer_to(&ty)))?,
        "newarr" => {
            frame.pop_index().map(|()| Some(Slot::of(types, &TypeSig::SzArray(Box::new(ty)))))?
        }
        "box" => frame.pop_as(&ty).map(|()| Some(boxed(types, &ty)))?,
        "castclass" | "isinst" => frame.pop_reference().map(|_| Some(boxed(types, &ty)))?,
        "unbox" if suffix == "any" => frame.pop_reference().map(|_| Some(Slot::of(types, &ty)))?,
        "unbox" => frame.pop_reference().map(|_| Some(Slot::pointer_to(&ty)))?,
        _ => bail!("`{name}` has no rule"),
    })
}

fn operand_mismatch(frame: &Frame<'_>, left: &Slot, right: &Slot) -> Error {
    let (left, right) = (left.describe(&frame.names), right.describe(&frame.names));
    Error::new(format!("`{}` cannot take {left} and {right}", frame.opcode.name()))
}

fn compare(frame: &mut Frame<'_>, opcode: OpCode) -> Result<()> {
    let (right, left) = (frame.pop()?, frame.pop()?);
    match left.merge(&right) {
        Some(Slot::Object(_))
            if matches!(opcode, OpCode::Beq | OpCode::BneUn | OpCode::Ceq | OpCode::CgtUn) =>
        {
            Ok(())
        }
        Some(Slot::Object(_) | Slot::Value(_)) | None => {
            Err(operand_mismatch(frame, &left, &right))
        }
        Some(_) => Ok(()),
    }
}

fn arithmetic(frame: &mut Frame<'_>, opcode: OpCode) -> Result<Slot> {
    use OpCode::*;
    let (right, left) = (frame.pop()?, frame.pop()?);
    let moves_pointers = matches!(opcode, Add | Sub | AddOvfUn | SubOvfUn);
    match (&left, &right, left.merge(&right)) {
        (Slot::Pointer(_), Slot::Pointer(_), _) if matches!(opcode, Sub | SubOvfUn) => {
            Ok(Slot::Native)
        }
        (Slot::Pointer(_), offset, _) | (offset, Slot::Pointer(_), _)
            if moves_pointers && offset.is_integer() =>
        {
            Ok(Slot::Pointer(None))
        }
        (_, _, Some(Slot::Float)) if matches!(opcode, Add | Sub | Mul | Div | Rem) => {
            Ok(Slot::Float)
        }
        (_, _, Some(result)) if result.is_integer() => Ok(result),
        _ => Err(operand_mismatch(frame, &left, &right)),
    }
}
