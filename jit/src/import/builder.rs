//! Emits IR at the end of a block, folding as it goes, and moves values of any type about.

use minics_runtime::{KnownType, Location, Method, Runtime, Signature, Type};

use super::{Outcome, Stop};
use crate::engine::{Engine, Fault};
use crate::ir::fold::{Folded, fold};
use crate::ir::{
    Access, Binary, Binding, Block, Call, Check, Clause, Condition, Edge, Exit, Function,
    NO_RETURNS, Op, Returns, Target, Terminator, Ty, Unary, Value, Values, Width, returns_one,
};
use crate::shape::{Leaf, Shape, class_of, returns, shape, shape_in_use};

/// An entry of the IL stack.
#[derive(Clone)]
pub enum Operand {
    Scalar(Value),
    Registers(Type, Values),
    /// A struct in a temporary that nothing else refers to.
    Memory(Type, Value),
    /// What `ldftn` gives.
    Function(Method),
    /// What `ldvirtftn` gives.
    VirtualFunction(Method),
}

impl From<Value> for Operand {
    fn from(value: Value) -> Operand {
        Operand::Scalar(value)
    }
}

impl Operand {
    pub fn scalar(&self) -> Outcome<Value> {
        match self {
            Operand::Scalar(value) => Ok(*value),
            _ => Err(Stop::invalid("an instruction needs a number or a reference")),
        }
    }
}

pub struct Builder {
    pub function: Function,
    pub method: Method,
    pub block: Block,
    pub il_offset: u32,
    /// The innermost clause around the current instruction, and its landing pad.
    pub cover: Option<(Clause, Block)>,
    /// Whether the current block has its terminator.
    pub has_ended: bool,
}

impl Builder {
    pub fn new(method: Method, il_offset: u32) -> Builder {
        let function = Function::new(Location { method, il_offset, inlined_at: None });
        Builder {
            block: function.entry,
            function,
            method,
            il_offset,
            cover: None,
            has_ended: false,
        }
    }

    pub fn move_to(&mut self, il_offset: u32) {
        self.il_offset = il_offset;
    }

    pub fn location(&mut self) -> u32 {
        let locations = &mut self.function.locations;
        if locations.last().is_none_or(|last| last.il_offset != self.il_offset) {
            locations.push(Location {
                method: self.method,
                il_offset: self.il_offset,
                inlined_at: None,
            });
        }
        locations.len() as u32 - 1
    }

    pub fn ty(&self, value: Value) -> Ty {
        self.function[value].ty
    }

    /// A block as hot as the current one.
    pub fn new_block(&mut self) -> Block {
        self.function.add_block(self.function[self.block].weight)
    }

    pub fn switch_to(&mut self, block: Block) {
        (self.block, self.has_ended) = (block, false);
    }

    pub fn end(&mut self, terminator: Terminator) {
        self.function[self.block].terminator = terminator;
        self.has_ended = true;
    }

    /// Ends the block after something that always throws.
    pub fn end_thrown(&mut self) {
        self.end(Terminator::leave(Exit::Unreachable, &[]));
    }

    /// Runs `body` when a flag is set. It gives `body`'s value then, and `otherwise` if not.
    pub fn when(
        &mut self,
        flag: Value,
        otherwise: Value,
        body: impl FnOnce(&mut Self) -> Outcome<Value>,
    ) -> Outcome<Value> {
        let (inside, after) = (self.new_block(), self.new_block());
        let merged = self.function.add_parameter(after, self.ty(otherwise));
        let passing = |value: Value| Edge { target: after, arguments: [value][..].into() };
        self.end(Terminator::branch(flag, Edge::to(inside), passing(otherwise)));
        self.switch_to(inside);
        let value = body(self)?;
        if !self.has_ended {
            self.end(Terminator::jump(passing(value)));
        }
        self.switch_to(after);
        Ok(merged)
    }

    pub fn emit(&mut self, op: Op, ty: Ty, arguments: &[Value]) -> Value {
        let location = self.location();
        let value = self.function.create(op, ty, arguments, location);
        match fold(&mut self.function, value) {
            Folded::Into(simpler) => return simpler,
            Folded::Gone => {}
            Folded::Kept => {
                self.function[self.block].instructions.push(value);
                self.protect(op);
            }
        }
        value
    }

    /// Gives an instruction that may throw its edge to the landing pad.
    fn protect(&mut self, op: Op) {
        if let Some((clause, pad)) = self.cover.filter(|_| op.may_throw()) {
            let next = self.new_block();
            let arguments =
                [0, 1].map(|part| self.function.floating(Op::Payload(part), Ty::I64))[..].into();
            self.end(Terminator::unwind(clause, Edge::to(next), Edge { target: pad, arguments }));
            self.switch_to(next);
        }
    }

    pub fn int(&mut self, number: i32) -> Value {
        self.function.constant(Ty::I32, number.into())
    }

