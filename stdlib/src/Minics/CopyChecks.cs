using System;

namespace Minics;

/// <summary>
/// How a collection's `CopyTo` reports bad arguments, which .NET's collections do not agree on. With no flag, an index
/// outside the array is out of range under the name `index`, and anything else is an `ArgumentException` with no name.
/// </summary>
[Flags]
internal enum CopyChecks
{
    None = 0,

    /// <summary>The index is named `arrayIndex`.</summary>
    ArrayIndex = 1,

    /// <summary>An index past the end of the array counts as a lack of room.</summary>
    PastEndLacksRoom = 2,

    /// <summary>A lack of room counts as an index out of range.</summary>
    RoomIsRange = 4,

    RoomNamesArray = 8,
    RankNamesArray = 16,
    TypeNamesArray = 32,

    /// <summary>An element that does not fit the array is an `InvalidCastException`.</summary>
    TypeIsCast = 64,

    /// <summary>A dictionary's pairs do not become entries for an array of those.</summary>
    NoEntries = 128,

    /// <summary>An array of several dimensions is refused only when an element is stored in it.</summary>
    AnyRank = 256,

    NamesArray = RankNamesArray | TypeNamesArray,
    Linked = PastEndLacksRoom | NamesArray,
    Immutable = ArrayIndex | RoomIsRange | TypeIsCast | AnyRank,
    Untyped = PastEndLacksRoom | RankNamesArray | TypeIsCast,
}
