//! Registers, addresses and conditions.

use minics_ir::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register(pub u8);

pub const RAX: Register = Register(0);
pub const RCX: Register = Register(1);
pub const RDX: Register = Register(2);
pub const RBX: Register = Register(3);
pub const RSP: Register = Register(4);
pub const RBP: Register = Register(5);
pub const RSI: Register = Register(6);
pub const RDI: Register = Register(7);
pub const R8: Register = Register(8);
pub const R9: Register = Register(9);
pub const R10: Register = Register(10);
pub const R11: Register = Register(11);
pub const R12: Register = Register(12);
pub const R13: Register = Register(13);
pub const R14: Register = Register(14);
/// It holds the address of the thread's state.
pub const R15: Register = Register(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Xmm(pub u8);

pub const XMM0: Xmm = Xmm(0);
pub const XMM1: Xmm = Xmm(1);

#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Register(Register),
    Memory(Register, i32),
    /// Memory at a displacement from a low symbol.
    Absolute(Symbol, i32),
}

impl From<Register> for Operand {
    fn from(register: Register) -> Operand {
        Operand::Register(register)
    }
}

/// The size of an operation. For floats, `Dword` means single precision and `Qword` double.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Byte,
    Word,
    Dword,
    Qword,
}

/// The low four bits of a conditional instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConditionCode {
    Overflow = 0,
    Below = 2,
    AboveOrEqual = 3,
    Equal = 4,
    NotEqual = 5,
    BelowOrEqual = 6,
    Above = 7,
    Parity = 10,
    NoParity = 11,
    Less = 12,
    GreaterOrEqual = 13,
    LessOrEqual = 14,
    Greater = 15,
}

/// The operations that are encoded alike, by the digit that tells them apart.
#[derive(Clone, Copy, Debug)]
pub enum Arithmetic {
    Add = 0,
    Or = 1,
    And = 4,
    Sub = 5,
    Xor = 6,
    Cmp = 7,
}

#[derive(Clone, Copy, Debug)]
pub enum Shift {
    Shl = 4,
    Shr = 5,
    Sar = 7,
}

/// Scalar SSE operations, by their opcode.
#[derive(Clone, Copy, Debug)]
pub enum FloatArithmetic {
    Sqrt = 0x51,
    Add = 0x58,
    Mul = 0x59,
    /// To the other precision.
    Convert = 0x5A,
    Sub = 0x5C,
    Div = 0x5E,
}

/// The immediate of `roundss` and `roundsd`, with the bit that keeps them from signalling.
#[derive(Clone, Copy, Debug)]
pub enum Rounding {
    Nearest = 8,
    Down = 9,
    Up = 10,
    TowardZero = 11,
}
