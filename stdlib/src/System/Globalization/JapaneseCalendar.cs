using Minics.Calendars;

namespace System.Globalization;

public class JapaneseCalendar : Calendar
{
    public JapaneseCalendar()
        : base(new GregorianReckoning(), 99,
            From(1868, 10, 23), From(1912, 7, 30), From(1926, 12, 25), From(1989, 1, 8), From(2019, 5, 1)) { }

    public override DateTime MinSupportedDateTime => new DateTime(1868, 9, 8);

    public override int ToFourDigitYear(int year) => AsYearOfEra(year);

    private static Era From(int year, int month, int day) => new Era(Days(new DateTime(year, month, day)), year - 1);
}
