//! Encodes the few x86-64 instructions that quick code uses.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Register(pub u8);

pub const RAX: Register = Register(0);
pub const RCX: Register = Register(1);
pub const RDX: Register = Register(2);
pub const RBX: Register = Register(3);
pub const RSP: Register = Register(4);
pub const RBP: Register = Register(5);
pub const RSI: Register = Register(6);
pub const RDI: Register = Register(7);
pub const R11: Register = Register(11);

#[derive(Clone, Copy)]
pub enum Operand {
    Register(Register),
    Memory(Register, i32),
    /// An address in the low 2 GB.
    Absolute(usize),
}

impl From<Register> for Operand {
    fn from(register: Register) -> Operand {
        Operand::Register(register)
    }
}

/// An opcode, with its mandatory prefix if it has one. Some take a digit in place of a register.
#[derive(Clone, Copy)]
pub struct Opcode(pub Option<u8>, pub &'static [u8]);

pub const fn plain(bytes: &'static [u8]) -> Opcode {
    Opcode(None, bytes)
}

pub const ADD: Opcode = plain(&[0x03]);
pub const COMPARE: Opcode = plain(&[0x3B]);
pub const TEST: Opcode = plain(&[0x85]);
pub const LOAD: Opcode = plain(&[0x8B]);
pub const STORE: Opcode = plain(&[0x89]);
pub const LOAD_ADDRESS: Opcode = plain(&[0x8D]);
pub const SIGN_EXTEND: Opcode = plain(&[0x63]);
pub const LOAD_BYTE: Opcode = plain(&[0x0F, 0xB6]);
/// `movd` and `movq`, with the vector register in the register field.
pub const TO_FLOAT_REGISTER: Opcode = Opcode(Some(0x66), &[0x0F, 0x6E]);
pub const FROM_FLOAT_REGISTER: Opcode = Opcode(Some(0x66), &[0x0F, 0x7E]);

/// The low four bits of a conditional instruction.
#[derive(Clone, Copy)]
pub enum Flags {
    Overflow = 0,
    Below = 2,
    AboveOrEqual = 3,
    Equal = 4,
    NotEqual = 5,
    BelowOrEqual = 6,
    Above = 7,
    Unordered = 10,
    Ordered = 11,
    Less = 12,
    GreaterOrEqual = 13,
    LessOrEqual = 14,
    Greater = 15,
}

#[derive(Clone, Copy)]
pub struct Label(pub u32);

#[derive(Default)]
pub struct Assembler {
    bytes: Vec<u8>,
    labels: Vec<u32>,
    /// The end of each displacement that is to lead to a label.
    fixups: Vec<(u32, Label)>,
}

impl Assembler {
    /// Starts with labels numbered from zero.
    pub fn new(labels: usize, capacity: usize) -> Assembler {
        Assembler {
            bytes: Vec::with_capacity(capacity),
            labels: vec![0; labels],
            fixups: Vec::with_capacity(2 * labels),
        }
    }

    pub fn offset(&self) -> u32 {
        self.bytes.len() as u32
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// `wide` makes the operation 64 bits.
    pub fn emit(
        &mut self,
        Opcode(prefix, opcode): Opcode,
        wide: bool,
        register: Register,
        operand: impl Into<Operand>,
    ) {
        let operand = operand.into();
        let base = match operand {
            Operand::Register(base) | Operand::Memory(base, _) => base.0,
            Operand::Absolute(_) => 0,
        };
        self.bytes.extend(prefix);
        let extension = u8::from(wide) << 3 | (register.0 >> 3) << 2 | base >> 3;
        if extension != 0 {
            self.bytes.push(0x40 | extension);
        }
        self.raw(opcode);
        let (register, base) = ((register.0 & 7) << 3, base & 7);
        match operand {
            Operand::Register(_) => self.bytes.push(0xC0 | register | base),
            Operand::Absolute(address) => {
                self.raw(&[register | 4, 0x25]);
                self.raw(&(address as u32).to_le_bytes());
            }
            Operand::Memory(_, displacement) => {
                let short = i8::try_from(displacement);
                self.bytes.push(if short.is_ok() { 0x40 } else { 0x80 } | register | base);
                if base == RSP.0 {
                    self.bytes.push(0x24);
                }
                match short {
                    Ok(short) => self.bytes.push(short as u8),
                    Err(_) => self.raw(&displacement.to_le_bytes()),
                }
            }
        }
    }

    /// An operation of the `add` family with a constant; the digit picks which.
    fn with_immediate(
        &mut self,
        digit: u8,
        wide: bool,
        operand: impl Into<Operand>,
        immediate: i32,
    ) {
        self.emit(plain(&[0x81]), wide, Register(digit), operand);
        self.raw(&immediate.to_le_bytes());
    }

    pub fn add_immediate(&mut self, operand: impl Into<Operand>, immediate: i32) {
        self.with_immediate(0, true, operand, immediate);
    }

    pub fn and_immediate(&mut self, register: Register, immediate: i32) {
        self.with_immediate(4, true, register, immediate);
    }

    /// Compares 32 bits.
    pub fn compare_immediate(&mut self, operand: impl Into<Operand>, immediate: i32) {
        self.with_immediate(7, false, operand, immediate);
    }

    pub fn multiply_immediate(&mut self, register: Register, immediate: i32) {
        self.emit(plain(&[0x69]), true, register, register);
        self.raw(&immediate.to_le_bytes());
    }

    /// Leaves the flags alone.
    pub fn constant(&mut self, register: Register, bits: u64) {
        let narrow = u32::try_from(bits);
        let extension = u8::from(narrow.is_err()) << 3 | register.0 >> 3;
        if extension != 0 {
            self.bytes.push(0x40 | extension);
        }
        self.bytes.push(0xB8 | register.0 & 7);
        self.raw(&bits.to_le_bytes()[..if narrow.is_ok() { 4 } else { 8 }]);
    }

    /// Sets one of the first four registers to 0 or 1.
    pub fn set(&mut self, register: Register, flags: Flags) {
        self.raw(&[0x0F, 0x90 | flags as u8, 0xC0 | register.0]);
        self.emit(LOAD_BYTE, false, register, register);
    }

    pub fn call(&mut self, target: Register) {
        self.emit(plain(&[0xFF]), false, Register(2), target);
    }

    pub fn jump_to(&mut self, target: Register) {
        self.emit(plain(&[0xFF]), false, Register(4), target);
    }

    /// Takes one of the first eight registers, as does `pop`.
    pub fn push(&mut self, register: Register) {
        self.bytes.push(0x50 | register.0);
    }

    pub fn pop(&mut self, register: Register) {
        self.bytes.push(0x58 | register.0);
    }

    pub fn leave(&mut self) {
        self.bytes.push(0xC9);
    }

    pub fn trap(&mut self) {
        self.raw(&[0x0F, 0x0B]);
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as u32 - 1)
    }

    pub fn place(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.offset();
    }

    /// Ends an instruction with the distance to a label.
    pub fn refer(&mut self, opcode: &[u8], label: Label) {
        self.raw(opcode);
        self.raw(&[0; 4]);
        self.fixups.push((self.offset(), label));
    }

    /// Always takes five bytes.
    pub fn jump(&mut self, label: Label) {
        self.refer(&[0xE9], label);
    }

    pub fn jump_if(&mut self, flags: Flags, label: Label) {
        self.refer(&[0x0F, 0x80 | flags as u8], label);
    }

    pub fn finish(mut self) -> Vec<u8> {
        for (end, label) in self.fixups {
            let distance = self.labels[label.0 as usize].wrapping_sub(end);
            self.bytes[end as usize - 4..end as usize].copy_from_slice(&distance.to_le_bytes());
        }
        self.bytes
    }
}
