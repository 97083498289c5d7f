using Minics.Calendars;

namespace System.Globalization;

public class UmAlQuraCalendar : Calendar
{
    public const int UmAlQuraEra = 1;

    public UmAlQuraCalendar() : base(new UmAlQuraReckoning(), 1451, new Era(UmAlQuraReckoning.FirstDay, 0)) { }

    public override DateTime MaxSupportedDateTime => new DateTime(2077, 11, 17).AddTicks(-1);

    public override CalendarAlgorithmType AlgorithmType => CalendarAlgorithmType.LunarCalendar;
}
