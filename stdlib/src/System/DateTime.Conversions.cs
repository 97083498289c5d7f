using Minics.TimeZones;

namespace System;

/// <summary>To and from local time, and the other ways of counting time.</summary>
public readonly partial struct DateTime
{
    /// <summary>1 January 1601.</summary>
    private const long FileTimeEpochTicks = 504911232000000000;

    /// <summary>30 December 1899.</summary>
    private const long OleEpochTicks = 599264352000000000;

    /// <summary>1 January 100.</summary>
    private const long FirstOleTicks = 31241376000000000;

    /// <summary>How far this time's zone is ahead of UTC. A time of no kind is taken to be local.</summary>
    internal TimeSpan Offset => new TimeSpan(Kind == DateTimeKind.Utc ? 0 : ZoneRules.Local.Of(this).Offset);

    public DateTime ToUniversalTime() => Clamped(Ticks - Offset.Ticks, DateTimeKind.Utc);

    public DateTime ToLocalTime() =>
        Kind == DateTimeKind.Local ? this : ZoneRules.Local.ToClock(Ticks, DateTimeKind.Local);

    public bool IsDaylightSavingTime() => Kind != DateTimeKind.Utc && ZoneRules.Local.Of(this).IsSummer;

    public static DateTime FromFileTimeUtc(long fileTime)
    {
        if ((ulong)fileTime > MaxTicks - FileTimeEpochTicks)
            Fail(nameof(fileTime), "Not a valid Win32 FileTime.");
        return new DateTime(FileTimeEpochTicks + fileTime, DateTimeKind.Utc);
    }

    public static DateTime FromFileTime(long fileTime) => FromFileTimeUtc(fileTime).ToLocalTime();

    public long ToFileTimeUtc()
    {
        long ticks = (Kind == DateTimeKind.Local ? ToUniversalTime() : this).Ticks;
        if (ticks < FileTimeEpochTicks)
            Fail(null, "Not a valid Win32 FileTime.");
        return ticks - FileTimeEpochTicks;
    }

    public long ToFileTime() => ToUniversalTime().ToFileTimeUtc();

    /// <summary>The whole part counts days, either way. The fraction is the time of day, whatever the sign.</summary>
    public static DateTime FromOADate(double d)
    {
        if (d is not (> -657435 and < 2958466))
            throw new ArgumentException("Not a legal OleAut date.");
        long milliseconds = (long)(d * TimeSpan.MillisecondsPerDay + (d >= 0 ? 0.5 : -0.5));
        if (milliseconds < 0)
            milliseconds -= 2 * (milliseconds % TimeSpan.MillisecondsPerDay);
        long ticks = OleEpochTicks + milliseconds * TimeSpan.TicksPerMillisecond;
        if (ticks > MaxTicks)
            throw new ArgumentException("OleAut date did not convert to a DateTime correctly.");
        return new DateTime(ticks);
    }

    /// <summary>A time on the first day of the year 1 is taken to have no date.</summary>
    public double ToOADate()
    {
        long ticks = Ticks < TimeSpan.TicksPerDay ? OleEpochTicks + Ticks : Ticks;
        if (ticks < FirstOleTicks)
            throw new OverflowException("Not a legal OleAut date.");
        long milliseconds = (ticks - OleEpochTicks) / TimeSpan.TicksPerMillisecond;
        long rest = milliseconds % TimeSpan.MillisecondsPerDay;
        if (rest < 0)
            milliseconds -= 2 * (TimeSpan.MillisecondsPerDay + rest);
        return (double)milliseconds / TimeSpan.MillisecondsPerDay;
    }

    /// <summary>A local time is stored as UTC, whose ticks wrap round if they fall below zero.</summary>
    public long ToBinary() =>
        Kind == DateTimeKind.Local ? (Ticks - Offset.Ticks) & (long)TicksMask | long.MinValue : (long)_bits;

    public static DateTime FromBinary(long dateData)
    {
        long ticks = dateData & (long)TicksMask;
        if (dateData >= 0)
            return ticks <= MaxTicks ? new DateTime((ulong)dateData) : throw BadBinaryData();
        long utc = ticks > (long)TicksMask + 1 - TimeSpan.TicksPerDay ? ticks - (long)TicksMask - 1 : ticks;
        long clock = utc + ZoneRules.Local.At(Math.Clamp(utc, 0, MaxTicks)).Offset;
        if (clock > MaxTicks)
            throw BadBinaryData();
        return clock < 0
            ? new DateTime(clock + TimeSpan.TicksPerDay, DateTimeKind.Local)
            : ZoneRules.Local.ToClock(utc, DateTimeKind.Local);
    }

    private static Exception BadBinaryData() =>
        new ArgumentException(
            "The binary data must result in a DateTime with ticks between DateTime.MinValue.Ticks and "
            + "DateTime.MaxValue.Ticks.",
            "dateData");
}
