using Minics.Calendars;

namespace System.Globalization;

public class TaiwanCalendar : Calendar
{
    public TaiwanCalendar() : base(new GregorianReckoning(), 99, new Era(Days(new DateTime(1912, 1, 1)), 1911)) { }

    public override int ToFourDigitYear(int year) => AsYearOfEra(year);
}
