using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Minics.Dates;

/// <summary>
/// Reads a date and time of no set format. The text is a date phrase, a time phrase, or both in either order:
/// <code>
/// date   = field field [field]              a field is a number, a year of three digits or more, or a month's name
///        | year number number "T" iso-time
///        | { number unit }                  年 月 日
/// time   = number ":" number [":" number ["." digits]] [offset] [half]
///        | number half
///        | { number unit }                  時 分 秒
/// </code>
/// A date of two fields must end the text. Days of the week, eras, zones, AM and PM and the culture's little words may
/// stand between fields. Numbers are held until their phrase ends, when the culture's patterns say which is which.
/// </summary>
internal ref partial struct FreeDateParser
{
    private const int MostNumbers = 3;
    private const int DateUnits = 0b111;

    private readonly DateTimeFormatInfo _info;
    private readonly Vocabulary _vocabulary;
    private Cursor _text;
    private DateFields _fields;
    private ParsedDate _failure;

    /// <summary>The numbers of the phrase being read.</summary>
    private InlineArray3<int> _numbers;
    private int _count;

    /// <summary>A text has at most one long year, and one month's name.</summary>
    private int _year = DateFields.Absent;
    private int _month = DateFields.Absent;

    private bool _hasDate;
    private bool _hasTime;
    private bool _hasPhrase;
    private bool _isIso;

    /// <summary>A bit for each unit that has been met, from that of the year to that of the second.</summary>
    private int _units;

    /// <summary>Whether a day of the week or an era came just before the latest field.</summary>
    private bool _followsAside;

    private FreeDateParser(ReadOnlySpan<char> text, DateNames names, DateTimeStyles styles, DateTarget target)
    {
        _info = names.Info;
        _vocabulary = names.Vocabulary;
        _text = new Cursor(text);
        _fields = new DateFields(names.OtherCalendar, styles, target);
        _failure = new ParsedDate(DateFault.Unrecognized);
    }

    public static ParsedDate Parse(ReadOnlySpan<char> text, DateNames names, DateTimeStyles styles, DateTarget target)
    {
        var parser = new FreeDateParser(text, names, styles, target);
        if (!parser.ReadPhrases())
            return parser._failure;
        ParsedDate result = parser._fields.Resolve();
        if (parser._isIso && result.Fault == DateFault.NotInCalendar)
            return new ParsedDate(result.Fault, names.Info.Calendar.GetType());
        return result.Succeeded && parser.HasPartsBeyond(target) ? new ParsedDate(DateFault.OtherParts) : result;
    }

    private readonly bool HasPartsBeyond(DateTarget target) => target switch
    {
        DateTarget.DateOnly => _hasTime || _fields.HasOffset || (_units & ~DateUnits) != 0,
        DateTarget.TimeOnly => _hasDate || _fields.HasOffset || (_units & DateUnits) != 0,
        _ => false
    };

    private bool ReadPhrases()
    {
        for (Field first; !_isIso && (first = ReadField(Place.Open)).Kind != WordKind.End; _count = 0)
        {
            if (!ReadPhrase(first))
                return false;
            _hasPhrase = true;
        }
        return _isIso || (_hasPhrase && ApplyHalf());
    }

    private bool ReadPhrase(Field first)
    {
        if (first.Kind == WordKind.None)
            return false;
        if (first.HasDateUnit || first.HasTimeUnit)
            return ReadUnits(first);
        if (first.IsNumber && first.Follower == WordKind.Half)
            return SetTime(1);
        if (first.IsNumber && IsTiedToTime(first))
            return ReadMinutes();
        return (first.Follower == WordKind.Space || TiesDate(first)) && ReadSecondOfDate(first);
    }

    private bool ReadSecondOfDate(Field first)
    {
        bool isSpaced = first.IsNumber && first.Follower == WordKind.Space;
        Field second = ReadField(isSpaced ? Place.Open : Place.InDate);
        if (second.Kind is WordKind.None or WordKind.End)
            return false;
        if (second.Follower == WordKind.Half && isSpaced)
            return SetTime(2);
        if (second.HasDateUnit && isSpaced)
            return ReadAfterNumberAndUnit();
        if (second.HasDateUnit && first.Kind == WordKind.Year)
            return ReadThirdOfDate(first, second with { Kind = WordKind.Month, Follower = WordKind.Space });
        bool isTied = second.IsTiedToDate
            || (second.Follower == WordKind.TimeSeparator && _vocabulary.HasOneSeparator
                && (!second.IsNumber || first.Kind == WordKind.Year));
        if (second.Follower == WordKind.End || (_vocabulary.HasOneSeparator && _text.IsAtEnd && TiesDate(second)))
            return SetShortDate(first, second, isAfterMonth: first.Kind == WordKind.Month);
        if (isTied)
            return ReadThirdOfDate(first, second with { Follower = WordKind.DateSeparator });
        return EndsPhrase(ref second) && ReadThirdOfDate(first, second);
    }

    private bool ReadThirdOfDate(Field first, Field second)
    {
        bool isTied = second.Follower == WordKind.DateSeparator;
        bool hasYear = first.Kind == WordKind.Year || second.Kind == WordKind.Year;
        bool hasMonth = first.Kind == WordKind.Month || second.Kind == WordKind.Month;
        bool isSpaced = first.IsNumber && second.IsNumber && first.Follower == WordKind.Space && !isTied;
        Field third = ReadField(isSpaced ? Place.Open : Place.InDate);
        if (third.Kind == WordKind.End)
            return (!isTied || (hasYear && _followsAside))
                && SetShortDate(first, second, isAfterMonth: !first.IsNumber || first.Follower != WordKind.Space);
        if (third.Kind == WordKind.None)
            return false;
        if (third.Follower == WordKind.TimeMark)
            return hasYear && !hasMonth && ReadIsoTime();
        if (!hasYear && third.IsNumber)
        {
            if (third.HasDateUnit)
                return !isSpaced && !(isTied && hasMonth);
            if (!isTied && third.HasTimeUnit)
                return ReadUnits(third);
            if (!isTied && IsTiedToTime(third))
                return ReadMinutes();
            if (third.Follower == WordKind.Half && isSpaced)
                return SetTime(3);
            if (third.Follower == WordKind.Half && !isTied && !hasMonth)
                return SetMonthAndDay() && SetHour(third.Value);
            if (third.Follower == WordKind.Half && isTied && hasMonth)
                return false;
        }
        return (third.Follower == WordKind.Half || EndsPhrase(ref third))
            && SetDate(hasYear, third.Kind == WordKind.Year, hasMonth || third.Kind == WordKind.Month);
    }

    private bool ReadMinutes()
    {
        Field minutes = ReadField(Place.Minutes);
        if (minutes.Kind == WordKind.Month || (minutes.Kind == WordKind.Year && _vocabulary.HasOneSeparator))
            return ReadDateAfterTimeSeparator(minutes);
        if (!minutes.IsNumber)
            return false;
        if (minutes.HasTimeUnit)
            return ReadUnits(minutes);
        if (!IsTiedToTime(minutes))
            return (minutes.Follower == WordKind.Half || EndsPhrase(ref minutes)) && SetTime(2);
        Field seconds = ReadField(Place.Seconds);
        if (seconds.Kind == WordKind.Year && _vocabulary.HasOneSeparator)
            return EndsPhrase(ref seconds) && SetDate(hasEarlyYear: false, hasLateYear: true, hasMonth: false);
        if (seconds.HasTimeUnit)
            return ReadUnits(seconds);
        return seconds.IsNumber && (seconds.Follower == WordKind.Half || EndsPhrase(ref seconds)) && SetTime(3);
    }

    /// <summary>What began as a time turns out to be a date, as 5.3.2024 does where times are written 14.07.</summary>
    private bool ReadDateAfterTimeSeparator(Field second)
    {
        var first = new Field { Kind = WordKind.Number, Follower = WordKind.Space };
        if (second.Kind == WordKind.Year && !_text.IsAtEnd && TiesDate(second))
            return ReadThirdOfDate(first, second with { Follower = WordKind.DateSeparator });
        if ((second.Follower == WordKind.Dash && second.Kind == WordKind.Month) || !EndsPhrase(ref second))
            return false;
        return second.Follower == WordKind.End
            ? SetShortDate(first, second, isAfterMonth: false)
            : ReadThirdOfDate(first, second);
    }

    /// <summary>Reads on from a number with a unit. Such numbers have set their parts already.</summary>
    private bool ReadUnits(Field field)
    {
        bool isInTime;
        do
        {
            isInTime = field.HasTimeUnit;
            field = ReadField(isInTime ? Place.Open : Place.InDate);
        }
        while (field.HasDateUnit || field.HasTimeUnit);
        if (!field.IsNumber)
            return field.Kind == WordKind.End;
        if (isInTime && field.IsTiedToDate)
            return ReadSecondOfDate(field);
        if (!isInTime && IsTiedToTime(field))
            return ReadMinutes();
        if (field.Follower == WordKind.Half)
            return isInTime || SetTime(1);
        if (field.Follower == WordKind.Dash || !EndsPhrase(ref field))
            return false;
        if (field.Follower == WordKind.Space)
            return ReadMinutes();
        return isInTime || (_count == 1 && SetOnce(ref _fields.Day, field.Value));
    }

    /// <summary>As in "5 3月 24", where a number stands on each side of the month.</summary>
    private bool ReadAfterNumberAndUnit()
    {
        Field field;
        do
            field = ReadField(Place.InDate);
        while (field.HasDateUnit);
        if (field.Kind == WordKind.End)
            return SetYearBeforeMonth();
        if (field.HasTimeUnit)
            return ReadUnits(field);
        if (!field.IsNumber)
            return false;
        if (IsTiedToTime(field))
            return ReadMinutes();
        return (field.Follower == WordKind.Half || EndsPhrase(ref field)) && SetDateAroundUnit();
    }

    private bool ReadIsoTime()
    {
        _isIso = true;
        _hasDate = false;
        _hasTime = false;
        _fields.Calendar = null;
        _fields.Weekday = DateFields.Absent;
        (_fields.Year, _fields.Month, _fields.Day) = (_year, _numbers[0], _numbers[1]);
        return IsoDateParser.ReadTime(ref _text, ref _fields);
    }

    private readonly bool IsTiedToTime(Field field) =>
        field.Follower == WordKind.TimeSeparator && !(_vocabulary.HasOneSeparator && _text.IsAtEnd);

    private readonly bool TiesDate(Field field) =>
        field.IsTiedToDate || (field.Follower == WordKind.TimeSeparator && _vocabulary.HasOneSeparator);

    /// <summary>
    /// Whether a field can be the last of its phrase. A dash after it is left to start an offset, and a separator that
    /// serves both dates and times counts as a space.
    /// </summary>
    private bool EndsPhrase(ref Field field)
    {
        if (field.Follower == WordKind.Dash)
        {
            _text.At = field.End;
            field.Follower = WordKind.Space;
        }
        else if (_vocabulary.HasOneSeparator && field.Follower is WordKind.DateSeparator or WordKind.TimeSeparator)
            field.Follower = _text.IsAtEnd ? WordKind.End : WordKind.Space;
        return field.IsFree;
    }

    private bool Fail(DateFault fault, object detail)
    {
        _failure = new ParsedDate(fault, detail);
        return false;
    }
}
