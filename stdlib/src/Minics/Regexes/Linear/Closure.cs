using System;
using System.Runtime.CompilerServices;

namespace Minics.Regexes;

/// <summary>
/// Follows the ways through an automaton that take no character, in the order in which backtracking would try them.
///
/// A way's future depends only on its state and on how many of the loops around it have taken nothing in this
/// iteration; those are always the innermost. Of two ways that agree on both, the later cannot win, and is dropped.
/// That bounds the work for each character by the pattern alone.
/// </summary>
internal sealed class Closure
{
    private Way[] _pending = new Way[16];
    private int _pendingCount;
    private long _turn;
    private Side _before;
    private Side _after;

    /// <summary>Where the groups that open or close do so, or -1 if they are not recorded.</summary>
    private int _position;

    /// <summary>The ways that have come to a character or to the end of the pattern, best first.</summary>
    public Way[] Reached { get; private set; } = new Way[16];

    public int Count { get; private set; }

    /// <summary>Forgets the ways so far, and moves to a position with these sides.</summary>
    public void Begin(Side before, Side after, int position)
    {
        _turn++;
        _before = before;
        _after = after;
        _position = position;
        Count = 0;
    }

    /// <summary>Adds the ways from a state, after those that there are.</summary>
    public void Follow(State start, GroupMark marks)
    {
        var way = new Way(start, 0, marks);
        while (true)
        {
            if (way.State != null && IsFirstVisit(way.State, way.EmptyLoops))
                Step(ref way);
            else if (_pendingCount > 0)
                way = _pending[--_pendingCount];
            else
                return;
        }
    }

    private static ref long VisitOf(State state, int emptyLoops)
    {
        if (state.Visits == null || state.Visits.Length <= emptyLoops)
            Array.Resize(ref state.Visits, emptyLoops + 1);
        return ref state.Visits[emptyLoops];
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Step(ref Way way)
    {
        State state = way.State;
        way.State = state.Next;
        switch (state.Kind)
        {
            case StateKind.Character or StateKind.Accept:
                if (Count == Reached.Length)
                    Reached = Workspace.Doubled(Reached, Count);
                Reached[Count++] = way with { State = state };
                way.State = null;
                break;
            case StateKind.Anchor when !Sides.Satisfy(state.Node.Anchor, _before, _after):
                way.State = null;
                break;
            case StateKind.Fork:
                Defer(way with { State = state.Other });
                break;
            case StateKind.OpenGroup or StateKind.CloseGroup when _position >= 0:
                way.Marks = new GroupMark(state, _position, way.Marks);
                break;
            case StateKind.BeginIteration:
                way.EmptyLoops++;
                break;
            case StateKind.EndIteration when way.EmptyLoops > 0:
                way.EmptyLoops--;
                way.State = state.Other;
                break;
        }
    }

    private void Defer(Way way)
    {
        if (_pendingCount == _pending.Length)
            _pending = Workspace.Doubled(_pending, _pendingCount);
        _pending[_pendingCount++] = way;
    }

    private bool IsFirstVisit(State state, int emptyLoops)
    {
        ref long visit = ref emptyLoops == 0 || state.Kind is StateKind.Character or StateKind.Accept
            ? ref state.Visit
            : ref VisitOf(state, emptyLoops);
        bool isFirst = visit != _turn;
        visit = _turn;
        return isFirst;
    }
}
