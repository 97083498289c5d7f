//! Assembles the routine of a vector loop.
//!
//!     load the pointers;  before
//!     for each body:  while (end - index >= its iterations) { body;  index += its iterations }
//!     done: after;  store the number of iterations

use minics_ir::vector::{MOST_POINTERS, VECTOR_SIZE, VectorLoop};

use super::allocate::{ALLOCATABLE, Home, Homes, allocate};
use super::instructions::{Body, Instruction, Listing, Memory, Source, Suffix, Virtual};
use super::{Routine, word_offset};
use crate::x86_64::assembler::{Assembler, Label};
use crate::x86_64::operands::Size::Qword;
use crate::x86_64::operands::*;
use crate::x86_64::vex::{Length, Opcode, VMOVDQU, VMOVDQU_STORE, VPTEST, VectorOperand};

const AREA: Register = RDI;
/// It counts iterations from zero, up or down.
const INDEX: Register = RAX;
const END: Register = RCX;
const POINTERS: [Register; MOST_POINTERS] = [RDX, RSI, R8, R9, R10, R11, RBX, R12, R13, R14];
/// The caller's values are in the pointers' registers from this one on.
const FIRST_PRESERVED: usize = 6;
const SCRATCH: [Xmm; 2] = [Xmm(ALLOCATABLE), Xmm(ALLOCATABLE + 1)];

struct Emitter<'a> {
    out: Assembler,
    code: &'a VectorLoop,
    homes: Homes,
    /// Where the spilled vectors start in the work area.
    spills: i32,
    constants: Vec<Label>,
    done: Label,
}

/// `free` is the offset in the work area that follows the results.
pub fn emit(code: &VectorLoop, listing: &Listing, arguments: usize, free: i32) -> Routine {
    let word = |number: usize| Operand::Memory(AREA, word_offset(number));
    let pointers = &POINTERS[..code.pointers];
    let preserved = pointers.get(FIRST_PRESERVED..).unwrap_or_default();
    let saved = |number: usize| Operand::Memory(AREA, free + word_offset(number));
    let mut out = Assembler::default();
    let constants = listing.constants.iter().map(|_| out.label()).collect();
    let done = out.label();
    let spills = free + word_offset(preserved.len());
    let mut emitter = Emitter { out, code, homes: allocate(listing), spills, constants, done };

    for (number, &register) in preserved.iter().enumerate() {
        emitter.out.store(Qword, saved(number), register);
    }
    for (argument, &register) in (1..).zip(pointers) {
        emitter.out.mov(Qword, register, word(argument));
    }
    emitter.out.mov_immediate(INDEX, 0);
    emitter.instructions(&listing.before);

    let tops: Vec<u32> = listing.bodies.iter().map(|body| emitter.repeat(body)).collect();
    emitter.out.bind(done);

    emitter.instructions(&listing.after);
    emitter.count_downwards(INDEX);
    emitter.out.store(Qword, word(arguments), INDEX);
    for (number, &register) in preserved.iter().enumerate() {
        emitter.out.mov(Qword, register, saved(number));
    }
    emitter.out.vzeroupper();
    emitter.out.ret(0);
    for (bytes, &label) in listing.constants.keys().zip(&emitter.constants) {
        emitter.out.bind(label);
        emitter.out.put(bytes);
    }
    let area = spills as u32 + emitter.homes.spills as u32 * VECTOR_SIZE;
    Routine { bytes: emitter.out.finish().0, top: tops[0], area }
}

