using System;
using System.Runtime.CompilerServices;

namespace Minics.Regexes;

/// <summary>
/// Moves a position in a text to where a literal comes next. Each method gives -1 if there is no such place.
/// </summary>
internal sealed class LiteralSearch(string literal)
{
    /// <summary>The first place from a position on that the literal follows.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Advance(ref Search search, int position) =>
        search.Text[position..].IndexOf(literal.AsSpan()) is >= 0 and var index ? position + index : -1;

    /// <summary>The last place before a position, and down to a limit, that the literal follows.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Retreat(ref Search search, int position, int limit)
    {
        int end = Math.Min(position - 1, search.Text.Length - literal.Length) + literal.Length;
        int index = end > limit ? search.Text[limit..end].LastIndexOf(literal.AsSpan()) : -1;
        return index < 0 ? -1 : limit + index;
    }
}
