namespace Minics.Regexes;

/// <summary>A state of an automaton.</summary>
internal sealed class State(StateKind kind, Node node, State next)
{
    public readonly StateKind Kind = kind;
    public readonly Node Node = node;
    public State Next = next;

    /// <summary>A fork's second choice, or where a loop goes after an iteration that took nothing.</summary>
    public State Other;

    /// <summary>The last turn in which the state was reached with no empty loops.</summary>
    public long Visit;

    /// <summary>The same for each other count of empty loops.</summary>
    public long[] Visits;

    /// <summary>What a Dfa calls it, or zero.</summary>
    public int Number;

    public bool Takes(char c) =>
        Kind == StateKind.Character && (Node.Kind == NodeKind.Char ? Node.Char == c : Node.Set.Contains(c));
}
