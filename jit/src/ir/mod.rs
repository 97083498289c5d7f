//! The SSA form that sits between IL and Cranelift.
//!
//! Blocks take parameters in place of phi nodes. Every variable starts as a frame slot, and
//! `optimise::promote` turns those whose address stays private into values. A struct is never a
//! value: it is a few scalars, or it is in memory. `verify` lists the invariants.

pub mod duplicate;
pub mod fold;
pub mod graph;
mod op;
mod print;
pub mod vector;
pub mod verify;

use std::ops::{Index, IndexMut};

use minics_runtime::{Location, Type};
pub use op::*;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::engine::Unit;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $prefix:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);

        impl $name {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(out, "{}{}", $prefix, self.0)
            }
        }
    };
}

id!(
    /// An instruction, and the value that it gives.
    Value,
    "v"
);
id!(Block, "b");
id!(Slot, "slot");
id!(Clause, "clause");

pub type Values = SmallVec<[Value; 4]>;

#[derive(Clone)]
pub struct Instruction {
    pub op: Op,
    pub arguments: Values,
    pub ty: Ty,
    /// An index into `Function::locations`.
    pub location: u32,
    /// A type that the referenced object is known to be assignable to.
    pub class: Option<Type>,
    /// Whether the object's type is `class` itself.
    pub is_exact: bool,
    pub non_null: bool,
}

#[derive(Clone)]
pub struct Edge {
    pub target: Block,
    pub arguments: Values,
}

