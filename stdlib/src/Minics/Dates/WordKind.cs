namespace Minics.Dates;

/// <summary>What a word or a sign means in a date of no set format.</summary>
internal enum WordKind : byte
{
    None,

    // What stands by itself.
    Number,
    Year,
    Month,
    Weekday,
    Era,

    /// <summary>An era of one of the culture's other calendars, which the date is then in.</summary>
    JapaneseEra,
    TaiwanEra,
    Utc,
    Filler,

    /// <summary>AM or PM, which may stand by itself or follow a number.</summary>
    Half,

    // What follows a number or a month.
    End,
    Space,
    DateSeparator,
    TimeSeparator,

    /// <summary>Either a date separator or the sign of an offset.</summary>
    Dash,

    /// <summary>The T of ISO 8601.</summary>
    TimeMark,
    YearUnit,
    MonthUnit,
    DayUnit,
    HourUnit,
    MinuteUnit,
    SecondUnit
}
