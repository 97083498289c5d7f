//! The state of a method at one instruction.

use super::stack::{Slot, same_storage};
use super::types::{Arguments, Types};
use crate::error::{Error, Result};
use crate::print::Names;
use crate::{Instruction, MethodBody, MethodDefId, OpCode, Operand, TypeSig};

/// A method's variables, in normal form, and its stack.
pub(super) struct Frame<'f> {
    pub types: &'f Types<'f>,
    pub names: Names<'f>,
    pub stack: Vec<Slot>,
    arguments: Vec<TypeSig>,
    locals: Vec<TypeSig>,
    pub returns: TypeSig,
    /// The instruction being checked, for messages.
    pub opcode: OpCode,
}

impl<'f> Frame<'f> {
    pub fn new(types: &'f Types<'f>, method: MethodDefId, body: &MethodBody<'_>) -> Result<Self> {
        let assembly = types.assembly;
        let normal = |ty: &TypeSig| types.normal(ty, Arguments::default());
        let (signature, owner) =
            (assembly.method_signature(method)?, assembly.method_owner(method));
        let mut this = types.of_token(owner.token())?;
        if let TypeSig::Named { arguments, .. } = &mut this {
            *arguments = (0..assembly.generic_params_of(owner).len() as u32)
                .map(TypeSig::TypeParam)
                .collect();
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
        self.stack
            .pop()
            .ok_or_else(|| Error::new(format!("`{}` finds the stack empty", self.opcode.name())))
    }

    pub fn mismatch(&self, wanted: &str, found: &Slot) -> Error {
        Error::new(format!(
            "`{}` needs {wanted}, and finds {}",
            self.opcode.name(),
            found.describe(&self.names)
        ))
    }

    pub fn pop_if(&mut self, wanted: &str, fits: impl Fn(&Slot) -> bool) -> Result<Slot> {
        let found = self.pop()?;
        if fits(&found) { Ok(found) } else { Err(self.mismatch(wanted, &found)) }
    }

    pub fn pop_slot(&mut self, wanted: &Slot) -> Result<()> {
        let found = self.pop()?;
        if found.fits(wanted, self.types) {
            Ok(())
        } else {
            Err(self.mismatch(&wanted.describe(&self.names), &found))
        }
    }

    pub fn pop_as(&mut self, ty: &TypeSig) -> Result<()> {
        self.pop_slot(&Slot::of(self.types, ty))
    }

    pub fn push_as(&mut self, ty: &TypeSig) {
        self.stack.push(Slot::of(self.types, ty));
    }

    pub fn pop_reference(&mut self) -> Result<Slot> {
        self.pop_if("a reference", Slot::is_reference)
    }

    pub fn pop_index(&mut self) -> Result<()> {
        self.pop_if("int32 or native int", |slot| slot.is_integer() && *slot != Slot::Int64)
            .map(drop)
    }

    /// Pops an index and a vector of `element`, and gives the vector's own element type where it is
    /// known.
    pub fn pop_element(&mut self, element: &TypeSig) -> Result<Option<TypeSig>> {
        self.pop_index()?;
        let array = self.pop_reference()?;
        let Slot::Object(Some(ty)) = &array else { return Ok(None) };
        match &**ty {
            TypeSig::SzArray(found) if same_storage(self.types, found, element) => {
                Ok(Some((**found).clone()))
            }
            _ => Err(self.mismatch(&format!("{}[]", self.names.ty(element)), &array)),
        }
    }

    /// Pops a pointer to `target`, and gives the pointer's own target where it is known.
    pub fn pop_pointer(&mut self, target: &TypeSig) -> Result<Option<TypeSig>> {
        let found = if let Some(Slot::Pointer(Some(found))) = self.stack.last() {
            Some((**found).clone())
        } else {
            None
        };
        self.pop_slot(&Slot::pointer_to(target))?;
        Ok(found)
    }

    pub fn variable(&self, instruction: &Instruction) -> Result<TypeSig> {
        let is_local = matches!(instruction.opcode, OpCode::Ldloc | OpCode::Ldloca | OpCode::Stloc);
        let (kind, types) =
            if is_local { ("local", &self.locals) } else { ("argument", &self.arguments) };
        let number = if let Operand::Variable(number) = instruction.operand { number } else { 0 };
        types
            .get(usize::from(number))
            .cloned()
            .ok_or_else(|| Error::new(format!("there is no {kind} {number}")))
    }
}
