using Minics.Calendars;

namespace System.Globalization;

public class GregorianCalendar : Calendar
{
    public const int ADEra = 1;

    private GregorianCalendarTypes _type;

    public GregorianCalendar() : this(GregorianCalendarTypes.Localized) { }

    public GregorianCalendar(GregorianCalendarTypes type) : base(new GregorianReckoning(), 2049, new Era(0, 0)) =>
        _type = Checked(type, nameof(type));

    public virtual GregorianCalendarTypes CalendarType
    {
        get => _type;
        set
        {
            ThrowIfReadOnly();
            _type = Checked(value, nameof(value));
        }
    }

    public override int GetDayOfYear(DateTime time) => time.DayOfYear;

    public override int GetDaysInMonth(int year, int month, int era)
    {
        CheckEra(era);
        return DateTime.DaysInMonth(year, month);
    }

    public override int GetDaysInYear(int year, int era) => IsLeapYear(year, era) ? 366 : 365;

    public override bool IsLeapYear(int year, int era)
    {
        CheckEra(era);
        return DateTime.IsLeapYear(year);
    }

    public override DateTime ToDateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int era)
    {
        CheckEra(era);
        return new DateTime(year, month, day, hour, minute, second, millisecond);
    }

    private static GregorianCalendarTypes Checked(GregorianCalendarTypes type, string name) =>
        type is >= GregorianCalendarTypes.Localized and <= GregorianCalendarTypes.TransliteratedFrench
            ? type
            : throw new ArgumentOutOfRangeException(
                name, type, "Valid values are between Localized and TransliteratedFrench, inclusive.");

    private void CheckEra(int era) => Reckoned(1, era);
}
