namespace Minics;

/// <summary>Which match a search is for.</summary>
internal enum SearchPlace
{
    First,
    Last,
    Prefix,
    Suffix,
}
