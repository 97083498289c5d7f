namespace Minics;

internal enum ParseStatus
{
    Malformed,
    Parsed,
    Overflow,
}
