namespace Minics.Regexes;

/// <summary>
/// Finds the groups of a match, by following every way through an automaton at once, a character at a time.
/// </summary>
internal sealed class PikeMachine(Node root)
{
    private readonly State _start = Automaton.Of(root, step: 1);
    private readonly Closure _closure = new Closure();
    private Way[] _moved = [];

    /// <summary>The best way that ends where the match does is the one that backtracking would have taken.</summary>
    public void Capture(ref Search search)
    {
        int position = search.Start;
        _closure.Begin(search.SideAt(position - 1), search.SideAt(position), position);
        _closure.Follow(_start, null);
        while (position < search.End)
        {
            search.CheckDeadline();
            int count = Move(search.Text[position++]);
            _closure.Begin(search.SideAt(position - 1), search.SideAt(position), position);
            for (int i = 0; i < count; i++)
                _closure.Follow(_moved[i].State.Next, _moved[i].Marks);
        }
        int best = 0;
        while (_closure.Reached[best].State.Kind != StateKind.Accept)
            best++;
        Record(_closure.Reached[best].Marks, search.Workspace.Captures, search.Pattern.GroupCount);
    }

    /// <summary>Gives each group its last capture. A group may lie within another of its own number.</summary>
    private static void Record(GroupMark last, CaptureLog captures, int groups)
    {
        var closings = new GroupMark[groups];
        captures.Reset(groups);
        for (GroupMark mark = last; mark != null; mark = mark.Earlier)
        {
            int group = mark.State.Node.Group;
            closings[group] ??= mark;
            bool opensLast = mark.State.Kind == StateKind.OpenGroup && mark.State.Node == closings[group].State.Node;
            if (opensLast && !captures.Has(group))
                captures.Add(group, mark.Position, closings[group].Position);
        }
    }

    /// <summary>Keeps the ways that take a character, and gives how many there are.</summary>
    private int Move(char c)
    {
        if (_moved.Length < _closure.Count)
            _moved = new Way[_closure.Reached.Length];
        int count = 0;
        for (int i = 0; i < _closure.Count; i++)
        {
            if (_closure.Reached[i].State.Takes(c))
                _moved[count++] = _closure.Reached[i];
        }
        return count;
    }
}
