using Minics;
using Minics.Dates;

namespace System.Globalization;

/// <summary>Each setting is read from the culture's facts when it is first needed.</summary>
public sealed partial class DateTimeFormatInfo : IFormatProvider, ICloneable
{
    private const int DayCount = 7;
    private const int MonthCount = 13;

    /// <summary>What writing and parsing dates derive from the settings. Every change clears it.</summary>
    internal DateNames _names;

    private readonly string _culture;
    private Calendar _calendar;

    /// <summary>What the names of the calendar's facts start with. The Gregorian calendar's is empty.</summary>
    private string _calendarPrefix;
    private CalendarSettings _byCalendar;
    private string[] _shortTimes;
    private string[] _longTimes;

    // Boxed, so that no thread sees one half written.
    private object _firstDay;
    private object _weekRule;

    public DateTimeFormatInfo() : this("", new GregorianCalendar(), false) { }

    internal DateTimeFormatInfo(string culture, Calendar calendar, bool isReadOnly)
    {
        _culture = culture;
        _calendar = calendar;
        _calendarPrefix = calendar is GregorianCalendar ? "" : KindOf(calendar) + ".";
        IsReadOnly = isReadOnly;
    }

    public static DateTimeFormatInfo InvariantInfo => CultureInfo.InvariantCulture.DateTimeFormat;

    public static DateTimeFormatInfo CurrentInfo => CultureInfo.CurrentCulture.DateTimeFormat;

    public string AMDesignator
    {
        get => field ??= Fact("am");
        set => field = Changed(value);
    }

    public string PMDesignator
    {
        get => field ??= Fact("pm");
        set => field = Changed(value);
    }

    public string TimeSeparator
    {
        get => field ??= Fact("time-separator");
        set => field = Changed(value);
    }

    public string DateSeparator
    {
        get => _byCalendar.DateSeparator ??= CalendarFact("date-separator");
        set => _byCalendar.DateSeparator = Changed(value);
    }

    public string MonthDayPattern
    {
        get => _byCalendar.MonthDay ??= CalendarFact("M");
        set => _byCalendar.MonthDay = Changed(value);
    }

    public string ShortDatePattern
    {
        get => _byCalendar.ShortDate ??= ShortDates[0];
        set => _byCalendar.ShortDate = Changed(value);
    }

    public string LongDatePattern
    {
        get => _byCalendar.LongDate ??= LongDates[0];
        set => _byCalendar.LongDate = ChangedPartOfFull(value);
    }

    public string YearMonthPattern
    {
        get => _byCalendar.YearMonth ??= YearMonths[0];
        set => _byCalendar.YearMonth = Changed(value);
    }

    public string ShortTimePattern
    {
        get => field ??= ShortTimes[0];
        set => field = Changed(value);
    }

    public string LongTimePattern
    {
        get => field ??= LongTimes[0];
        set => field = ChangedPartOfFull(value);
    }

    public string FullDateTimePattern
    {
        get => _byCalendar.Full ??= LongDatePattern + " " + LongTimePattern;
        set => _byCalendar.Full = Changed(value);
    }

    public string[] DayNames
    {
        get => [.. Days];
        set => _byCalendar.Days = ChangedNames(value, DayCount);
    }

    public string[] AbbreviatedDayNames
    {
        get => [.. ShortDays];
        set => _byCalendar.ShortDays = ChangedNames(value, DayCount);
    }

    public string[] ShortestDayNames
    {
        get => [.. ShortestDays];
        set => _byCalendar.ShortestDays = ChangedNames(value, DayCount);
    }

    public string[] MonthNames
    {
        get => [.. Months];
        set => _byCalendar.Months = ChangedNames(value, MonthCount);
    }

    public string[] AbbreviatedMonthNames
    {
        get => [.. ShortMonths];
        set => _byCalendar.ShortMonths = ChangedNames(value, MonthCount);
    }

    public string[] MonthGenitiveNames
    {
        get => [.. Genitives];
        set => _byCalendar.Genitives = ChangedNames(value, MonthCount);
    }

    public string[] AbbreviatedMonthGenitiveNames
    {
        get => [.. ShortGenitives];
        set => _byCalendar.ShortGenitives = ChangedNames(value, MonthCount);
    }

    public DayOfWeek FirstDayOfWeek
    {
        get => (DayOfWeek)(_firstDay ??= (DayOfWeek)Cultures.Number(_culture, "first-day"));
        set
        {
            Change();
            _firstDay = (DayOfWeek)DayIndex(value, nameof(value));
        }
    }

