//! Moves values between the frame and registers.
//!
//! An operation leaves its result in `rax`, which the next one may read from there. A value that
//! only the next one uses has no other place.

use minics_ir::{Block, Clause, Function, Op, Ty, Value};

use super::frame::Frame;
use crate::code::SourceMap;
use crate::x86_64::assembler::{Assembler, Label};
use crate::x86_64::operands::{Operand, R15, RAX, RBP, Register, Size};

/// A guess at the bytes of code for each value.
const BYTES_PER_VALUE: usize = 10;

/// Where a call is in the source, and its innermost clause with that clause's landing pad.
#[derive(Clone, Copy)]
pub struct Context {
    pub location: u32,
    pub cover: Option<(Clause, Block)>,
}

/// The call that throws for an `Op::RaiseIf`, which is to follow the function's body.
pub struct FailedCheck {
    pub label: Label,
    pub check: Value,
    pub context: Context,
}

pub struct Emitter<'a> {
    pub function: &'a Function,
    pub frame: Frame,
    pub out: Assembler,
    pub context: Context,
    /// The offset that each call returns to.
    pub calls: Vec<(u32, Context)>,
    pub failed_checks: Vec<FailedCheck>,
    pub source_map: SourceMap,
    /// The value whose bits are in `rax`. The upper half of a 32-bit value's is unspecified.
    in_rax: Option<Value>,
}

impl<'a> Emitter<'a> {
    pub fn new(function: &'a Function) -> Emitter<'a> {
        Emitter {
            function,
            frame: Frame::new(function),
            out: Assembler::new(function.blocks.len(), BYTES_PER_VALUE * function.values.len()),
            context: Context { location: 0, cover: None },
            calls: Vec::new(),
            failed_checks: Vec::new(),
            source_map: SourceMap::default(),
            in_rax: None,
        }
    }

    pub fn size_of(&self, value: Value) -> Size {
        match self.function[value].ty {
            Ty::I64 | Ty::F64 => Size::Qword,
            _ => Size::Dword,
        }
    }

    pub fn argument(&self, value: Value, index: usize) -> Value {
        self.function[value].arguments[index]
    }

    /// An integer constant that an instruction can hold.
    pub fn as_immediate(&self, value: Value) -> Option<i32> {
        self.function.as_constant(value)?.try_into().ok()
    }

    /// Starts code that a jump leads to.
    pub fn bind(&mut self, label: Label) {
        self.out.bind(label);
        self.forget_rax();
    }

    pub fn forget_rax(&mut self) {
        self.in_rax = None;
    }

    pub fn is_in_rax(&self, value: Value) -> bool {
        self.in_rax == Some(value)
    }

    /// Loads the bits of a value of any type. It leaves the flags alone.
    pub fn load(&mut self, register: Register, value: Value) {
        let size = self.size_of(value);
        match self.function[value].op {
            _ if self.is_in_rax(value) && register == RAX => {}
            _ if self.is_in_rax(value) => self.out.mov(size, register, RAX),
            Op::Constant(bits) if size == Size::Qword => {
                self.out.mov_immediate(register, bits as u64);
            }
            Op::Constant(bits) => self.out.mov_immediate(register, (bits as u32).into()),
            Op::Symbol(symbol) => self.out.mov_symbol(register, symbol),
            Op::Thread => self.out.mov(Size::Qword, register, R15),
            Op::ClauseToken(clause) => self.out.mov_immediate(register, clause.0.into()),
            Op::SlotAddress(slot, offset) => {
                self.out.lea(register, Operand::Memory(RBP, self.frame.slot(slot) + offset));
            }
            _ => {
                let place = self.frame.value(value).expect("a value is in rax or in the frame");
                self.out.mov(size, register, Operand::Memory(RBP, place));
            }
        }
        if register == RAX {
            self.in_rax = Some(value);
        }
    }

    /// Loads an instruction's arguments. `rax` is written last, since it may hold one of them.
    pub fn load_arguments(&mut self, value: Value, registers: &[Register]) {
        let pairs = registers.iter().zip(&self.function[value].arguments);
        for (&register, &argument) in pairs.clone().filter(|&(&register, _)| register != RAX) {
            self.load(register, argument);
        }
        for (_, &argument) in pairs.filter(|&(&register, _)| register == RAX) {
            self.load(RAX, argument);
        }
    }

    /// Stores a register in a value's place, if it has one.
    pub fn spill(&mut self, register: Register, value: Value) {
        if let Some(place) = self.frame.value(value) {
            self.out.store(Size::Qword, Operand::Memory(RBP, place), register);
        }
    }

    /// Takes what is in `rax` as a value.
    pub fn define(&mut self, value: Value) {
        self.spill(RAX, value);
        self.in_rax = Some(value);
    }

    /// Notes that the instruction just emitted is a call.
    pub fn note_call(&mut self) {
        self.calls.push((self.out.offset(), self.context));
        self.forget_rax();
    }
}
