namespace System.Globalization;

public enum CalendarAlgorithmType
{
    Unknown,
    SolarCalendar,
    LunarCalendar,
    LunisolarCalendar
}
