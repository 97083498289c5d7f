namespace Minics;

/// <summary>The rules by which a culture changes case.</summary>
internal enum CaseRules
{
    /// <summary>Those of the user's culture, which the natives look up.</summary>
    Host,
    Invariant,
    Usual,
    Turkic,
}
