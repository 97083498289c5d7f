//! Chooses the instructions for each step of a vector loop.

use indexmap::IndexMap;
use minics_ir::vector::{Address, Lane, Step, VectorLoop, VectorOp, identity};
use minics_ir::{Binary, Width};
use rustc_hash::FxBuildHasher;

use super::arithmetic::Lanewise;
use super::instructions::{Body, Instruction, Kind, Listing, Memory, Source, Suffix, Virtual};
use crate::x86_64::vex::*;

/// A body of no more steps than this is also written out for several turns at once.
const LONGEST_UNROLLED_BODY: usize = 8;
const UNROLLED_TURNS: u32 = 4;

struct Total {
    operation: Binary,
    lane: Lane,
    vector: Virtual,
    /// What the turns of the current body have yet to add to it.
    terms: Vec<Virtual>,
}

#[derive(Clone, Copy)]
struct Induction {
    vector: Virtual,
    lane: Lane,
    step: i64,
}

struct Selection<'a> {
    code: &'a VectorLoop,
    out: Listing,
    /// For each step that gives one, on its latest turn.
    vectors: Vec<Option<Virtual>>,
    inductions: Vec<Induction>,
    /// By the positions of their steps.
    totals: IndexMap<usize, Total, FxBuildHasher>,
    /// How many turns of the current body come before this one.
    turn: u32,
}

pub fn select(code: &VectorLoop, arguments: usize) -> Listing {
    let mut selection = Selection {
        code,
        out: Listing::default(),
        vectors: vec![None; code.steps.len()],
        inductions: Vec::new(),
        totals: IndexMap::default(),
        turn: 0,
    };
    if is_worth_unrolling(code) {
        selection.body(UNROLLED_TURNS);
    }
    selection.body(1);
    let totals = std::mem::take(&mut selection.totals).into_values();
    for (result, total) in (arguments + 1..).zip(totals) {
        selection.reduce(total, Memory::Word(result));
    }
    selection.out.after = std::mem::take(&mut selection.out.pending);
    selection.out
}

/// A short body waits on its branch and its totals. One that may leave must know in which turn.
fn is_worth_unrolling(code: &VectorLoop) -> bool {
    let is_invariant = |op| matches!(op, VectorOp::Constant(_) | VectorOp::Splat(_));
    let work = code.steps.iter().filter(|step| !is_invariant(step.op)).count();
    work <= LONGEST_UNROLLED_BODY && code.steps.iter().all(|step| step.op != VectorOp::LeaveIf)
}

