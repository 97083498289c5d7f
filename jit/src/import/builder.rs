//! Emits IR at the end of a block, folding as it goes. `operands` adds the values of any type.

use minics_ir::decision::Decision;
use minics_ir::fold::{Folded, fold_in};
use minics_ir::{
    Access, Binary, Binding, Block, Call, Check, Clause, Condition, Edge, Exit, Function, Location,
    NO_RETURNS, Op, Returns, Routine, Symbol, Target, Terminator, Ty, Unary, Value, Values, Width,
    returns_one,
};
use minics_runtime::{Fault, KnownType, Loader, Method, Type};

use super::Source;
use crate::program::shape::Shapes;
use crate::program::{LoadedProgram, Numbered, Outcome, Stop, direct_unit};

pub struct Builder {
    pub program: &'static LoadedProgram,
    pub function: Function,
    pub method: Method,
    pub block: Block,
    pub il_offset: u32,
    /// The innermost clause around the current instruction, and its landing pad.
    pub cover: Option<(Clause, Block)>,
    /// Whether the current block has its terminator.
    pub has_ended: bool,
}

/// Blocks and instructions.
impl Builder {
    pub fn new(source: Source, method: Method, il_offset: u32) -> Builder {
        let start = Location { method: method.to_id(), il_offset, inlined_at: None };
        let mut function = Function::new(source.program, start);
        function.trusts_types = source.program.trusts_types;
        function.log.is_wanted = source.records_decisions;
        Builder {
            program: source.program,
            block: function.entry,
            function,
            method,
            il_offset,
            cover: None,
            has_ended: false,
        }
    }

    pub fn loader(&self) -> &'static Loader {
        self.program.loader
    }

    pub fn shapes(&self) -> &'static Shapes {
        &self.program.shapes
    }

    pub fn move_to(&mut self, il_offset: u32) {
        self.il_offset = il_offset;
    }

    pub fn location(&mut self) -> u32 {
        let locations = &mut self.function.locations;
        if locations.last().is_none_or(|last| last.il_offset != self.il_offset) {
            let method = self.method.to_id();
            locations.push(Location { method, il_offset: self.il_offset, inlined_at: None });
        }
        locations.len() as u32 - 1
    }

    /// Records a decision about the current IL instruction.
    pub fn record(&mut self, decision: Decision) {
        if self.function.log.is_wanted {
            let location = self.location();
            let weight = self.function[self.block].weight;
            self.function.log.add(location, weight, decision);
        }
    }

    pub fn ty(&self, value: Value) -> Ty {
        self.function[value].ty
    }

    /// A block as hot as the current one.
    pub fn new_block(&mut self) -> Block {
        self.function.add_block(self.function[self.block].weight)
    }

    pub fn switch_to(&mut self, block: Block) {
        self.block = block;
        self.has_ended = false;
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
        let inside = self.new_block();
        let after = self.new_block();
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

    /// Runs `body` when a flag is set.
    pub fn only_if(&mut self, flag: Value, body: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let inside = self.new_block();
        let after = self.new_block();
        self.end(Terminator::branch(flag, Edge::to(inside), Edge::to(after)));
        self.switch_to(inside);
        body(self)?;
        if !self.has_ended {
            self.end(Terminator::jump(Edge::to(after)));
        }
        self.switch_to(after);
        Ok(())
    }

    pub fn emit(&mut self, op: Op, ty: Ty, arguments: &[Value]) -> Value {
        let location = self.location();
        let value = self.function.create(op, ty, arguments, location);
        match fold_in(&mut self.function, self.block, value) {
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
        if let Some((clause, pad)) = self.cover
            && op.may_throw()
        {
            let next = self.new_block();
            let payload = [0, 1].map(|part| self.function.floating(Op::Payload(part), Ty::I64));
            let unwinding = Edge { target: pad, arguments: payload[..].into() };
            self.end(Terminator::unwind(clause, Edge::to(next), unwinding));
            self.switch_to(next);
        }
    }
}

/// Constants and symbols.
impl Builder {
    pub fn int(&mut self, number: i32) -> Value {
        self.function.constant(Ty::I32, number.into())
    }

    pub fn word(&mut self, number: i64) -> Value {
        self.function.constant(Ty::I64, number)
    }

    pub fn thread(&mut self) -> Value {
        self.function.floating(Op::Thread, Ty::I64)
    }

    /// A type as the class library names it.
    pub fn handle(&mut self, ty: Type) -> Value {
        self.function.symbol(Symbol::VTable(ty.to_id()))
    }

    pub fn literal(&mut self, text: Vec<u16>) -> Value {
        let value = self.function.symbol(Symbol::Literal(self.program.intern(text)));
        self.refers_to_exactly(value, self.loader().string());
        value
    }

    pub fn type_object(&mut self, ty: Type) -> Value {
        let value = self.function.symbol(Symbol::TypeObject(ty.to_id()));
        self.refers_to_exactly(value, self.loader().known_type(KnownType::RuntimeType));
        value
    }

    /// Records that a value always refers to an object of this very type.
    pub fn refers_to_exactly(&mut self, value: Value, ty: Type) {
        let instruction = &mut self.function[value];
        instruction.class = Some(ty.to_id());
        instruction.is_exact = true;
        instruction.non_null = true;
    }

    /// Records that a value is null, or refers to an instance of this type.
    pub fn refers_to(&mut self, value: Value, ty: Type) {
        self.function[value].class = Some(ty.to_id());
    }
}

/// Scalars.
impl Builder {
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
        match width.narrow_range() {
            Some(_) => Ok(self.unary(Unary::Narrow(width), Ty::I32, value)),
            None => Ok(value),
        }
    }
}

