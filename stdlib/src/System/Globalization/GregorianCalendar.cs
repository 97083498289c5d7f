using Minics.Calendars;

namespace System.Globalization;

public class GregorianCalendar : Calendar
{
    public const int ADEra = 1;

    private GregorianCalendarTypes _type;

    public GregorianCalendar() : this(GregorianCalendarTypes.Localized) { }

    public GregorianCalendar(GregorianCalendarTypes type) : base(new GregorianReckoning(), 2049, new Era(0, 0)) => _type = type;

    public virtual GregorianCalendarTypes CalendarType
    {
        get => _type;
        set
        {
            ThrowIfReadOnly();
            _type = value;
        }
    }
}
