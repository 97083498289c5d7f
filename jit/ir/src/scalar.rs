//! The types of values, and the arithmetic on them.

/// The type of a value. References and `ref`s are `I64`: the collector scans frames conservatively.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ty {
    Void,
    I32,
    I64,
    F32,
    F64,
    /// Sixteen bytes of a struct that is being copied, which never go through a frame slot.
    Vector,
}

impl Ty {
    pub fn is_float(self) -> bool {
        matches!(self, Ty::F32 | Ty::F64)
    }

    /// The bits of a scalar.
    pub fn bits(self) -> u32 {
        self.width().size() as u32 * u8::BITS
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
            Width::I8 => Some((i8::MIN.into(), i8::MAX.into())),
            Width::U8 => Some((0, u8::MAX.into())),
            Width::I16 => Some((i16::MIN.into(), i16::MAX.into())),
            Width::U16 => Some((0, u16::MAX.into())),
            _ => None,
        }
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
    SwapBytes,
    /// Gives a float in another register. Only `passes::split_ranges` makes it.
    Move,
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
    /// Only `passes::strength` makes this and `RotateLeft`.
    MultiplyHighSigned,
    RotateLeft,
    CopySign,
    /// Of floats, a NaN wins, and -0 is less than 0. Only `passes::vectorise` makes these four for
    /// integers.
    Min,
    Max,
    MinUnsigned,
    MaxUnsigned,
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
    pub fn is_signed(self) -> bool {
        use Condition::*;
        matches!(self, Less | LessOrEqual | Greater | GreaterOrEqual)
    }

    /// The same order, of unsigned integers.
    pub fn unsigned(self) -> Condition {
        match self {
            Condition::Less => Condition::Below,
            Condition::LessOrEqual => Condition::BelowOrEqual,
            Condition::Greater => Condition::Above,
            Condition::GreaterOrEqual => Condition::AboveOrEqual,
            _ => self,
        }
    }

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
