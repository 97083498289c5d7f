using Minics.Calendars;

namespace System.Globalization;

public class PersianCalendar : Calendar
{
    public static readonly int PersianEra = 1;

    public PersianCalendar() : base(new PersianReckoning(), 1410, new Era(PersianReckoning.Epoch, 0)) { }
}
