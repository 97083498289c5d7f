namespace Minics.Dates;

/// <summary>
/// A word or a sign that may be in a date, with the number of its month, day of the week, era or half.
/// </summary>
internal sealed record Word(string Text, WordKind Kind, int Value)
{
    /// <summary>The next that starts with a like character, which is no longer than this one.</summary>
    public Word Next { get; set; }
}