impl Selection<'_> {
    fn body(&mut self, turns: u32) {
        for turn in 0..turns {
            self.turn = turn;
            for (position, step) in self.code.steps.iter().enumerate() {
                let earlier = self.vectors[position];
                if earlier.is_none_or(|vector| self.out.kinds[vector.0] == Kind::Temporary) {
                    self.vectors[position] = self.step(position, step);
                }
            }
            for position in 0..self.inductions.len() {
                self.advance(self.inductions[position]);
            }
        }
        for position in 0..self.totals.len() {
            self.add_terms(position);
        }
        let instructions = std::mem::take(&mut self.out.pending);
        self.out.bodies.push(Body { turns, instructions });
    }

    /// Where an element is on the current turn.
    fn element(&self, mut address: Address, size: u8) -> Memory {
        let distance = (self.turn * self.code.lanes * u32::from(size)) as i32;
        address.displacement += if self.code.is_downward { -distance } else { distance };
        Memory::Element(address, size)
    }

    fn on(&mut self, lane: Lane) -> Lanewise<'_> {
        Lanewise { out: &mut self.out, lane, count: self.code.lanes }
    }

    fn step(&mut self, position: usize, step: &Step) -> Option<Virtual> {
        let lane = step.lane;
        let operands: Vec<Virtual> =
            step.operands.iter().filter_map(|node| self.vectors[node.0]).collect();
        let from = step.operands.first().map_or(lane, |node| self.code.steps[node.0].lane);
        Some(match step.op {
            VectorOp::Constant(bits) => self.on(lane).constant(bits),
            VectorOp::Splat(argument) => self.splat(lane, argument),
            VectorOp::Induction { argument, step } => self.induction(lane, argument, step),
            VectorOp::Load(address, width) => self.load(lane, address, width),
            VectorOp::Unary(operation) => self.on(lane).unary(operation, from, operands[0]),
            VectorOp::Binary(operation) => {
                self.on(lane).binary(operation, operands[0], operands[1])
            }
            VectorOp::Shift(operation, count) => self.on(lane).shift(operation, operands[0], count),
            VectorOp::MultiplyHalves { signed } => {
                self.on(lane).multiply_halves(signed, operands[0], operands[1])
            }
            VectorOp::Compare(condition) => {
                self.on(from).compare(condition, operands[0], operands[1])
            }
            VectorOp::Select => self.on(lane).select(operands[0], operands[1], operands[2]),
            VectorOp::SumNeighbours { signed } => {
                self.on(lane).sum_neighbours(signed, from, operands[0])
            }
            VectorOp::Store(address) => {
                self.store(lane, address, operands[0], operands.get(1).copied());
                return None;
            }
            VectorOp::LeaveIf => {
                let length = self.on(lane).length();
                self.out.push(Instruction::LeaveIf { length, mask: operands[0] });
                return None;
            }
            VectorOp::Total(operation, _) => {
                self.accumulate(position, lane, operation, operands[0]);
                return None;
            }
        })
    }

    fn splat(&mut self, lane: Lane, argument: usize) -> Virtual {
        let opcode = self.on(lane).sized(&[VPBROADCASTB, VPBROADCASTW, VPBROADCASTD, VPBROADCASTQ]);
        let source = Source::Memory(Memory::Word(argument));
        self.out.compute(opcode, Length::Ymm, None, source, Suffix::None)
    }

    fn induction(&mut self, lane: Lane, argument: usize, step: i64) -> Virtual {
        let last = i64::from(self.code.lanes) - 1;
        let is_downward = self.code.is_downward;
        let distances = self.out.lanes_of(lane, |position| {
            let iteration = if is_downward { last - position as i64 } else { position as i64 };
            iteration.wrapping_mul(step)
        });
        let start = self.splat(lane, argument);
        let first = self.on(lane).binary(Binary::Add, start, distances);
        let vector = self.out.carried(first);
        self.inductions.push(Induction { vector, lane, step });
        vector
    }

    fn advance(&mut self, Induction { vector, lane, step }: Induction) {
        let distance = self.out.splat(lane, step.wrapping_mul(self.code.lanes.into()));
        let next = self.on(lane).binary(Binary::Add, vector, distance);
        self.out.assign(vector, next);
    }

    fn load(&mut self, lane: Lane, address: Address, width: Width) -> Virtual {
        let opcode = match (width, lane.size) {
            (Width::I8, 2) => VPMOVSXBW,
            (Width::I8, 4) => VPMOVSXBD,
            (Width::I16, 4) => VPMOVSXWD,
            (Width::U8, 2) => VPMOVZXBW,
            (Width::U8, 4) => VPMOVZXBD,
            (Width::U16, 4) => VPMOVZXWD,
            _ => VMOVDQU,
        };
        let length = self.on(lane).length();
        let source = Source::Memory(self.element(address, Lane::of(width).size));
        self.out.compute(opcode, length, None, source, Suffix::None)
    }

    fn store(&mut self, lane: Lane, address: Address, vector: Virtual, mask: Option<Virtual>) {
        let opcode = match (mask, self.on(lane).size()) {
            (Some(_), _) if lane.size == 4 => VPMASKMOVD_STORE,
            (Some(_), _) => VPMASKMOVQ_STORE,
            (None, 4) => VMOVD_STORE,
            (None, 8) => VMOVQ_STORE,
            (None, _) => VMOVDQU_STORE,
        };
        let length = self.on(lane).length();
        let to = self.element(address, lane.size);
        self.out.push(Instruction::Store { opcode, length, to, vector, mask });
    }

    fn accumulate(&mut self, position: usize, lane: Lane, operation: Binary, term: Virtual) {
        if !self.totals.contains_key(&position) {
            let nothing = self.on(lane).constant(identity(operation, lane));
            let vector = self.out.carried(nothing);
            self.totals.insert(position, Total { operation, lane, vector, terms: Vec::new() });
        }
        // An induction will have moved on by the time that the terms are added.
        let term = self.out.current(term);
        self.totals[&position].terms.push(term);
    }

    /// The terms are combined first, so that a body waits only once for the body before.
    fn add_terms(&mut self, position: usize) {
        let Total { operation, lane, vector, .. } = self.totals[position];
        let terms = std::mem::take(&mut self.totals[position].terms);
        let mut lanes = self.on(lane);
        let operands = terms.into_iter().chain([vector]);
        let next = operands.reduce(|left, right| lanes.binary(operation, left, right));
        self.out.assign(vector, next.expect("the total itself is an operand"));
    }

    /// Folds the lanes in half until one is left.
    fn reduce(&mut self, Total { operation, lane, mut vector, .. }: Total, to: Memory) {
        let mut lanes = self.on(lane);
        let mut size = lanes.size() as u8;
        while size > lane.size {
            size /= 2;
            let upper = match size {
                16 => lanes.upper_half(vector),
                _ => lanes.bytes_down(vector, size),
            };
            vector = lanes.binary(operation, vector, upper);
        }
        let length = Length::Xmm;
        self.out.push(Instruction::Store { opcode: VMOVQ_STORE, length, to, vector, mask: None });
    }
}
