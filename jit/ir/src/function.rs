//! A function: its instructions, blocks, frame slots and exception clauses.

use std::ops::{Index, IndexMut};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::decision::{Decision, Log};
use crate::vector::VectorLoop;
use crate::{
    Block, BlockData, Call, Clause, ClauseData, Edge, Exit, Location, NO_RETURNS, Op, Program,
    Returns, Slot, SlotData, Symbol, Terminator, Ty, TypeId, Value, Values,
};

/// The cost of a call, without that of its arguments.
const CALL_COST: u32 = 2;
const ALLOCATION_COST: u32 = 6;

#[derive(Clone)]
pub struct Instruction {
    pub op: Op,
    pub arguments: Values,
    pub ty: Ty,
    /// An index into `Function::locations`.
    pub location: u32,
    /// A type that the referenced object is known to be assignable to.
    pub class: Option<TypeId>,
    /// Whether the object's type is `class` itself.
    pub is_exact: bool,
    pub non_null: bool,
}

#[derive(Clone)]
pub struct Function {
    /// What its types, methods and fields belong to.
    pub program: &'static dyn Program,
    pub entry: Block,
    pub returns: Returns,
    pub values: Vec<Instruction>,
    pub blocks: Vec<BlockData>,
    pub slots: Vec<SlotData>,
    pub clauses: Vec<ClauseData>,
    pub vector_loops: Vec<VectorLoop>,
    pub locations: Vec<Location>,
    /// Whether every object is used only as its own type, so that accesses of different kinds
    /// cannot overlap.
    pub trusts_types: bool,
    pub log: Log,
    floating: FxHashMap<(Op, Ty), Value>,
}

impl Function {
    /// A function with an empty entry block, whose location 0 is `start`.
    pub fn new(program: &'static dyn Program, start: Location) -> Function {
        let mut function = Function {
            program,
            log: Log::default(),
            entry: Block(0),
            returns: NO_RETURNS,
            values: Vec::with_capacity(64),
            blocks: Vec::with_capacity(8),
            slots: Vec::new(),
            clauses: Vec::new(),
            vector_loops: Vec::new(),
            locations: vec![start],
            trusts_types: false,
            floating: FxHashMap::with_capacity_and_hasher(24, FxBuildHasher),
        };
        function.add_block(1.0);
        function
    }

    pub fn block_ids(&self) -> impl DoubleEndedIterator<Item = Block> + use<> {
        (0..self.blocks.len() as u32).map(Block)
    }

    pub fn add_block(&mut self, weight: f32) -> Block {
        let terminator = Terminator::leave(Exit::Unreachable, &[]);
        self.blocks.push(BlockData {
            parameters: Values::new(),
            instructions: Vec::new(),
            terminator,
            weight,
        });
        Block(self.blocks.len() as u32 - 1)
    }

    pub fn add_slot(&mut self, size: u32) -> Slot {
        self.slots.push(SlotData { size, is_shared: false, outlasts_replacement: false });
        Slot(self.slots.len() as u32 - 1)
    }

    pub fn add_parameter(&mut self, block: Block, ty: Ty) -> Value {
        let value = self.create(Op::Parameter, ty, &[], 0);
        self[block].parameters.push(value);
        value
    }

    /// Makes an instruction without placing it in a block.
    pub fn create(&mut self, op: Op, ty: Ty, arguments: &[Value], location: u32) -> Value {
        self.add(Instruction {
            op,
            arguments: Values::from_slice(arguments),
            ty,
            location,
            class: None,
            is_exact: false,
            non_null: false,
        })
    }

    pub fn add(&mut self, instruction: Instruction) -> Value {
        self.values.push(instruction);
        Value(self.values.len() as u32 - 1)
    }

    pub fn append(
        &mut self,
        block: Block,
        op: Op,
        ty: Ty,
        arguments: &[Value],
        location: u32,
    ) -> Value {
        let value = self.create(op, ty, arguments, location);
        self[block].instructions.push(value);
        value
    }

    /// Appends a call, and gives its results.
    pub fn append_call(
        &mut self,
        block: Block,
        call: Call,
        arguments: &[Value],
        location: u32,
    ) -> Values {
        let made = self.append(block, Op::Call(call), Ty::Void, arguments, location);
        let mut results = Values::new();
        for (index, ty) in (0..).zip(call.result_types()) {
            results.push(self.append(block, Op::Result(index), ty, &[made], location));
        }
        results
    }

    pub fn floating(&mut self, op: Op, ty: Ty) -> Value {
        if let Some(&value) = self.floating.get(&(op, ty)) {
            return value;
        }
        let value = self.create(op, ty, &[], 0);
        self.floating.insert((op, ty), value);
        value
    }

    pub fn constant(&mut self, ty: Ty, bits: i64) -> Value {
        let bits = if matches!(ty, Ty::I32 | Ty::F32) { i64::from(bits as i32) } else { bits };
        self.floating(Op::Constant(bits), ty)
    }