    public CalendarWeekRule CalendarWeekRule
    {
        get => (CalendarWeekRule)(_weekRule ??= (CalendarWeekRule)Cultures.Number(_culture, "week-rule"));
        set
        {
            Change();
            if (value is < CalendarWeekRule.FirstDay or > CalendarWeekRule.FirstFourDayWeek)
                throw Cultures.OutOfRange(
                    nameof(value), value, CalendarWeekRule.FirstDay, CalendarWeekRule.FirstFourDayWeek);
            _weekRule = value;
        }
    }

    public Calendar Calendar
    {
        get => _calendar;
        set
        {
            if (Changed(value) == _calendar)
                return;
            string kind = KindOf(value);
            if (Array.IndexOf(Cultures.List(_culture, "calendars"), kind) < 0)
                throw new ArgumentOutOfRangeException(
                    nameof(value), value, "Not a valid calendar for the given culture.");
            _calendar = value;
            _calendarPrefix = value is GregorianCalendar ? "" : kind + ".";
            _byCalendar = default;
        }
    }

    public string NativeCalendarName => CalendarFact("title");

    public string RFC1123Pattern => "ddd, dd MMM yyyy HH':'mm':'ss 'GMT'";

    public string SortableDateTimePattern => "yyyy'-'MM'-'dd'T'HH':'mm':'ss";

    public string UniversalSortableDateTimePattern => "yyyy'-'MM'-'dd HH':'mm':'ss'Z'";

    public bool IsReadOnly { get; private set; }

    internal string CultureName => _culture;

    /// <summary>The Hebrew calendar's months in a year that has two of Adar.</summary>
    internal string[] LeapYearMonthNames => CalendarList("leap-months");

    private string[] ShortTimes => _shortTimes ??= Cultures.List(_culture, "t");

    private string[] LongTimes => _longTimes ??= Cultures.List(_culture, "T");

    private string[] ShortDates => _byCalendar.ShortDates ??= CalendarList("d");

    private string[] LongDates => _byCalendar.LongDates ??= CalendarList("D");

    private string[] YearMonths => _byCalendar.YearMonths ??= CalendarList("Y");

    private string[] Eras => _byCalendar.Eras ??= CalendarList("eras");

    private string[] ShortEras => _byCalendar.ShortEras ??= CalendarList("short-eras");

    private string[] Days => _byCalendar.Days ??= CalendarList("days");

    private string[] ShortDays => _byCalendar.ShortDays ??= CalendarList("short-days");

    private string[] ShortestDays => _byCalendar.ShortestDays ??= CalendarList("shortest-days");

    private string[] Months => _byCalendar.Months ??= CalendarList("months");

    private string[] ShortMonths => _byCalendar.ShortMonths ??= CalendarList("short-months");

    private string[] Genitives => _byCalendar.Genitives ??= CalendarList("genitives", "months");

    private string[] ShortGenitives => _byCalendar.ShortGenitives ??= CalendarList("short-genitives", "short-months");

    public static DateTimeFormatInfo GetInstance(IFormatProvider provider) =>
        CultureInfo.Underived(provider) is { } culture
            ? culture.DateTimeFormat
            : provider?.GetFormat(typeof(DateTimeFormatInfo)) as DateTimeFormatInfo ?? CurrentInfo;

    public static DateTimeFormatInfo ReadOnly(DateTimeFormatInfo dtfi)
    {
        ArgumentNullException.ThrowIfNull(dtfi, nameof(dtfi));
        if (dtfi.IsReadOnly)
            return dtfi;
        var copy = (DateTimeFormatInfo)dtfi.Clone();
        copy._calendar = Calendar.ReadOnly(dtfi._calendar);
        copy.IsReadOnly = true;
        return copy;
    }

    public string GetDayName(DayOfWeek dayofweek) => Days[DayIndex(dayofweek, nameof(dayofweek))];

    public string GetAbbreviatedDayName(DayOfWeek dayofweek) => ShortDays[DayIndex(dayofweek, nameof(dayofweek))];

    public string GetShortestDayName(DayOfWeek dayOfWeek) => ShortestDays[DayIndex(dayOfWeek, nameof(dayOfWeek))];

    public string GetMonthName(int month) => Months[MonthIndex(month)];

    public string GetAbbreviatedMonthName(int month) => ShortMonths[MonthIndex(month)];

