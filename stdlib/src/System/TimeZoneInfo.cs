namespace System;

/// <summary>UTC and the machine's own zone.</summary>
public sealed class TimeZoneInfo
{
    private readonly DateTimeKind _kind;

    private TimeZoneInfo(DateTimeKind kind) => _kind = kind;

    public static TimeZoneInfo Utc { get; } = new TimeZoneInfo(DateTimeKind.Utc);

    public static TimeZoneInfo Local { get; } = new TimeZoneInfo(DateTimeKind.Local);

    public static DateTime ConvertTimeToUtc(DateTime dateTime) => dateTime.ToUniversalTime();

    public static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        destinationTimeZone == Utc ? DateTime.SpecifyKind(dateTime, DateTimeKind.Utc) : dateTime.ToLocalTime();

    public TimeSpan GetUtcOffset(DateTime dateTime) =>
        _kind == DateTimeKind.Utc
            ? TimeSpan.Zero
            : (dateTime.Kind == DateTimeKind.Utc ? dateTime.ToLocalTime() : dateTime).Offset;
}
