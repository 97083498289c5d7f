namespace Minics.Regexes;

/// <summary>How much the caller of a search reads of a match.</summary>
internal enum Needs
{
    Existence,
    Bounds,
    Groups,
}
