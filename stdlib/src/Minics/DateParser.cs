using System;
using System.Collections.Generic;
using System.Globalization;

namespace Minics;

/// <summary>Reads one date and time, by a pattern or freely.</summary>
internal sealed class DateParser
{
    private const string Unrecognized = "String '{0}' was not recognized as a valid {1}.";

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
    private bool _isYearFirst;
    private bool _isMonthFirst;

    /// <summary>Whether the text has a time of day.</summary>
    private bool _isTimed;

    /// <summary>Null if the text was read, and otherwise the message, with {0} for the text and {1} for the type.</summary>
    private string _fault = Unrecognized;

    private DateParser(string text, IFormatProvider provider, DateTimeStyles styles)
    {
        bool leading = (styles & DateTimeStyles.AllowLeadingWhite) != 0,
        trailing = (styles & DateTimeStyles.AllowTrailingWhite) != 0;
        _text = Chars.Trim(text, default, leading, trailing).ToString();
        _names = DateTimeFormatInfo.GetInstance(provider);
    }

    /// <summary>The zone that the text names, if it names one.</summary>
    public TimeSpan? Offset { get; private set; }

    public DateTime Clock { get; private set; }

    private bool IsDated => _year >= 0 || _month >= 0 || _day >= 0;

    private char Next => _at < _text.Length ? _text[_at] : '\0';

    /// <summary>
    /// Reads by the first of the formats that fits, or freely if there are none. `type` is that of the result. A failure
    /// gives null, unless it must succeed.
    /// </summary>
    public static DateParser Read(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles styles, string type, bool mustSucceed)
    {
        var parser = new DateParser(s, provider, styles);
        if (formats == null && parser.ReadFreely())
            parser.Assemble(type, isExact: false);
        for (int i = 0; i < formats?.Length && parser._fault != null; i++)
        {
            parser = new DateParser(s, provider, styles);
            if (!string.IsNullOrEmpty(formats[i]) && parser.ReadExact(formats[i]))
                parser.Assemble(type, isExact: true);
        }
        if (parser._fault == null || !mustSucceed)
            return parser._fault == null ? parser : null;
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        throw new FormatException(string.Format(formats?.Length > 1 ? Unrecognized : parser._fault, s, type));
    }

    private bool ReadExact(string format)
    {
        if (format.Length == 1 && !"dDtTfFUgGmMyYoOrRsu".Contains(format[0]))
            return Fail("Format specifier '" + format + "' was invalid.");
        for (var pattern = new Pattern(DateFormatter.Expand(format, _names)); pattern.MoveNext();)
        {
            if (!ReadPart(pattern))
                return false;
        }
        return _at == _text.Length;
    }

    private bool ReadFreely()
    {
        var numbers = new List<int>();
        int end = _text.Length > 2 && _text.EndsWith('#') && Skip("#") ? _text.Length - 1 : _text.Length;
        while (_at < end)
        {
            int start = _at;
            if (Next is '+' or '-' or 'Z' && (_isTimed || (_isYearFirst && numbers.Count == 2)))
            {
                if (!ReadZone())
                    return false;
            }
            else if (!ReadNumber(1, 8, out int number))
            {
                if (!ReadWord(numbers))
                    return false;
            }
            else if (Skip(":") || (!_isTimed && IsDated && numbers.Count > 1 && Skip(_names.TimeSeparator)))
            {
                if (!ReadTime(number))
                    return false;
            }
            else if (_at - start > 2)
            {
                _isYearFirst = !IsDated && numbers.Count == 0;
                _year = _year < 0 ? number : 0;
            }
            else
                numbers.Add(number);
        }
        return (_isTimed || _month >= 0 || numbers.Count > 0) && PlaceNumbers(numbers);
    }

    private bool ReadTime(int hour)
    {
        if (_isTimed)
            return false;
        (_hour, _isTimed) = (hour, true);
        return ReadNumber(1, 2, out _minute)
            && (!(Skip(":") || Skip(_names.TimeSeparator)) || ReadNumber(1, 2, out _second))
            && (!SkipPoint() || ReadFraction(1, 99));
    }

