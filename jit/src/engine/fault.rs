//! The exceptions that compiled code raises by itself.

/// The methods of `Minics.Faults`, each of which throws one of the runtime's exceptions or ends the
/// program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    NullReference,
    IndexOutOfRange,
    InvalidCast,
    Overflow,
    DivideByZero,
    ArrayTypeMismatch,
    OutOfMemory,
    NullDelegateTarget,
    MissingMethod,
    MissingField,
    TypeLoad,
    MissingAssembly,
    NotSupported,
    InvalidProgram,
    Unsupported,
    Unresolved,
}