    public string GetEraName(int era) => NameOfEra(Eras, era);

    public string GetAbbreviatedEraName(int era) => NameOfEra(ShortEras, era);

    public int GetEra(string eraName)
    {
        ArgumentNullException.ThrowIfNull(eraName, nameof(eraName));
        CompareInfo order = CompareInfo.GetCompareInfo(_culture);
        string[] initials = _calendar is JapaneseCalendar ? ["M", "T", "S", "H", "R"] : [_culture == "" ? "AD" : ""];
        for (int i = 0; i < Eras.Length && eraName != ""; i++)
        {
            bool matches = order.Compare(eraName, Eras[i], CompareOptions.IgnoreCase) == 0
                || order.Compare(eraName, ShortEras[i], CompareOptions.IgnoreCase) == 0
                || i < initials.Length && eraName.Equals(initials[i], StringComparison.InvariantCultureIgnoreCase);
            if (matches)
                return i + 1;
        }
        return -1;
    }

    public object GetFormat(Type formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;

    public object Clone()
    {
        var copy = (DateTimeFormatInfo)MemberwiseClone();
        copy._calendar = (Calendar)_calendar.Clone();
        copy._names = null;
        copy.IsReadOnly = false;
        return copy;
    }

    /// <summary>The name that a culture's facts give to a calendar, or null if no culture can have it.</summary>
    private static string KindOf(Calendar calendar) => calendar switch
    {
        GregorianCalendar { CalendarType: GregorianCalendarTypes.Localized } => "Gregorian",
        HebrewCalendar => "Hebrew",
        HijriCalendar => "Hijri",
        JapaneseCalendar => "Japanese",
        KoreanCalendar => "Korean",
        PersianCalendar => "Persian",
        TaiwanCalendar => "Taiwan",
        ThaiBuddhistCalendar => "ThaiBuddhist",
        UmAlQuraCalendar => "UmAlQura",
        _ => null
    };

    private static int DayIndex(DayOfWeek day, string parameter) =>
        (uint)day < DayCount
            ? (int)day
            : throw Cultures.OutOfRange(parameter, day, DayOfWeek.Sunday, DayOfWeek.Saturday);

    private static int MonthIndex(int month) =>
        month is >= 1 and <= MonthCount ? month - 1 : throw Cultures.OutOfRange(nameof(month), month, 1, MonthCount);

    private static string NameOfEra(string[] names, int era)
    {
        if (era < 0 || era > names.Length)
            throw new ArgumentOutOfRangeException(nameof(era), era, "Era value was not valid.");
        return era == Calendar.CurrentEra ? names[^1] : names[era - 1];
    }

    private string Fact(string fact) => Cultures.Fact(_culture, fact);

    private string CalendarFact(string fact) => Fact(_calendarPrefix + fact);

    private string[] CalendarList(string fact) => Cultures.Items(CalendarFact(fact));

    private string[] CalendarList(string fact, string otherwise) =>
        CalendarFact(fact) is { Length: > 0 } list ? Cultures.Items(list) : CalendarList(otherwise);

    /// <summary>Every setter comes through here.</summary>
    private void Change()
    {
        if (IsReadOnly)
            throw Cultures.ReadOnly();
        _names = null;
    }

    private T Changed<T>(T value) where T : class
    {
        Change();
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        return value;
    }

    private string ChangedPartOfFull(string value)
    {
        Changed(value);
        _byCalendar.Full = null;
        return value;
    }

    private string[] ChangedNames(string[] value, int count)
    {
        if (Changed(value).Length != count)
            throw new ArgumentException("Length of the array must be " + count + ".", nameof(value));
        // The thirteenth month may be null.
        if (Array.IndexOf(value, null) is >= 0 and < MonthCount - 1)
            throw Cultures.NullElement(nameof(value));
        return value;
    }

    /// <summary>The settings that a change of calendar resets.</summary>
    private struct CalendarSettings
    {
        public string DateSeparator;
        public string MonthDay;
        public string ShortDate;
        public string LongDate;
        public string YearMonth;
        public string Full;
        public string[] ShortDates;
        public string[] LongDates;
        public string[] YearMonths;
        public string[] Eras;
        public string[] ShortEras;
        public string[] Days;
        public string[] ShortDays;
        public string[] ShortestDays;
        public string[] Months;
        public string[] ShortMonths;
        public string[] Genitives;
        public string[] ShortGenitives;
    }
}
