using Minics.Calendars;

namespace System.Globalization;

public class JulianCalendar : Calendar
{
    public static readonly int JulianEra = 1;

    public JulianCalendar() : base(new JulianReckoning(), 2049, new Era(0, 0)) { }
}
