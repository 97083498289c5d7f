//! Writes a block again, an instruction at a time, and cuts it wherever an expansion branches.

use crate::passes::Settings;
use crate::{
    Abi, Access, Binary, Binding, Block, Call, Clause, Condition, Edge, Exit, Fault, Function,
    NO_RETURNS, Op, Routine, Symbol, Target, Terminator, Tier, Ty, TypeId, Unary, Value, Values,
    Width, returns_one,
};

/// The share of a block's runs that goes past a test which usually settles the matter.
const UNUSUAL: f32 = 0.25;

pub struct Writer<'a> {
    pub function: &'a mut Function,
    pub settings: &'a Settings,
    pub abi: &'static Abi,
    pub location: u32,
    block: Block,
    /// The weight of the block that is being expanded.
    weight: f32,
    /// Where what throws in that block unwinds to.
    cover: Option<(Clause, Edge)>,
    /// Whether the current block has an instruction that may throw.
    may_throw: bool,
    /// The latest allocation in that block, unless a call has come since.
    pub newest_object: Option<Value>,
    /// The values that the block has defined since that allocation.
    pub newer_values: Vec<Value>,
}

impl<'a> Writer<'a> {
    pub fn new(function: &'a mut Function, settings: &'a Settings) -> Writer<'a> {
        Writer {
            abi: function.program.abi(),
            block: function.entry,
            function,
            settings,
            location: 0,
            weight: 0.0,
            cover: None,
            may_throw: false,
            newest_object: None,
            newer_values: Vec::new(),
        }
    }

    pub fn has_fast_paths(&self) -> bool {
        self.settings.tier == Tier::Optimised
    }

    /// Empties a block, and gives what it held. An unwinding edge is taken off its terminator, and
    /// goes to each instruction that may throw.
    pub fn open(&mut self, block: Block) -> (Vec<Value>, Terminator) {
        let data = &mut self.function[block];
        let room = Vec::with_capacity(data.instructions.len());
        let instructions = std::mem::replace(&mut data.instructions, room);
        let unreachable = Terminator::leave(Exit::Unreachable, &[]);
        let mut terminator = std::mem::replace(&mut data.terminator, unreachable);
        self.cover = terminator.cover().map(|(clause, pad)| (clause, pad.clone()));
        if self.cover.is_some() {
            terminator.keep_edge(0);
        }
        self.weight = data.weight;
        self.newest_object = None;
        self.switch_to(block);
        (instructions, terminator)
    }

    /// Ends the current block.
    pub fn close(&mut self, mut terminator: Terminator) {
        if let Some((clause, pad)) = self.cover.clone()
            && std::mem::take(&mut self.may_throw)
        {
            let onwards = match terminator.exit {
                Exit::Jump => terminator.edges.swap_remove(0),
                _ => {
                    let rest = self.block_like_current(1.0);
                    self.function[rest].terminator = terminator;
                    Edge::to(rest)
                }
            };
            terminator = Terminator::unwind(clause, onwards, pad);
        }
        self.function[self.block].terminator = terminator;
    }

    pub fn switch_to(&mut self, block: Block) {
        self.block = block;
        self.may_throw = false;
    }

    fn block_like_current(&mut self, share: f32) -> Block {
        self.function.add_block(self.function[self.block].weight * share)
    }

    /// A block in which the paths of an expansion meet again.
    pub fn join_block(&mut self) -> Block {
        self.function.add_block(self.weight)
    }

    pub fn cold_block(&mut self) -> Block {
        self.function.add_block(0.0)
    }

    /// Makes an instruction that has been expanded the parameter of the block where its paths meet.
    pub fn join_block_giving(&mut self, value: Value) -> Block {
        let block = self.join_block();
        self.function[value].op = Op::Parameter;
        self.function[value].arguments.clear();
        self.function[block].parameters.push(value);
        self.note_definition(value);
        block
    }

    /// Ends the current block with a jump, and goes on where it leads.
    pub fn arrive(&mut self, target: Block, arguments: &[Value]) {
        self.close(Terminator::jump(Edge { target, arguments: arguments.into() }));
        self.switch_to(target);
    }

    fn branch_on(&mut self, flag: Value, away: Edge, share_left: f32) {
        let next = self.block_like_current(share_left);
        self.close(Terminator::branch(flag, away, Edge::to(next)));
        self.switch_to(next);
    }

    /// Takes an edge if a flag is set, which it seldom is.
    pub fn leave_if(&mut self, flag: Value, away: Edge) {
        self.branch_on(flag, away, 1.0);
    }

    /// Takes an edge if a flag is set, which it usually is.
    pub fn leave_usually(&mut self, flag: Value, away: Edge) {
        self.branch_on(flag, away, UNUSUAL);
    }

    /// Takes an edge if a flag is set, and goes on in a cold block if not.
    pub fn leave_or_turn_cold(&mut self, flag: Value, away: Edge) {
        self.branch_on(flag, away, 0.0);
    }

    fn note_definition(&mut self, value: Value) {
        if self.newest_object.is_some() {
            self.newer_values.push(value);
        }
    }

    /// Puts an instruction at the end of the current block.
    pub fn keep(&mut self, value: Value) {
        if self.cover.is_some() && self.function[value].op.may_throw() {
            if self.may_throw {
                let next = self.block_like_current(1.0);
                self.arrive(next, &[]);
            }
            self.may_throw = true;
        }
        self.note_definition(value);
        self.function[self.block].instructions.push(value);
    }

    pub fn emit(&mut self, op: Op, ty: Ty, arguments: &[Value]) -> Value {
        let value = self.function.create(op, ty, arguments, self.location);
        self.keep(value);
        value
    }

    pub fn argument(&self, value: Value, index: usize) -> Value {
        self.function[value].arguments[index]
    }

    pub fn word(&mut self, number: i64) -> Value {
        self.function.constant(Ty::I64, number)
    }

    pub fn thread(&mut self) -> Value {
        self.function.floating(Op::Thread, Ty::I64)
    }

    /// A type as routines take it.
    pub fn handle(&mut self, ty: TypeId) -> Value {
        self.function.symbol(Symbol::VTable(ty))
    }

    pub fn load(&mut self, width: Width, address: Value, offset: i32) -> Value {
        self.emit(Op::Load(Access::new(width, offset)), width.ty(), &[address])
    }

    pub fn store(&mut self, width: Width, address: Value, offset: i32, value: Value) {
        self.emit(Op::Store(Access::new(width, offset)), Ty::Void, &[address, value]);
    }

    /// The vtable of a non-null object, as an `I32`.
    pub fn vtable_of(&mut self, object: Value) -> Value {
        self.load(Width::I32, object, 0)
    }

    pub fn widen(&mut self, value: Value) -> Value {
        self.emit(Op::Unary(Unary::ZeroExtend), Ty::I64, &[value])
    }

    pub fn binary(&mut self, operation: Binary, left: Value, right: Value) -> Value {
        self.emit(Op::Binary(operation), self.function[left].ty, &[left, right])
    }

    pub fn binary_with(&mut self, operation: Binary, left: Value, right: i64) -> Value {
        let ty = if operation.is_shift() { Ty::I32 } else { self.function[left].ty };
        let right = self.function.constant(ty, right);
        self.binary(operation, left, right)
    }

    pub fn compare(&mut self, condition: Condition, left: Value, right: Value) -> Value {
        self.emit(Op::Compare(condition), Ty::I32, &[left, right])
    }

    pub fn compare_with(&mut self, condition: Condition, left: Value, right: i64) -> Value {
        let right = self.function.constant(self.function[left].ty, right);
        self.compare(condition, left, right)
    }

    pub fn is_vtable_of(&mut self, vtable: Value, ty: TypeId) -> Value {
        let wanted = self.function.vtable(ty);
        self.compare(Condition::Equal, vtable, wanted)
    }

    /// Calls something that gives nothing.
    pub fn call(&mut self, target: Target, arguments: &[Value]) {
        let call = Call { target, binding: Binding::Plain, returns: NO_RETURNS };
        self.emit(Op::Call(call), Ty::Void, arguments);
    }

    /// Calls a native or a routine, and gives the call.
    fn start_native(&mut self, function: Symbol, returns: Ty, arguments: &[Value]) -> Value {
        let target = Target::Native(function);
        let call = Call { target, binding: Binding::Plain, returns: returns_one(returns) };
        self.emit(Op::Call(call), Ty::Void, arguments)
    }

    /// Calls a routine, and gives the word that it returns.
    pub fn ask(&mut self, routine: Routine, arguments: &[Value]) -> Value {
        let call = self.start_native(Symbol::Routine(routine), Ty::I64, arguments);
        self.emit(Op::Result(0), Ty::I64, &[call])
    }

    /// Calls a native or a routine, and makes an instruction that has been expanded its result.
    pub fn ask_for(&mut self, value: Value, function: Symbol, arguments: &[Value]) {
        let call = self.start_native(function, self.function[value].ty, arguments);
        self.function[value].op = Op::Result(0);
        self.function[value].arguments = [call][..].into();
        self.keep(value);
    }

    pub fn raise_if(&mut self, condition: Condition, fault: Fault, arguments: &[Value]) {
        self.emit(Op::RaiseIf(condition, fault), Ty::Void, arguments);
    }

    pub fn raise_if_zero(&mut self, value: Value, fault: Fault, arguments: &[Value]) {
        let zero = self.function.constant(self.function[value].ty, 0);
        let mut operands = Values::from_slice(&[value, zero]);
        operands.extend_from_slice(arguments);
        self.raise_if(Condition::Equal, fault, &operands);
    }
}
