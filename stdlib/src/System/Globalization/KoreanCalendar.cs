using Minics.Calendars;

namespace System.Globalization;

public class KoreanCalendar : Calendar
{
    public const int KoreanEra = 1;

    public KoreanCalendar() : base(new GregorianReckoning(), 4362, new Era(0, -2333)) { }
}
