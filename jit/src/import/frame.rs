//! Where a function keeps its arguments and locals, and how it begins and returns.
//!
//! A variable gets its slot when it is first named, so a function that covers a small part of a
//! large method pays only for that part.

use minics_ir::{Exit, Op, Slot, Terminator, Ty, Value, Values, Width, returns_one};
use minics_runtime::{KnownType, Type, TypeKind};

use super::builder::Builder;
use super::operands::Operand;
use crate::program::Outcome;
use crate::program::replacement::{Fate, Replacement};
use crate::program::shape::{Shape, class_of};
use crate::program::variables::{Storage, Variables};

pub struct Frame<'a> {
    pub variables: &'a Variables,
    /// None if the frame is never replaced.
    pub replacement: Option<&'a Replacement>,
    /// For each variable that has a place of its own, the address of that.
    pub addresses: Vec<Option<Value>>,
    /// The slot of the block that filters use. In a filter, the block is not there.
    pub shared_slot: Option<Slot>,
    pub shared_block: Option<Value>,
    pub resident_block: Option<Value>,
    /// The address of the place that holds where a large result is to go.
    pub return_buffer: Option<Value>,
    returns: Type,
}

impl<'a> Frame<'a> {
    pub fn new(
        builder: &mut Builder,
        variables: &'a Variables,
        replacement: Option<&'a Replacement>,
    ) -> Outcome<Frame<'a>> {
        let signature = builder.method.signature()?;
        builder.function.returns = builder.shapes().returns(signature)?;
        let has_return_buffer = matches!(builder.shapes().of(signature.returns)?, Shape::Memory(_));
        let mut frame = Frame {
            variables,
            replacement,
            addresses: vec![None; variables.all.len()],
            shared_slot: None,
            shared_block: None,
            resident_block: None,
            return_buffer: has_return_buffer.then(|| builder.temporary(8)),
            returns: signature.returns,
        };
        if let Some(size) = variables.shared_size {
            let slot = builder.function.add_slot(size);
            builder.function[slot].is_shared = true;
            frame.shared_slot = Some(slot);
            frame.shared_block = Some(builder.function.slot_address(slot, 0));
        }
        Ok(frame)
    }

    /// Begins the method's first frame.
    pub fn take_arguments(&mut self, builder: &mut Builder) -> Outcome {
        self.place_what_stays(builder);
        for index in 0..self.variables.argument_count {
            self.take_argument(builder, index)?;
        }
        if let Some(place) = self.return_buffer {
            let address = builder.function.add_parameter(builder.function.entry, Ty::I64);
            builder.store_scalar(Width::I64, place, 0, address);
        }
        Ok(())
    }

    fn place_what_stays(&mut self, builder: &mut Builder) {
        let Some(replacement) = self.replacement else { return };
        for &index in &replacement.pinned {
            let size = self.variables.all[index].ty.size();
            self.addresses[index] = Some(builder.lasting_temporary(size));
        }
        if replacement.resident_size > 0 {
            self.resident_block = Some(builder.lasting_temporary(replacement.resident_size));
        }
    }

    fn take_argument(&mut self, builder: &mut Builder, index: usize) -> Outcome {
        let variable = self.variables.all[index];
        let entry = builder.function.entry;
        let types = builder.shapes().of(variable.ty)?.parameter_types();
        let values: Values = types.map(|ty| builder.function.add_parameter(entry, ty)).collect();
        let Some(operand) = builder.assemble(variable.ty, &values)? else { return Ok(()) };
        if index == 0 && !builder.method.is_static() {
            let runs_on_arrays = variable.ty.is(KnownType::ArrayMethods);
            let this = &mut builder.function[values[0]];
            this.non_null = true;
            this.class = if runs_on_arrays { None } else { class_of(variable.ty) };
        }
        if variable.storage == Storage::Indirect {
            let place = self.place(builder, index);
            builder.store_scalar(Width::I64, place, 0, values[0]);
            return Ok(());
        }
        self.store(builder, index, &operand)
    }

    pub fn clear_locals(&mut self, builder: &mut Builder) {
        for index in self.variables.argument_count..self.variables.all.len() {
            let place = self.place(builder, index);
            builder.emit(Op::Zero(self.variables.all[index].ty.size()), Ty::Void, &[place]);
        }
    }

    /// Begins a filter, which takes the exception and the shared block. Gives the exception.
    pub fn begin_filter(&mut self, builder: &mut Builder) -> Value {
        let function = &mut builder.function;
        function.returns = returns_one(Ty::I32);
        let exception = function.add_parameter(function.entry, Ty::I64);
        self.shared_block = Some(function.add_parameter(function.entry, Ty::I64));
        exception
    }

    /// The address of what is held for a variable.
    pub fn place(&mut self, builder: &mut Builder, index: usize) -> Value {
        let variable = self.variables.all[index];
        let fate = self.replacement.map_or(Fate::Moves, |replacement| replacement.fates[index]);
        match (variable.storage, fate) {
            (Storage::Shared(offset), _) => {
                builder.offset(self.shared_block.expect("filters have a shared block"), offset)
            }
            (_, Fate::Resident(offset)) => {
                builder.offset(self.resident_block.expect("residents have a block"), offset)
            }
            (Storage::Indirect, _) => {
                *self.addresses[index].get_or_insert_with(|| builder.temporary(8))
            }
            (Storage::Own, _) => {
                *self.addresses[index].get_or_insert_with(|| builder.temporary(variable.ty.size()))
            }
        }
    }

    pub fn address(&mut self, builder: &mut Builder, index: usize) -> Value {
        let place = self.place(builder, index);
        match self.variables.all[index].storage {
            Storage::Indirect => builder.load_address(place, 0),
            Storage::Own | Storage::Shared(_) => place,
        }
    }

    pub fn load(&mut self, builder: &mut Builder, index: usize) -> Outcome<Operand> {
        let address = self.address(builder, index);
        let operand = builder.load(self.variables.all[index].ty, address)?;
        if index == 0
            && !builder.method.is_static()
            && let Operand::Scalar(this) = operand
        {
            // Its class comes from the parameter, once the slot has been promoted.
            builder.function[this].class = None;
            builder.function[this].non_null = true;
        }
        Ok(operand)
    }

    pub fn store(&mut self, builder: &mut Builder, index: usize, operand: &Operand) -> Outcome {
        let address = self.address(builder, index);
        builder.store(self.variables.all[index].ty, address, operand)
    }

    pub fn arguments(&mut self, builder: &mut Builder) -> Outcome<Vec<Operand>> {
        (0..self.variables.argument_count).map(|index| self.load(builder, index)).collect()
    }

    pub fn returns_value(&self) -> bool {
        self.returns.kind() != TypeKind::Void
    }

    /// Ends the block by returning.
    pub fn finish(&mut self, builder: &mut Builder, result: Option<Operand>) -> Outcome {
        let values = match (result, builder.shapes().of(self.returns)?) {
            (None, _) => Values::new(),
            (Some(result), Shape::Memory(_)) => {
                let place = self.return_buffer.expect("a large result has a buffer");
                let buffer = builder.load_address(place, 0);
                builder.store(self.returns, buffer, &result)?;
                Values::new()
            }
            (Some(result), Shape::Scalar(width)) => {
                [builder.fit(result.scalar()?, width)?][..].into()
            }
            (Some(result), _) => builder.flatten(self.returns, &result)?,
        };
        builder.end(Terminator::leave(Exit::Return, &values));
        Ok(())
    }
}
