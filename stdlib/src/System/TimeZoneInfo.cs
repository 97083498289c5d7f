using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Globalization;
using System.IO;
using System.Security;
using Minics;
using Minics.TimeZones;

namespace System;

/// <summary>UTC, the local zone, the zones of the system's database, and custom ones of a fixed offset.</summary>
public sealed partial class TimeZoneInfo : IEquatable<TimeZoneInfo>, ISerializableOnDotNet
{
    private const string UtcId = "UTC";

    /// <summary>UTC keeps the language that the user interface had when a zone was first used.</summary>
    private static readonly CultureInfo s_firstCulture = CultureInfo.CurrentUICulture;

    private static TimeZoneInfo s_local;

    /// <summary>The zones of the database that have been read.</summary>
    private static Dictionary<string, TimeZoneInfo> s_found;
    private static ReadOnlyCollection<TimeZoneInfo> s_sorted;

    private readonly ZoneRules _rules;

    /// <summary>Null for a custom zone.</summary>
    private readonly string _ianaId;
    private ZoneNames _names;

    private TimeZoneInfo(string id, string ianaId, ZoneRules rules)
    {
        Id = id;
        _ianaId = ianaId;
        _rules = rules;
    }

    public static TimeZoneInfo Utc { get; } = new TimeZoneInfo(UtcId, UtcId, new ZoneRules(default(TimeSpan)));

    public static TimeZoneInfo Local => s_local ?? Once.Set(ref s_local, LoadLocal());

    public string Id { get; }

    public bool HasIanaId =>
        _ianaId != null ? Id == _ianaId : IsUtcId(Id) || ZoneNames.WindowsId(Id) != null;

    public TimeSpan BaseUtcOffset => new TimeSpan(_rules.BaseOffset);

    public bool SupportsDaylightSavingTime => _rules.HasTransitions;

    public string DisplayName => Names.Display;

    public string StandardName => Names.Standard;

    public string DaylightName => Names.Daylight;

    private ZoneNames Names =>
        _names ??= ZoneNames.Of(_ianaId, BaseUtcOffset, Id == UtcId ? s_firstCulture : CultureInfo.CurrentUICulture);

    /// <summary>The kind of the times on this zone's clocks.</summary>
    private DateTimeKind Kind =>
        this == Utc ? DateTimeKind.Utc : this == s_local ? DateTimeKind.Local : DateTimeKind.Unspecified;

    public static TimeZoneInfo CreateCustomTimeZone(
        string id, TimeSpan baseUtcOffset, string displayName, string standardDisplayName)
    {
        ArgumentNullException.ThrowIfNull(id, nameof(id));
        if (id.Length == 0)
            throw new ArgumentException("The specified ID parameter '' is not supported.", nameof(id));
        if (baseUtcOffset.Ticks is < -DateTimeOffset.MaxOffset or > DateTimeOffset.MaxOffset)
        {
            throw new ArgumentOutOfRangeException(
                nameof(baseUtcOffset), "The TimeSpan parameter must be within plus or minus 14.0 hours.");
        }
        if (baseUtcOffset.Ticks % TimeSpan.TicksPerMinute != 0)
        {
            throw new ArgumentException(
                "The TimeSpan parameter cannot be specified more precisely than whole minutes.", nameof(baseUtcOffset));
        }
        return new TimeZoneInfo(id, null, new ZoneRules(baseUtcOffset))
        {
            _names = new ZoneNames(displayName ?? "", standardDisplayName ?? "", standardDisplayName ?? "")
        };
    }

    public static TimeZoneInfo FindSystemTimeZoneById(string id)
    {
        ArgumentNullException.ThrowIfNull(id, nameof(id));
        if (Find(id, out int status) is { } zone)
            return zone;
        string subject = "The time zone ID '" + id + "' was ";
        if (status == Zones.NotAZone)
            throw new InvalidTimeZoneException(subject + "found on the local computer, but the file was corrupt.");
        if (id.Length > 0 && IsSafeName(id) && Directory.Exists(Path.Join(Zones.Folder, id)))
        {
            throw new SecurityException(
                subject
                    + "found on the local computer, but the application does not have permission to read the file.");
        }
        throw new TimeZoneNotFoundException(subject + "not found on the local computer.");
    }

