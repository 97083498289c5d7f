using System.Runtime.CompilerServices;

namespace Minics.Regexes;

/// <summary>The text that a search looks at, which runs from First to End.</summary>
internal struct Subject
{
    public string Text;
    public int First;
    public int End;

    /// <summary>Where `\G` matches.</summary>
    public int SearchStart;

    /// <summary>Whether words are those of ECMAScript.</summary>
    public bool IsScript;

    /// <summary>The character that a step from a position passes over, or -1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly int Next(int position, int step) =>
        step > 0 ? (position < End ? Text[position] : -1) : (position > First ? Text[position - 1] : -1);

    public readonly bool IsAt(Anchor anchor, int position)
    {
        int before = Next(position, -1);
        int after = Next(position, 1);
        return anchor switch
        {
            Anchor.TextStart => before < 0,
            Anchor.TextEnd => after < 0,
            Anchor.TextEndOrLastNewline => after < 0 || (after == '\n' && position + 1 == End),
            Anchor.LineStart => before < 0 || before == '\n',
            Anchor.LineEnd => after < 0 || after == '\n',
            Anchor.SearchStart => position == SearchStart,
            Anchor.WordBoundary => IsWord(before) != IsWord(after),
            _ => IsWord(before) == IsWord(after),
        };
    }

    private readonly bool IsWord(int c) =>
        c >= 0 && (IsScript ? CharSet.IsScriptWord((char)c) : CharSet.IsWord((char)c));
}
