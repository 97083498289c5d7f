//! Loops that work on 32 bytes at a time. `passes::vectorise` makes them, and no other pass looks
//! inside. Each becomes a leaf routine, since Cranelift has no vectors so wide.

use smallvec::SmallVec;

use crate::{Binary, Condition, Unary, Width};

/// In bytes.
pub const VECTOR_SIZE: u32 = 32;
/// Each takes a register.
pub const MOST_POINTERS: usize = 10;

/// A straight line of steps, each of which does `lanes` iterations of a scalar loop at once.
///
/// Its arguments are the number of iterations, which is a positive multiple of `lanes`, then the
/// pointers, and then any scalars. Its results are the number of iterations that it has done, and
/// then each total.
#[derive(Clone)]
pub struct VectorLoop {
    pub lanes: u32,
    /// Whether the pointers move down. The first iteration is then in the last lane.
    pub is_downward: bool,
    pub pointers: usize,
    /// Every `LeaveIf` comes before the first `Store` or `Total`, and so does every `Load`.
    pub steps: Vec<Step>,
}

/// The position of a step, which stands for the vector that it gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node(pub usize);

#[derive(Clone)]
pub struct Step {
    pub op: VectorOp,
    pub lane: Lane,
    pub operands: SmallVec<[Node; 3]>,
}

/// What each lane of a vector holds. A vector of narrow lanes may fill only part of a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    /// In bytes.
    pub size: u8,
    pub is_float: bool,
}

impl Lane {
    pub fn integer(size: u8) -> Lane {
        Lane { size, is_float: false }
    }

    pub fn of(width: Width) -> Lane {
        Lane { size: width.size() as u8, is_float: width.ty().is_float() }
    }

    pub fn bits(self) -> u32 {
        u32::from(self.size) * u8::BITS
    }
}

/// Where an element is on the first iteration. It moves by its own size on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    /// The number of one of the loop's pointers.
    pub pointer: usize,
    pub displacement: i32,
}

/// A mask is a vector of integers, each with all its bits set or none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VectorOp {
    /// Each lane has these bits.
    Constant(i64),
    /// Each lane has the argument with this number.
    Splat(usize),
    /// An argument, plus a step for each iteration before the lane's own.
    Induction { argument: usize, step: i64 },
    /// Extends the elements to the size of the lanes.
    Load(Address, Width),
    /// (vector), or (vector, mask) for lanes of 4 or 8 bytes.
    Store(Address),
    /// A conversion goes from the lanes of its operand to the step's.
    Unary(Unary),
    /// Only lanes of 4 or 8 bytes can shift, and bytes cannot multiply.
    Binary(Binary),
    /// Shifts lanes of 2 bytes or more by a constant.
    Shift(Binary, u8),
    /// Multiplies the low halves of 8-byte lanes.
    MultiplyHalves { signed: bool },
    /// Gives a mask.
    Compare(Condition),
    /// (mask, if set, if clear)
    Select,
    /// Gives fewer and wider lanes, which add up to what the operand's do. It takes unsigned bytes
    /// to 8 bytes, signed 2-byte lanes to 4, or either kind of 4-byte lanes to 8.
    SumNeighbours { signed: bool },
    /// (mask): ends the loop before the current iterations, if any lane is set.
    LeaveIf,
    /// Combines all the lanes of every iteration into a result, which is read with this width.
    Total(Binary, Width),
}

/// The bits that an operation which can make a total leaves any value unchanged by.
pub fn identity(operation: Binary, lane: Lane) -> i64 {
    let least = i64::MIN >> (i64::BITS - lane.bits());
    match (operation, lane.is_float, lane.size) {
        (Binary::Min, true, 4) => f32::INFINITY.to_bits().into(),
        (Binary::Min, true, _) => f64::INFINITY.to_bits() as i64,
        (Binary::Max, true, 4) => f32::NEG_INFINITY.to_bits().into(),
        (Binary::Max, true, _) => f64::NEG_INFINITY.to_bits() as i64,
        (Binary::Min, ..) => !least,
        (Binary::Max, ..) => least,
        (Binary::And | Binary::MinUnsigned, ..) => -1,
        _ => 0,
    }
}

impl VectorLoop {
    /// The widths of its results.
    pub fn results(&self) -> impl Iterator<Item = Width> {
        let totals = self.steps.iter().filter_map(|step| match step.op {
            VectorOp::Total(_, width) => Some(width),
            _ => None,
        });
        std::iter::once(Width::I64).chain(totals)
    }
}