impl Emitter<'_> {
    /// Turns a number of iterations into an index, or back.
    fn count_downwards(&mut self, register: Register) {
        if self.code.is_downward {
            self.out.neg(Qword, register);
        }
    }

    /// Gives the offset of the loop's top. Its iterations are a power of two.
    fn repeat(&mut self, body: &Body) -> u32 {
        let iterations = (body.turns * self.code.lanes) as i32;
        let top = self.out.label();
        let past = self.out.label();
        self.out.mov_immediate(END, i64::from(-iterations) as u64);
        self.out.arithmetic(Arithmetic::And, Qword, END, Operand::Memory(AREA, word_offset(0)));
        self.count_downwards(END);
        self.out.arithmetic(Arithmetic::Cmp, Qword, INDEX, END);
        self.out.jcc(ConditionCode::Equal, past);

        let offset = self.out.offset();
        self.out.bind(top);
        self.instructions(&body.instructions);
        self.out.add_immediate(INDEX, if self.code.is_downward { -iterations } else { iterations });
        self.out.arithmetic(Arithmetic::Cmp, Qword, INDEX, END);
        self.out.jcc(ConditionCode::NotEqual, top);
        self.out.bind(past);
        offset
    }

    fn memory(&self, memory: Memory) -> VectorOperand {
        match memory {
            Memory::Word(number) => VectorOperand::Memory(AREA, word_offset(number)),
            Memory::Constant(position) => VectorOperand::Label(self.constants[position]),
            Memory::Element(address, size) => {
                let lanes_below = if self.code.is_downward { self.code.lanes - 1 } else { 0 };
                VectorOperand::Indexed {
                    base: POINTERS[address.pointer],
                    index: INDEX,
                    scale: size,
                    displacement: address.displacement - lanes_below as i32 * i32::from(size),
                }
            }
        }
    }

    fn operand(&self, vector: Virtual) -> VectorOperand {
        match self.homes.homes[vector.0] {
            Home::Register(register) => VectorOperand::Register(register),
            Home::Spilled(number) => {
                VectorOperand::Memory(AREA, self.spills + number * VECTOR_SIZE as i32)
            }
        }
    }

    fn in_register(&mut self, vector: Virtual, scratch: Xmm) -> Xmm {
        match self.operand(vector) {
            VectorOperand::Register(register) => register,
            spilled => {
                self.out.vex(VMOVDQU, Length::Ymm, scratch, None, spilled);
                scratch
            }
        }
    }

    fn instructions(&mut self, instructions: &[Instruction]) {
        for &instruction in instructions {
            match instruction {
                Instruction::Compute { opcode, length, result, left, right, suffix } => {
                    self.compute(opcode, length, result, left, right, suffix);
                }
                Instruction::Store { opcode, length, to, vector, mask } => {
                    self.store(opcode, length, to, vector, mask);
                }
                Instruction::LeaveIf { length, mask } => {
                    self.test(length, mask);
                    self.out.jcc(ConditionCode::NotEqual, self.done);
                }
            }
        }
    }

    /// Gives the register that holds the mask.
    fn test(&mut self, length: Length, mask: Virtual) -> Xmm {
        let mask = self.in_register(mask, SCRATCH[1]);
        self.out.vex(VPTEST, length, mask, None, VectorOperand::Register(mask));
        mask
    }

    fn compute(
        &mut self,
        opcode: Opcode,
        length: Length,
        result: Virtual,
        left: Option<Virtual>,
        right: Source,
        suffix: Suffix,
    ) {
        let home = self.operand(result);
        let result =
            if let VectorOperand::Register(register) = home { register } else { SCRATCH[0] };
        let left = left.map(|left| self.in_register(left, SCRATCH[0]));
        let immediate = match suffix {
            Suffix::None => None,
            Suffix::Immediate(immediate) => Some(immediate),
            Suffix::Mask(mask) => Some(self.in_register(mask, SCRATCH[1]).0 << 4),
        };
        match (right, opcode.digit) {
            (Source::Vector(shifted), Some(digit)) => {
                let shifted = VectorOperand::Register(self.in_register(shifted, SCRATCH[0]));
                self.out.vex(opcode, length, Xmm(digit), Some(result), shifted);
            }
            (Source::Vector(right), None) => {
                self.out.vex(opcode, length, result, left, self.operand(right))
            }
            (Source::Memory(right), _) => {
                self.out.vex(opcode, length, result, left, self.memory(right))
            }
        }
        self.out.put(immediate.as_slice());
        if let VectorOperand::Memory(..) = home {
            self.out.vex(VMOVDQU_STORE, Length::Ymm, result, None, home);
        }
    }

    /// A masked store is skipped if it has no lanes, since some processors are slow at them.
    fn store(
        &mut self,
        opcode: Opcode,
        length: Length,
        to: Memory,
        vector: Virtual,
        mask: Option<Virtual>,
    ) {
        let skipped = self.out.label();
        let mask = mask.map(|mask| self.test(length, mask));
        if mask.is_some() {
            self.out.jcc(ConditionCode::Equal, skipped);
        }
        let vector = self.in_register(vector, SCRATCH[0]);
        self.out.vex(opcode, length, vector, mask, self.memory(to));
        self.out.bind(skipped);
    }
}