    pub fn float(&mut self, ty: Ty, number: f64) -> Value {
        let bits =
            if ty == Ty::F32 { u64::from((number as f32).to_bits()) } else { number.to_bits() };
        self.constant(ty, bits as i64)
    }

    /// The address of a symbol, as an `I64`.
    pub fn symbol(&mut self, symbol: Symbol) -> Value {
        self.floating(Op::Symbol(symbol), Ty::I64)
    }

    /// What [`Op::VTable`] gives for an object of this type.
    pub fn vtable(&mut self, ty: TypeId) -> Value {
        self.floating(Op::Symbol(Symbol::VTable(ty)), Ty::I32)
    }

    pub fn as_symbol(&self, value: Value) -> Option<Symbol> {
        match self[value].op {
            Op::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }

    /// The type whose vtable a value is the address of.
    pub fn as_vtable(&self, value: Value) -> Option<TypeId> {
        match self[value].op {
            Op::Symbol(Symbol::VTable(ty)) => Some(ty),
            _ => None,
        }
    }

    /// Whether an instruction may go when nothing uses its result.
    pub fn is_removable(&self, value: Value) -> bool {
        match self[value].op {
            Op::New(ty) => !self.program.has_finalizer(ty),
            Op::Load(_) | Op::Result(_) | Op::Alias | Op::IsStale => true,
            op => op.is_pure(),
        }
    }

    /// Records what has been decided about an instruction in a block.
    pub fn record(&mut self, block: Block, value: Value, decision: Decision) {
        let location = self[value].location;
        let weight = self[block].weight;
        self.log.add(location, weight, decision);
    }

    /// Records why an instruction has stayed to the end, if a pass has said.
    pub(crate) fn record_reason(&mut self, block: Block, value: Value) {
        if let Some(reason) = self.log.reason(value) {
            self.record(block, value, reason);
        }
    }

    pub fn slot_address(&mut self, slot: Slot, offset: i32) -> Value {
        self.floating(Op::SlotAddress(slot, offset), Ty::I64)
    }

    pub fn as_constant(&self, value: Value) -> Option<i64> {
        match self[value].op {
            Op::Constant(bits) => Some(bits),
            _ => None,
        }
    }

    pub fn argument(&self, value: Value, index: usize) -> Value {
        self.resolve(self[value].arguments[index])
    }

    /// An argument, if it is a constant.
    pub fn constant_argument(&self, value: Value, index: usize) -> Option<i64> {
        self.as_constant(self.argument(value, index))
    }

    pub fn is_non_null(&self, value: Value) -> bool {
        use Op::*;
        match self[value].op {
            Constant(bits) => bits != 0,
            Symbol(_) | Thread | SlotAddress(..) | New(_) | NewArray(_) => true,
            FieldAddress { .. } | ElementAddress { .. } | Offset(_) => true,
            _ => self[value].non_null,
        }
    }

    /// The type of the object that a reference points at, if it is not null.
    pub fn exact_type(&self, value: Value) -> Option<TypeId> {
        match self[value].op {
            Op::New(ty) | Op::NewArray(ty) => Some(ty),
            _ => self[value]
                .class
                .filter(|&class| self[value].is_exact || self.program.is_exact(class)),
        }
    }

    /// Makes every use of `value` a use of `by`, from the next `resolve_aliases`.
    pub fn replace(&mut self, value: Value, by: Value) {
        let instruction = &mut self[value];
        instruction.op = Op::Alias;
        instruction.arguments.clear();
        instruction.arguments.push(by);
    }

    /// Changes an instruction into another that gives a value of the same type.
    pub fn rewrite(&mut self, value: Value, op: Op, arguments: &[Value]) {
        self[value].op = op;
        self[value].arguments = Values::from_slice(arguments);
    }

    pub fn resolve(&self, mut value: Value) -> Value {
        while matches!(self[value].op, Op::Alias) {
            value = self[value].arguments[0];
        }
        value
    }

    pub fn resolve_arguments(&mut self, value: Value) {
        for index in 0..self[value].arguments.len() {
            let argument = self[value].arguments[index];
            if matches!(self[argument].op, Op::Alias) {
                self[value].arguments[index] = self.resolve(argument);
            }
        }
    }

    pub fn resolve_terminator(&mut self, block: Block) {
        for value in self.blocks[block.index()].terminator.uses_mut() {
            while matches!(self.values[value.index()].op, Op::Alias) {
                *value = self.values[value.index()].arguments[0];
            }
        }
    }

    pub fn resolve_aliases(&mut self) {
        for block in self.block_ids() {
            self.retain_instructions(block, |function, value| {
                if matches!(function[value].op, Op::Alias) {
                    return false;
                }
                function.resolve_arguments(value);
                true
            });
            self.resolve_terminator(block);
        }
    }

    /// Visits a block's instructions in order, and drops those that `keep` refuses.
    pub fn retain_instructions(
        &mut self,
        block: Block,
        mut keep: impl FnMut(&mut Function, Value) -> bool,
    ) {
        let mut instructions = std::mem::take(&mut self[block].instructions);
        instructions.retain(|&value| keep(self, value));
        self[block].instructions = instructions;
    }

    /// Changes each value that a block uses.
    pub fn rename_uses(
        &mut self,
        block: Block,
        mut name: impl FnMut(&mut Function, Value) -> Value,
    ) {
        for position in 0..self[block].instructions.len() {
            let user = self[block].instructions[position];
            for index in 0..self[user].arguments.len() {
                self[user].arguments[index] = name(self, self[user].arguments[index]);
            }
        }
        let mut terminator = self[block].terminator.clone();
        for value in terminator.uses_mut() {
            *value = name(self, *value);
        }
        self[block].terminator = terminator;
    }

    /// Drops the values that are not live, and renumbers the rest. No block may refer to any other.
    pub(crate) fn compact_values(&mut self, is_live: &[bool]) {
        let mut numbers = Vec::with_capacity(is_live.len());
        let mut count = 0;
        for (index, &is_live) in is_live.iter().enumerate() {
            numbers.push(Value(count));
            if is_live {
                self.values.swap(count as usize, index);
                count += 1;
            }
        }
        self.values.truncate(count as usize);
        let renumber = |value: &mut Value| *value = numbers[value.index()];
        for instruction in &mut self.values {
            instruction.arguments.iter_mut().for_each(renumber);
        }
        for block in &mut self.blocks {
            block.parameters.iter_mut().for_each(renumber);
            block.instructions.iter_mut().for_each(renumber);
            block.terminator.uses_mut().for_each(renumber);
        }
        self.floating.retain(|_, value| is_live[value.index()]);
        self.floating.values_mut().for_each(renumber);
        for (value, reason) in std::mem::take(&mut self.log.reasons) {
            if is_live[value.index()] {
                self.log.leave_reason(numbers[value.index()], reason);
            }
        }
    }

    /// Moves a block's instructions from `position` on, and its terminator, to a new block.
    pub fn split(&mut self, block: Block, position: usize) -> Block {
        let rest = self.add_block(self[block].weight);
        self[rest].instructions = self[block].instructions.split_off(position);
        self[rest].terminator =
            std::mem::replace(&mut self[block].terminator, Terminator::jump(Edge::to(rest)));
        rest
    }

    pub fn may_throw(&self, block: Block) -> bool {
        self[block].instructions.iter().any(|&value| self[value].op.may_throw())
    }

    /// What an edge passes to the parameter at a position.
    pub fn passed(&self, (from, edge): (Block, usize), position: usize) -> Value {
        self[from].terminator.edges[edge].arguments[position]
    }

    /// Every instruction that is in a block.
    pub fn placed(&self) -> impl Iterator<Item = (Block, Value)> {
        self.block_ids().flat_map(move |block| {
            self[block].instructions.iter().map(move |&value| (block, value))
        })
    }

    /// Roughly how many machine instructions the block takes.
    pub fn block_cost(&self, block: Block) -> u32 {
        let cost = |&value: &Value| match self[value].op {
            Op::Count(_)
            | Op::CountDown(_)
            | Op::Barrier
            | Op::Result(_)
            | Op::Offset(_)
            | Op::FieldAddress { .. } => 0,
            Op::Call(_) | Op::PureCall(_) => CALL_COST + self[value].arguments.len() as u32,
            Op::New(_) | Op::NewArray(_) => ALLOCATION_COST,
            _ => 1,
        };
        let instructions: u32 = self[block].instructions.iter().map(cost).sum();
        // A jump is usually free, and a branch is one instruction.
        instructions + self[block].terminator.edges.len() as u32 / 2
    }

    pub fn cost(&self) -> u32 {
        self.block_ids().map(|block| self.block_cost(block)).sum()
    }

    /// The location, then that of each call through which it was inlined.
    pub fn inline_chain(&self, location: u32) -> impl Iterator<Item = &Location> {
        let at = |index: u32| &self.locations[index as usize];
        std::iter::successors(Some(at(location)), move |location| location.inlined_at.map(at))
    }

    /// The clause, then each one around it.
    pub fn clause_chain(&self, innermost: Clause) -> impl Iterator<Item = Clause> {
        std::iter::successors(Some(innermost), |&clause| self[clause].parent)
    }
}

macro_rules! index {
    ($id:ty, $field:ident, $data:ty) => {
        impl Index<$id> for Function {
            type Output = $data;

            #[inline(always)]
            fn index(&self, id: $id) -> &$data {
                &self.$field[id.0 as usize]
            }
        }

        impl IndexMut<$id> for Function {
            #[inline(always)]
            fn index_mut(&mut self, id: $id) -> &mut $data {
                &mut self.$field[id.0 as usize]
            }
        }
    };
}

index!(Value, values, Instruction);
index!(Block, blocks, BlockData);
index!(Slot, slots, SlotData);
index!(Clause, clauses, ClauseData);