    public static bool TryFindSystemTimeZoneById(string id, out TimeZoneInfo timeZoneInfo)
    {
        ArgumentNullException.ThrowIfNull(id, nameof(id));
        timeZoneInfo = Find(id, out _);
        return timeZoneInfo != null;
    }

    public static ReadOnlyCollection<TimeZoneInfo> GetSystemTimeZones() => GetSystemTimeZones(skipSorting: false);

    public static ReadOnlyCollection<TimeZoneInfo> GetSystemTimeZones(bool skipSorting)
    {
        if (s_sorted is { } sorted)
            return sorted;
        List<TimeZoneInfo> zones = [Utc];
        string index = Path.Join(Zones.Folder, "zone.tab");
        foreach (string line in File.Exists(index) ? File.ReadAllLines(index) : [])
        {
            if (!line.StartsWith('#') && line.Split('\t') is [_, _, var id, ..] && Find(id, out _) is { } zone)
                zones.Add(zone);
        }
        if (skipSorting)
            return zones.AsReadOnly();
        zones.Sort(ByOffsetAndName);
        return s_sorted = zones.AsReadOnly();
    }

    public static bool TryConvertIanaIdToWindowsId(string ianaId, out string windowsId)
    {
        windowsId = ZoneNames.WindowsId(ianaId);
        return windowsId != null;
    }

    public static bool TryConvertWindowsIdToIanaId(string windowsId, out string ianaId)
    {
        ianaId = ZoneNames.IanaId(windowsId);
        return ianaId != null;
    }

    public static void ClearCachedData()
    {
        ZoneRules.ForgetLocal();
        s_local = null;
        s_found = null;
        s_sorted = null;
    }

    public bool HasSameRules(TimeZoneInfo other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        return _rules.IsSameAs(other._rules);
    }

    public bool Equals(TimeZoneInfo other) =>
        other != null && Id.Equals(other.Id, StringComparison.OrdinalIgnoreCase) && HasSameRules(other);

    public override bool Equals(object obj) => Equals(obj as TimeZoneInfo);

    public override int GetHashCode() => Id.GetHashCode(StringComparison.OrdinalIgnoreCase);

    public override string ToString() => DisplayName;

    private static TimeZoneInfo LoadLocal()
    {
        string id = Zones.Open(Zones.LocalName) >= 0 ? Zones.LocalId ?? "Local" : UtcId;
        return new TimeZoneInfo(id, id, ZoneRules.Local);
    }

    /// <summary>Finds a zone by its IANA name or by Windows's.</summary>
    private static TimeZoneInfo Find(string id, out int status)
    {
        status = Zones.NotFound;
        if (IsUtcId(id))
            return Utc;
        Dictionary<string, TimeZoneInfo> found =
            s_found ?? Once.Set(ref s_found, new Dictionary<string, TimeZoneInfo>(StringComparer.OrdinalIgnoreCase));
        lock (found)
        {
            if (found.TryGetValue(id, out TimeZoneInfo known) || !IsSafeName(id))
                return known;
            string ianaId = id;
            status = Zones.Open(id);
            if (status == Zones.NotFound && ZoneNames.IanaId(id) is { } converted)
            {
                ianaId = converted;
                status = Zones.Open(ianaId);
            }
            return status < 0 ? null : found[id] = new TimeZoneInfo(id, ianaId, new ZoneRules(status));
        }
    }

    private static bool IsUtcId(string id) => id.Equals(UtcId, StringComparison.OrdinalIgnoreCase);

    /// <summary>Whether the name stays within the database's folder.</summary>
    private static bool IsSafeName(string id) => !id.StartsWith('/') && id.IndexOfAny(['.', '\\', '\0']) < 0;

    private static int ByOffsetAndName(TimeZoneInfo left, TimeZoneInfo right) =>
        left.BaseUtcOffset != right.BaseUtcOffset
            ? left.BaseUtcOffset.CompareTo(right.BaseUtcOffset)
            : string.CompareOrdinal(left.DisplayName, right.DisplayName);
}
