//! Encodes the instructions that baseline code and stubs use. Operands are in Intel's order.

use minics_ir::Symbol;

use super::operands::{
    Arithmetic, ConditionCode, FloatArithmetic, Operand, RSP, Register, Rounding, Shift, Size, Xmm,
};
use crate::code::{Relocation, RelocationKind};

const OPERAND_SIZE_PREFIX: u8 = 0x66;
const LOCK_PREFIX: u8 = 0xF0;
const REX: u8 = 0x40;
/// The length of every `jmp` to a label, which makes a table of them easy to index.
pub const JUMP_SIZE: i32 = 5;

#[derive(Clone, Copy, Debug)]
pub struct Label(pub u32);

#[derive(Default)]
pub struct Assembler {
    bytes: Vec<u8>,
    labels: Vec<u32>,
    /// The end of each displacement that is to lead to a label.
    fixups: Vec<(u32, Label)>,
    relocations: Vec<Relocation>,
}

/// Labels and encoding.
impl Assembler {
    /// Starts with labels numbered from zero.
    pub fn new(labels: usize, capacity: usize) -> Assembler {
        Assembler {
            bytes: Vec::with_capacity(capacity),
            labels: vec![0; labels],
            fixups: Vec::with_capacity(2 * labels),
            relocations: Vec::with_capacity(2 * labels),
        }
    }

    pub fn offset(&self) -> u32 {
        self.bytes.len() as u32
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as u32 - 1)
    }

    pub fn bind(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.offset();
    }

    pub fn finish(mut self) -> (Vec<u8>, Vec<Relocation>) {
        for (end, label) in self.fixups {
            let distance = self.labels[label.0 as usize].wrapping_sub(end);
            self.bytes[end as usize - 4..end as usize].copy_from_slice(&distance.to_le_bytes());
        }
        (self.bytes, self.relocations)
    }

    pub(super) fn put(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub(super) fn put_distance(&mut self, label: Label) {
        self.put(&[0; 4]);
        self.fixups.push((self.offset(), label));
    }

    fn put_symbol(&mut self, kind: RelocationKind, symbol: Symbol, addend: i32) {
        self.relocations.push(Relocation { offset: self.offset(), kind, symbol, addend });
        let length = if kind == RelocationKind::Absolute64 { 8 } else { 4 };
        self.put(&[0; 8][..length]);
    }

    fn put_rex(&mut self, is_wide: bool, register: u8, base: u8) {
        let bits = u8::from(is_wide) << 3 | (register >> 3) << 2 | base >> 3;
        if bits != 0 {
            self.bytes.push(REX | bits);
        }
    }

    /// An instruction with a ModRM byte. `register` may be a digit that extends the opcode. A byte
    /// register must be one of the first four.
    fn encode(&mut self, size: Size, opcode: &[u8], register: u8, operand: Operand) {
        let base = match operand {
            Operand::Register(base) | Operand::Memory(base, _) => base.0,
            Operand::Absolute(..) => 0,
        };
        if size == Size::Word {
            self.bytes.push(OPERAND_SIZE_PREFIX);
        }
        self.put_rex(size == Size::Qword, register, base);
        self.put(opcode);
        let register = (register & 7) << 3;
        match operand {
            Operand::Register(_) => self.bytes.push(0xC0 | register | base & 7),
            Operand::Memory(_, displacement) => self.put_address(register, base & 7, displacement),
            Operand::Absolute(symbol, displacement) => {
                self.put(&[register | 4, 0x25]);
                self.put_symbol(RelocationKind::Absolute32, symbol, displacement);
            }
        }
    }

    pub(super) fn put_address(&mut self, register: u8, base: u8, displacement: i32) {
        let short = i8::try_from(displacement);
        let mode = if short.is_ok() { 0x40 } else { 0x80 };
        self.bytes.push(mode | register | base);
        if base == RSP.0 {
            self.bytes.push(0x24);
        }
        match short {
            Ok(short) => self.bytes.push(short as u8),
            Err(_) => self.put(&displacement.to_le_bytes()),
        }
    }

    /// The opcode of a byte operation is one less than that of the wider ones.
    fn encode_sized(&mut self, size: Size, opcode: &[u8], register: Register, operand: Operand) {
        let mut bytes = [0; 2];
        bytes[..opcode.len()].copy_from_slice(opcode);
        bytes[opcode.len() - 1] -= u8::from(size == Size::Byte);
        self.encode(size, &bytes[..opcode.len()], register.0, operand);
    }

    fn put_precision(&mut self, precision: Size) {
        self.bytes.push(if precision == Size::Qword { 0xF2 } else { 0xF3 });
    }
}

