//! What each instruction needs on the stack, and what it leaves there (ECMA-335 III).

use super::calls;
use super::stack::{Slot, same_storage};
use super::types::{Arguments, Types};
use crate::error::{Error, Result, bail, ensure};
use crate::print::Names;
use crate::{Instruction, MethodBody, MethodDefId, OpCode, Operand, Primitive, Token, TypeSig};

/// A method's variables, in normal form, and its stack.
pub(super) struct Frame<'f> {
    pub types: &'f Types<'f>,
    pub names: Names<'f>,
    pub stack: Vec<Slot>,
    arguments: Vec<TypeSig>,
    locals: Vec<TypeSig>,
    returns: TypeSig,
    /// The instruction being checked, for messages.
    opcode: OpCode,
}

impl<'f> Frame<'f> {
    pub fn new(types: &'f Types<'f>, method: MethodDefId, body: &MethodBody<'_>) -> Result<Self> {
        let assembly = types.assembly;
        let normal = |ty: &TypeSig| types.normal(ty, Arguments::default());
        let (signature, owner) = (assembly.method_signature(method)?, assembly.method_owner(method));
        let mut this = types.of_token(owner.token())?;
        if let TypeSig::Named { arguments, .. } = &mut this {
            *arguments = (0..assembly.generic_params_of(owner).len() as u32).map(TypeSig::TypeParam).collect();
        }
        if !matches!(Slot::of(types, &this), Slot::Object(_)) {
            this = TypeSig::ByRef(Box::new(this));
        }
        let locals = assembly.locals(body)?;
        locals.iter().try_for_each(|local| types.check(local))?;
        Ok(Frame {
            types,
            names: Names::in_method(assembly, method),
            stack: Vec::new(),
            arguments: signature
                .has_this
                .then_some(this)
                .into_iter()
                .chain(signature.parameters.iter().map(normal))
                .collect(),
            locals: locals.iter().map(normal).collect(),
            returns: normal(&signature.returns),
            opcode: OpCode::Nop,
        })
    }

    pub fn pop(&mut self) -> Result<Slot> {
        self.stack.pop().ok_or_else(|| Error::new(format!("`{}` finds the stack empty", self.opcode.name())))
    }

    pub fn mismatch(&self, wanted: &str, found: &Slot) -> Error {
        Error::new(format!("`{}` needs {wanted}, and finds {}", self.opcode.name(), found.describe(&self.names)))
    }

    fn pop_if(&mut self, wanted: &str, fits: impl Fn(&Slot) -> bool) -> Result<Slot> {
        let found = self.pop()?;
        if fits(&found) { Ok(found) } else { Err(self.mismatch(wanted, &found)) }
    }

    pub fn pop_slot(&mut self, wanted: &Slot) -> Result<()> {
        let found = self.pop()?;
        if found.fits(wanted, self.types) { Ok(()) } else { Err(self.mismatch(&wanted.describe(&self.names), &found)) }
    }

    pub fn pop_as(&mut self, ty: &TypeSig) -> Result<()> {
        self.pop_slot(&Slot::of(self.types, ty))
    }

    pub fn push_as(&mut self, ty: &TypeSig) {
        self.stack.push(Slot::of(self.types, ty));
    }

    fn pop_reference(&mut self) -> Result<Slot> {
        self.pop_if("a reference", Slot::is_reference)
    }

    fn pop_index(&mut self) -> Result<()> {
        self.pop_if("int32 or native int", |slot| slot.is_integer() && *slot != Slot::Int64).map(drop)
    }

    /// Pops an index and a vector of `element`, and gives the vector's own element type where it is known.
    fn pop_element(&mut self, element: &TypeSig) -> Result<Option<TypeSig>> {
        self.pop_index()?;
        let array = self.pop_reference()?;
        let Slot::Object(Some(ty)) = &array else { return Ok(None) };
        match &**ty {
            TypeSig::SzArray(found) if same_storage(self.types, found, element) => Ok(Some((**found).clone())),
            _ => Err(self.mismatch(&format!("{}[]", self.names.ty(element)), &array)),
        }
    }

    /// Pops a pointer to `target`, and gives the pointer's own target where it is known.
    fn pop_pointer(&mut self, target: &TypeSig) -> Result<Option<TypeSig>> {
        let found =
            if let Some(Slot::Pointer(Some(found))) = self.stack.last() { Some((**found).clone()) } else { None };
        self.pop_slot(&Slot::pointer_to(target))?;
        Ok(found)
    }

    fn variable(&self, instruction: &Instruction) -> Result<TypeSig> {
        let is_local = matches!(instruction.opcode, OpCode::Ldloc | OpCode::Ldloca | OpCode::Stloc);
        let (kind, types) = if is_local { ("local", &self.locals) } else { ("argument", &self.arguments) };
        let number = if let Operand::Variable(number) = instruction.operand { number } else { 0 };
        types.get(usize::from(number)).cloned().ok_or_else(|| Error::new(format!("there is no {kind} {number}")))
    }
}

