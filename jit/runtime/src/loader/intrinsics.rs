//! The methods of the class library that the JIT expands in place.

use super::known::KnownType;
use super::{Implementation, Method};

/// Each is named after its method, whose declaration in the library says what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intrinsic {
    /// `Unsafe.As` and `Unsafe.AsRef`.
    As,
    Add,
    AddByteOffset,
    ByteOffset,
    NullRef,
    SizeOf,
    BitCast,
    /// `MemoryMarshal.GetArrayDataReference`.
    ArrayData,
    /// `RuntimeHelpers.IsReferenceOrContainsReferences`.
    HasReferences,
    IsValueType,
    IsEnum,
    Same,
    Is,
    HandleOf,
    TypeOf,
    /// `Intrinsics.Call` and `Intrinsics.CallOn`.
    Call,
    CallEquals,
    CallCompareTo,
    MultiplyHigh,
    SwapBytes,
    ChainCode,
    NewString,
    /// See [`Method::string_factory`].
    StringConstructor,
    PopCount,
    LeadingZeroCount,
    TrailingZeroCount,
    Sqrt,
    Abs,
    Floor,
    Ceiling,
    Truncate,
    Round,
    CopySign,
    Min,
    Max,
    FusedMultiplyAdd,
    /// This and the next five are the methods of `Atomics`.
    AtomicAdd,
    Exchange,
    CompareExchange,
    VolatileRead,
    VolatileWrite,
    Fence,
    /// The `Invoke` of any delegate type.
    DelegateInvoke,

    // The rest have a body, so the JIT may call them instead.
    ObjectConstructor,
    /// Of a string or an array.
    Length,
    StringChar,
    StringEquals,
    StringDiffers,
    /// The indexer of either kind of span.
    SpanItem,
    TypeFromHandle,
    TypeEquals,
    TypeDiffers,
    InitializeArray,
}