    pub fn word(&mut self, number: i64) -> Value {
        self.function.constant(Ty::I64, number)
    }

    /// A reference to an object of this class that never moves.
    fn object(&mut self, address: usize, class: Type) -> Value {
        let value = self.function.floating(Op::Object(address), Ty::I64);
        self.describe(value, class);
        value
    }

    pub fn literal(&mut self, units: &[u16]) -> Value {
        self.object(Runtime::current().literal(units), self.method.loader().string())
    }

    pub fn type_object(&mut self, ty: Type) -> Value {
        let class = ty.loader().known_type(KnownType::RuntimeType);
        self.object(Runtime::current().type_object(ty), class)
    }

    /// Records that a value always refers to an object of exactly this class.
    pub fn describe(&mut self, value: Value, class: Type) {
        let instruction = &mut self.function[value];
        (instruction.class, instruction.is_exact, instruction.non_null) = (Some(class), true, true);
    }

    pub fn unary(&mut self, operation: Unary, ty: Ty, operand: Value) -> Value {
        self.emit(Op::Unary(operation), ty, &[operand])
    }

    pub fn binary(&mut self, operation: Binary, left: Value, right: Value) -> Value {
        self.emit(Op::Binary(operation), self.ty(left), &[left, right])
    }

    pub fn compare(&mut self, condition: Condition, left: Value, right: Value) -> Value {
        self.emit(Op::Compare(condition), Ty::I32, &[left, right])
    }

    pub fn compare_with(&mut self, condition: Condition, left: Value, right: i64) -> Value {
        let right = self.function.constant(self.ty(left), right);
        self.compare(condition, left, right)
    }

    pub fn check(&mut self, check: Check, arguments: &[Value]) {
        self.emit(Op::Check(check), Ty::Void, arguments);
    }

    /// The conversions that IL makes unasked, between integer widths and between float widths.
    pub fn coerce(&mut self, value: Value, to: Ty) -> Outcome<Value> {
        let operation = match (self.ty(value), to) {
            (from, to) if from == to => return Ok(value),
            (Ty::I32, Ty::I64) => Unary::SignExtend,
            (Ty::I64, Ty::I32) => Unary::Truncate,
            (Ty::F32, Ty::F64) | (Ty::F64, Ty::F32) => Unary::ResizeFloat,
            _ => return Err(Stop::invalid("an integer and a float are confused")),
        };
        Ok(self.unary(operation, to, value))
    }

    /// Coerces, and drops the bits that a narrow width does not hold.
    pub fn fit(&mut self, value: Value, width: Width) -> Outcome<Value> {
        let value = self.coerce(value, width.ty())?;
        Ok(if width.narrow_range().is_some() {
            self.unary(Unary::Narrow(width), Ty::I32, value)
        } else {
            value
        })
    }

    pub fn temporary(&mut self, size: u32) -> Value {
        let slot = self.function.add_slot(size);
        self.function.slot_address(slot, 0)
    }

    pub fn offset(&mut self, address: Value, by: u32) -> Value {
        self.emit(Op::Offset(by as i32), Ty::I64, &[address])
    }

    pub fn load_scalar(&mut self, width: Width, address: Value, offset: i32) -> Value {
        self.emit(Op::Load(Access::new(width, offset)), width.ty(), &[address])
    }

    pub fn store_scalar(&mut self, width: Width, address: Value, offset: i32, value: Value) {
        self.emit(Op::Store(Access::new(width, offset)), Ty::Void, &[address, value]);
    }

    fn load_leaves(&mut self, leaves: &[Leaf], address: Value) -> Values {
        let load = |leaf: &Leaf| {
            let value = self.load_scalar(leaf.width, address, leaf.offset);
            self.function[value].class = leaf.class;
            value
        };
        leaves.iter().map(load).collect()
    }

    fn store_leaves(&mut self, leaves: &[Leaf], address: Value, values: &[Value]) {
        for (leaf, &value) in leaves.iter().zip(values) {
            self.store_scalar(leaf.width, address, leaf.offset, value);
        }
    }

    fn copy(&mut self, ty: Type, leaves: Option<&[Leaf]>, destination: Value, source: Value) {
        match leaves {
            Some(leaves) => {
                let values = self.load_leaves(leaves, source);
                self.store_leaves(leaves, destination, &values);
            }
            None => drop(self.emit(Op::Copy(ty), Ty::Void, &[destination, source])),
        }
    }

    pub fn load(&mut self, ty: Type, address: Value) -> Outcome<Operand> {
        Ok(match shape_in_use(ty)? {
            Shape::Void => return Err(Stop::invalid("a value of type void is read")),
            Shape::Scalar(width) => self
                .load_leaves(&[Leaf { offset: 0, width, class: class_of(ty) }], address)[0]
                .into(),
            Shape::Registers(leaves) => Operand::Registers(ty, self.load_leaves(leaves, address)),
            Shape::Memory(leaves) => {
                let temporary = self.temporary(ty.size());
                self.copy(ty, leaves, temporary, address);
                Operand::Memory(ty, temporary)
            }
        })
    }