/// A reference to an instance of the type.
pub(super) fn boxed(types: &Types<'_>, ty: &TypeSig) -> Slot {
    Some(Slot::of(types, ty)).filter(|slot| matches!(slot, Slot::Object(_))).unwrap_or(Slot::REFERENCE)
}

/// `constraint` is the operand of a `constrained.` prefix.
pub(super) fn apply(frame: &mut Frame<'_>, instruction: &Instruction, constraint: Option<Token>) -> Result<()> {
    use OpCode::*;
    let opcode = instruction.opcode;
    frame.opcode = opcode;
    ensure!(
        constraint.is_none() || matches!(opcode, Call | Callvirt | Ldftn | Tail),
        "`constrained.` must come before a call"
    );
    let result = match opcode {
        Nop | Break | Br | Rethrow | Jmp | Volatile | Unaligned | Tail | Readonly | Constrained => None,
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
            let result = if opcode == Ret { frame.returns.clone() } else { TypeSig::Primitive(Primitive::I4) };
            if !result.is_void() {
                frame.pop_as(&result)?;
            }
            ensure!(frame.stack.is_empty(), "`{}` leaves {} values on the stack", opcode.name(), frame.stack.len());
            None
        }
        Throw => return frame.pop_reference().map(drop),
        Brtrue | Brfalse => {
            return frame
                .pop_if("an integer, a reference or a pointer", |slot| !matches!(slot, Slot::Float | Slot::Value(_)))
                .map(drop);
        }
        Switch => return frame.pop_index(),
        Beq | BneUn | Bge | BgeUn | Bgt | BgtUn | Ble | BleUn | Blt | BltUn => return compare(frame, opcode),
        Ceq | Cgt | CgtUn | Clt | CltUn => compare(frame, opcode).map(|()| Some(Slot::Int32))?,
        Add | Sub | Mul | Div | Rem | DivUn | RemUn | And | Or | Xor | AddOvf | AddOvfUn | SubOvf | SubOvfUn
        | MulOvf | MulOvfUn => Some(arithmetic(frame, opcode)?),
        Shl | Shr | ShrUn => {
            frame.pop_index()?;
            Some(frame.pop_if("an integer", Slot::is_integer)?)
        }
        Not => Some(frame.pop_if("an integer", Slot::is_integer)?),
        Neg | Ckfinite => Some(frame.pop_if("a number", Slot::is_number)?),
        Call | Callvirt | Newobj | Calli | Ldftn | Ldvirtftn => return calls::method(frame, instruction, constraint),
        Ldfld | Ldflda | Stfld | Ldsfld | Ldsflda | Stsfld => return calls::field(frame, instruction),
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
                slot.is_number() || (matches!(slot, Slot::Pointer(_)) && matches!(suffix, "i" | "u" | "i8" | "u8"))
            };
            frame.pop_if("a number", fits).map(|_| Some(Slot::of(types, &ty)))?
        }
        "ldind" | "ldobj" => Some(loaded(frame.pop_pointer(&ty)?)),
        "stind" | "stobj" => frame.pop_as(&ty).and_then(|()| frame.pop_pointer(&ty)).map(|_| None)?,
        "initobj" => frame.pop_pointer(&ty).map(|_| None)?,
        "ldelem" => Some(loaded(frame.pop_element(&ty)?)),
        "stelem" => frame.pop_as(&ty).and_then(|()| frame.pop_element(&ty)).map(|_| None)?,
        "ldelema" => frame.pop_element(&ty).map(|_| Some(Slot::pointer_to(&ty)))?,
        "newarr" => frame.pop_index().map(|()| Some(Slot::of(types, &TypeSig::SzArray(Box::new(ty)))))?,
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
        Some(Slot::Object(_)) if matches!(opcode, OpCode::Beq | OpCode::BneUn | OpCode::Ceq | OpCode::CgtUn) => Ok(()),
        Some(Slot::Object(_) | Slot::Value(_)) | None => Err(operand_mismatch(frame, &left, &right)),
        Some(_) => Ok(()),
    }
}

fn arithmetic(frame: &mut Frame<'_>, opcode: OpCode) -> Result<Slot> {
    use OpCode::*;
    let (right, left) = (frame.pop()?, frame.pop()?);
    let moves_pointers = matches!(opcode, Add | Sub | AddOvfUn | SubOvfUn);
    match (&left, &right, left.merge(&right)) {
        (Slot::Pointer(_), Slot::Pointer(_), _) if matches!(opcode, Sub | SubOvfUn) => Ok(Slot::Native),
        (Slot::Pointer(_), offset, _) | (offset, Slot::Pointer(_), _) if moves_pointers && offset.is_integer() => {
            Ok(Slot::Pointer(None))
        }
        (_, _, Some(Slot::Float)) if matches!(opcode, Add | Sub | Mul | Div | Rem) => Ok(Slot::Float),
        (_, _, Some(result)) if result.is_integer() => Ok(result),
        _ => Err(operand_mismatch(frame, &left, &right)),
    }
}
