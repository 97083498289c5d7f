namespace Minics.Regexes;

/// <summary>How a backtracking search has ended.</summary>
internal enum Outcome
{
    NotFound,
    Found,

    /// <summary>Another engine is to go on from the search's Start, before which there is no match.</summary>
    Interrupted,
}