    /// The machine values that carry an operand as a `ty`.
    pub fn flatten(&mut self, ty: Type, operand: &Operand) -> Outcome<Values> {
        match (shape_in_use(ty)?, operand) {
            (Shape::Scalar(width), Operand::Scalar(value)) => {
                Ok([self.coerce(*value, width.ty())?][..].into())
            }
            (_, Operand::Registers(actual, values)) if *actual == ty => Ok(values.clone()),
            (_, Operand::Memory(actual, address)) if *actual == ty => Ok([*address][..].into()),
            _ => Err(Stop::invalid(&format!("a value is not the {ty} that is needed"))),
        }
    }

    /// The operand that machine values carry.
    pub fn assemble(&mut self, ty: Type, values: &[Value]) -> Outcome<Option<Operand>> {
        Ok(match shape(ty)? {
            Shape::Void => None,
            Shape::Scalar(_) => {
                self.function[values[0]].class = class_of(ty);
                Some(values[0].into())
            }
            Shape::Registers(leaves) => {
                leaves
                    .iter()
                    .zip(values)
                    .for_each(|(leaf, &value)| self.function[value].class = leaf.class);
                Some(Operand::Registers(ty, values.into()))
            }
            Shape::Memory(_) => Some(Operand::Memory(ty, values[0])),
        })
    }

    pub fn store(&mut self, ty: Type, address: Value, operand: &Operand) -> Outcome {
        let values = self.flatten(ty, operand)?;
        match shape(ty)? {
            Shape::Void => {}
            Shape::Scalar(width) => self.store_scalar(width, address, 0, values[0]),
            Shape::Registers(leaves) => self.store_leaves(leaves, address, &values),
            Shape::Memory(leaves) => self.copy(ty, leaves, address, values[0]),
        }
        Ok(())
    }

    pub fn zero(&mut self, ty: Type, address: Value) -> Outcome {
        let mut clear = |width: Width, offset: i32| {
            let zero = self.function.constant(width.ty(), 0);
            self.store_scalar(width, address, offset, zero);
        };
        match shape(ty)? {
            Shape::Void => {}
            Shape::Scalar(width) => clear(width, 0),
            Shape::Registers(leaves) => {
                leaves.iter().for_each(|leaf| clear(leaf.width, leaf.offset))
            }
            Shape::Memory(_) => drop(self.emit(Op::Zero(ty.size()), Ty::Void, &[address])),
        }
        Ok(())
    }

    /// The address of a private copy of an operand.
    pub fn spill(&mut self, ty: Type, operand: &Operand) -> Outcome<Value> {
        if let Operand::Memory(_, address) = operand {
            return self.flatten(ty, operand).map(|_| *address);
        }
        let temporary = self.temporary(ty.size());
        self.store(ty, temporary, operand)?;
        Ok(temporary)
    }

    pub fn call_values(&mut self, target: Target, returns: Returns, arguments: &[Value]) -> Values {
        let (call, location) = (Call { target, binding: Binding::Open, returns }, self.location());
        let results = self.function.append_call(self.block, call, arguments, location);
        self.protect(Op::Call(call));
        results
    }

    pub fn call_native(&mut self, address: usize, result: Ty, arguments: &[Value]) -> Value {
        self.call_values(Target::Native(address), returns_one(result), arguments)[0]
    }

    /// Calls with `leading`, such as `this`, and then the signature's parameters.
    pub fn call(
        &mut self,
        target: Target,
        signature: &Signature,
        leading: &[Value],
        operands: &[Operand],
    ) -> Outcome<Option<Operand>> {
        let mut arguments: Values = leading.into();
        for (&ty, operand) in signature.parameters.iter().zip(operands) {
            arguments.extend(self.flatten(ty, operand)?);
        }
        let buffer = matches!(shape(signature.returns)?, Shape::Memory(_))
            .then(|| self.temporary(signature.returns.size()));
        arguments.extend(buffer);
        let mut results = self.call_values(target, returns(signature)?, &arguments);
        results.extend(buffer);
        self.assemble(signature.returns, &results)
    }

    /// Ends the block by raising one of the runtime's exceptions.
    pub fn fault(&mut self, fault: Fault, message: Option<&str>) {
        let message = message.map(|text| self.literal(&text.encode_utf16().collect::<Vec<_>>()));
        self.call_values(
            Target::Direct(Engine::current().fault(fault)),
            NO_RETURNS,
            message.as_slice(),
        );
        self.end_thrown();
    }

    pub fn fault_if_null(&mut self, value: Value, fault: Fault) -> Outcome {
        let is_null = self.compare_with(Condition::Equal, value, 0);
        if self.function.as_constant(is_null) != Some(0) {
            self.when(is_null, is_null, |builder| {
                builder.fault(fault, None);
                Ok(is_null)
            })?;
        }
        Ok(())
    }
}
