//! A method's arguments and locals, and how each is held.

use minics_il::{ExceptionRegion, Handler, Instruction, OpCode, Operand};
use minics_runtime::{Method, Type};

use super::Outcome;
use super::shape::{Shape, Shapes};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Own,
    /// Only its address is held: a large struct stays in the copy that its caller made.
    Indirect,
    /// At this offset in the block of variables that exception filters use.
    Shared(u32),
}

#[derive(Clone, Copy)]
pub struct Variable {
    pub ty: Type,
    pub storage: Storage,
}

impl Variable {
    /// The type of what is held for it.
    pub fn held_type(self) -> Type {
        if self.storage == Storage::Indirect { self.ty.by_ref() } else { self.ty }
    }
}

pub struct Variables {
    /// The arguments, then the locals.
    pub all: Vec<Variable>,
    pub argument_count: usize,
    /// The size of the block that filters use, if there is any filter.
    pub shared_size: Option<u32>,
}

impl Variables {
    /// The variables of a thunk, which has only the method's arguments.
    pub fn of_arguments(method: Method, shapes: &Shapes) -> Outcome<Variables> {
        let signature = method.signature()?;
        let owner = method.owner();
        let mut all = Vec::with_capacity(signature.parameters.len() + 1);
        if signature.has_this {
            let ty = if owner.is_value_type() { owner.by_ref() } else { owner };
            all.push(Variable { ty, storage: Storage::Own });
        }
        for &ty in &signature.parameters {
            let is_large = matches!(shapes.of(ty)?, Shape::Memory(_));
            all.push(Variable {
                ty,
                storage: if is_large { Storage::Indirect } else { Storage::Own },
            });
        }
        Ok(Variables { argument_count: all.len(), all, shared_size: None })
    }

    pub(super) fn of_body(
        method: Method,
        shapes: &Shapes,
        instructions: &[Instruction],
        regions: &[ExceptionRegion],
    ) -> Outcome<Variables> {
        let mut variables = Variables::of_arguments(method, shapes)?;
        for ty in method.locals()? {
            shapes.of(ty)?;
            variables.all.push(Variable { ty, storage: Storage::Own });
        }
        for region in regions {
            let Handler::Filter(start) = region.kind else { continue };
            let rest = &instructions[instructions.partition_point(|each| each.offset < start)..];
            variables.share(rest.iter().take_while(|each| each.offset < region.handler.start));
        }
        Ok(variables)
    }

    /// Moves the variables that a filter uses into the shared block, which is never empty.
    fn share<'a>(&mut self, filter: impl Iterator<Item = &'a Instruction>) {
        let mut size = self.shared_size.unwrap_or(8);
        for instruction in filter {
            let Some(index) = self.named_by(instruction) else { continue };
            let variable = &mut self.all[index];
            if !matches!(variable.storage, Storage::Shared(_)) {
                variable.storage = Storage::Shared(size);
                size += variable.ty.size().next_multiple_of(8);
            }
        }
        self.shared_size = Some(size);
    }

    /// The index of the variable that an instruction names, if there is one.
    pub fn named_by(&self, instruction: &Instruction) -> Option<usize> {
        let Operand::Variable(number) = instruction.operand else { return None };
        let is_local = matches!(instruction.opcode, OpCode::Ldloc | OpCode::Ldloca | OpCode::Stloc);
        let first = if is_local { self.argument_count } else { 0 };
        Some(first + usize::from(number)).filter(|&index| index < self.all.len())
    }
}
