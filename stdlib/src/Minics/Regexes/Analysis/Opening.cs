namespace Minics.Regexes;

/// <summary>
/// What must hold at a position for the rest of a pattern to match from there. The filter admits the next character,
/// if there is one. The position may have to be a word boundary, and from left to right a literal may have to follow.
/// </summary>
internal readonly struct Opening(CharFilter filter, bool needsBoundary = false, string literal = "")
{
    private const int LongestLiteral = 8;

    public readonly CharFilter Filter = filter;
    public readonly bool NeedsBoundary = needsBoundary;
    public readonly string Literal = literal;

    public static Opening Any => new Opening(CharFilter.Any);

    public Opening WithoutLiteral => new Opening(Filter, NeedsBoundary);

    public Opening Or(Opening other) => new Opening(Filter.Union(other.Filter), NeedsBoundary && other.NeedsBoundary);

    /// <summary>The opening of a character and then this.</summary>
    public Opening After(Node character) => new Opening(
        character.Class.Inside,
        literal: character.Char + (Literal.Length < LongestLiteral ? Literal : Literal[..^1]));
}
