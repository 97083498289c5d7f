using System;
using System.Globalization;

namespace Minics.Dates;

/// <summary>
/// What writing and reading dates derive from a DateTimeFormatInfo, which keeps it until it is changed.
/// </summary>
internal sealed class DateNames
{
    /// <summary>What the first year of a Japanese era is called.</summary>
    public const char FirstJapaneseYear = '元';

    private string[] _genitives;
    private string[] _shortGenitives;

    /// <summary>Each is boxed, so that no thread sees it half written.</summary>
    private object _readsIsoDates;
    private object _hasGenitives;

    private DateNames(DateTimeFormatInfo info)
    {
        Info = info;
        if (info.Calendar is GregorianCalendar)
            return;
        OtherCalendar = info.Calendar;
        if (OtherCalendar is HebrewCalendar)
            throw Errors.Unsupported("writing and parsing dates in the Hebrew calendar");
    }

    public static DateNames Invariant => Of(DateTimeFormatInfo.InvariantInfo);

    public DateTimeFormatInfo Info { get; }

    /// <summary>Null for the Gregorian calendar.</summary>
    public Calendar OtherCalendar { get; }

    /// <summary>
    /// Whether the calendar's eras are so recent that their years are never padded beyond two digits.
    /// </summary>
    public bool HasShortYears => OtherCalendar is JapaneseCalendar or TaiwanCalendar;

    /// <summary>Whether the calendar can write DateTime's first day, on which a time with no date falls.</summary>
    public bool HasFirstDay => OtherCalendar is null or ThaiBuddhistCalendar or KoreanCalendar;

    /// <summary>The same culture with the Gregorian calendar.</summary>
    public DateNames InGregorian => OtherCalendar == null ? this : field ??= WithGregorianCalendar();

    /// <summary>That of time spans: the culture's own, whatever its NumberFormat has been set to.</summary>
    public string DecimalSeparator =>
        field ??= CultureInfo.GetCultureInfo(Info.CultureName).NumberFormat.NumberDecimalSeparator;

    public Vocabulary Vocabulary => field ??= new Vocabulary(this);

    /// <summary>Whether yyyy-MM-dd and HH:mm:ss mean what they do in ISO 8601.</summary>
    public bool ReadsIsoDates =>
        (bool)(_readsIsoDates ??= OtherCalendar == null
            && Patterns.Letters(Info.ShortDatePattern, "yMd") != "ydM"
            && (Info.AMDesignator == "") == (Info.PMDesignator == "")
            && Info.TimeSeparator != "-");

    /// <summary>Whether any month has another name beside the number of a day.</summary>
    public bool HasGenitives => (bool)(_hasGenitives ??= FindGenitive());

    /// <summary>The general format of a DateTimeOffset.</summary>
    public string OffsetPattern =>
        field ??= Patterns.Letters(Info.LongTimePattern, "z") == "" ? Expand('G') + " zzz" : Expand('G');

    private string LongDateShortTime => field ??= Info.LongDatePattern + " " + Info.ShortTimePattern;

    private string LongDateLongTime => field ??= Info.FullDateTimePattern;

    private string ShortDateShortTime => field ??= Info.ShortDatePattern + " " + Info.ShortTimePattern;

    private string ShortDateLongTime => field ??= Info.ShortDatePattern + " " + Info.LongTimePattern;

    public static DateNames Of(IFormatProvider provider) => Of(DateTimeFormatInfo.GetInstance(provider));

    public static DateNames Of(DateTimeFormatInfo info) => info._names ??= new DateNames(info);

    /// <summary>
    /// The custom format that a standard one stands for, or null if there is no such standard format.
    /// </summary>
    public string Expand(char format) => format switch
    {
        'd' => Info.ShortDatePattern,
        'D' => Info.LongDatePattern,
        't' => Info.ShortTimePattern,
        'T' => Info.LongTimePattern,
        'f' => LongDateShortTime,
        'F' or 'U' => LongDateLongTime,
        'g' => ShortDateShortTime,
        'G' => ShortDateLongTime,
        'm' or 'M' => Info.MonthDayPattern,
        'y' or 'Y' => Info.YearMonthPattern,
        'o' or 'O' => "yyyy'-'MM'-'dd'T'HH':'mm':'ss.fffffffK",
        'r' or 'R' => Info.RFC1123Pattern,
        's' => Info.SortableDateTimePattern,
        'u' => Info.UniversalSortableDateTimePattern,
        _ => null
    };

    public string MonthName(int month, bool isShort, bool isGenitive)
    {
        if (!isGenitive)
            return isShort ? Info.GetAbbreviatedMonthName(month) : Info.GetMonthName(month);
        string[] names = isShort
            ? _shortGenitives ??= Info.AbbreviatedMonthGenitiveNames
            : _genitives ??= Info.MonthGenitiveNames;
        return names[month - 1];
    }

    private bool FindGenitive()
    {
        for (int month = 1; month <= 13; month++)
        {
            if (MonthName(month, isShort: false, isGenitive: true) != Info.GetMonthName(month)
                || MonthName(month, isShort: true, isGenitive: true) != Info.GetAbbreviatedMonthName(month))
                return true;
        }
        return false;
    }

    private DateNames WithGregorianCalendar()
    {
        var copy = (DateTimeFormatInfo)Info.Clone();
        copy.Calendar = new GregorianCalendar();
        return Of(copy);
    }
}
