using System;
using System.Globalization;

namespace Minics.Dates;

/// <summary>Reads the text as fields, and takes note of the words between them.</summary>
internal ref partial struct FreeDateParser
{
    private const int MostDigits = 8;
    private const char RightToLeftMark = '\u200F';

    /// <summary>Where a field is, which decides what may come before it and what belongs to it.</summary>
    private enum Place
    {
        /// <summary>Anywhere that GMT may stand.</summary>
        Open,
        InDate,
        Minutes,
        Seconds
    }

    private readonly bool IsAtFirstJapaneseYear =>
        _text.Next == DateNames.FirstJapaneseYear && _info.Calendar is JapaneseCalendar;

    private Field ReadField(Place place)
    {
        _followsAside = false;
        while (true)
        {
            _text.SkipWhiteSpace();
            if (_text.IsAtEnd)
                return new Field { Kind = WordKind.End, Follower = WordKind.End };
            if (char.IsAsciiDigit(_text.Next) || IsAtFirstJapaneseYear)
            {
                Field number = ReadNumber(place);
                if (number.Kind != WordKind.Filler)
                    return number;
                continue;
            }
            Word word = _vocabulary.Words.Read(ref _text);
            if (word?.Kind == WordKind.Month)
                return MonthField(word);
            if (!(word == null ? ReadPunctuation() : Note(word, place)))
                return default;
        }
    }

    private Field ReadNumber(Place place)
    {
        Cursor named = _text;
        int digits = _text.ReadDigits(int.MaxValue, out int value);
        if (digits == 0 && _text.Skip(DateNames.FirstJapaneseYear))
            (digits, value) = (4, 1);
        if (_vocabulary.Words.HasNumerals && _vocabulary.Words.Read(ref named) is { Kind: WordKind.Month } month
            && named.At > _text.At)
        {
            _text.At = named.At;
            return MonthField(month);
        }
        if (digits > MostDigits || _count == MostNumbers)
            return default;
        if (place == Place.Seconds && _text.Rest.Length > 1 && IsoDateParser.SkipPoint(ref _text))
            _fields.Fraction = IsoDateParser.ReadFraction(ref _text);
        if (place >= Place.Minutes && !ReadOffsetOfTime())
            return default;
        if (digits <= 2)
        {
            _numbers[_count++] = value;
            return Followed(WordKind.Number, value);
        }
        if (_year != DateFields.Absent)
            return default;
        _year = value;
        return Followed(WordKind.Year, value);
    }

    private Field MonthField(Word month)
    {
        if (_month != DateFields.Absent)
            return default;
        _month = month.Value;
        return Followed(WordKind.Month, month.Value);
    }

    /// <summary>
    /// Reads what follows a field. A unit, such as 年, settles the field's meaning at once, and a second AM or PM
    /// voids it.
    /// </summary>
    private Field Followed(WordKind kind, int value)
    {
        var field = new Field { Kind = kind, Value = value, End = _text.At };
        while (char.IsWhiteSpace(_text.Next) || _text.Next == RightToLeftMark)
            _text.At++;
        Word word = _text.IsAtEnd || char.IsAsciiDigit(_text.Next) ? null : _vocabulary.Separators.Read(ref _text);
        field.Follower = word?.Kind ?? (_text.IsAtEnd ? WordKind.End : WordKind.Space);
        if (field.Follower < WordKind.TimeMark && field.Follower != WordKind.Half)
            return field;
        if (kind == WordKind.Month || (kind == WordKind.Year && field.Follower == WordKind.TimeMark))
            return default;
        if (field.Follower == WordKind.Half && _fields.Half == DateFields.Absent)
        {
            _fields.Half = word.Value;
            return kind == WordKind.Year ? field with { Follower = WordKind.Space } : field;
        }
        if (field.Follower == WordKind.TimeMark)
            return field;
        if (kind == WordKind.Number)
            _count--;
        if (field.Follower == WordKind.Half)
            return new Field { Kind = WordKind.Filler };
        return SetUnit(field) ? field with { Kind = WordKind.Number } : default;
    }

    private bool SetUnit(Field field)
    {
        int bit = 1 << (field.Follower - WordKind.YearUnit);
        if ((_units & bit) != 0)
            return false;
        _units |= bit;
        switch (field.Follower)
        {
            case WordKind.YearUnit:
                _fields.Year = _year = field.IsNumber ? FullYear(field.Value) : field.Value;
                break;
            case WordKind.MonthUnit:
                _fields.Month = _month = field.Value;
                break;
            case WordKind.DayUnit:
                _fields.Day = field.Value;
                break;
            case WordKind.HourUnit:
                _fields.Hour = field.Value;
                break;
            case WordKind.MinuteUnit:
                _fields.Minute = field.Value;
                break;
            default:
                _fields.Second = field.Value;
                break;
        }
        return true;
    }

    /// <summary>Takes note of a word that is no field.</summary>
    private bool Note(Word word, Place place)
    {
        _followsAside |= word.Kind is >= WordKind.Weekday and <= WordKind.TaiwanEra;
        switch (word.Kind)
        {
            case WordKind.Weekday:
                return place != Place.Minutes && SetOnce(ref _fields.Weekday, word.Value);
            case WordKind.Half:
                return SetOnce(ref _fields.Half, word.Value);
            case WordKind.Utc:
                if (_fields.HasOffset || place == Place.InDate)
                    return false;
                _fields.SetUtc();
                return true;
            case WordKind.JapaneseEra or WordKind.TaiwanEra:
                _fields.Calendar = word.Kind == WordKind.TaiwanEra ? new TaiwanCalendar() : new JapaneseCalendar();
                _fields.Era = word.Value;
                return true;
            case WordKind.Era:
                _fields.Era = word.Value;
                return true;
            default:
                return true;
        }
    }

    /// <summary>Reads an offset that stands apart, or the marks that may surround the whole text.</summary>
    private bool ReadPunctuation()
    {
        if (char.IsLetter(_text.Next))
            return Fail(DateFault.UnknownWord, _text.At);
        if (_text.Next is '+' or '-')
            return !_fields.HasOffset && IsoDateParser.ReadOffset(ref _text, ref _fields);
        return IsoDateParser.SkipWrapping(ref _text);
    }

    /// <summary>After the minutes or the seconds, a sign can only start an offset.</summary>
    private bool ReadOffsetOfTime()
    {
        Cursor ahead = _text;
        ahead.SkipWhiteSpace();
        if (ahead.Next is not ('+' or '-') || _text.Rest.Length == 1)
            return true;
        _text.At = ahead.At;
        return !_fields.HasOffset && IsoDateParser.ReadOffset(ref _text, ref _fields);
    }

    private static bool SetOnce(ref int part, int value)
    {
        bool wasAbsent = part == DateFields.Absent;
        part = value;
        return wasAbsent;
    }
}