    private bool SkipPoint() => Skip(".") || (_at + 1 < _text.Length && char.IsAsciiDigit(_text[_at + 1]) && Skip(","));

    /// <summary>Applies the zone, or the styles' assumption about it.</summary>
    public DateTime ToDateTime(DateTimeStyles styles)
    {
        bool universal = (styles & DateTimeStyles.AdjustToUniversal) != 0
            || ((styles & DateTimeStyles.RoundtripKind) != 0 && (_text.EndsWith('Z') || _text.EndsWith("GMT")));
        if (Offset == null && (styles & (DateTimeStyles.AssumeUniversal | DateTimeStyles.AssumeLocal)) == 0)
            return Clock;
        DateTime utc = ToDateTimeOffset(styles).UtcDateTime;
        return universal ? utc : utc.ToLocalTime();
    }

    public DateTimeOffset ToDateTimeOffset(DateTimeStyles styles)
    {
        var moment = new DateTimeOffset(
            Clock, Offset ?? ((styles & DateTimeStyles.AssumeUniversal) != 0 ? default : Clock.Offset));
        return (styles & DateTimeStyles.AdjustToUniversal) != 0 ? moment.ToUniversalTime() : moment;
    }

    private bool ReadWord(List<int> numbers)
    {
        int start = _at;
        if (ReadName([.. DayAndMonthNames(_names), .. DayAndMonthNames(DateTimeFormatInfo.InvariantInfo)], out int index))
        {
            if (char.IsAsciiLetter(Next) && char.IsAsciiLetter(_text[_at - 1]))
                return FailAtWord(start);
            index %= 7 + 2 * 13;
            _isMonthFirst |= index >= 7 && numbers.Count == 0;
            (index < 7 ? ref _weekday : ref _month) = index < 7 ? index : (index - 7) % 13 + 1;
            return true;
        }
        if (Skip("A.D."))
            return true;
        if (Skip("GMT"))
        {
            Offset = TimeSpan.Zero;
            return true;
        }
        if (ReadName([_names.AMDesignator, _names.PMDesignator, "AM", "PM"], out index))
        {
            _half = index % 2;
            if (!_isTimed && numbers.Count > 0)
            {
                (_hour, _isTimed) = (numbers[^1], true);
                numbers.RemoveAt(numbers.Count - 1);
            }
            return true;
        }
        char c = _text[_at++];
        if (c == 'T' && char.IsAsciiDigit(Next))
            return _isYearFirst && numbers.Count == 2;
        if (c is '/' or '-' && (Next is '/' or '-' || _at == _text.Length))
            return false;
        if (char.IsLetter(c) && !IsInLongPattern(c) && !"年月日년월일".Contains(c))
            return FailAtWord(start);
        return char.IsLetter(c) || char.IsWhiteSpace(c) || ",/.".Contains(c) || (c == '-' && _at > 1);
    }

    /// <summary>Whether the culture writes this letter between the parts of a date, as in "5 de mayo".</summary>
    private bool IsInLongPattern(char letter)
    {
        for (var pattern = new Pattern(_names.LongDatePattern); pattern.MoveNext();)
        {
            if (!char.IsAsciiLetter(pattern.Letter) && pattern.Literal.Contains(letter))
                return true;
        }
        return false;
    }

    private static string[] DayAndMonthNames(DateTimeFormatInfo names) =>
        [.. names.DayNames, .. MonthNames(names, 4), .. names.AbbreviatedDayNames, .. MonthNames(names, 3)];

    private static string[] MonthNames(DateTimeFormatInfo names, int count) =>
        count == 3
            ? [.. names.AbbreviatedMonthNames, .. names.AbbreviatedMonthGenitiveNames]
            : [.. names.MonthNames, .. names.MonthGenitiveNames];

    private bool Fail(string fault)
    {
        _fault = fault;
        return false;
    }

    private bool FailAtWord(int start) =>
        Fail("The string '{0}' was not recognized as a valid {1}. There is an unknown word starting at index '" + start + "'.");

