namespace Minics.Regexes;

/// <summary>What the anchors mean, but for `\G`.</summary>
internal static class Sides
{
    public static Side Of(char c, bool isScript) =>
        (isScript ? CharSet.IsScriptWord(c) : CharSet.IsWord(c)) ? Side.Word : c == '\n' ? Side.Newline : Side.Other;

    public static bool Satisfy(Anchor anchor, Side before, Side after) => anchor switch
    {
        Anchor.TextStart => before == Side.Edge,
        Anchor.TextEnd => after == Side.Edge,
        Anchor.TextEndOrLastNewline => after is Side.Edge or Side.LastNewline,
        Anchor.LineStart => before is not (Side.Word or Side.Other),
        Anchor.LineEnd => after is not (Side.Word or Side.Other),
        Anchor.WordBoundary => (before == Side.Word) != (after == Side.Word),
        _ => (before == Side.Word) == (after == Side.Word),
    };
}
