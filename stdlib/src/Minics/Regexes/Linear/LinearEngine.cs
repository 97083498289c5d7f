using System.Threading;

namespace Minics.Regexes;

/// <summary>
/// Finds a match in time that is in proportion to the text. One automaton finds where it ends, and another, running
/// back from there, where it starts. Only the groups need Pike's machine, and only for the text between.
/// </summary>
internal sealed class LinearEngine
{
    /// <summary>How many searches it takes at once after a backtracker has had to give way to it.</summary>
    private const int TurnsAfterTakingOver = 256;

    private readonly Node _root;

    /// <summary>Threads race on this, which affects only speed.</summary>
    private int _turns;

    /// <summary>Machines that no search is using.</summary>
    private Machines _spare;

    public LinearEngine(Node root)
    {
        LinearPatterns.Check(root);
        _root = root;
    }

    /// <summary>Null until the pattern has been analysed, or if it has none.</summary>
    public Landmark Landmark { get; set; }

    /// <summary>Whether the next search is not worth trying with a backtracker.</summary>
    public bool TakesTurn() => _turns > 0 && _turns-- > 0;

    public bool TakeOver(ref Search search, int start)
    {
        _turns = TurnsAfterTakingOver;
        return Find(ref search, start);
    }

    /// <summary>A search that throws does not give its machines back.</summary>
    public bool Find(ref Search search, int start)
    {
        search.LastCandidate = start - 1;
        start = Landmark?.NextCandidate(ref search, start) ?? start;
        if (start > search.Text.Length)
            return false;
        Machines machines = Interlocked.Exchange(ref _spare, null) ?? new Machines(_root);
        int end = machines.Forward.Run(ref search, start, search.Text.Length);
        if (end >= 0 && search.Needs != Needs.Existence)
        {
            search.Start = machines.Backward.Run(ref search, end, start);
            search.End = end;
            if (search.Needs == Needs.Groups && search.Pattern.GroupCount > 1)
                machines.Groups.Capture(ref search);
        }
        Volatile.Write(ref _spare, machines);
        return end >= 0;
    }

    private sealed class Machines(Node root)
    {
        public Dfa Forward { get; } = new Dfa(root, step: 1);
        public Dfa Backward => field ??= new Dfa(root, step: -1);
        public PikeMachine Groups => field ??= new PikeMachine(root);
    }
}
