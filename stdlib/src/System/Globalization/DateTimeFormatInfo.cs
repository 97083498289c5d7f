using Minics;

namespace System.Globalization;

public sealed class DateTimeFormatInfo : IFormatProvider, ICloneable
{
    private string _fullPattern;

    public DateTimeFormatInfo() : this(CultureTable.Invariant.Split('\n')[2]) { }

    internal DateTimeFormatInfo(string row)
    {
        string[] settings = row.Split('|');
        ShortDatePattern = settings[0];
        LongDatePattern = settings[1];
        ShortTimePattern = settings[2];
        LongTimePattern = settings[3];
        MonthDayPattern = settings[4];
        YearMonthPattern = settings[5];
        AMDesignator = settings[6];
        PMDesignator = settings[7];
        DateSeparator = settings[8];
        TimeSeparator = settings[9];
        FirstDayOfWeek = (DayOfWeek)(settings[10][0] - '0');
        CalendarWeekRule = (CalendarWeekRule)(settings[11][0] - '0');
        EraName = settings[12];
        DayNames = settings[13].Split(';');
        AbbreviatedDayNames = settings[14].Split(';');
        ShortestDayNames = settings[15].Split(';');
        MonthNames = settings[16].Split(';');
        AbbreviatedMonthNames = settings[17].Split(';');
        MonthGenitiveNames = settings[18].Split(';');
        AbbreviatedMonthGenitiveNames = settings[19].Split(';');
    }

    public static DateTimeFormatInfo InvariantInfo => CultureInfo.InvariantCulture.DateTimeFormat;
    public static DateTimeFormatInfo CurrentInfo => CultureInfo.CurrentCulture.DateTimeFormat;

    public string ShortDatePattern { get; set; }
    public string LongDatePattern { get; set; }
    public string ShortTimePattern { get; set; }
    public string LongTimePattern { get; set; }
    public string MonthDayPattern { get; set; }
    public string YearMonthPattern { get; set; }
    public string AMDesignator { get; set; }
    public string PMDesignator { get; set; }
    public string DateSeparator { get; set; }
    public string TimeSeparator { get; set; }
    public string[] DayNames { get; set; }
    public string[] AbbreviatedDayNames { get; set; }
    public string[] ShortestDayNames { get; set; }
    public string[] MonthNames { get; set; }
    public string[] AbbreviatedMonthNames { get; set; }
    public string[] MonthGenitiveNames { get; set; }
    public string[] AbbreviatedMonthGenitiveNames { get; set; }
    public DayOfWeek FirstDayOfWeek { get; set; }
    public CalendarWeekRule CalendarWeekRule { get; set; }
    public string FullDateTimePattern { get => _fullPattern ?? LongDatePattern + " " + LongTimePattern; set => _fullPattern = value; }
    public string RFC1123Pattern => "ddd, dd MMM yyyy HH':'mm':'ss 'GMT'";
    public string SortableDateTimePattern => "yyyy'-'MM'-'dd'T'HH':'mm':'ss";
    public string UniversalSortableDateTimePattern => "yyyy'-'MM'-'dd HH':'mm':'ss'Z'";

    public Calendar Calendar
    {
        get => field ??= new GregorianCalendar();
        set
        {
            ArgumentNullException.ThrowIfNull(value, nameof(value));
            field = value as GregorianCalendar ?? throw Errors.Unsupported("writing and parsing dates in " + value);
        }
    }

    internal string EraName { get; }

    public static DateTimeFormatInfo GetInstance(IFormatProvider provider) =>
        provider?.GetFormat(typeof(DateTimeFormatInfo)) as DateTimeFormatInfo ?? CurrentInfo;

    public string GetDayName(DayOfWeek dayofweek) => DayNames[(int)dayofweek];

    public string GetAbbreviatedDayName(DayOfWeek dayofweek) => AbbreviatedDayNames[(int)dayofweek];

    public string GetShortestDayName(DayOfWeek dayOfWeek) => ShortestDayNames[(int)dayOfWeek];

    public string GetMonthName(int month) => MonthNames[MonthIndex(month)];

    public string GetAbbreviatedMonthName(int month) => AbbreviatedMonthNames[MonthIndex(month)];

    public object GetFormat(Type formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;

    public object Clone() => MemberwiseClone();

    private static int MonthIndex(int month) =>
        month is >= 1 and <= 13
            ? month - 1
            : throw new ArgumentOutOfRangeException(nameof(month), month, "Valid values are between 1 and 13, inclusive.");
}
