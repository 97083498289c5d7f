using System;
using System.Globalization;

namespace Minics.Dates;

/// <summary>Reads a date and time by a custom format. A part may come twice, if it says the same both times.</summary>
internal ref struct ExactDateParser
{
    private readonly DateNames _names;
    private readonly DateTarget _target;
    private Cursor _text;
    private Cursor _pattern;
    private DateFields _fields;
    private ParsedDate _failure;
    private bool _hasShortYear;
    private bool _hasTwelveHours;
    private bool _hasMonthName;

    private ExactDateParser(
        ReadOnlySpan<char> text, ReadOnlySpan<char> format, DateNames names, DateTimeStyles styles, DateTarget target)
    {
        _names = names;
        _target = target;
        _fields = new DateFields(names.OtherCalendar, styles, target);
        _failure = new ParsedDate(DateFault.Unrecognized);
        _text = new Cursor(Trim(text));
        _pattern = new Cursor(Trim(format));
    }

    private readonly DateTimeFormatInfo Info => _names.Info;

    /// <param name="isUtc">Whether the format says that the time is in UTC, though the text does not.</param>
    public static ParsedDate Parse(
        ReadOnlySpan<char> text, ReadOnlySpan<char> format, DateNames names, DateTimeStyles styles, DateTarget target,
        bool isUtc = false)
    {
        var parser = new ExactDateParser(text, format, names, styles, target);
        if (isUtc)
            parser._fields.SetUtc();
        if (!parser.ReadAll())
            return parser._failure;
        ParsedDate result = parser._fields.Resolve();
        return result.Succeeded && parser.HasPartsBeyond(target) ? new ParsedDate(DateFault.OtherParts) : result;
    }

    private readonly bool HasPartsBeyond(DateTarget target) => target switch
    {
        DateTarget.DateOnly => _fields.HasOffset,
        DateTarget.TimeOnly => _hasMonthName || _fields.HasOffset,
        _ => false
    };

    private readonly ReadOnlySpan<char> Trim(ReadOnlySpan<char> text)
    {
        text = _fields.Has(DateTimeStyles.AllowLeadingWhite) ? text.TrimStart() : text;
        return _fields.Has(DateTimeStyles.AllowTrailingWhite) ? text.TrimEnd() : text;
    }

    private bool ReadAll()
    {
        while (!_pattern.IsAtEnd)
        {
            if (_fields.Has(DateTimeStyles.AllowInnerWhite))
                _text.SkipWhiteSpace();
            if (!ReadPart())
                return false;
        }
        if (!_text.IsAtEnd)
            return false;
        if (_hasShortYear && (_fields.Year >= 100 || (_fields.Year = Info.Calendar.FullYear(_fields.Year)) < 0))
            return false;
        if (!_hasTwelveHours)
            return _fields.Half == DateFields.Absent || (_fields.Half == DateFields.Afternoon) == (_fields.Hour >= 12);
        if (_fields.Hour > 12)
            return false;
        _fields.Hour = _fields.Hour % 12 + (_fields.Half == DateFields.Afternoon ? 12 : 0);
        return true;
    }

    private bool ReadPart()
    {
        char letter = _pattern.Text[_pattern.At++];
        switch (letter)
        {
            case 'y':
                return ReadYear(_pattern.SkipRun(letter));
            case 'M':
                return ReadMonth(_pattern.SkipRun(letter));
            case 'd':
                return ReadDay(_pattern.SkipRun(letter));
            case 'g':
                _pattern.SkipRun(letter);
                return ReadEra();
            case 'h' or 'H':
                _hasTwelveHours |= letter == 'h';
                return ReadNumber(ref _fields.Hour, letter, Math.Min(_pattern.SkipRun(letter), 2));
            case 'm':
                return ReadNumber(ref _fields.Minute, letter, Math.Min(_pattern.SkipRun(letter), 2));
            case 's':
                return ReadNumber(ref _fields.Second, letter, Math.Min(_pattern.SkipRun(letter), 2));
            case 'f' or 'F':
                return ReadFraction(letter, _pattern.SkipRun(letter));
            case 't':
                return ReadHalf(_pattern.SkipRun(letter));
            case 'z':
                return ReadOffset(letter, _pattern.SkipRun(letter));
            case 'Z':
                return SetUtc(letter) && (SkipName("GMT") || SkipName("Z")) && !char.IsLetter(_text.Next);
            case 'K':
                return _text.Skip('Z') ? SetUtc(letter) : _text.Next is not ('+' or '-') || ReadOffset(letter, 3);
            case ':':
                return SkipSeparator(letter, Info.TimeSeparator);
            case '/':
                return SkipSeparator(letter, Info.DateSeparator);
            case '\'' or '"':
                return ReadQuoted(letter);
            case '%':
                return (!_pattern.IsAtEnd && _pattern.Next != '%') || FailAtFormat();
            case '\\':
                return _pattern.IsAtEnd ? FailAtFormat() : SkipLiteral(_pattern.Text[_pattern.At++]);
            case '.':
                return _text.Skip('.') || SkipAbsentFraction();
            case ' ':
                return _fields.Has(DateTimeStyles.AllowInnerWhite) || SkipLiteral(' ')
                    || (_fields.Has(DateTimeStyles.AllowTrailingWhite) && !_pattern.IsAtEnd && ReadPart())
                    || Fail(DateFault.Unrecognized, null);
            case 'G' when _pattern.Skip("MT", ignoreCase: true):
                _fields.Offset = 0;
                _fields.HasOffset = true;
                return _text.Skip("GMT");
            default:
                return _text.Skip(letter) || (char.IsWhiteSpace(letter) && _fields.Has(DateTimeStyles.AllowInnerWhite));
        }
    }

    private bool ReadYear(int count)
    {
        if (_names.OtherCalendar is JapaneseCalendar && _text.Skip(DateNames.FirstJapaneseYear))
            return Set(ref _fields.Year, 1, 'y');
        _hasShortYear |= count <= 2 && !_names.HasShortYears;
        if (!_names.HasShortYears)
            return ReadNumber(ref _fields.Year, 'y', count);
        return _text.ReadDigits(4, out int year) > 0 && Set(ref _fields.Year, year, 'y');
    }

    private bool ReadMonth(int count)
    {
        if (count <= 2)
            return ReadNumber(ref _fields.Month, 'M', count);
        _hasMonthName = true;
        (int Length, int Value) best = default;
        for (int month = 1; month <= 13; month++)
            Consider(ref best, _names.MonthName(month, count == 3, isGenitive: false), month);
        bool allowsGenitive = _names.HasGenitives && HasDayNumber(_pattern.Text);
        for (int month = 1; month <= 13 && allowsGenitive; month++)
            Consider(ref best, _names.MonthName(month, count == 3, isGenitive: true), month);
        return Take(best) && Set(ref _fields.Month, best.Value, 'M');
    }

    /// <summary>A month is in the genitive only beside the number of a day, which `%d` is not taken for.</summary>
    private static bool HasDayNumber(ReadOnlySpan<char> format)
    {
        for (var pattern = new Cursor(format); !pattern.IsAtEnd;)
        {
            char letter = format[pattern.At++];
            if (letter is '\\' or '%' or '\'' or '"')
                Patterns.TryReadLiteral(ref pattern, letter == '%' ? '\\' : letter, out _);
            else if (letter == 'd' && pattern.SkipRun(letter) <= 2)
                return true;
        }
        return false;
    }

    private bool ReadDay(int count)
    {
        if (count <= 2)
            return ReadNumber(ref _fields.Day, 'd', count);
        (int Length, int Value) best = default;
        for (DayOfWeek day = 0; day <= DayOfWeek.Saturday; day++)
            Consider(ref best, count == 3 ? Info.GetAbbreviatedDayName(day) : Info.GetDayName(day), (int)day);
        return Take(best) && Set(ref _fields.Weekday, best.Value, 'd');
    }

    private bool ReadEra()
    {
        foreach (int era in Info.Calendar.Eras)
        {
            _fields.Era = era;
            if (SkipName(Info.GetEraName(era)) || SkipName(Info.GetAbbreviatedEraName(era)))
                return true;
        }
        return false;
    }

    /// <summary>A half of the day that the culture does not name needs no text.</summary>
    private bool ReadHalf(int count)
    {
        string morning = Info.AMDesignator;
        string afternoon = Info.PMDesignator;
        int half;
        if (count == 1 ? morning != "" && _text.Skip(morning[0]) : SkipName(morning))
            half = DateFields.Morning;
        else if (count == 1 ? afternoon != "" && _text.Skip(afternoon[0]) : SkipName(afternoon))
            half = DateFields.Afternoon;
        else if (count > 1 && (morning == "" || afternoon == ""))
            half = afternoon == "" ? DateFields.Afternoon : DateFields.Morning;
        else
            return false;
        return Set(ref _fields.Half, half, 't');
    }

    /// <summary>One letter takes one digit or two, and more letters take a digit each.</summary>
    private bool ReadNumber(ref int part, char letter, int count) =>
        _text.ReadDigits(Math.Max(count, 2), out int number) >= count && Set(ref part, number, letter);

    private bool ReadFraction(char letter, int count)
    {
        int digits = _text.ReadDigits(count, out int number);
        return count <= Patterns.FractionDigits
            && (letter == 'F' || digits == count)
            && Set(ref _fields.Fraction, number * Patterns.TicksPerDigit(digits), letter);
    }

    /// <summary>A fraction of two or more optional digits takes its point with it.</summary>
    private bool SkipAbsentFraction()
    {
        if (_pattern.Peek(1) != 'F')
            return false;
        _pattern.At++;
        _pattern.SkipRun('F');
        return true;
    }

    private bool ReadOffset(char letter, int count)
    {
        int sign = _text.Skip('-') ? -1 : _text.Skip('+') ? 1 : 0;
        if (sign == 0 || _text.ReadDigits(2, out int hours) < (count == 2 ? 2 : 1))
            return false;
        int minutes = 0;
        if (count > 2)
        {
            _text.Skip(':');
            if (_text.ReadDigits(2, out minutes) < 2 || minutes > 59)
                return false;
        }
        return SetOffset(sign * (60 * hours + minutes) * TimeSpan.TicksPerMinute, letter);
    }

    /// <summary>White space in quotes at either end of the format is as optional as it would be without them.</summary>
    private bool ReadQuoted(char quote)
    {
        bool isFirst = _pattern.At == 1;
        if (!Patterns.TryReadLiteral(ref _pattern, quote, out ReadOnlySpan<char> literal))
            return Fail(DateFault.UnmatchedQuote, quote);
        bool trimsStart = isFirst && _fields.Has(DateTimeStyles.AllowLeadingWhite);
        bool trimsEnd = _pattern.IsAtEnd && _fields.Has(DateTimeStyles.AllowTrailingWhite);
        foreach (char c in Chars.Trim(literal, default, trimsStart, trimsEnd))
        {
            if (char.IsWhiteSpace(c) && _fields.Has(DateTimeStyles.AllowInnerWhite))
                _text.SkipWhiteSpace();
            else if (!SkipLiteral(c))
                return false;
        }
        return true;
    }

    /// <summary>A space also matches the no-break spaces that cultures put in their times.</summary>
    private bool SkipLiteral(char c) => _text.Skip(c) || (c == ' ' && (_text.Skip('\u00A0') || _text.Skip('\u202F')));

    /// <summary>The sign in the format matches itself, unless the culture's separator only begins with it.</summary>
    private bool SkipSeparator(char sign, string separator) =>
        (!(separator.Length > 1 && separator[0] == sign) && _text.Skip(sign)) || _text.Skip(separator);

    private bool SkipName(string name) => Take((WordSet.Match(_text.Rest, name), 0));

    private readonly void Consider(ref (int Length, int Value) best, string name, int value)
    {
        int length = name.Length > best.Length ? WordSet.Match(_text.Rest, name) : 0;
        if (length > best.Length)
            best = (length, value);
    }

    private bool Take((int Length, int Value) name)
    {
        _text.At += name.Length;
        return name.Length > 0;
    }

    private bool Set(ref int part, int value, char letter)
    {
        if (part != DateFields.Absent && part != value)
            return Fail(DateFault.RepeatedField, letter);
        part = value;
        return true;
    }

    private bool SetUtc(char letter)
    {
        _fields.IsUtc = true;
        return SetOffset(0, letter);
    }

    private bool SetOffset(long offset, char letter)
    {
        if (_fields.HasOffset && _fields.Offset != offset)
            return Fail(DateFault.RepeatedField, letter);
        _fields.Offset = offset;
        _fields.HasOffset = true;
        return true;
    }

    private bool FailAtFormat() => Fail(DateFault.BadSpecifier, _pattern.Text.ToString());

    private bool Fail(DateFault fault, object detail)
    {
        _failure = new ParsedDate(fault, detail);
        return false;
    }
}