/// Moves. None of them changes the flags.
impl Assembler {
    pub fn mov(&mut self, size: Size, destination: Register, source: impl Into<Operand>) {
        self.encode(size, &[0x8B], destination.0, source.into());
    }

    /// `mov` to memory.
    pub fn store(&mut self, size: Size, destination: Operand, source: Register) {
        self.encode_sized(size, &[0x89], source, destination);
    }

    /// `mov` of a constant to memory. A `Qword` is sign-extended.
    pub fn store_immediate(&mut self, size: Size, destination: Operand, immediate: i32) {
        self.encode_sized(size, &[0xC7], Register(0), destination);
        let length = match size {
            Size::Byte => 1,
            Size::Word => 2,
            Size::Dword | Size::Qword => 4,
        };
        self.put(&immediate.to_le_bytes()[..length]);
    }

    fn put_mov_opcode(&mut self, is_wide: bool, destination: Register) {
        self.put_rex(is_wide, 0, destination.0);
        self.bytes.push(0xB8 | destination.0 & 7);
    }

    pub fn mov_immediate(&mut self, destination: Register, bits: u64) {
        let is_wide = u32::try_from(bits).is_err();
        self.put_mov_opcode(is_wide, destination);
        self.put(&bits.to_le_bytes()[..if is_wide { 8 } else { 4 }]);
    }

    pub fn mov_symbol(&mut self, destination: Register, symbol: Symbol) {
        let is_wide = !symbol.is_low();
        let kind = if is_wide { RelocationKind::Absolute64 } else { RelocationKind::Absolute32 };
        self.put_mov_opcode(is_wide, destination);
        self.put_symbol(kind, symbol, 0);
    }

    /// From a byte or a word, to 32 bits.
    pub fn movzx(&mut self, from: Size, destination: Register, source: impl Into<Operand>) {
        let opcode = if from == Size::Byte { 0xB6 } else { 0xB7 };
        self.encode(Size::Dword, &[0x0F, opcode], destination.0, source.into());
    }

    /// From a byte or a word, to 32 bits.
    pub fn movsx(&mut self, from: Size, destination: Register, source: impl Into<Operand>) {
        let opcode = if from == Size::Byte { 0xBE } else { 0xBF };
        self.encode(Size::Dword, &[0x0F, opcode], destination.0, source.into());
    }

    pub fn movsxd(&mut self, destination: Register, source: impl Into<Operand>) {
        self.encode(Size::Qword, &[0x63], destination.0, source.into());
    }

    pub fn cmov(&mut self, condition: ConditionCode, destination: Register, source: Register) {
        self.encode(Size::Qword, &[0x0F, 0x40 | condition as u8], destination.0, source.into());
    }

    /// Sets the low byte of a register.
    pub fn set(&mut self, condition: ConditionCode, destination: Register) {
        self.encode(Size::Byte, &[0x0F, 0x90 | condition as u8], 0, destination.into());
    }

    pub fn lea(&mut self, destination: Register, address: Operand) {
        self.encode(Size::Qword, &[0x8D], destination.0, address);
    }

    pub fn lea_label(&mut self, destination: Register, label: Label) {
        self.put_rex(true, destination.0, 0);
        self.put(&[0x8D, (destination.0 & 7) << 3 | 5]);
        self.put_distance(label);
    }

    pub fn push(&mut self, source: Register) {
        self.put_rex(false, 0, source.0);
        self.bytes.push(0x50 | source.0 & 7);
    }

