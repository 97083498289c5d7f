namespace Minics.Regexes;

/// <summary>
/// Looks for the first match from a position on. It is also given the search's text, which it reads unchecked.
/// </summary>
internal delegate Outcome CompiledSearch(ref Search search, ref char text, int length, int start);
