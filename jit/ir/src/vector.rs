//! Operations on 128 bits at a time. Only `passes::vectorise` makes them, and the passes after it
//! leave them alone.

use crate::{Binary, Unary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lanes {
    /// In bytes.
    pub size: u8,
    pub is_float: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VectorOp {
    /// (scalar)
    Splat,
    /// 0, 1, 2 and so on.
    LaneNumbers,
    /// (address), at a displacement.
    Load(i32),
    /// (address, vector), at a displacement.
    Store(i32),
    Unary(Unary),
    /// The second operand of a shift is a scalar.
    Binary(Binary),
    /// (vector): lanes of twice the size, which add up to what these do.
    WidenedSum {
        signed: bool,
    },
    /// (vector): the scalar that comes of combining all the lanes.
    Reduce(Binary),
}