    private bool PlaceNumbers(List<int> numbers)
    {
        if (_month >= 0 && _year < 0 && numbers.Count == 1 && IsYearBesideMonth())
        {
            _year = FullYear(numbers[0]);
            return true;
        }
        if (_names.ShortDatePattern[0] == 'y' && _year < 0 && !_isMonthFirst && numbers.Count == (_month < 0 ? 3 : 2))
        {
            _year = FullYear(numbers[0]);
            numbers.RemoveAt(0);
        }
        bool dayFirst = _names.ShortDatePattern[0] == 'd' && !_isYearFirst;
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

    /// <summary>A lone number is a year if it is on the side of the month's name where the culture puts years and not days.</summary>
    private bool IsYearBesideMonth() =>
        Precedes(_names.MonthDayPattern, 'd') == _isMonthFirst && Precedes(_names.YearMonthPattern, 'y') != _isMonthFirst;

    private static bool Precedes(string pattern, char part) => pattern.IndexOf(part) < pattern.IndexOf('M');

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
                bool named = ReadName(MonthNames(_names, count), out _month);
                _month = _month % 13 + 1;
                return named;
            case 'd':
                return count <= 2
                    ? ReadNumber(least, 2, out _day)
                    : ReadName(count == 3 ? _names.AbbreviatedDayNames : _names.DayNames, out _weekday);
            case 'h':
            case 'H':
                _isTimed = true;
                return ReadNumber(least, 2, out _hour) && (pattern.Letter == 'H' || _hour <= 12);
            case 'm':
                return ReadNumber(least, 2, out _minute);
            case 's':
                return ReadNumber(least, 2, out _second);
            case 'f':
            case 'F':
                return ReadFraction(pattern.Letter == 'f' ? count : 0, count);
            case 't':
                string[] halves = [_names.AMDesignator, _names.PMDesignator];
                return ReadName(Array.ConvertAll(halves, half => DateFormatter.Designator(half, count)), out _half);
            case '/':
                return Skip(_names.DateSeparator);
            case ':':
                return Skip(_names.TimeSeparator);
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

    /// <summary>Takes the longest name that is there.</summary>
    private bool ReadName(string[] names, out int index)
    {
        index = -1;
        for (int i = 0; i < names.Length; i++)
        {
            if (names[i].Length > (index < 0 ? 0 : names[index].Length) && Chars.MatchesAt(_text, _at, names[i], true))
                index = i;
        }
        return index >= 0 && Skip(names[index]);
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
        {
            int digit = _text[_at++] - '0';
            _fraction += _at - start == 8 ? digit / 5 : unit * digit;
        }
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

    private void Assemble(string type, bool isExact)
    {
        DateTime today = _year >= 0 ? default : DateTime.Today;
        int year = _year >= 0 ? _year : today.Year;
        int month = _month >= 0 ? _month : IsDated ? 1 : today.Month;
        int day = _day >= 0 ? _day : IsDated ? 1 : today.Day;
        int hour = _half >= 0 && _hour <= 12 ? _hour % 12 + 12 * _half : _hour;
        if (!DateTime.IsDate(year, month, day) || hour > 23 || _minute > 59 || _second > 59 || (_half == 0 && _hour > 12))
        {
            if ((isExact || hour > 23) && type == nameof(DateTime))
                _fault = "The DateTime represented by the string '{0}' is not supported in calendar 'System.Globalization.GregorianCalendar'.";
            return;
        }
        Clock = new DateTime(year, month, day, hour, _minute, _second).AddTicks(_fraction);
        bool hasMore = type == nameof(DateOnly) ? _isTimed : type == nameof(TimeOnly) && IsDated;
        if (hasMore && (isExact || !_text.Contains('T') || _text.Contains(' ')))
            _fault = "String '{0}' contains parts which are not specific to the {1}.";
        else if (_weekday >= 0 && _weekday != (int)Clock.DayOfWeek)
            _fault = "String '{0}' was not recognized as a valid DateTime because the day of week was incorrect.";
        else
            _fault = null;
    }
}
