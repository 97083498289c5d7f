//! Arguments and locals: where each lives, and how a function begins and returns.
//!
//! Variables take a function's first slots, in an order that depends on the method alone, so that
//! on-stack replacement can pass them from one compilation to another.

use minics_il::{OpCode, Operand as IlOperand};
use minics_runtime::{KnownType, Method, Type};

use super::builder::{Builder, Operand};
use super::outline::Outline;
use super::{Outcome, Stop};
use crate::ir::{self, Block, Exit, Op, Slot, Terminator, Ty, Value, Values, Width};
use crate::shape::{Shape, class_of, parameter_types, returns, shape};

#[derive(Clone, Copy)]
enum Home {
    Frame(Slot),
    /// The slot holds the address: a large struct stays in the copy that its caller made.
    Indirect(Slot),
    /// At an offset in the block of variables that filters use.
    Shared(u32),
}

/// A read or a complete overwrite of a variable's slot.
#[derive(Clone, Copy)]
pub struct Touch {
    pub block: Block,
    pub slot: Slot,
    pub overwrites: bool,
}

pub struct Variables {
    /// The arguments, then the locals.
    homes: Vec<(Type, Home)>,
    pub argument_count: usize,
    returns: Type,
    return_buffer: Option<Slot>,
    /// The slot of the shared block.
    pub shared: Option<Slot>,
    shared_address: Option<Value>,
    pub touches: Vec<Touch>,
}

fn argument_types(method: Method) -> Outcome<Vec<Type>> {
    let (signature, owner) = (method.signature()?, method.owner());
    let this =
        signature.has_this.then(|| if owner.is_value_type() { owner.by_ref() } else { owner });
    Ok(this.into_iter().chain(signature.parameters.iter().copied()).collect())
}

fn used_by_filters(outline: &Outline, argument_count: usize) -> Vec<usize> {
    let in_filters = outline.filters().flat_map(|range| {
        outline.instructions.iter().filter(move |each| range.contains(&each.offset))
    });
    let used =
        in_filters.filter_map(|instruction| match (instruction.opcode, &instruction.operand) {
            (OpCode::Ldarg | OpCode::Ldarga | OpCode::Starg, &IlOperand::Variable(number)) => {
                Some(number.into())
            }
            (_, &IlOperand::Variable(number)) => Some(argument_count + usize::from(number)),
            _ => None,
        });
    used.collect()
}

impl Variables {
    pub fn new(builder: &mut Builder, outline: Option<&Outline>) -> Outcome<Variables> {
        let mut types = argument_types(builder.method)?;
        let argument_count = types.len();
        types.extend(outline.iter().flat_map(|outline| &outline.locals));
        let filtered =
            outline.map_or(Vec::new(), |outline| used_by_filters(outline, argument_count));
        let function = &mut builder.function;
        let mut shared_size = 0;
        let mut homes = Vec::with_capacity(types.len());
        for (index, ty) in types.into_iter().enumerate() {
            let is_large = matches!(shape(ty)?, Shape::Memory(_));
            let home = if filtered.contains(&index) {
                let size = ty.size().next_multiple_of(8);
                shared_size += size;
                Home::Shared(shared_size - size)
            } else if is_large && index < argument_count {
                Home::Indirect(function.add_slot(8))
            } else {
                Home::Frame(function.add_slot(ty.size()))
            };
            homes.push((ty, home));
        }
        let shared = outline
            .and_then(|outline| outline.filters().next())
            .map(|_| function.add_slot(shared_size.max(8)));
        shared.into_iter().for_each(|slot| function[slot].is_shared = true);
        let shared_address = shared.map(|slot| function.slot_address(slot, 0));
        let returns = builder.method.signature()?.returns;
        let return_buffer =
            matches!(shape(returns)?, Shape::Memory(_)).then(|| function.add_slot(8));
        Ok(Variables {
            homes,
            argument_count,
            returns,
            return_buffer,
            shared,
            shared_address,
            touches: Vec::new(),
        })
    }

    /// Takes the method's parameters, and clears its locals.
    pub fn begin(&mut self, builder: &mut Builder) -> Outcome {
        let (method, entry) = (builder.method, builder.function.entry);
        builder.function.returns = returns(method.signature()?)?;
        for index in 0..self.homes.len() {
            let (ty, home) = self.homes[index];
            if index >= self.argument_count {
                let address = self.address(builder, index, true)?;
                builder.emit(Op::Zero(ty.size()), Ty::Void, &[address]);
                continue;
            }
            let values: Values = parameter_types(shape(ty)?)
                .map(|ty| builder.function.add_parameter(entry, ty))
                .collect();
            let Some(operand) = builder.assemble(ty, &values)? else { continue };
            if index == 0 && !method.is_static() {
                let this = &mut builder.function[values[0]];
                this.non_null = true;
                // The methods of this class run on arrays.
                this.class = class_of(ty).filter(|_| !ty.is(KnownType::ArrayMethods));
            }
            match home {
                Home::Indirect(slot) => set_slot(builder, slot, values[0]),
                _ => self.store(builder, index, &operand)?,
            }
        }
        if let Some(slot) = self.return_buffer {
            let address = builder.function.add_parameter(entry, Ty::I64);
            set_slot(builder, slot, address);
        }
        Ok(())
    }

