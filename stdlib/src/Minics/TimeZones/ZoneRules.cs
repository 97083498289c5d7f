using System;

namespace Minics.TimeZones;

/// <summary>A time zone's offsets through time. Local time and TimeZoneInfo both come from here.</summary>
internal sealed class ZoneRules
{
    /// <summary>Each slot of the cache serves 2^44 ticks, or 20 days, so few of them hold a transition.</summary>
    private const int SlotShift = 44;
    private const int Slots = 1024;

    /// <summary>Beyond any date, yet far from overflow.</summary>
    private const long Forever = 1L << 62;

    private static ZoneRules s_local;

    private readonly int _zone;
    private readonly Period[] _cache;

    /// <summary>The one period of a zone that has no transitions.</summary>
    private readonly Period _only;

    public ZoneRules(TimeSpan offset)
    {
        BaseOffset = offset.Ticks;
        _only = new Period(-Forever, Forever, offset.Ticks, false);
    }

    public ZoneRules(int zone)
    {
        _zone = zone;
        long second = Host.UnixTicks() / TimeSpan.TicksPerSecond;
        int offset = Zones.Period(zone, second, out long start, out long end, out bool isSummer);
        while (isSummer && start != long.MinValue)
            offset = Zones.Period(zone, start - 1, out start, out end, out isSummer);
        BaseOffset = offset / 60 * TimeSpan.TicksPerMinute;
        if (start == long.MinValue && end == long.MaxValue)
            _only = new Period(-Forever, Forever, BaseOffset, false);
        else
            _cache = new Period[Slots];
    }

    /// <summary>UTC, if the zone that is named cannot be read.</summary>
    public static ZoneRules Local => s_local ?? LoadLocal();

    /// <summary>The offset of the latest standard time, in ticks.</summary>
    public long BaseOffset { get; }

    public bool HasTransitions => _only == null;

    public static void ForgetLocal() => s_local = null;

    public Period At(long utc)
    {
        if (_only != null)
            return _only;
        ref Period slot = ref _cache[(int)(utc >> SlotShift) & (Slots - 1)];
        Period period = slot;
        return period != null && period.Contains(utc) ? period : slot = Load(utc);
    }

    /// <summary>
    /// A period lasts until its own clocks reach its end. Summer time saves the difference between its offset and the
    /// base one: so much is skipped at its start, and so much at its end is shown again. No offset reaches a day, so
    /// the search can begin a day before.
    /// </summary>
    public ClockReading Read(long clock)
    {
        Period period = At(clock - TimeSpan.TicksPerDay);
        long start = -Forever;
        while (clock >= period.End + period.Offset)
        {
            start = period.End + period.Offset;
            period = At(period.End);
        }
        long saving = Saving(period);
        bool isAmbiguous = clock >= period.End + period.Offset - saving;
        return new ClockReading(period, period.Offset - saving, isAmbiguous, isInvalid: clock < start + saving);
    }

    /// <summary>As `Read`, but a local time's hidden flag may say that it is the first of two showings.</summary>
    public ClockReading Of(DateTime clock)
    {
        ClockReading reading = Read(clock.Ticks);
        return reading.IsAmbiguous && clock.IsAmbiguousSummerTime ? Plain(reading.Period) : reading;
    }

    public ClockReading Plain(Period period) => new ClockReading(period, BaseOffset, false, false);

    /// <summary>The time that the clocks show at a moment, kept within DateTime's range.</summary>
    public DateTime ToClock(long utc, DateTimeKind kind)
    {
        Period period = At(utc);
        long clock = utc + period.Offset;
        if (kind == DateTimeKind.Local && utc >= period.End - Saving(period) && clock <= DateTime.MaxTicks)
            return DateTime.AmbiguousSummerTime(clock);
        return DateTime.Clamped(clock, kind);
    }

    public bool IsSameAs(ZoneRules other)
    {
        for (long utc = 0; utc <= DateTime.MaxTicks && this != other; utc = At(utc).End)
        {
            Period ours = At(utc);
            Period theirs = other.At(utc);
            if (ours.End != theirs.End || ours.Offset != theirs.Offset || ours.IsSummer != theirs.IsSummer)
                return false;
        }
        return true;
    }

    private static ZoneRules LoadLocal()
    {
        int zone = Zones.Open(Zones.LocalName);
        return s_local = zone >= 0 ? new ZoneRules(zone) : new ZoneRules(default(TimeSpan));
    }

    private static long Ticks(long second) => second switch
    {
        long.MinValue => -Forever,
        long.MaxValue => Forever,
        _ => DateTime.UnixEpochTicks + second * TimeSpan.TicksPerSecond
    };

    /// <summary>The base offset is a day ahead if the zone has since crossed the date line.</summary>
    private long Saving(Period period)
    {
        long saving = period.IsSummer ? period.Offset - BaseOffset : 0;
        return Math.Max(saving < -DateTimeOffset.MaxOffset ? saving + TimeSpan.TicksPerDay : saving, 0);
    }

    /// <summary>A city's mean time is rounded to differ from the base offset by whole minutes, within a day.</summary>
    private Period Load(long utc)
    {
        long second = Math.Max(utc, 0) / TimeSpan.TicksPerSecond - DateTime.UnixEpochTicks / TimeSpan.TicksPerSecond;
        int offset = Zones.Period(_zone, second, out long start, out long end, out bool isSummer);
        long minutes = (offset * TimeSpan.TicksPerSecond - BaseOffset) / TimeSpan.TicksPerMinute;
        if (offset % 60 != 0)
            minutes %= TimeSpan.MinutesPerDay;
        long ticks = BaseOffset + minutes * TimeSpan.TicksPerMinute;
        ticks = Math.Clamp(ticks, -DateTimeOffset.MaxOffset, DateTimeOffset.MaxOffset);
        return new Period(Ticks(start), Ticks(end), ticks, isSummer);
    }
}
