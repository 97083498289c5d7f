using System;
using System.Collections.Generic;
using System.Globalization;

namespace Minics;

/// <summary>Reads one date and time, by a pattern or freely.</summary>
internal sealed class DateParser
{
    private readonly string _text;
    private readonly DateTimeFormatInfo _names;
    private int _at;
    private int _year = -1;
    private int _month = -1;
    private int _day = -1;
    private int _hour;
    private int _minute;
    private int _second;
    private long _fraction;

    /// <summary>0 for AM, 1 for PM and -1 for neither.</summary>
    private int _half = -1;

    private int _weekday = -1;

    public DateParser(string text, IFormatProvider provider, DateTimeStyles styles)
    {
        _text = text == null ? "" : (styles & DateTimeStyles.AllowWhiteSpaces) != 0 ? text.Trim() : text;
        _names = DateTimeFormatInfo.GetInstance(provider);
    }

    /// <summary>The zone that the text names, if it names one.</summary>
    public TimeSpan? Offset { get; private set; }

    private char Next => _at < _text.Length ? _text[_at] : '\0';

    public static Exception Failure(string text, string type) =>
        text == null
            ? new ArgumentNullException("s")
            : new FormatException("String '" + text + "' was not recognized as a valid " + type + ".");

    public bool ReadExact(string format, out DateTime clock)
    {
        clock = default(DateTime);
        for (var pattern = new Pattern(DateFormatter.Expand(format, _names)); pattern.MoveNext();)
        {
            if (!ReadPart(pattern))
                return false;
        }
        return _at == _text.Length && Assemble(out clock);
    }

    public bool ReadFreely(out DateTime clock)
    {
        clock = default(DateTime);
        var numbers = new List<int>();
        bool timed = false;
        while (_at < _text.Length)
        {
            int start = _at;
            if (timed && (Next == '+' || Next == '-' || Next == 'Z'))
            {
                if (!ReadZone())
                    return false;
            }
            else if (ReadNumber(1, 4, out int number))
            {
                if (Skip(":"))
                {
                    _hour = number;
                    timed = true;
                    if (!ReadNumber(1, 2, out _minute) || (Skip(":") && !ReadNumber(1, 2, out _second))
                        || (Skip(".") && !ReadFraction(1, 99)))
                        return false;
                }
                else if (_at - start > 2)
                    _year = number;
                else
                    numbers.Add(number);
            }
            else if (!ReadWord(numbers, ref timed))
                return false;
        }
        return (timed || _month >= 0 || numbers.Count > 0) && PlaceNumbers(numbers) && Assemble(out clock);
    }

    /// <summary>Applies the zone, or the styles' assumption about it.</summary>
    public DateTime Resolve(DateTime clock, DateTimeStyles styles)
    {
        bool universal = (styles & DateTimeStyles.AdjustToUniversal) != 0
            || ((styles & DateTimeStyles.RoundtripKind) != 0 && _text.EndsWith('Z'));
        if (Offset == null && (styles & (DateTimeStyles.AssumeUniversal | DateTimeStyles.AssumeLocal)) == 0)
            return clock;
        DateTime utc = DateTime.SpecifyKind(
            clock - (Offset ?? ((styles & DateTimeStyles.AssumeLocal) != 0 ? clock.Offset : TimeSpan.Zero)), DateTimeKind.Utc);
        return universal ? utc : utc.ToLocalTime();
    }

    private bool ReadWord(List<int> numbers, ref bool timed)
    {
        if (ReadName(_names.MonthNames, out int month) || ReadName(_names.AbbreviatedMonthNames, out month))
        {
            _month = month + 1;
            return true;
        }
        if (Skip("GMT"))
        {
            Offset = TimeSpan.Zero;
            return true;
        }
        if (ReadName(new string[] { "AM", "PM" }, out int half))
        {
            _half = half;
            if (!timed && numbers.Count > 0)
            {
                _hour = numbers[numbers.Count - 1];
                numbers.RemoveAt(numbers.Count - 1);
                timed = true;
            }
            return timed;
        }
        if (ReadName(_names.DayNames, out int weekday) || ReadName(_names.AbbreviatedDayNames, out weekday))
        {
            _weekday = weekday;
            return true;
        }
        return char.IsWhiteSpace(_text[_at++]) || ",/-.T".Contains(_text[_at - 1]);
    }