/// Memory.
impl Builder {
    /// The address of a new slot.
    pub fn temporary(&mut self, size: u32) -> Value {
        let slot = self.function.add_slot(size);
        self.function.slot_address(slot, 0)
    }

    /// As `temporary`, for a slot that the code which replaces the frame may go on using.
    pub fn lasting_temporary(&mut self, size: u32) -> Value {
        let slot = self.function.add_slot(size);
        self.function[slot].outlasts_replacement = true;
        self.function.slot_address(slot, 0)
    }

    pub fn offset(&mut self, address: Value, by: u32) -> Value {
        self.emit(Op::Offset(by as i32), Ty::I64, &[address])
    }

    pub fn load_scalar(&mut self, width: Width, address: Value, offset: i32) -> Value {
        self.emit(Op::Load(Access::new(width, offset)), width.ty(), &[address])
    }

    /// Loads an address that is never null.
    pub fn load_address(&mut self, place: Value, offset: i32) -> Value {
        let address = self.load_scalar(Width::I64, place, offset);
        self.function[address].non_null = true;
        address
    }

    pub fn store_scalar(&mut self, width: Width, address: Value, offset: i32, value: Value) {
        self.emit(Op::Store(Access::new(width, offset)), Ty::Void, &[address, value]);
    }
}

/// Calls and exceptions.
impl Builder {
    pub fn call_values(&mut self, target: Target, returns: Returns, arguments: &[Value]) -> Values {
        let call = Call { target, binding: Binding::Open, returns };
        let location = self.location();
        let results = self.function.append_call(self.block, call, arguments, location);
        self.protect(Op::Call(call));
        results
    }

    pub fn call_routine(&mut self, routine: Routine, result: Ty, arguments: &[Value]) -> Value {
        self.call_values(Target::routine(routine), returns_one(result), arguments)[0]
    }

    /// Ends the block by calling one of the unwinder's routines.
    pub fn unwind(&mut self, routine: Routine, arguments: &[Value]) {
        self.call_values(Target::Raise(routine), NO_RETURNS, arguments);
        self.end_thrown();
    }

    /// Ends the block by raising one of the runtime's exceptions.
    pub fn fault(&mut self, fault: Fault, message: Option<&str>) {
        let message = message.map(|text| self.literal(text.encode_utf16().collect()));
        let thrower = direct_unit(self.loader().fault(fault));
        self.call_values(Target::Direct(thrower), NO_RETURNS, message.as_slice());
        self.end_thrown();
    }

    pub fn fault_if_null(&mut self, value: Value, fault: Fault) -> Outcome {
        let is_null = self.compare_with(Condition::Equal, value, 0);
        if self.function.as_constant(is_null) == Some(0) {
            return Ok(());
        }
        self.only_if(is_null, |builder| {
            builder.fault(fault, None);
            Ok(())
        })
    }

    /// Ends the block with code that stands in for what cannot be imported.
    pub fn raise(&mut self, stop: &Stop) {
        match stop {
            Stop::Throws(fault, message) => self.fault(*fault, Some(message)),
            Stop::Unsupported(message) => self.fault(Fault::Unsupported, Some(message)),
            Stop::Invalid(reason) => {
                let method = self.method.qualified_name();
                let message = format!("MC5004: the IL of {method} is invalid: {reason}.");
                self.fault(Fault::InvalidProgram, Some(&message));
            }
        }
    }
}