type Row = (KnownType, &'static str, Intrinsic);

/// A row covers the `extern` overloads of its name.
pub(super) const EXTERN: &[Row] = &[
    (KnownType::Unsafe, "As", Intrinsic::As),
    (KnownType::Unsafe, "AsRef", Intrinsic::As),
    (KnownType::Unsafe, "Add", Intrinsic::Add),
    (KnownType::Unsafe, "AddByteOffset", Intrinsic::AddByteOffset),
    (KnownType::Unsafe, "ByteOffset", Intrinsic::ByteOffset),
    (KnownType::Unsafe, "NullRef", Intrinsic::NullRef),
    (KnownType::Unsafe, "SizeOf", Intrinsic::SizeOf),
    (KnownType::Unsafe, "BitCast", Intrinsic::BitCast),
    (KnownType::MemoryMarshal, "GetArrayDataReference", Intrinsic::ArrayData),
    (KnownType::RuntimeHelpers, "IsReferenceOrContainsReferences", Intrinsic::HasReferences),
    (KnownType::Intrinsics, "IsValueType", Intrinsic::IsValueType),
    (KnownType::Intrinsics, "IsEnum", Intrinsic::IsEnum),
    (KnownType::Intrinsics, "Same", Intrinsic::Same),
    (KnownType::Intrinsics, "Is", Intrinsic::Is),
    (KnownType::Intrinsics, "HandleOf", Intrinsic::HandleOf),
    (KnownType::Intrinsics, "TypeOf", Intrinsic::TypeOf),
    (KnownType::Intrinsics, "Call", Intrinsic::Call),
    (KnownType::Intrinsics, "CallOn", Intrinsic::Call),
    (KnownType::Intrinsics, "CallEquals", Intrinsic::CallEquals),
    (KnownType::Intrinsics, "CallCompareTo", Intrinsic::CallCompareTo),
    (KnownType::Intrinsics, "MultiplyHigh", Intrinsic::MultiplyHigh),
    (KnownType::Intrinsics, "SwapBytes", Intrinsic::SwapBytes),
    (KnownType::Intrinsics, "ChainCode", Intrinsic::ChainCode),
    (KnownType::Atomics, "Add", Intrinsic::AtomicAdd),
    (KnownType::Atomics, "Exchange", Intrinsic::Exchange),
    (KnownType::Atomics, "CompareExchange", Intrinsic::CompareExchange),
    (KnownType::Atomics, "Read", Intrinsic::VolatileRead),
    (KnownType::Atomics, "Write", Intrinsic::VolatileWrite),
    (KnownType::Atomics, "Fence", Intrinsic::Fence),
    (KnownType::Heap, "NewString", Intrinsic::NewString),
    (KnownType::String, ".ctor", Intrinsic::StringConstructor),
    (KnownType::BitOperations, "PopCount", Intrinsic::PopCount),
    (KnownType::BitOperations, "LeadingZeroCount", Intrinsic::LeadingZeroCount),
    (KnownType::BitOperations, "TrailingZeroCount", Intrinsic::TrailingZeroCount),
    (KnownType::Math, "Sqrt", Intrinsic::Sqrt),
    (KnownType::Math, "Abs", Intrinsic::Abs),
    (KnownType::Math, "Floor", Intrinsic::Floor),
    (KnownType::Math, "Ceiling", Intrinsic::Ceiling),
    (KnownType::Math, "Truncate", Intrinsic::Truncate),
    (KnownType::Math, "Round", Intrinsic::Round),
    (KnownType::Math, "CopySign", Intrinsic::CopySign),
    (KnownType::Math, "Min", Intrinsic::Min),
    (KnownType::Math, "Max", Intrinsic::Max),
    (KnownType::Math, "FusedMultiplyAdd", Intrinsic::FusedMultiplyAdd),
    (KnownType::MathF, "Sqrt", Intrinsic::Sqrt),
    (KnownType::MathF, "Abs", Intrinsic::Abs),
    (KnownType::MathF, "Floor", Intrinsic::Floor),
    (KnownType::MathF, "Ceiling", Intrinsic::Ceiling),
    (KnownType::MathF, "Truncate", Intrinsic::Truncate),
    (KnownType::MathF, "Round", Intrinsic::Round),
    (KnownType::MathF, "CopySign", Intrinsic::CopySign),
    (KnownType::MathF, "FusedMultiplyAdd", Intrinsic::FusedMultiplyAdd),
];

/// A row covers the overloads of its name that have a body.
pub(super) const WITH_BODY: &[Row] = &[
    (KnownType::Object, ".ctor", Intrinsic::ObjectConstructor),
    (KnownType::Array, "get_Length", Intrinsic::Length),
    (KnownType::String, "get_Length", Intrinsic::Length),
    (KnownType::String, "get_Chars", Intrinsic::StringChar),
    (KnownType::String, "op_Equality", Intrinsic::StringEquals),
    (KnownType::String, "op_Inequality", Intrinsic::StringDiffers),
    (KnownType::Span, "get_Item", Intrinsic::SpanItem),
    (KnownType::ReadOnlySpan, "get_Item", Intrinsic::SpanItem),
    (KnownType::Type, "GetTypeFromHandle", Intrinsic::TypeFromHandle),
    (KnownType::Type, "op_Equality", Intrinsic::TypeEquals),
    (KnownType::Type, "op_Inequality", Intrinsic::TypeDiffers),
    (KnownType::RuntimeHelpers, "InitializeArray", Intrinsic::InitializeArray),
];

impl Method {
    pub fn intrinsic(self) -> Option<Intrinsic> {
        *self.0.intrinsic.get_or(|| find(self))
    }

    /// Whether an `extern` method's result depends on its arguments alone.
    pub fn is_pure_native(self) -> bool {
        self.owner().is(KnownType::Math) || self.owner().is(KnownType::MathF)
    }
}

fn find(method: Method) -> Option<Intrinsic> {
    let rows = match method.implementation() {
        Implementation::Delegate if method.name() == "Invoke" => {
            return Some(Intrinsic::DelegateInvoke);
        }
        _ if !method.module().is_core() => return None,
        Implementation::Internal => EXTERN,
        Implementation::Il => WITH_BODY,
        _ => return None,
    };
    let row =
        rows.iter().find(|&&(owner, name, _)| method.name() == name && method.owner().is(owner));
    row.map(|&(.., intrinsic)| intrinsic)
}