    pub fn pop(&mut self, destination: Register) {
        self.put_rex(false, 0, destination.0);
        self.bytes.push(0x58 | destination.0 & 7);
    }
}

/// Integer arithmetic.
impl Assembler {
    pub fn arithmetic(
        &mut self,
        operation: Arithmetic,
        size: Size,
        left: Register,
        right: impl Into<Operand>,
    ) {
        self.encode(size, &[(operation as u8) << 3 | 3], left.0, right.into());
    }

    pub fn arithmetic_immediate(
        &mut self,
        operation: Arithmetic,
        size: Size,
        left: impl Into<Operand>,
        immediate: i32,
    ) {
        match i8::try_from(immediate) {
            Ok(short) => {
                self.encode(size, &[0x83], operation as u8, left.into());
                self.bytes.push(short as u8);
            }
            Err(_) => {
                self.encode(size, &[0x81], operation as u8, left.into());
                self.put(&immediate.to_le_bytes());
            }
        }
    }

    /// Adds a constant to all 64 bits.
    pub fn add_immediate(&mut self, left: impl Into<Operand>, immediate: i32) {
        self.arithmetic_immediate(Arithmetic::Add, Size::Qword, left, immediate);
    }

    pub fn test(&mut self, size: Size, left: Register, right: Register) {
        self.encode(size, &[0x85], right.0, left.into());
    }

    pub fn not(&mut self, size: Size, operand: Register) {
        self.encode(size, &[0xF7], 2, operand.into());
    }

    pub fn neg(&mut self, size: Size, operand: Register) {
        self.encode(size, &[0xF7], 3, operand.into());
    }

    pub fn bswap(&mut self, size: Size, operand: Register) {
        self.put_rex(size == Size::Qword, 0, operand.0);
        self.put(&[0x0F, 0xC8 | operand.0 & 7]);
    }

    /// `rdx:rax = rax * operand`, unsigned.
    pub fn mul(&mut self, size: Size, operand: Register) {
        self.encode(size, &[0xF7], 4, operand.into());
    }

    pub fn imul(&mut self, size: Size, left: Register, right: Register) {
        self.encode(size, &[0x0F, 0xAF], left.0, right.into());
    }

    pub fn imul_immediate(&mut self, destination: Register, source: Register, immediate: i32) {
        self.encode(Size::Qword, &[0x69], destination.0, source.into());
        self.put(&immediate.to_le_bytes());
    }

    /// Divides `rdx:rax`, leaving the quotient in `rax` and the remainder in `rdx`.
    pub fn div(&mut self, size: Size, divisor: Register) {
        self.encode(size, &[0xF7], 6, divisor.into());
    }

    pub fn idiv(&mut self, size: Size, divisor: Register) {
        self.encode(size, &[0xF7], 7, divisor.into());
    }

    /// `cdq` or `cqo`: extends the sign of `rax` into `rdx`.
    pub fn cdq(&mut self, size: Size) {
        self.put_rex(size == Size::Qword, 0, 0);
        self.bytes.push(0x99);
    }

    /// Shifts by `cl`.
    pub fn shift(&mut self, operation: Shift, size: Size, operand: Register) {
        self.encode(size, &[0xD3], operation as u8, operand.into());
    }

    pub fn shift_immediate(&mut self, operation: Shift, size: Size, operand: Register, count: u8) {
        self.encode(size, &[0xC1], operation as u8, operand.into());
        self.bytes.push(count);
    }

    /// Clears a bit.
    pub fn btr(&mut self, size: Size, operand: Register, bit: u8) {
        self.encode(size, &[0x0F, 0xBA], 6, operand.into());
        self.bytes.push(bit);
    }

    /// Flips a bit.
    pub fn btc(&mut self, size: Size, operand: Register, bit: u8) {
        self.encode(size, &[0x0F, 0xBA], 7, operand.into());
        self.bytes.push(bit);
    }
}

/// Atomic operations.
impl Assembler {
    pub fn xchg(&mut self, size: Size, memory: Operand, register: Register) {
        self.encode_sized(size, &[0x87], register, memory);
    }

