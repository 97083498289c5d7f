namespace System.Globalization;

public sealed class DateTimeFormatInfo : IFormatProvider, ICloneable
{
    public DateTimeFormatInfo() : this("") { }

    internal DateTimeFormatInfo(string culture)
    {
        if (culture == "en-GB")
        {
            ShortDatePattern = "dd/MM/yyyy";
            LongDatePattern = "dddd, d MMMM yyyy";
            MonthDayPattern = "d MMMM";
            AMDesignator = "am";
            PMDesignator = "pm";
            FirstDayOfWeek = DayOfWeek.Monday;
        }
        else if (culture.Length > 0)
        {
            ShortDatePattern = "M/d/yyyy";
            LongDatePattern = "dddd, MMMM d, yyyy";
            MonthDayPattern = "MMMM d";
            ShortTimePattern = "h:mm\u202Ftt";
            LongTimePattern = "h:mm:ss\u202Ftt";
        }
        YearMonthPattern = culture.Length > 0 ? "MMMM yyyy" : "yyyy MMMM";
    }

    public static DateTimeFormatInfo InvariantInfo => CultureInfo.InvariantCulture.DateTimeFormat;

    public static DateTimeFormatInfo CurrentInfo => CultureInfo.CurrentCulture.DateTimeFormat;

    public string ShortDatePattern { get; set; } = "MM/dd/yyyy";

    public string LongDatePattern { get; set; } = "dddd, dd MMMM yyyy";

    public string ShortTimePattern { get; set; } = "HH:mm";

    public string LongTimePattern { get; set; } = "HH:mm:ss";

    public string MonthDayPattern { get; set; } = "MMMM dd";

    public string YearMonthPattern { get; set; }

    public string FullDateTimePattern => LongDatePattern + " " + LongTimePattern;

    public string AMDesignator { get; set; } = "AM";

    public string PMDesignator { get; set; } = "PM";

    public string DateSeparator { get; set; } = "/";

    public string TimeSeparator { get; set; } = ":";

    public DayOfWeek FirstDayOfWeek { get; set; }

    public CalendarWeekRule CalendarWeekRule { get; set; }

    public Calendar Calendar => new GregorianCalendar();

    public string[] DayNames { get; set; } = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".Split(' ');

    public string[] AbbreviatedDayNames { get; set; } = "Sun Mon Tue Wed Thu Fri Sat".Split(' ');

    public string[] ShortestDayNames { get; set; } = "Su Mo Tu We Th Fr Sa".Split(' ');

    public string[] MonthNames { get; set; } = "January February March April May June July August September October November December ".Split(' ');

    public string[] AbbreviatedMonthNames { get; set; } = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ".Split(' ');

    public static DateTimeFormatInfo GetInstance(IFormatProvider provider) =>
        provider?.GetFormat(typeof(DateTimeFormatInfo)) as DateTimeFormatInfo ?? CurrentInfo;

    public string GetDayName(DayOfWeek dayofweek) => DayNames[(int)dayofweek];

    public string GetAbbreviatedDayName(DayOfWeek dayofweek) => AbbreviatedDayNames[(int)dayofweek];

    public string GetShortestDayName(DayOfWeek dayOfWeek) => ShortestDayNames[(int)dayOfWeek];

    public string GetMonthName(int month) => MonthNames[month - 1];

    public string GetAbbreviatedMonthName(int month) => AbbreviatedMonthNames[month - 1];

    public object GetFormat(Type formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;

    public object Clone() => MemberwiseClone();
}
