namespace Minics.Regexes;

/// <summary>One way through an automaton, as far as it has come.</summary>
internal struct Way(State state, int emptyLoops, GroupMark marks)
{
    public State State = state;

    /// <summary>How many of the loops around it have taken nothing in this iteration.</summary>
    public int EmptyLoops = emptyLoops;

    public GroupMark Marks = marks;
}
