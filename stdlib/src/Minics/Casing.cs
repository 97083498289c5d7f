namespace Minics;

/// <summary>The rules by which a culture changes case.</summary>
internal enum Casing
{
    /// <summary>Those of the user's culture, which the natives look up.</summary>
    Host,
    Invariant,
    Usual,
    Turkic,
}