    private bool PlaceNumbers(List<int> numbers)
    {
        bool dayFirst = _names.ShortDatePattern[0] == 'd' && !char.IsAsciiDigit(_text.PadRight(3)[2]);
        if (dayFirst && _month < 0 && numbers.Count >= 2)
            numbers.Reverse(0, 2);
        foreach (int number in numbers)
        {
            if (_month < 0)
                _month = number;
            else if (_day < 0)
                _day = number;
            else if (_year < 0)
                _year = FullYear(number);
            else
                return false;
        }
        return _year >= 0 || _day >= 0 || _month < 0;
    }

    private bool ReadPart(Pattern pattern)
    {
        int count = pattern.Count, least = Math.Min(count, 2);
        switch (pattern.Letter)
        {
            case 'y':
                if (!ReadNumber(count, Math.Max(count, 2), out _year))
                    return false;
                _year = count <= 2 ? FullYear(_year) : _year;
                return true;
            case 'M':
                if (count <= 2)
                    return ReadNumber(least, 2, out _month);
                bool named = ReadName(count == 3 ? _names.AbbreviatedMonthNames : _names.MonthNames, out _month);
                _month++;
                return named;
            case 'd':
                return count <= 2
                    ? ReadNumber(least, 2, out _day)
                    : ReadName(count == 3 ? _names.AbbreviatedDayNames : _names.DayNames, out _weekday);
            case 'h':
            case 'H':
                return ReadNumber(least, 2, out _hour);
            case 'm':
                return ReadNumber(least, 2, out _minute);
            case 's':
                return ReadNumber(least, 2, out _second);
            case 'f':
            case 'F':
                return ReadFraction(pattern.Letter == 'f' ? count : 0, count);
            case 't':
                return ReadName(count == 1 ? new string[] { "A", "P" } : new string[] { "AM", "PM" }, out _half);
            case 'z':
            case 'Z':
                return ReadZone();
            case 'K':
                return _at == _text.Length || ReadZone();
            default:
                return Skip(pattern.Literal);
        }
    }

    private static int FullYear(int twoDigits) => twoDigits + (twoDigits < 50 ? 2000 : 1900);

    private bool Skip(string word)
    {
        bool found = Chars.MatchesAt(_text, _at, word, true);
        if (found)
            _at += word.Length;
        return found;
    }

    private bool ReadName(string[] names, out int index)
    {
        index = Array.FindIndex(names, name => name.Length > 0 && Skip(name));
        return index >= 0;
    }

    private bool ReadNumber(int fewest, int most, out int number)
    {
        int start = _at;
        for (number = 0; _at - start < most && char.IsAsciiDigit(Next); _at++)
            number = 10 * number + Next - '0';
        return _at - start >= fewest;
    }

    private bool ReadFraction(int fewest, int most)
    {
        int start = _at;
        for (long unit = TimeSpan.TicksPerSecond / 10; _at - start < most && char.IsAsciiDigit(Next); unit /= 10)
            _fraction += unit * (_text[_at++] - '0');
        return _at - start >= fewest;
    }

    private bool ReadZone()
    {
        Offset = TimeSpan.Zero;
        if (Skip("Z"))
            return true;
        int sign = Skip("-") ? -1 : Skip("+") ? 1 : 0;
        if (sign == 0 || !ReadNumber(1, 2, out int hours))
            return false;
        Skip(":");
        ReadNumber(0, 2, out int minutes);
        Offset = new TimeSpan(sign * hours, sign * minutes, 0);
        return hours <= 14;
    }

    private bool Assemble(out DateTime clock)
    {
        clock = DateTime.Today;
        bool dated = _year >= 0 || _month >= 0 || _day >= 0;
        int year = _year >= 0
            ? _year
            : clock.Year, month = _month >= 0
            ? _month
            : dated
            ? 1
            : clock.Month, day = _day >= 0
            ? _day
            : dated
            ? 1
            : clock.Day;
        int hour = _half >= 0 && _hour <= 12 ? _hour % 12 + 12 * _half : _hour;
        if (!DateTime.IsDate(year, month, day) || hour > 23 || _minute > 59 || _second > 59)
            return false;
        clock = new DateTime(year, month, day, hour, _minute, _second).AddTicks(_fraction);
        return _weekday < 0 || _weekday == (int)clock.DayOfWeek;
    }
}
