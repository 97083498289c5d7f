using System;

namespace Minics.Regexes;

/// <summary>The literal is in the order of the text.</summary>
internal sealed class LiteralLandmark(string literal) : Landmark
{
    protected override int OffsetIn(ReadOnlySpan<char> text, int from, int step)
    {
        int index = step > 0 ? text[from..].IndexOf(literal.AsSpan()) : text[..^from].LastIndexOf(literal.AsSpan());
        return index < 0 ? -1 : step > 0 ? from + index : text.Length - index - literal.Length;
    }
}
