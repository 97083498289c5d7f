//! Turns frame slots into SSA values, which is also how small structs get into registers.
//!
//!     Store &s+0, a;  Store &s+8, b;  x = Load &s+8    =>    x is b
//!
//! A slot qualifies when its address is only ever loaded from and stored to, and any two accesses
//! cover the same bytes or different bytes. Each such run of bytes becomes a variable.

use std::collections::VecDeque;

use minics_runtime::Type;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::fold::{Folded, fold};
use crate::ir::graph::Graph;
use crate::ir::{Access, Block, Function, Op, Slot, Ty, Unary, Value, Width};

/// A slot with more parts than this is better off in memory.
const MOST_PIECES: usize = 24;

#[derive(Clone, Copy)]
struct Piece {
    offset: i32,
    width: Width,
    is_read: bool,
    class: Option<Type>,
}

/// A slot's pieces, or nothing if it must stay in memory.
type Pieces = Option<SmallVec<[Piece; 2]>>;

type Variable = (Slot, usize);

/// Gives whether any slot was promoted.
pub fn run(function: &mut Function) -> bool {
    if !function.placed().any(|(_, value)| addressed(function, value).is_some()) {
        return false;
    }
    let graph = Graph::new(function);
    let pieces = survey(function, &graph);
    let is_promoted = |(_, value)| {
        addressed(function, value).is_some_and(|(slot, _)| pieces[slot.index()].is_some())
    };
    if !function.placed().any(is_promoted) {
        return false;
    }
    let mut renamer = Renamer {
        function,
        graph: &graph,
        pieces,
        at_exit: FxHashMap::default(),
        reads: Vec::new(),
    };
    for &block in &graph.order {
        renamer.rename(block);
    }
    renamer.connect();
    function.resolve_aliases();
    true
}

/// The slot and offset that an instruction reads, writes or zeroes.
fn addressed(function: &Function, value: Value) -> Option<(Slot, i32)> {
    let offset = match function[value].op {
        Op::Load(access) | Op::Store(access) => access.offset,
        Op::Zero(_) => 0,
        _ => return None,
    };
    match function[function[value].arguments[0]].op {
        Op::SlotAddress(slot, start) => Some((slot, start + offset)),
        _ => None,
    }
}

fn survey(function: &Function, graph: &Graph) -> Vec<Pieces> {
    let mut slots: Vec<Pieces> =
        function.slots.iter().map(|slot| (!slot.is_shared).then(SmallVec::new)).collect();
    let mut zeroings = Vec::new();
    let escape = |slots: &mut Vec<Pieces>, value: Value| {
        if let Op::SlotAddress(slot, _) = function[value].op {
            slots[slot.index()] = None;
        }
    };
    for &block in &graph.order {
        for &value in &function[block].instructions {
            let (instruction, target) = (&function[value], addressed(function, value));
            for &argument in &instruction.arguments[usize::from(target.is_some())..] {
                escape(&mut slots, argument);
            }
            match (target, instruction.op) {
                (
                    Some((slot, offset)),
                    Op::Load(Access { width, .. }) | Op::Store(Access { width, .. }),
                ) => {
                    let is_read = matches!(instruction.op, Op::Load(_));
                    add_piece(
                        &mut slots[slot.index()],
                        Piece { offset, width, is_read, class: instruction.class },
                    );
                }
                (Some((slot, offset)), Op::Zero(size)) => {
                    zeroings.push((slot, offset, offset + size as i32))
                }
                _ => {}
            }
        }
        function[block].terminator.uses().for_each(|value| escape(&mut slots, value));
    }
    for (slot, start, end) in zeroings {
        let cuts = |piece: &Piece| {
            [start, end]
                .iter()
                .any(|&at| piece.offset < at && at < piece.offset + piece.width.size())
        };
        slots[slot.index()].take_if(|pieces| pieces.iter().any(cuts));
    }
    slots
}

fn add_piece(slot: &mut Pieces, new: Piece) {
    let Some(pieces) = slot else { return };
    let end = |piece: &Piece| piece.offset + piece.width.size();
    let count = pieces.len();
    match pieces.iter_mut().find(|old| old.offset < end(&new) && new.offset < end(old)) {
        None if count < MOST_PIECES => pieces.push(new),
        Some(old) if old.offset == new.offset && end(old) == end(&new) => {
            match (old.is_read, new.is_read) {
                (false, true) => *old = new,
                (true, true) if old.class != new.class => old.class = None,
                _ => {}
            }
        }
        _ => *slot = None,
    }
}

