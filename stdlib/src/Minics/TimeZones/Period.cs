namespace Minics.TimeZones;

/// <summary>The time between two of a zone's transitions. All is in ticks, and the bounds are in UTC.</summary>
internal sealed class Period(long start, long end, long offset, bool isSummer)
{
    public readonly long Start = start;

    /// <summary>The first tick of the next period.</summary>
    public readonly long End = end;

    public readonly long Offset = offset;
    public readonly bool IsSummer = isSummer;

    public bool Contains(long utc) => utc >= Start && utc < End;
}
