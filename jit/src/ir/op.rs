//! The operations of the IR.

use minics_runtime::{Method, Type};

use super::vector::{Lanes, VectorOp};
use super::{Clause, Slot};
use crate::engine::Unit;

/// The type of a value. References and `ref`s are `I64`: the collector scans frames conservatively.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ty {
    Void,
    I32,
    I64,
    F32,
    F64,
    /// Sixteen bytes, which never go through a frame slot.
    Vector,
}

impl Ty {
    pub fn is_float(self) -> bool {
        matches!(self, Ty::F32 | Ty::F64)
    }

    /// The width that holds a value of this type whole.
    pub fn width(self) -> Width {
        match self {
            Ty::I32 => Width::I32,
            Ty::F32 => Width::F32,
            Ty::F64 => Width::F64,
            Ty::I64 | Ty::Void | Ty::Vector => Width::I64,
        }
    }
}

/// How a value lies in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Width {
    I8,
    U8,
    I16,
    U16,
    I32,
    I64,
    F32,
    F64,
    /// An object reference: storing one takes the write barrier.
    Reference,
}

impl Width {
    pub fn size(self) -> i32 {
        match self {
            Width::I8 | Width::U8 => 1,
            Width::I16 | Width::U16 => 2,
            Width::I32 | Width::F32 => 4,
            Width::I64 | Width::F64 | Width::Reference => 8,
        }
    }

    pub fn ty(self) -> Ty {
        match self {
            Width::I64 | Width::Reference => Ty::I64,
            Width::F32 => Ty::F32,
            Width::F64 => Ty::F64,
            _ => Ty::I32,
        }
    }

    /// The values that a width narrower than its register can hold.
    pub fn narrow_range(self) -> Option<(i64, i64)> {
        match self {
            Width::I8 => Some((-128, 127)),
            Width::U8 => Some((0, 255)),
            Width::I16 => Some((-32768, 32767)),
            Width::U16 => Some((0, 65535)),
            _ => None,
        }
    }
}

/// What an access may touch. `Unknown` overlaps all that can change. Other places never overlap
/// each other, unless the program takes an object for one of another type: see
/// [`super::Function::trusts_types`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Unknown,
    Frame,
    /// The fields that one class declares, by its vtable; a static field, by its address; or with
    /// 0, the contents of a box. Offsets tell a class's fields apart, since an explicit layout may
    /// overlap them.
    Field(usize),
    /// An element of an array whose elements have this size, and are or are not floats.
    Element {
        size: u32,
        is_float: bool,
    },
    Immutable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub width: Width,
    pub offset: i32,
    pub place: Place,
}

impl Access {
    pub fn new(width: Width, offset: i32) -> Access {
        Access { width, offset, place: Place::Unknown }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Negate,
    Not,
    /// Keeps the low bits of an `I32`, and extends them as the width says.
    Narrow(Width),
    SignExtend,
    ZeroExtend,
    Truncate,
    SignedToFloat,
    UnsignedToFloat,
    /// Saturates, as does `FloatToUnsigned`.
    FloatToSigned,
    FloatToUnsigned,
    ResizeFloat,
    Bitcast,
    Sqrt,
    Abs,
    Floor,
    Ceiling,
    RoundToZero,
    RoundToEven,
    PopCount,
    LeadingZeros,
    TrailingZeros,
}

/// Shift counts are taken modulo the width. Integer division follows the checks that make it safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideUnsigned,
    Remainder,
    RemainderUnsigned,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    MultiplyHigh,
    /// Only `optimise::strength` makes this and `RotateLeft`.
    MultiplyHighSigned,
    RotateLeft,
    CopySign,
}

impl Binary {
    pub fn is_shift(self) -> bool {
        matches!(self, Binary::ShiftLeft | Binary::ShiftRight | Binary::ShiftRightUnsigned)
    }
}

/// On floats, the unsigned conditions also hold when an operand is NaN, as in IL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Below,
    BelowOrEqual,
    Above,
    AboveOrEqual,
}

impl Condition {
    /// The condition with its operands exchanged.
    pub fn swapped(self) -> Condition {
        use Condition::*;
        match self {
            Equal | NotEqual => self,
            Less => Greater,
            LessOrEqual => GreaterOrEqual,
            Greater => Less,
            GreaterOrEqual => LessOrEqual,
            Below => Above,
            BelowOrEqual => AboveOrEqual,
            Above => Below,
            AboveOrEqual => BelowOrEqual,
        }
    }

    /// The condition that holds exactly when this one does not.
    pub fn negated(self, on_floats: bool) -> Condition {
        use Condition::*;
        let (on_integers, with_nan) = match self {
            Equal => (NotEqual, NotEqual),
            NotEqual => (Equal, Equal),
            Less => (GreaterOrEqual, AboveOrEqual),
            LessOrEqual => (Greater, Above),
            Greater => (LessOrEqual, BelowOrEqual),
            GreaterOrEqual => (Less, Below),
            Below => (AboveOrEqual, GreaterOrEqual),
            BelowOrEqual => (Above, Greater),
            Above => (BelowOrEqual, LessOrEqual),
            AboveOrEqual => (Below, Less),
        };
        if on_floats { with_nan } else { on_integers }
    }
}

