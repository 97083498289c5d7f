namespace Minics.Regexes;

/// <summary>
/// What must hold at a position for the rest of a pattern to match from there: the filter admits the next character,
/// if there is one, and the position may have to be a word boundary.
/// </summary>
internal readonly struct Opening(CharFilter filter, bool needsBoundary = false)
{
    public readonly CharFilter Filter = filter;
    public readonly bool NeedsBoundary = needsBoundary;

    public static Opening Any => new Opening(CharFilter.Any);

    public Opening Or(Opening other) => new Opening(Filter.Union(other.Filter), NeedsBoundary && other.NeedsBoundary);
}
