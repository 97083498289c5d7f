namespace Minics.Dates;

/// <summary>A number, a year or a month's name in a date of no set format, with what follows it.</summary>
internal struct Field
{
    /// <summary>Number, Year or Month; End after the last field, and None after a fault.</summary>
    public WordKind Kind;

    public WordKind Follower;
    public int Value;

    /// <summary>
    /// Where the field itself ends, to which the text goes back if a dash turns out to start an offset.
    /// </summary>
    public int End;

    public readonly bool IsNumber => Kind == WordKind.Number;

    /// <summary>Whether no separator ties it to a later field.</summary>
    public readonly bool IsFree => Follower is WordKind.End or WordKind.Space;

    public readonly bool IsTiedToDate => Follower is WordKind.DateSeparator or WordKind.Dash;

    public readonly bool HasDateUnit => Follower is >= WordKind.YearUnit and <= WordKind.DayUnit;

    public readonly bool HasTimeUnit => Follower >= WordKind.HourUnit;
}
