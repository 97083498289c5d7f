//! AVX2 instructions on virtual registers, in the three parts of a routine.

use indexmap::IndexMap;
use minics_ir::vector::{Address, Lane, VECTOR_SIZE};
use rustc_hash::FxBuildHasher;

use crate::x86_64::vex::{Length, Opcode, VMOVDQU};

pub type Bytes = [u8; VECTOR_SIZE as usize];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Virtual(pub usize);

#[derive(Clone, Copy)]
pub enum Memory {
    /// With the size of the elements.
    Element(Address, u8),
    /// An argument or a result, by its number.
    Word(usize),
    /// By its position among the constants.
    Constant(usize),
}

#[derive(Clone, Copy)]
pub enum Source {
    Vector(Virtual),
    Memory(Memory),
}

#[derive(Clone, Copy)]
pub enum Suffix {
    None,
    Immediate(u8),
    Mask(Virtual),
}

#[derive(Clone, Copy)]
pub enum Instruction {
    Compute {
        opcode: Opcode,
        length: Length,
        result: Virtual,
        left: Option<Virtual>,
        right: Source,
        suffix: Suffix,
    },
    Store {
        opcode: Opcode,
        length: Length,
        to: Memory,
        vector: Virtual,
        mask: Option<Virtual>,
    },
    LeaveIf {
        length: Length,
        mask: Virtual,
    },
}

impl Instruction {
    pub fn result(self) -> Option<Virtual> {
        if let Instruction::Compute { result, .. } = self { Some(result) } else { None }
    }

    pub fn operands(self) -> impl Iterator<Item = Virtual> {
        let operands = match self {
            Instruction::Compute { left, right, suffix, .. } => [
                left,
                if let Source::Vector(right) = right { Some(right) } else { None },
                if let Suffix::Mask(mask) = suffix { Some(mask) } else { None },
            ],
            Instruction::Store { vector, mask, .. } => [Some(vector), mask, None],
            Instruction::LeaveIf { mask, .. } => [Some(mask), None, None],
        };
        operands.into_iter().flatten()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It is computed before the loop.
    Invariant,
    /// It passes from one turn to the next, and is the only kind that is written twice.
    Carried,
    Temporary,
}

/// A loop, each round of which does some turns of the vector loop.
pub struct Body {
    pub turns: u32,
    pub instructions: Vec<Instruction>,
}

#[derive(Default)]
pub struct Listing {
    pub before: Vec<Instruction>,
    /// Each takes what the one before has left. The last does one turn at a time.
    pub bodies: Vec<Body>,
    pub after: Vec<Instruction>,
    pub kinds: Vec<Kind>,
    pub constants: IndexMap<Bytes, Virtual, FxBuildHasher>,
    /// The part that is being written.
    pub pending: Vec<Instruction>,
}

impl Listing {
    fn add_virtual(&mut self, kind: Kind) -> Virtual {
        self.kinds.push(kind);
        Virtual(self.kinds.len() - 1)
    }

    pub fn push(&mut self, instruction: Instruction) {
        self.pending.push(instruction);
    }

    pub fn in_bodies(&self) -> impl Iterator<Item = &Instruction> {
        self.bodies.iter().flat_map(|body| &body.instructions)
    }

    /// What a vector holds now, whatever is assigned to it later.
    pub fn current(&mut self, vector: Virtual) -> Virtual {
        if self.kinds[vector.0] != Kind::Carried {
            return vector;
        }
        self.compute(VMOVDQU, Length::Ymm, None, Source::Vector(vector), Suffix::None)
    }

    /// Adds an instruction, before the loop if it would do the same on every turn.
    pub fn compute(
        &mut self,
        opcode: Opcode,
        length: Length,
        left: Option<Virtual>,
        right: Source,
        suffix: Suffix,
    ) -> Virtual {
        let result = self.add_virtual(Kind::Temporary);
        let instruction = Instruction::Compute { opcode, length, result, left, right, suffix };
        let moves = matches!(right, Source::Memory(Memory::Element(..)));
        if moves || instruction.operands().any(|it| self.kinds[it.0] != Kind::Invariant) {
            self.push(instruction);
        } else {
            self.kinds[result.0] = Kind::Invariant;
            self.before.push(instruction);
        }
        result
    }

    pub fn constant(&mut self, bytes: Bytes) -> Virtual {
        if let Some(&known) = self.constants.get(&bytes) {
            return known;
        }
        let source = Source::Memory(Memory::Constant(self.constants.len()));
        let vector = self.compute(VMOVDQU, Length::Ymm, None, source, Suffix::None);
        self.constants.insert(bytes, vector);
        vector
    }

    /// A constant with a number for each lane.
    pub fn lanes_of(&mut self, lane: Lane, number: impl Fn(usize) -> i64) -> Virtual {
        let size = usize::from(lane.size);
        self.constant(std::array::from_fn(|byte| number(byte / size).to_le_bytes()[byte % size]))
    }

    pub fn splat(&mut self, lane: Lane, bits: i64) -> Virtual {
        self.lanes_of(lane, |_| bits)
    }

    /// Whether a vector is a constant, all of whose bytes are this one.
    pub fn is_filled_with(&self, vector: Virtual, byte: u8) -> bool {
        self.constants.get(&[byte; VECTOR_SIZE as usize]) == Some(&vector)
    }

    /// A variable of the loop, which starts as an invariant.
    pub fn carried(&mut self, first: Virtual) -> Virtual {
        let variable = self.add_virtual(Kind::Carried);
        self.before.push(copy(variable, first));
        variable
    }

    pub fn assign(&mut self, variable: Virtual, value: Virtual) {
        self.push(copy(variable, value));
    }
}

fn copy(result: Virtual, source: Virtual) -> Instruction {
    Instruction::Compute {
        opcode: VMOVDQU,
        length: Length::Ymm,
        result,
        left: None,
        right: Source::Vector(source),
        suffix: Suffix::None,
    }
}
