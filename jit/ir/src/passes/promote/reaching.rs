//! Finds what each read of a variable sees, and adds the block parameters of pruned SSA form.
//!
//! Different writes can meet only in the iterated dominance frontier of the blocks that write
//! (Cytron and others). With a parameter in each such join, a read sees the nearest write or
//! parameter above it in the dominator tree. A parameter is made only once a read, or another
//! parameter, turns out to see it, so none is dead and no liveness is computed.
//!
//! Most variables are written in a block that dominates all their reads. Any path to a read stays
//! under that block after it last leaves it, so writes and joins elsewhere are ignored.
//!
//! The work for a variable is in proportion to its accesses, their frontiers and the arguments that
//! it adds, and never to the blocks in which it is merely live.

use std::cell::OnceCell;

use super::pieces::{Piece, Pieces};
use crate::graph::{ControlFlow, Dominators, Graph, Scoped};
use crate::groups::Groups;
use crate::{Block, Function, Op, Slot, Value};

/// A block takes no further parameters when it has this many, and this many edges as well. The
/// arguments would grow as the product of the two, and so many values are spilled anyway.
const WIDEST_JOIN: usize = 100;

/// A load, a store or a zeroing of a slot that qualifies.
pub struct SlotAccess {
    pub block: Block,
    pub value: Value,
    pub slot: Slot,
    pub offset: i32,
    /// For a load: a store, a constant or a new parameter.
    pub seen: Option<Value>,
}

/// Says what each load sees, and adds the parameters. The accesses are in the preorder of the
/// dominator tree. A slot that needs too wide a join loses its pieces instead.
pub fn connect(
    function: &mut Function,
    flow: &ControlFlow,
    pieces: &mut [Pieces],
    accesses: &mut [SlotAccess],
) {
    let keyed: Vec<(u32, u32)> =
        accesses.iter().zip(0..).map(|(access, index)| (access.slot.0, index)).collect();
    let by_slot = Groups::new(pieces.len(), &keyed);
    let mut search = Search::new(function, flow, accesses);
    for (slot, of_slot) in pieces.iter_mut().enumerate() {
        let mut read = of_slot.iter().flatten().filter(|piece| piece.is_read);
        if read.all(|piece| search.resolve(piece, by_slot.get(slot)).is_ok()) {
            search.add_parameters();
        } else {
            *of_slot = None;
        }
        search.parameters.clear();
        search.arguments.clear();
    }
}

struct TooWide;

/// What gives a variable its value in a block and those under it. A join comes before a write in
/// the same block.
#[derive(Clone, Copy)]
enum Definition {
    Join(Block),
    Write(Value),
}

/// Says that a block is a join of the variable with this number.
#[derive(Clone, Copy, Default)]
struct Mark {
    variable: u32,
    /// The join's parameter, once it is needed.
    parameter: Option<Value>,
}

struct Search<'a> {
    function: &'a mut Function,
    graph: &'a Graph,
    dominators: &'a Dominators,
    frontiers: OnceCell<Groups<Block>>,
    accesses: &'a mut [SlotAccess],

    /// The number of the current variable, from 1.
    variable: u32,
    /// The last write of each block that has one, in preorder.
    writes: Vec<(Block, Definition)>,
    /// The loads that no write comes before in their block.
    exposed: Vec<u32>,
    /// The blocks where its writes meet.
    joins: Vec<Mark>,
    definitions: Scoped<'a, Definition>,

    /// The current slot's new parameters.
    parameters: Vec<(Block, Value)>,
    /// What each edge passes to the first of them, then to the second, and so on.
    arguments: Vec<Value>,
}