/// A test that throws when it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    /// (reference or `ref`)
    Null,
    /// (index, length), of one type and compared unsigned.
    Bounds,
    /// (flag): fails when set, as does `DivideByZero`.
    Overflow,
    DivideByZero,
    /// (flag, dividend): overflows when the flag, that the divisor is -1, is set and the dividend
    /// is least.
    Quotient,
    /// (reference): null passes.
    Cast(Type),
    /// (non-null reference): it is a box of this type.
    Unbox(Type),
    /// (array, reference): the array can hold it.
    Store,
    /// (array): its type is exactly this one.
    ExactArray(Type),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Direct(Unit),
    /// A virtual or interface method; the first argument is the receiver, which is not null.
    Virtual(Method),
    /// The first argument is the code to call.
    Indirect,
    /// A function with the C ABI, which never throws.
    Native(usize),
    /// One of the unwinder's entry points, which never return.
    Raise(usize),
}

impl Target {
    pub fn virtual_method(self) -> Option<Method> {
        if let Target::Virtual(method) = self { Some(method) } else { None }
    }
}

/// What has been settled about a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binding {
    /// The optimiser has yet to look at it.
    Open,
    /// It stays a plain call: direct, or through the receiver's table.
    Plain,
    /// It goes through its site, which records the receiver.
    Profiled,
    /// It tries the first entries of its site in line.
    Cached,
}

/// The most scalars that a struct may have and still be passed and returned in registers.
pub const REGISTER_STRUCT_LIMIT: usize = 4;

/// The types that a call gives back, padded with `Void`.
pub type Returns = [Ty; REGISTER_STRUCT_LIMIT];

pub const NO_RETURNS: Returns = [Ty::Void; REGISTER_STRUCT_LIMIT];

pub fn returns_one(ty: Ty) -> Returns {
    [ty, Ty::Void, Ty::Void, Ty::Void]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub target: Target,
    pub binding: Binding,
    pub returns: Returns,
}

impl Call {
    pub fn bound(self, binding: Binding) -> Op {
        Op::Call(Call { binding, ..self })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// An integer, sign-extended, or the bits of a float.
    Constant(i64),
    /// An object that never moves.
    Object(usize),
    /// The address that calls a unit, now and after any recompilation.
    Entry(Unit),
    SlotAddress(Slot, i32),
    /// The token that a landing pad receives when this clause is to catch.
    ClauseToken(Clause),
    /// On an unwinding edge only: the exception (0) or the token (1).
    Payload(u8),

    Parameter,
    /// (value): stands for another value until aliases are resolved.
    Alias,

    Unary(Unary),
    Binary(Binary),
    /// Gives 0 or 1.
    Compare(Condition),
    /// (left, right): whether the operation overflows.
    Overflows {
        operation: Binary,
        signed: bool,
    },
    /// (condition, if set, if clear)
    Select,
    MultiplyAdd,
    Vector(VectorOp, Lanes),

    /// (address): a part of the value that the address points at.
    Offset(i32),
    /// (object)
    FieldAddress {
        offset: i32,
        /// As in [`Place::Field`].
        holder: usize,
    },
    /// (array, `I64` index)
    ElementAddress {
        size: u32,
        is_float: bool,
        start: i32,
    },
    /// (address)
    Load(Access),
    /// (address, value)
    Store(Access),
    /// (destination, source)
    Copy(Type),
    /// (address)
    Zero(u32),

    /// (non-null array or string)
    Length,
    /// (non-null object): its vtable's address, as an `I32`.
    VTable,
    /// (reference): 0 for null.
    IsInstance {
        ty: Type,
        exactly: bool,
    },
    New(Type),
    /// (`I64` length, from 0 to `i32::MAX`): a vector or a string.
    NewArray(Type),
    Check(Check),
    /// Runs a type's static constructor if it has not started.
    Initialize(Type),
    Call(Call),
    /// (call): one of its results. Results follow their call at once.
    Result(u8),

    /// Adds one to the profile counter at this low address, and gives the sum.
    Count(usize),
    /// Notes that code which could be better has run, by using up this much of the compilation's
    /// patience.
    Alarm {
        urgency: u16,
    },
    /// Whether this compilation has been given up for a better one.
    IsStale,
    /// In quick code only: zeroes the frame, but for the slots that outlast a replacement.
    ClearFrame,
}

impl Op {
    /// Whether the value belongs to no block, and so is available everywhere.
    pub fn is_floating(self) -> bool {
        use Op::*;
        matches!(
            self,
            Constant(_) | Object(_) | Entry(_) | SlotAddress(..) | ClauseToken(_) | Payload(_)
        )
    }

    /// Whether the result depends on the arguments alone.
    pub fn is_pure(self) -> bool {
        use Op::*;
        matches!(
            self,
            Unary(_)
                | Binary(_)
                | Compare(_)
                | Overflows { .. }
                | Select
                | MultiplyAdd
                | Offset(_)
                | FieldAddress { .. }
                | ElementAddress { .. }
                | Length
                | VTable
                | IsInstance { .. }
                | Load(Access { place: Place::Immutable, .. })
        )
    }

    /// Whether it may also run where the checks before it have not.
    pub fn is_speculable(self, ty: Ty) -> bool {
        use Binary::*;
        match self {
            Op::Binary(Divide | DivideUnsigned | Remainder | RemainderUnsigned) => ty.is_float(),
            Op::Length | Op::VTable | Op::Load(_) | Op::IsInstance { .. } => false,
            _ => self.is_pure(),
        }
    }

    /// Whether it may go when nothing uses its result.
    pub fn is_removable(self) -> bool {
        match self {
            Op::New(ty) => !ty.has_finalizer(),
            _ => {
                self.is_pure()
                    || matches!(self, Op::Load(_) | Op::Result(_) | Op::Alias | Op::IsStale)
            }
        }
    }

    pub fn may_throw(self) -> bool {
        match self {
            Op::Call(call) => !matches!(call.target, Target::Native(_)),
            _ => matches!(self, Op::Check(_) | Op::New(_) | Op::NewArray(_) | Op::Initialize(_)),
        }
    }
}
