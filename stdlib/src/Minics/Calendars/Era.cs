namespace Minics.Calendars;

/// <summary>An era begins on a day, and calls a year of its reckoning by that year's number less the offset.</summary>
internal readonly struct Era(int firstDay, int offset)
{
    public int FirstDay => firstDay;

    public int Offset => offset;
}