    /// Begins a filter, which takes the exception and the shared block. Gives the exception.
    pub fn begin_filter(&mut self, builder: &mut Builder) -> Value {
        let function = &mut builder.function;
        function.returns = ir::returns_one(Ty::I32);
        let exception = function.add_parameter(function.entry, Ty::I64);
        self.shared_address = Some(function.add_parameter(function.entry, Ty::I64));
        exception
    }

    pub fn type_of(&self, index: usize) -> Outcome<Type> {
        self.homes
            .get(index)
            .map(|&(ty, _)| ty)
            .ok_or_else(|| Stop::invalid("no such argument or local"))
    }

    /// The type that each variable's slot holds; none for the shared block.
    pub fn slot_types(&self) -> Vec<Option<Type>> {
        let own = self.homes.iter().filter_map(|&(ty, home)| match home {
            Home::Frame(_) => Some(Some(ty)),
            Home::Indirect(_) => Some(Some(ty.by_ref())),
            Home::Shared(_) => None,
        });
        own.chain(self.shared.map(|_| None))
            .chain(self.return_buffer.map(|_| Some(self.returns.by_ref())))
            .collect()
    }

    pub fn address(
        &mut self,
        builder: &mut Builder,
        index: usize,
        overwrites: bool,
    ) -> Outcome<Value> {
        self.type_of(index)?;
        let block = builder.block;
        Ok(match self.homes[index].1 {
            Home::Frame(slot) => {
                self.touches.push(Touch { block, slot, overwrites });
                builder.function.slot_address(slot, 0)
            }
            Home::Indirect(slot) => self.read_slot(builder, slot),
            Home::Shared(offset) => {
                builder.offset(self.shared_address.expect("filters have a shared block"), offset)
            }
        })
    }

    /// The address that a slot holds.
    fn read_slot(&mut self, builder: &mut Builder, slot: Slot) -> Value {
        self.touches.push(Touch { block: builder.block, slot, overwrites: false });
        let address = builder.function.slot_address(slot, 0);
        let held = builder.load_scalar(Width::I64, address, 0);
        builder.function[held].non_null = true;
        held
    }

    pub fn load(&mut self, builder: &mut Builder, index: usize) -> Outcome<Operand> {
        let (ty, address) = (self.type_of(index)?, self.address(builder, index, false)?);
        let operand = builder.load(ty, address)?;
        if let (0, false, Operand::Scalar(this)) = (index, builder.method.is_static(), &operand) {
            let this = &mut builder.function[*this];
            (this.class, this.non_null) = (None, true);
        }
        Ok(operand)
    }

    pub fn store(&mut self, builder: &mut Builder, index: usize, operand: &Operand) -> Outcome {
        let address = self.address(builder, index, true)?;
        builder.store(self.type_of(index)?, address, operand)
    }

    pub fn arguments(&mut self, builder: &mut Builder) -> Outcome<Vec<Operand>> {
        (0..self.argument_count).map(|index| self.load(builder, index)).collect()
    }

    pub fn returns_value(&self) -> bool {
        !matches!(shape(self.returns), Ok(Shape::Void))
    }

    pub fn finish(&mut self, builder: &mut Builder, result: Option<Operand>) -> Outcome {
        let values = match (result, self.return_buffer, shape(self.returns)?) {
            (None, ..) => Values::new(),
            (Some(result), Some(slot), _) => {
                let buffer = self.read_slot(builder, slot);
                builder.store(self.returns, buffer, &result)?;
                Values::new()
            }
            (Some(result), None, Shape::Scalar(width)) => {
                [builder.fit(result.scalar()?, width)?][..].into()
            }
            (Some(result), None, _) => builder.flatten(self.returns, &result)?,
        };
        builder.end(Terminator::leave(Exit::Return, &values));
        Ok(())
    }
}

fn set_slot(builder: &mut Builder, slot: Slot, value: Value) {
    let address = builder.function.slot_address(slot, 0);
    builder.store_scalar(Width::I64, address, 0, value);
}
