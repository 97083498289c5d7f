using Minics.Calendars;

namespace System.Globalization;

public class HebrewCalendar : Calendar
{
    public static readonly int HebrewEra = 1;

    public HebrewCalendar() : base(new HebrewReckoning(), 5790, new Era(Days(new DateTime(1583, 1, 1)), 0)) { }

    public override DateTime MaxSupportedDateTime => new DateTime(2239, 9, 30).AddTicks(-1);

    public override CalendarAlgorithmType AlgorithmType => CalendarAlgorithmType.LunisolarCalendar;
}
