namespace Minics.Regexes;

/// <summary>The groups of a match.</summary>
internal interface ICaptures
{
    /// <summary>The last capture of the group with an index, if it has one.</summary>
    bool TryGetLast(int group, out int start, out int end);
}
