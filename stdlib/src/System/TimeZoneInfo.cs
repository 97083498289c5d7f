using System.IO;
using System.Linq;
using Minics;

namespace System;

/// <summary>UTC, the machine's own zone, and those of its database.</summary>
public sealed class TimeZoneInfo : IEquatable<TimeZoneInfo>
{
    private const string Database = "/usr/share/zoneinfo/";

    /// <summary>Null for a zone with one offset, and for the machine's own.</summary>
    private readonly ZoneRules _rules;

    private TimeZoneInfo(string id, TimeSpan baseUtcOffset, ZoneRules rules) =>
        (Id, BaseUtcOffset, _rules) = (id, baseUtcOffset, rules);

    public static TimeZoneInfo Utc { get; } = new TimeZoneInfo("UTC", TimeSpan.Zero, null);

    public static TimeZoneInfo Local { get; } = new TimeZoneInfo(
        LocalId(), Array.ConvertAll([1, 7], month => new DateTime(DateTime.UtcNow.Year, month, 1).Offset).Min(), null);

    public string Id { get; }
    public TimeSpan BaseUtcOffset { get; }

    private DateTimeKind Kind => this == Utc ? DateTimeKind.Utc : this == Local ? DateTimeKind.Local : DateTimeKind.Unspecified;

    public static TimeZoneInfo CreateCustomTimeZone(
        string id, TimeSpan baseUtcOffset, string displayName, string standardDisplayName) =>
        new TimeZoneInfo(id, baseUtcOffset, null);

    public static TimeZoneInfo FindSystemTimeZoneById(string id)
    {
        ArgumentNullException.ThrowIfNull(id, nameof(id));
        if (id.EndsWith(" Time"))
            throw Errors.Unsupported("Windows's names for time zones, such as '" + id + "'");
        return TryFindSystemTimeZoneById(id, out TimeZoneInfo zone)
            ? zone
            : throw new TimeZoneNotFoundException("The time zone ID '" + id + "' was not found on the local computer.");
    }

    public static bool TryFindSystemTimeZoneById(string id, out TimeZoneInfo timeZoneInfo)
    {
        byte[] file = !id.Contains('.') && File.Exists(Database + id) ? File.ReadAllBytes(Database + id) : [];
        ZoneRules rules = file.AsSpan().StartsWith("TZif"u8) ? new ZoneRules(file) : null;
        timeZoneInfo = id == Utc.Id
            ? Utc
            : rules == null ? null : new TimeZoneInfo(id, TimeSpan.FromSeconds(rules.StandardOffset), rules);
        return timeZoneInfo != null;
    }

    public static DateTime ConvertTimeToUtc(DateTime dateTime) => dateTime.ToUniversalTime();

    public static DateTime ConvertTimeToUtc(DateTime dateTime, TimeZoneInfo sourceTimeZone) =>
        sourceTimeZone.IsInvalidTime(dateTime)
            ? throw new ArgumentException(
                "The supplied DateTime represents an invalid time.  For example, when the clock is adjusted forward, "
                + "any time in the period that is skipped is invalid.",
                nameof(dateTime))
            : sourceTimeZone.Moment(dateTime);

    public static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        DateTime.SpecifyKind(dateTime + destinationTimeZone.OffsetAt(dateTime), destinationTimeZone.Kind);

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTimeFromUtc(dateTime.ToUniversalTime(), destinationTimeZone);

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo sourceTimeZone, TimeZoneInfo destinationTimeZone) =>
        ConvertTimeFromUtc(ConvertTimeToUtc(dateTime, sourceTimeZone), destinationTimeZone);

    public static DateTimeOffset ConvertTime(DateTimeOffset dateTimeOffset, TimeZoneInfo destinationTimeZone) =>
        dateTimeOffset.ToOffset(destinationTimeZone.GetUtcOffset(dateTimeOffset));

    public TimeSpan GetUtcOffset(DateTime dateTime) => IsInvalidTime(dateTime) ? BaseUtcOffset : OffsetAt(Moment(dateTime));

    public TimeSpan GetUtcOffset(DateTimeOffset dateTimeOffset) => OffsetAt(dateTimeOffset.UtcDateTime);

    public bool IsDaylightSavingTime(DateTime dateTime) =>
        !IsInvalidTime(dateTime) && (_rules?.At(Moment(dateTime)).IsSummer ?? GetUtcOffset(dateTime) > BaseUtcOffset);

    public bool IsDaylightSavingTime(DateTimeOffset dateTimeOffset) => IsDaylightSavingTime(dateTimeOffset.UtcDateTime);

    public bool IsInvalidTime(DateTime dateTime) =>
        dateTime.Kind == DateTimeKind.Unspecified && Moment(dateTime) + OffsetAt(Moment(dateTime)) != dateTime;

    public bool Equals(TimeZoneInfo other) => Id == other?.Id;

    public override bool Equals(object obj) => Equals(obj as TimeZoneInfo);

    public override int GetHashCode() => Id.GetHashCode();

    public override string ToString() =>
        Id is "UTC" or "Etc/UTC" ? "(UTC) Coordinated Universal Time" : throw Errors.Unsupported("the display name of a time zone");

    private static string LocalId() =>
        Environment.GetEnvironmentVariable("TZ") is { Length: > 0 } zone ? zone.TrimStart(':')
            : File.Exists("/etc/timezone") ? File.ReadAllText("/etc/timezone").Trim()
            : "Local";

    private TimeSpan OffsetAt(DateTime utc) =>
        this == Local
            ? DateTime.LocalOffset(utc.Ticks)
            : _rules == null ? BaseUtcOffset : TimeSpan.FromMinutes(_rules.At(utc).Offset / 60);

    /// <summary>A time of no kind is on this zone's clocks. One that they show twice is standard time.</summary>
    private DateTime Moment(DateTime time) =>
        time.Kind == DateTimeKind.Unspecified
            ? DateTime.SpecifyKind(time - OffsetAt(time - BaseUtcOffset), DateTimeKind.Utc)
            : time.ToUniversalTime();
}
