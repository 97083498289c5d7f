//! The steps that conversions are made of.
//!
//! The binder spells out a compound conversion: a user-defined or span conversion is a `Call`, a
//! lifted one is `Lifted`, a tuple conversion is a `Let` around a `Tuple`, and `null` or `default`
//! to a value type is `Default`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conversion {
    /// Changes nothing at run time, but the result is a value and not a variable.
    Identity,
    /// Between integral, floating-point, `char` and enum types. One to or from `decimal` is a
    /// `Call`.
    Numeric,
    /// To a base class, an interface or a variant type: needs no check.
    ImplicitReference,
    /// `castclass`.
    ExplicitReference,
    /// From a value type or a type parameter to a reference type.
    Box,
    /// `unbox.any`, from a reference type to a value type or a type parameter.
    Unbox,
    /// From an `[InlineArray]` struct to a span over its elements, which are not copied if it is a
    /// variable.
    InlineArray,
    /// From `T` to `T?`.
    Wrap,
    /// From `T?` to `T`; throws if there is no value.
    Unwrap,
}