impl<'a> Search<'a> {
    fn new(
        function: &'a mut Function,
        flow: &'a ControlFlow,
        accesses: &'a mut [SlotAccess],
    ) -> Search<'a> {
        Search {
            joins: vec![Mark::default(); function.blocks.len()],
            function,
            graph: &flow.graph,
            dominators: flow.dominators(),
            frontiers: OnceCell::new(),
            accesses,
            variable: 0,
            writes: Vec::new(),
            exposed: Vec::new(),
            definitions: Scoped::new(flow.dominators()),
            parameters: Vec::new(),
            arguments: Vec::new(),
        }
    }

    fn resolve(&mut self, piece: &Piece, of_slot: &[u32]) -> Result<(), TooWide> {
        self.variable += 1;
        self.resolve_within_blocks(piece, of_slot);
        if self.exposed.is_empty() {
            return Ok(());
        }
        let root = self.narrow();
        if let [(block, Definition::Write(only))] = self.writes[..]
            && Some(block) == root
        {
            for &index in &self.exposed {
                self.accesses[index as usize].seen = Some(only);
            }
            return Ok(());
        }
        self.place_joins(root.unwrap_or(self.function.entry));
        let mut finished = self.parameters.len();
        for position in 0..self.exposed.len() {
            let index = self.exposed[position] as usize;
            self.accesses[index].seen = Some(self.at_start(piece, self.accesses[index].block));
        }
        while let Some(&(block, _)) = self.parameters.get(finished) {
            finished += 1;
            let width = self.graph.incoming(block).len().min(self.function[block].parameters.len());
            if width >= WIDEST_JOIN {
                return Err(TooWide);
            }
            for from in self.graph.predecessors(block) {
                let argument = self.at_end(piece, from);
                self.arguments.push(argument);
            }
        }
        Ok(())
    }

    /// Resolves the loads that follow a write in their own block, and lists the rest.
    fn resolve_within_blocks(&mut self, piece: &Piece, of_slot: &[u32]) {
        self.writes.clear();
        self.exposed.clear();
        for &index in of_slot {
            let access = &mut self.accesses[index as usize];
            let written = match self.function[access.value].op {
                Op::Zero(size)
                    if (access.offset..access.offset + size as i32).contains(&piece.offset) =>
                {
                    self.function.constant(piece.width.ty(), 0)
                }
                Op::Store(_) if access.offset == piece.offset => access.value,
                Op::Load(_) if access.offset == piece.offset => {
                    match self.writes.last() {
                        Some(&(block, Definition::Write(value))) if block == access.block => {
                            access.seen = Some(value);
                        }
                        _ => self.exposed.push(index),
                    }
                    continue;
                }
                _ => continue,
            };
            self.writes.pop_if(|(block, _)| *block == access.block);
            self.writes.push((access.block, Definition::Write(written)));
        }
    }

    /// Finds the lowest write that comes before all the exposed loads, if there is one, and keeps
    /// only the writes under it.
    fn narrow(&mut self) -> Option<Block> {
        let dominators = self.dominators;
        let first = self.accesses[*self.exposed.first()? as usize].block;
        let last = self.accesses[*self.exposed.last()? as usize].block;
        let precedes_all = |&block: &Block| {
            block != first
                && dominators.dominates(block, first)
                && dominators.dominates(block, last)
        };
        let root = self.writes.iter().map(|&(block, _)| block).rfind(precedes_all)?;
        self.writes.retain(|&(block, _)| dominators.dominates(root, block));
        Some(root)
    }

    /// Marks the joins strictly under the root, and lists them with the writes in `definitions`.
    fn place_joins(&mut self, root: Block) {
        let dominators = self.dominators;
        let frontiers = self.frontiers.get_or_init(|| dominators.frontiers(self.graph));
        let mut next = 0;
        while let Some(&(block, _)) = self.writes.get(next) {
            next += 1;
            for &join in frontiers.get(block.index()) {
                let mark = &mut self.joins[join.index()];
                if mark.variable != self.variable
                    && join != root
                    && dominators.dominates(root, join)
                {
                    *mark = Mark { variable: self.variable, parameter: None };
                    self.writes.push((join, Definition::Join(join)));
                }
            }
        }
        self.writes.sort_unstable_by_key(|&(block, definition)| {
            (dominators.position(block), matches!(definition, Definition::Write(_)))
        });
        self.definitions.clear();
        for &(block, definition) in &self.writes {
            self.definitions.add(0, block, definition);
        }
    }

    fn at_start(&mut self, piece: &Piece, block: Block) -> Value {
        if self.joins[block.index()].variable == self.variable {
            return self.parameter(piece, block);
        }
        match self.dominators.parent(block) {
            Some(parent) => self.at_end(piece, parent),
            None => self.function.constant(piece.width.ty(), 0),
        }
    }

    fn at_end(&mut self, piece: &Piece, block: Block) -> Value {
        let nearest = self.definitions.holding(0, block).next();
        match nearest {
            Some(Definition::Write(value)) => value,
            Some(Definition::Join(join)) => self.parameter(piece, join),
            None => self.function.constant(piece.width.ty(), 0),
        }
    }

    fn parameter(&mut self, piece: &Piece, join: Block) -> Value {
        *self.joins[join.index()].parameter.get_or_insert_with(|| {
            let parameter = self.function.create(Op::Parameter, piece.width.ty(), &[], 0);
            self.function[parameter].class = piece.class;
            self.parameters.push((join, parameter));
            parameter
        })
    }

    fn add_parameters(&mut self) {
        let mut arguments = self.arguments.iter();
        for &(block, parameter) in &self.parameters {
            self.function[block].parameters.push(parameter);
            for (&(from, edge), &argument) in self.graph.incoming(block).iter().zip(&mut arguments)
            {
                self.function[from].terminator.edges[edge].arguments.push(argument);
            }
        }
    }
}
