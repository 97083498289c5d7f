namespace Minics.Regexes;

/// <summary>Where a way through an automaton has opened or closed a group. Ways share their earlier marks.</summary>
internal sealed class GroupMark(State state, int position, GroupMark earlier)
{
    public readonly State State = state;
    public readonly int Position = position;
    public readonly GroupMark Earlier = earlier;
}
