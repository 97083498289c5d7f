using System;
using System.Buffers.Binary;
using System.Text;
using System.Text.RegularExpressions;

namespace Minics;

/// <summary>A time zone's offsets, from a TZif file of version 2 or later (RFC 8536).</summary>
internal sealed class ZoneRules
{
    private const int HeaderSize = 44;

    private readonly byte[] _file;

    /// <summary>Where the times of the transitions start. Their kinds follow, and then a record for each kind.</summary>
    private readonly int _times;
    private readonly int _count;

    /// <summary>The POSIX rule for the times after the last transition.</summary>
    private readonly Match _rule;

    public ZoneRules(byte[] file)
    {
        _file = file;
        int second = HeaderSize + Number(20) + Number(24) + 8 * Number(28) + 5 * Number(32) + 6 * Number(36) + Number(40);
        (_times, _count) = (second + HeaderSize, Number(second + 32));
        _rule = Regex.Match(
            Encoding.Latin1.GetString(file).Split('\n')[^2],
            @"^(?:<.*?>|\p{L}+)(?<standard>[-+\d:]+)(?:(?:<.*?>|\p{L}+)(?<summer>[-+\d:]*)(?:,M(?<day>[\d.]+)/?(?<time>[-+\d:]*))+)?$");
    }

    public int StandardOffset => -Seconds(_rule.Groups["standard"].Value, 0);

    /// <summary>How many seconds the zone is ahead of UTC at a moment.</summary>
    public (int Offset, bool IsSummer) At(DateTime utc)
    {
        long now = new DateTimeOffset(utc.Ticks, TimeSpan.Zero).ToUnixTimeSeconds();
        int passed = 0;
        while (passed < _count && BinaryPrimitives.ReadInt64BigEndian(_file.AsSpan(_times + 8 * passed)) <= now)
            passed++;
        if (passed == _count && _rule.Success)
            return ByRule(utc);
        int record = _times + 9 * _count + 6 * (passed == 0 ? 0 : _file[_times + 8 * _count + passed - 1]);
        return (Number(record), _file[record + 4] != 0);
    }

    private static int Seconds(string text, int whenAbsent)
    {
        int[] parts = text == "" ? null : Array.ConvertAll((text.TrimStart('-') + ":0:0").Split(':'), int.Parse);
        return parts == null ? whenAbsent : (text[0] == '-' ? -1 : 1) * (3600 * parts[0] + 60 * parts[1] + parts[2]);
    }

    private int Number(int at) => BinaryPrimitives.ReadInt32BigEndian(_file.AsSpan(at));

    private (int Offset, bool IsSummer) ByRule(DateTime utc)
    {
        int standard = StandardOffset, summer = -Seconds(_rule.Groups["summer"].Value, -standard - 3600);
        if (!_rule.Groups["day"].Success)
            return (standard, false);
        DateTime start = Change(0, utc.Year).AddSeconds(-standard), end = Change(1, utc.Year).AddSeconds(-summer);
        return (start < end ? start <= utc && utc < end : start <= utc || utc < end) ? (summer, true) : (standard, false);
    }

    /// <summary>The day is written as month.week.weekday, where the fifth week is the last.</summary>
    private DateTime Change(int index, int year)
    {
        int[] day = Array.ConvertAll(_rule.Groups["day"].Captures[index].Value.Split('.'), int.Parse);
        var first = new DateTime(year, day[0], 1);
        int days = (day[2] - (int)first.DayOfWeek + 7) % 7 + 7 * (day[1] - 1);
        return first.AddDays(days < DateTime.DaysInMonth(year, day[0]) ? days : days - 7)
            .AddSeconds(Seconds(_rule.Groups["time"].Captures[index].Value, 7200));
    }
}
