using System;
using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>
/// Pike's machine: it follows every way through an automaton at once, a character at a time.
///
/// The threads are kept in the order in which backtracking would try them, so it finds the same match. A thread's
/// future depends only on its state and on how many of the loops around it have taken nothing in this iteration; those
/// are always the innermost. Of two threads that agree on both, the later cannot win, and is dropped. That bounds the
/// work for each character by the pattern alone.
/// </summary>
internal sealed class LinearMatcher(Node root, int groups)
{
    private readonly State _start = Automaton.Of(root);
    private readonly Stack<Thread> _pending = new Stack<Thread>();

    /// <summary>The threads that wait for the next character.</summary>
    private List<Thread> _waiting = new List<Thread>();

    private List<Thread> _moving = new List<Thread>();
    private Subject _subject;
    private long _turn;
    private int[] _best;

    /// <summary>
    /// The start and the end of each group in the first match from a position on, -1 where absent; or null.
    /// </summary>
    public int[] Search(Subject subject, int position, Deadline deadline)
    {
        _subject = subject;
        _best = null;
        _waiting.Clear();
        int[] noGroups = new int[3 * groups];
        Array.Fill(noGroups, -1);
        for (; position <= subject.End && (_best == null || _waiting.Count > 0); position++)
        {
            deadline.Check(subject.Text);
            _turn++;
            (_moving, _waiting) = (_waiting, _moving);
            _waiting.Clear();
            if (!Advance(position) && _best == null)
                Follow(new Thread(_start, 0, position, noGroups), position);
        }
        return _best;
    }

    /// <summary>
    /// Moves the threads over the character before a position. Gives whether one of them has matched.
    /// </summary>
    private bool Advance(int position)
    {
        foreach (Thread thread in _moving)
        {
            Node wanted = thread.State.Node;
            char c = _subject.Text[position - 1];
            bool fits = wanted.Kind == NodeKind.Char ? wanted.Char == c : wanted.Set.Contains(c);
            if (fits && Follow(thread with { State = thread.State.Next, EmptyLoops = 0 }, position))
                return true;
        }
        return false;
    }

    /// <summary>
    /// Takes every step that needs no character. A match ends that, since the ways left are all worse.
    /// </summary>
    private bool Follow(Thread thread, int position)
    {
        _pending.Push(thread);
        while (_pending.TryPop(out thread))
        {
            while (thread.State != null && IsFirstVisit(thread))
            {
                if (thread.State.Kind != StateKind.Accept)
                {
                    Step(ref thread, position);
                    continue;
                }
                _best = thread.Bounds[..(2 * groups)];
                _best[0] = thread.Start;
                _best[1] = position;
                _pending.Clear();
                return true;
            }
        }
        return false;
    }

    private void Step(ref Thread thread, int position)
    {
        State state = thread.State;
        int group = state.Node.Group;
        thread.State = state.Next;
        switch (state.Kind)
        {
            case StateKind.Character:
                _waiting.Add(thread with { State = state });
                thread.State = null;
                break;
            case StateKind.Anchor when !_subject.IsAt(state.Node.Anchor, position):
                thread.State = null;
                break;
            case StateKind.Fork:
                _pending.Push(thread with { State = state.Other });
                break;
            case StateKind.OpenGroup:
                thread.Bounds = thread.Bounds[..];
                thread.Bounds[2 * groups + group] = position;
                break;
            case StateKind.CloseGroup:
                thread.Bounds = thread.Bounds[..];
                thread.Bounds[2 * group] = thread.Bounds[2 * groups + group];
                thread.Bounds[2 * group + 1] = position;
                break;
            case StateKind.BeginIteration:
                thread.EmptyLoops++;
                break;
            case StateKind.EndIteration when thread.EmptyLoops > 0:
                thread.EmptyLoops--;
                thread.State = state.Other;
                break;
        }
    }

    private bool IsFirstVisit(in Thread thread)
    {
        State state = thread.State;
        int count = state.Kind == StateKind.Character ? 0 : thread.EmptyLoops;
        if (state.Visits == null || state.Visits.Length <= count)
            Array.Resize(ref state.Visits, count + 1);
        bool isFirst = state.Visits[count] != _turn;
        state.Visits[count] = _turn;
        return isFirst;
    }

    private struct Thread(State state, int emptyLoops, int start, int[] bounds)
    {
        public State State = state;
        public int EmptyLoops = emptyLoops;
        public int Start = start;

        /// <summary>
        /// Each group's start and end, and then where each was last opened. Threads share it, unchanged.
        /// </summary>
        public int[] Bounds = bounds;
    }
}
