namespace Minics;

/// <summary>Why a text is not a GUID.</summary>
internal enum GuidFault
{
    None,
    Unrecognized,
    BadLength,
    BadDigit,
    BadDash,
    NoPrefix,
    NoBrace,
    NoComma,
    NoLastBrace,
    NoOuterBrace,
    ExtraText,
    Overflow
}