    pub fn lock_xadd(&mut self, size: Size, memory: Operand, register: Register) {
        self.bytes.push(LOCK_PREFIX);
        self.encode_sized(size, &[0x0F, 0xC1], register, memory);
    }

    /// Stores the register if memory equals `rax`, and leaves what memory held in `rax`.
    pub fn lock_cmpxchg(&mut self, size: Size, memory: Operand, register: Register) {
        self.bytes.push(LOCK_PREFIX);
        self.encode_sized(size, &[0x0F, 0xB1], register, memory);
    }

    pub fn mfence(&mut self) {
        self.put(&[0x0F, 0xAE, 0xF0]);
    }
}

/// Floats.
impl Assembler {
    pub fn movq_to_xmm(&mut self, destination: Xmm, source: Register) {
        self.bytes.push(OPERAND_SIZE_PREFIX);
        self.encode(Size::Qword, &[0x0F, 0x6E], destination.0, source.into());
    }

    pub fn movq_from_xmm(&mut self, destination: Register, source: Xmm) {
        self.bytes.push(OPERAND_SIZE_PREFIX);
        self.encode(Size::Qword, &[0x0F, 0x7E], source.0, destination.into());
    }

    pub fn float(&mut self, operation: FloatArithmetic, precision: Size, left: Xmm, right: Xmm) {
        self.put_precision(precision);
        self.encode(Size::Dword, &[0x0F, operation as u8], left.0, Register(right.0).into());
    }

    /// `cvtsi2ss` or `cvtsi2sd`.
    pub fn cvtsi2s(&mut self, precision: Size, destination: Xmm, size: Size, source: Register) {
        self.put_precision(precision);
        self.encode(size, &[0x0F, 0x2A], destination.0, source.into());
    }

    /// `ucomiss` or `ucomisd`.
    pub fn ucomis(&mut self, precision: Size, left: Xmm, right: Xmm) {
        if precision == Size::Qword {
            self.bytes.push(OPERAND_SIZE_PREFIX);
        }
        self.encode(Size::Dword, &[0x0F, 0x2E], left.0, Register(right.0).into());
    }

    /// `roundss` or `roundsd`, in place.
    pub fn rounds(&mut self, precision: Size, operand: Xmm, rounding: Rounding) {
        let opcode = if precision == Size::Qword { 0x0B } else { 0x0A };
        self.bytes.push(OPERAND_SIZE_PREFIX);
        self.encode(Size::Dword, &[0x0F, 0x3A, opcode], operand.0, Register(operand.0).into());
        self.bytes.push(rounding as u8);
    }
}

/// Control flow.
impl Assembler {
    pub fn jmp(&mut self, label: Label) {
        self.bytes.push(0xE9);
        self.put_distance(label);
    }

    pub fn jcc(&mut self, condition: ConditionCode, label: Label) {
        self.put(&[0x0F, 0x80 | condition as u8]);
        self.put_distance(label);
    }

    pub fn jmp_indirect(&mut self, target: Register) {
        self.encode(Size::Dword, &[0xFF], 4, target.into());
    }

    pub fn call(&mut self, target: Symbol) {
        self.bytes.push(0xE8);
        self.put_symbol(RelocationKind::Call, target, -4);
    }

    /// As `call`, for one that is too rare to be worth patching.
    pub fn call_unpatched(&mut self, target: Symbol) {
        self.bytes.push(0xE8);
        self.put_symbol(RelocationKind::Relative, target, -4);
    }

    pub fn call_indirect(&mut self, target: Register) {
        self.encode(Size::Dword, &[0xFF], 2, target.into());
    }

    pub fn leave(&mut self) {
        self.bytes.push(0xC9);
    }

    /// Returns, and pops this many bytes of arguments.
    pub fn ret(&mut self, popped: u16) {
        if popped == 0 {
            self.bytes.push(0xC3);
        } else {
            self.bytes.push(0xC2);
            self.put(&popped.to_le_bytes());
        }
    }

    pub fn ud2(&mut self) {
        self.put(&[0x0F, 0x0B]);
    }
}
