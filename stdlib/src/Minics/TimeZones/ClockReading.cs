namespace Minics.TimeZones;

/// <summary>
/// What a time on a zone's clocks stands for. One that they show twice or never counts as standard time.
/// </summary>
internal readonly struct ClockReading(Period period, long standardOffset, bool isAmbiguous, bool isInvalid)
{
    /// <summary>For an ambiguous or an invalid time, the period of summer time at whose edge it lies.</summary>
    public Period Period => period;

    public bool IsAmbiguous => isAmbiguous;

    public bool IsInvalid => isInvalid;

    public bool IsSummer => period.IsSummer && !isAmbiguous && !isInvalid;

    /// <summary>In ticks.</summary>
    public long Offset => isAmbiguous || isInvalid ? standardOffset : period.Offset;
}