struct Renamer<'a> {
    function: &'a mut Function,
    graph: &'a Graph,
    pieces: Vec<Pieces>,
    /// The value of a variable where a block ends, as far as is known.
    at_exit: FxHashMap<(Block, Variable), Value>,
    /// Placeholders for the values that variables have where blocks begin.
    reads: Vec<(Block, Variable, Value)>,
}

impl Renamer<'_> {
    fn piece(&self, (slot, index): Variable) -> Piece {
        self.pieces[slot.index()].as_ref().expect("a variable's slot is promoted")[index]
    }

    fn rename(&mut self, block: Block) {
        for value in std::mem::take(&mut self.function[block].instructions) {
            let target = addressed(self.function, value);
            let promoted = target.and_then(|(slot, offset)| {
                Some((slot, offset, self.pieces[slot.index()].as_ref()?))
            });
            let Some((slot, offset, pieces)) = promoted else {
                self.function[block].instructions.push(value);
                continue;
            };
            if let Op::Zero(size) = self.function[value].op {
                for (index, piece) in pieces.iter().enumerate() {
                    if piece.is_read && (offset..offset + size as i32).contains(&piece.offset) {
                        self.at_exit.insert(
                            (block, (slot, index)),
                            self.function.constant(piece.width.ty(), 0),
                        );
                    }
                }
                continue;
            }
            let index = pieces
                .iter()
                .position(|piece| piece.offset == offset)
                .expect("the survey saw every access");
            let (variable, piece) = ((slot, index), pieces[index]);
            match self.function[value].op {
                Op::Load(access) => {
                    let mut held = *self.at_exit.entry((block, variable)).or_insert_with(|| {
                        let placeholder =
                            self.function.create(Op::Parameter, piece.width.ty(), &[], 0);
                        self.reads.push((block, variable, placeholder));
                        placeholder
                    });
                    if access.width != piece.width {
                        held = self.convert(block, held, access.width, value);
                    }
                    self.function.replace(value, held);
                }
                _ if piece.is_read => {
                    let stored =
                        self.convert(block, self.function.argument(value, 1), piece.width, value);
                    self.at_exit.insert((block, variable), stored);
                }
                _ => {}
            }
        }
    }

    /// What a load of `width` would make of a stored value.
    fn convert(&mut self, block: Block, value: Value, width: Width, access: Value) -> Value {
        let operation = match width.narrow_range() {
            Some(_) => Unary::Narrow(width),
            None if self.function[value].ty != width.ty() => Unary::Bitcast,
            None => return value,
        };
        let location = self.function[access].location;
        let converted = self.function.create(Op::Unary(operation), width.ty(), &[value], location);
        if let Folded::Into(simpler) = fold(self.function, converted) {
            return simpler;
        }
        self.function[block].instructions.push(converted);
        converted
    }

    /// Finds the value of each placeholder, adding parameters where paths join.
    fn connect(&mut self) {
        // First in, first out, so that arguments are added in the order of their parameters.
        let mut pending: VecDeque<_> = std::mem::take(&mut self.reads).into();
        while let Some((block, variable, placeholder)) = pending.pop_front() {
            let piece = self.piece(variable);
            let (graph, ty): (&Graph, Ty) = (self.graph, piece.width.ty());
            let mut leaving = |renamer: &mut Self, from: Block| {
                *renamer.at_exit.entry((from, variable)).or_insert_with(|| {
                    let placeholder = renamer.function.create(Op::Parameter, ty, &[], 0);
                    pending.push_back((from, variable, placeholder));
                    placeholder
                })
            };
            match *graph.incoming(block) {
                [] => {
                    let zero = self.function.constant(ty, 0);
                    self.function.replace(placeholder, zero);
                }
                [(from, _)] => {
                    let value = leaving(self, from);
                    self.function.replace(placeholder, value);
                }
                ref edges => {
                    self.function[placeholder].class = piece.class;
                    self.function[block].parameters.push(placeholder);
                    for &(from, edge) in edges {
                        let value = leaving(self, from);
                        self.function[from].terminator.edges[edge].arguments.push(value);
                    }
                }
            }
        }
    }
}
