//! Chooses the instructions for each step of a vector loop.

use minics_ir::vector::{Address, Lane, Step, VectorLoop, VectorOp, identity};
use minics_ir::{Binary, Width};

use super::arithmetic::Lanewise;
use super::instructions::{Instruction, Listing, Memory, Source, Suffix, Virtual};
use crate::x86_64::vex::*;

/// A total is kept in two vectors, which take turns, so that no turn waits for the one before.
struct Total {
    operation: Binary,
    lane: Lane,
    halves: [Virtual; 2],
}

struct Induction {
    vector: Virtual,
    lane: Lane,
    step: i64,
}

struct Selection<'a> {
    code: &'a VectorLoop,
    out: Listing,
    /// For each step so far that gives one.
    vectors: Vec<Option<Virtual>>,
    inductions: Vec<Induction>,
    totals: Vec<Total>,
}

pub fn select(code: &VectorLoop, arguments: usize) -> Listing {
    let mut selection = Selection {
        code,
        out: Listing::default(),
        vectors: Vec::new(),
        inductions: Vec::new(),
        totals: Vec::new(),
    };
    for step in &code.steps {
        let vector = selection.step(step);
        selection.vectors.push(vector);
    }
    for induction in std::mem::take(&mut selection.inductions) {
        selection.advance(induction);
    }
    selection.out.is_after = true;
    for (result, total) in (arguments + 1..).zip(std::mem::take(&mut selection.totals)) {
        selection.reduce(total, Memory::Word(result));
    }
    selection.out
}

impl Selection<'_> {
    fn on(&mut self, lane: Lane) -> Lanewise<'_> {
        Lanewise { out: &mut self.out, lane, count: self.code.lanes }
    }

    fn step(&mut self, step: &Step) -> Option<Virtual> {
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
                self.accumulate(lane, operation, operands[0]);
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
        let source = Source::Memory(Memory::Element(address, Lane::of(width).size));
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
        let to = Memory::Element(address, lane.size);
        self.out.push(Instruction::Store { opcode, length, to, vector, mask });
    }

    fn accumulate(&mut self, lane: Lane, operation: Binary, term: Virtual) {
        let nothing = self.on(lane).constant(identity(operation, lane));
        let halves = [self.out.carried(nothing), self.out.carried(nothing)];
        let next = self.on(lane).binary(operation, halves[0], term);
        self.out.assign(halves[0], halves[1]);
        self.out.assign(halves[1], next);
        self.totals.push(Total { operation, lane, halves });
    }

    /// Folds the lanes in half until one is left.
    fn reduce(&mut self, Total { operation, lane, halves }: Total, to: Memory) {
        let mut lanes = self.on(lane);
        let mut vector = lanes.binary(operation, halves[0], halves[1]);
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
