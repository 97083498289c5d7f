using Minics.Calendars;

namespace System.Globalization;

public class HijriCalendar : Calendar
{
    public static readonly int HijriEra = 1;

    public HijriCalendar() : base(new HijriReckoning(), 1451, new Era(HijriReckoning.Epoch, 0)) { }

    public override CalendarAlgorithmType AlgorithmType => CalendarAlgorithmType.LunarCalendar;

    public int HijriAdjustment
    {
        get => ((HijriReckoning)_reckoning).Adjustment;
        set
        {
            ThrowIfReadOnly();
            _reckoning = new HijriReckoning { Adjustment = Within(value, -2, 2, nameof(value)) };
        }
    }
}