impl Edge {
    pub fn to(target: Block) -> Edge {
        Edge { target, arguments: Values::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Jump,
    /// (condition): the first edge if it is not zero, else the second.
    Branch,
    /// (index): the last edge is the default.
    Switch,
    /// The first edge; or the second if the block's one throwing instruction throws.
    /// The clause is the innermost that covers it.
    Unwind(Clause),
    Return,
    /// (code): gives up the frame, and goes on in a function that takes no arguments.
    TailCall,
    /// (exception, token): no clause here wants the exception. It is reached only once the
    /// function is inlined under another's clauses, as the unwinder skips the frame otherwise.
    Escape,
    Unreachable,
}

#[derive(Clone)]
pub struct Terminator {
    pub exit: Exit,
    pub arguments: Values,
    pub edges: SmallVec<[Edge; 2]>,
}

impl Terminator {
    pub fn leave(exit: Exit, arguments: &[Value]) -> Terminator {
        Terminator { exit, arguments: arguments.into(), edges: SmallVec::new() }
    }

    pub fn jump(edge: Edge) -> Terminator {
        Terminator { exit: Exit::Jump, arguments: Values::new(), edges: smallvec![edge] }
    }

    pub fn branch(condition: Value, taken: Edge, otherwise: Edge) -> Terminator {
        Terminator {
            exit: Exit::Branch,
            arguments: smallvec![condition],
            edges: smallvec![taken, otherwise],
        }
    }

    pub fn unwind(clause: Clause, normal: Edge, pad: Edge) -> Terminator {
        Terminator {
            exit: Exit::Unwind(clause),
            arguments: Values::new(),
            edges: smallvec![normal, pad],
        }
    }

    /// The clause that covers the block's throwing instruction, and the edge to its landing pad.
    pub fn cover(&self) -> Option<(Clause, &Edge)> {
        if let Exit::Unwind(clause) = self.exit { Some((clause, &self.edges[1])) } else { None }
    }

    pub fn uses(&self) -> impl Iterator<Item = Value> {
        self.arguments.iter().chain(self.edges.iter().flat_map(|edge| &edge.arguments)).copied()
    }

    pub fn uses_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.arguments.iter_mut().chain(self.edges.iter_mut().flat_map(|edge| &mut edge.arguments))
    }

    /// Becomes a jump along one of its edges.
    pub fn keep_edge(&mut self, index: usize) {
        *self = Terminator::jump(self.edges.swap_remove(index));
    }
}

#[derive(Clone)]
pub struct BlockData {
    pub parameters: Values,
    pub instructions: Vec<Value>,
    pub terminator: Terminator,
    /// Runs for each entry to the function. Zero marks a cold block.
    pub weight: f32,
}

#[derive(Clone, Copy)]
pub struct SlotData {
    pub size: u32,
    /// Exception filters reach it through the frame, so it must stay there.
    pub is_shared: bool,
    /// The code that replaces the frame may go on using it.
    pub outlasts_replacement: bool,
}

#[derive(Clone, Copy)]
pub enum ClauseKind {
    Catch(Type),
    Filter(Unit, Slot),
    Finally,
}

#[derive(Clone, Copy)]
pub struct ClauseData {
    pub kind: ClauseKind,
    pub parent: Option<Clause>,
    /// How many calls deep its method has been inlined.
    pub inline_depth: u8,
}

#[derive(Clone)]
pub struct Function {
    pub entry: Block,
    pub returns: Returns,
    pub values: Vec<Instruction>,
    pub blocks: Vec<BlockData>,
    pub slots: Vec<SlotData>,
    pub clauses: Vec<ClauseData>,
    pub locations: Vec<Location>,
    /// Whether every object is used only as its own type, so that accesses of different kinds
    /// cannot overlap.
    pub trusts_types: bool,
    floating: FxHashMap<(Op, Ty), Value>,
}

impl Function {
    /// A function with an empty entry block, whose location 0 is `start`.
    pub fn new(start: Location) -> Function {
        let mut function = Function {
            entry: Block(0),
            returns: NO_RETURNS,
            values: Vec::with_capacity(64),
            blocks: Vec::with_capacity(8),
            slots: Vec::new(),
            clauses: Vec::new(),
            locations: vec![start],
            trusts_types: false,
            floating: FxHashMap::default(),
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
            arguments: arguments.into(),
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
        let types = call.returns.into_iter().take_while(|&ty| ty != Ty::Void);
        (0..)
            .zip(types)
            .map(|(index, ty)| self.append(block, Op::Result(index), ty, &[made], location))
            .collect()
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

    pub fn is_non_null(&self, value: Value) -> bool {
        use Op::*;
        match self[value].op {
            Constant(bits) => bits != 0,
            Object(_) | Entry(_) | SlotAddress(..) | New(_) | NewArray(_) => true,
            FieldAddress { .. } | ElementAddress { .. } | Offset(_) => true,
            _ => self[value].non_null,
        }
    }

    /// The type of the object that a reference points at, if it is not null.
    pub fn exact_type(&self, value: Value) -> Option<Type> {
        match self[value].op {
            Op::New(ty) | Op::NewArray(ty) => Some(ty),
            _ => self[value].class.filter(|class| self[value].is_exact || class.is_exact()),
        }
    }

    /// Makes every use of `value` a use of `by`, from the next `resolve_aliases`.
    pub fn replace(&mut self, value: Value, by: Value) {
        let instruction = &mut self[value];
        instruction.op = Op::Alias;
        instruction.arguments = smallvec![by];
    }

    pub fn resolve(&self, mut value: Value) -> Value {
        while matches!(self[value].op, Op::Alias) {
            value = self[value].arguments[0];
        }
        value
    }

    pub fn resolve_arguments(&mut self, value: Value) {
        for index in 0..self[value].arguments.len() {
            self[value].arguments[index] = self.argument(value, index);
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
            let mut instructions = std::mem::take(&mut self[block].instructions);
            instructions.retain(|&value| !matches!(self[value].op, Op::Alias));
            for &value in &instructions {
                self.resolve_arguments(value);
            }
            self[block].instructions = instructions;
            self.resolve_terminator(block);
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
            | Op::Alarm { .. }
            | Op::Result(_)
            | Op::Offset(_)
            | Op::FieldAddress { .. } => 0,
            Op::Call(_) => 2 + self[value].arguments.len() as u32,
            Op::New(_) | Op::NewArray(_) => 6,
            _ => 1,
        };
        self[block].instructions.iter().map(cost).sum::<u32>()
            + self[block].terminator.edges.len() as u32 / 2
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
