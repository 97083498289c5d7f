namespace Minics.Encodings;

/// <summary>Why a conversion went no further.</summary>
internal enum Stop
{
    Done,
    Full,
    Invalid,

    /// <summary>The input ends within what may yet be a character.</summary>
    Incomplete,
}
