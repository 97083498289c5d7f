using System;

namespace Minics.Regexes;

internal sealed class LiteralLandmark(string literal) : Landmark
{
    protected override int IndexIn(ReadOnlySpan<char> text, int from) =>
        text[from..].IndexOf(literal.AsSpan()) is >= 0 and var index ? from + index : -1;
}
