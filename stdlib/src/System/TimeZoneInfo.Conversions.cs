using Minics.TimeZones;

namespace System;

public sealed partial class TimeZoneInfo
{
    public static DateTime ConvertTimeToUtc(DateTime dateTime) =>
        dateTime.Kind == DateTimeKind.Utc ? dateTime : ConvertTime(dateTime, Local, Utc);

    public static DateTime ConvertTimeToUtc(DateTime dateTime, TimeZoneInfo sourceTimeZone) =>
        ConvertTime(dateTime, sourceTimeZone, Utc);

    public static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTime(dateTime, Utc, destinationTimeZone);

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo destinationTimeZone)
    {
        if (dateTime.Ticks == 0)
            ClearCachedData(); // So .NET does, and the zone that was Local is so no longer.
        return ConvertTime(dateTime, dateTime.Kind == DateTimeKind.Utc ? Utc : Local, destinationTimeZone);
    }

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo sourceTimeZone, TimeZoneInfo destinationTimeZone)
    {
        ArgumentNullException.ThrowIfNull(sourceTimeZone, nameof(sourceTimeZone));
        ArgumentNullException.ThrowIfNull(destinationTimeZone, nameof(destinationTimeZone));
        if (dateTime.Kind != DateTimeKind.Unspecified && dateTime.Kind != sourceTimeZone.Kind)
        {
            throw new ArgumentException(
                "The conversion could not be completed because the supplied DateTime did not have the Kind property "
                + "set correctly.  For example, when the Kind property is DateTimeKind.Local, the source time zone "
                + "must be TimeZoneInfo.Local.",
                nameof(sourceTimeZone));
        }
        if (sourceTimeZone._rules.Read(dateTime.Ticks).IsInvalid)
        {
            throw new ArgumentException(
                "The supplied DateTime represents an invalid time.  For example, when the clock is adjusted forward, "
                + "any time in the period that is skipped is invalid.",
                nameof(dateTime));
        }
        if (dateTime.Kind != DateTimeKind.Unspecified && dateTime.Kind == destinationTimeZone.Kind)
            return dateTime;
        long utc = dateTime.Ticks - sourceTimeZone._rules.Of(dateTime).Offset;
        return destinationTimeZone._rules.ToClock(utc, destinationTimeZone.Kind);
    }

    public static DateTimeOffset ConvertTime(DateTimeOffset dateTimeOffset, TimeZoneInfo destinationTimeZone)
    {
        ArgumentNullException.ThrowIfNull(destinationTimeZone, nameof(destinationTimeZone));
        TimeSpan offset = destinationTimeZone.GetUtcOffset(dateTimeOffset);
        long clock = dateTimeOffset.UtcTicks + offset.Ticks;
        if (clock < 0)
            return DateTimeOffset.MinValue;
        return clock > DateTime.MaxTicks ? DateTimeOffset.MaxValue : new DateTimeOffset(clock, offset);
    }

    public static DateTime ConvertTimeBySystemTimeZoneId(DateTime dateTime, string destinationTimeZoneId) =>
        ConvertTime(dateTime, FindSystemTimeZoneById(destinationTimeZoneId));

    public static DateTimeOffset ConvertTimeBySystemTimeZoneId(
        DateTimeOffset dateTimeOffset, string destinationTimeZoneId) =>
        ConvertTime(dateTimeOffset, FindSystemTimeZoneById(destinationTimeZoneId));

    public static DateTime ConvertTimeBySystemTimeZoneId(
        DateTime dateTime, string sourceTimeZoneId, string destinationTimeZoneId)
    {
        bool isLocal = dateTime.Kind == DateTimeKind.Local
            && Local.Id.Equals(sourceTimeZoneId, StringComparison.OrdinalIgnoreCase);
        TimeZoneInfo source = isLocal ? Local : FindSystemTimeZoneById(sourceTimeZoneId);
        return ConvertTime(dateTime, source, FindSystemTimeZoneById(destinationTimeZoneId));
    }

    public TimeSpan GetUtcOffset(DateTime dateTime) => new TimeSpan(Resolve(dateTime).Offset);

    public TimeSpan GetUtcOffset(DateTimeOffset dateTimeOffset) => GetUtcOffset(dateTimeOffset.UtcDateTime);

    public bool IsDaylightSavingTime(DateTime dateTime) => Resolve(dateTime).IsSummer;

    public bool IsDaylightSavingTime(DateTimeOffset dateTimeOffset) => IsDaylightSavingTime(dateTimeOffset.UtcDateTime);

    public bool IsInvalidTime(DateTime dateTime) => IsOnClocks(dateTime) && _rules.Read(dateTime.Ticks).IsInvalid;

    public bool IsAmbiguousTime(DateTime dateTime) => Read(dateTime).IsAmbiguous;

    public bool IsAmbiguousTime(DateTimeOffset dateTimeOffset) => IsAmbiguousTime(dateTimeOffset.UtcDateTime);

    public TimeSpan[] GetAmbiguousTimeOffsets(DateTime dateTime) =>
        Offsets(Read(dateTime), nameof(DateTime), nameof(dateTime));

    public TimeSpan[] GetAmbiguousTimeOffsets(DateTimeOffset dateTimeOffset) =>
        Offsets(Read(dateTimeOffset.UtcDateTime), nameof(DateTimeOffset), nameof(dateTimeOffset));

    private static TimeSpan[] Offsets(ClockReading reading, string type, string parameter)
    {
        if (!reading.IsAmbiguous)
            throw new ArgumentException("The supplied " + type + " is not in an ambiguous time range.", parameter);
        return [new TimeSpan(reading.Offset), new TimeSpan(reading.Period.Offset)];
    }

    /// <summary>Whether the time is one on this zone's own clocks, as any of no kind is.</summary>
    private bool IsOnClocks(DateTime time) => time.Kind == DateTimeKind.Unspecified || time.Kind == Kind;

    private ClockReading Resolve(DateTime time) =>
        IsOnClocks(time) ? _rules.Of(time) : _rules.Plain(_rules.At(time.ToUniversalTime().Ticks));

    private ClockReading Read(DateTime time) =>
        _rules.Read(IsOnClocks(time) ? time.Ticks : time.ToUniversalTime().Ticks + Resolve(time).Offset);
}
