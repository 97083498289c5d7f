using Minics.Calendars;

namespace System.Globalization;

public class ThaiBuddhistCalendar : Calendar
{
    public const int ThaiBuddhistEra = 1;

    public ThaiBuddhistCalendar() : base(new GregorianReckoning(), 2572, new Era(0, -543)) { }
}
