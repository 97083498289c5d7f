using System;
using System.Globalization;

namespace Minics.Dates;

/// <summary>Gives the numbers of a phrase their meanings, by the order of the culture's patterns.</summary>
internal ref partial struct FreeDateParser
{
    private bool SetTime(int count)
    {
        if (!SetHour(_numbers[0]))
            return false;
        if (count > 1)
            _fields.Minute = _numbers[1];
        if (count > 2)
            _fields.Second = _numbers[2];
        return true;
    }

    private bool SetHour(int hour)
    {
        if (_hasTime)
            return false;
        _hasTime = true;
        _fields.Hour = hour;
        return true;
    }

    /// <summary>A date of three fields.</summary>
    private bool SetDate(bool hasEarlyYear, bool hasLateYear, bool hasMonth)
    {
        int first = _numbers[0];
        int second = _numbers[1];
        string order = _vocabulary.DateOrder;
        if (hasMonth && (hasEarlyYear || hasLateYear))
            return TrySet(_year, _month, first);
        if (hasEarlyYear)
            return order == "ydM" ? TrySet(_year, second, first) : TrySet(_year, first, second);
        if (order is not ("yMd" or "Mdy" or "dMy" or "ydM"))
            return Fail(DateFault.BadCulturePattern, _info.ShortDatePattern);
        if (hasLateYear)
            return order is "yMd" or "Mdy" ? TrySet(_year, first, second) : TrySet(_year, second, first);
        if (!hasMonth)
        {
            int fullYear = FullYear(_numbers[order.IndexOf('y')]);
            return TrySet(fullYear, _numbers[order.IndexOf('M')], _numbers[order.IndexOf('d')]);
        }
        (int year, int day) = order == "yMd" ? (first, second) : (second, first);
        return order != "ydM" && (TrySet(FullYear(year), _month, day) || TrySet(FullYear(day), _month, year));
    }

    /// <summary>A date of two fields.</summary>
    private bool SetShortDate(Field first, Field second, bool isAfterMonth)
    {
        bool hasYear = first.Kind == WordKind.Year || second.Kind == WordKind.Year;
        bool hasMonth = first.Kind == WordKind.Month || second.Kind == WordKind.Month;
        if (hasYear)
            return TrySet(_year, hasMonth ? _month : _numbers[0], 1);
        if (!hasMonth)
            return SetMonthAndDay();
        if (_vocabulary.MonthDayOrder.Length < 2)
            return Fail(DateFault.BadCulturePattern, _info.MonthDayPattern);

        // A lone number is a year if it is on the side of the month where the culture puts years and not days.
        if (isAfterMonth != (_vocabulary.MonthDayOrder == "Md"))
        {
            if (_vocabulary.YearMonthOrder.Length < 2)
                return Fail(DateFault.BadCulturePattern, _info.YearMonthPattern);
            if (isAfterMonth == (_vocabulary.YearMonthOrder == "My"))
                return TryFill(FullYear(_numbers[0]), _month, 1);
        }
        return TryFill(CurrentYear(), _month, _numbers[0]);
    }

    private bool SetMonthAndDay() => _vocabulary.MonthDayOrder switch
    {
        "Md" => TrySet(CurrentYear(), _numbers[0], _numbers[1]),
        "dM" => TrySet(CurrentYear(), _numbers[1], _numbers[0]),
        _ => Fail(DateFault.BadCulturePattern, _info.MonthDayPattern)
    };

    /// <summary>Two numbers, and either a year or a month that has its unit.</summary>
    private bool SetDateAroundUnit()
    {
        if (_fields.Day != DateFields.Absent
            || (_fields.Year == DateFields.Absent) == (_fields.Month == DateFields.Absent))
            return false;
        if (_fields.Month == DateFields.Absent)
            return TryFill(FullYear(_year), _numbers[0], _numbers[1]);
        return _vocabulary.DateOrder == "yMd"
            ? TryFill(FullYear(_numbers[0]), _fields.Month, _numbers[1])
            : TryFill(FullYear(_numbers[1]), _fields.Month, _numbers[0]);
    }

    private bool SetYearBeforeMonth()
    {
        _fields.Day = 1;
        return _fields.Month != DateFields.Absent && SetOnce(ref _fields.Year, FullYear(_numbers[0]));
    }

    private int CurrentYear()
    {
        _fields.IsYearAssumed = true;
        return _fields.CurrentYear;
    }

    /// <summary>Sets the date, after which the text can have no other.</summary>
    private bool TrySet(int year, int month, int day)
    {
        if (!TryFill(year, month, day))
            return false;
        _hasDate = true;
        return true;
    }

    private bool TryFill(int year, int month, int day)
    {
        if (_hasDate || !_fields.IsDate(year, month, day))
            return false;
        (_fields.Year, _fields.Month, _fields.Day) = (year, month, day);
        return true;
    }

    private readonly int FullYear(int year) => (_fields.Calendar ?? _info.Calendar).FullYear(year);

    /// <summary>Where a culture names only one half of the day, a time with no name is in the other.</summary>
    private bool ApplyHalf()
    {
        int half = _fields.Half;
        if (half == DateFields.Absent && (_info.AMDesignator == "") != (_info.PMDesignator == ""))
            half = _info.AMDesignator == "" ? DateFields.Morning : DateFields.Afternoon;
        if (half == DateFields.Absent)
            return true;
        int hour = Math.Max(_fields.Hour, 0);
        _fields.Hour = hour % 12 + 12 * half;
        return hour <= (half == DateFields.Morning ? 12 : 23);
    }
}
