//! The operations of the IR.

use crate::{
    Access, Atomic, Binary, Binding, Call, Clause, Condition, Counter, Fault, Holder, Place, Slot,
    Symbol, Target, Ty, TypeId, Unary, Width,
};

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
    Cast(TypeId),
    /// (non-null reference): it is a box of this type.
    Unbox(TypeId),
    /// (array, reference): the array can hold it.
    Store,
    /// (array): its type is exactly this one.
    ExactArray(TypeId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// An integer, sign-extended; the bits of a float; or a vector of zeroes.
    Constant(i64),
    Symbol(Symbol),
    /// The address of the running thread's state.
    Thread,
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
    /// A call to a native or a routine that gives one result, from its arguments alone.
    PureCall(Symbol),

    /// (address): a part of the value that the address points at.
    Offset(i32),
    /// (object)
    FieldAddress {
        offset: i32,
        holder: Holder,
    },
    /// (array, `I64` index), or for a span (its first element, `I64` index, its length). That
    /// length is only for the vectoriser, and `strength` drops it.
    ElementAddress {
        size: u32,
        /// `Element` for an array. A span can lie anywhere, so its place is `Unknown`.
        place: Place,
        start: i32,
    },
    /// (address)
    Load(Access),
    /// (address, value)
    Store(Access),
    /// (address), at a displacement. Only `expand` makes this and `StoreVector`.
    LoadVector(i32),
    /// (address, vector), at a displacement.
    StoreVector(i32),
    /// (destination, source)
    Copy(TypeId),
    /// (address)
    Zero(u32),

    /// (non-null array or string)
    Length,
    /// (non-null object): its vtable's address, as an `I32`.
    VTable,
    /// (reference): 0 for null.
    IsInstance {
        ty: TypeId,
        exactly: bool,
    },
    New(TypeId),
    /// (`I64` length, from 0 to `i32::MAX`): a vector or a string.
    NewArray(TypeId),
    Check(Check),
    /// Runs a type's static constructor if it has not started.
    Initialize(TypeId),
    Call(Call),
    /// Runs one of the function's [`crate::vector::VectorLoop`]s, and has results as a call does.
    VectorLoop(u32),
    /// (call): one of its results. Results follow their call at once.
    Result(u8),

    /// (address, operand): changes memory indivisibly, and gives what it held. It is a full fence.
    Atomic(Atomic, Width),
    /// No pass moves a memory access across it, or reuses one. It needs no instruction, since the
    /// processor keeps loads in order and stores in order.
    Barrier,
    /// As `Barrier`, and the processor does not let a later load pass an earlier store.
    Fence,
    /// (left, right, the fault's arguments...): throws if the condition holds of two integers. The
    /// arguments are passed sign-extended. Only `expand` makes it.
    RaiseIf(Condition, Fault),
    /// Adds one to a counter, and gives the sum.
    Count(Counter),
    /// Notes that code which could be better has run, by taking this much from the compilation's
    /// recompilation counter.
    CountDown(u16),
    /// Whether this compilation has been given up for a better one.
    IsStale,
    /// In baseline code only: zeroes the frame, but for the slots that outlast a replacement.
    ClearFrame,
}

impl Op {
    /// Whether the value belongs to no block, and so is available everywhere.
    pub fn is_floating(self) -> bool {
        use Op::*;
        matches!(
            self,
            Constant(_) | Symbol(_) | Thread | SlotAddress(..) | ClauseToken(_) | Payload(_)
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
                | PureCall(_)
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

    /// Whether it can change what a load sees, or let another thread's change be seen.
    pub fn writes_memory(self) -> bool {
        use Op::*;
        self.synchronizes()
            || matches!(
                self,
                Store(_) | Copy(_) | Zero(_) | Call(_) | VectorLoop(_) | Initialize(_)
            )
    }

    /// Whether it orders this thread's accesses with those of others.
    pub fn synchronizes(self) -> bool {
        matches!(self, Op::Atomic(..) | Op::Barrier | Op::Fence)
    }

    pub fn may_throw(self) -> bool {
        match self {
            Op::Call(call) => !matches!(call.target, Target::Native(_)),
            _ => matches!(
                self,
                Op::Check(_) | Op::RaiseIf(..) | Op::New(_) | Op::NewArray(_) | Op::Initialize(_)
            ),
        }
    }
}

impl Call {
    pub fn bound(self, binding: Binding) -> Op {
        Op::Call(Call { binding, ..self })
    }
}
