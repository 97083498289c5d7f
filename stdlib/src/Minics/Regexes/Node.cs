using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>A part of a parsed pattern.</summary>
internal sealed class Node
{
    public const int NoGroup = -1;
    public readonly NodeKind Kind;

    /// <summary>A conditional has its test, then its two branches.</summary>
    public readonly List<Node> Children = new List<Node>();

    public char Char;
    public CharSet Set;
    public Anchor Anchor;
    public int Min;
    public int Max;
    public bool IsLazy;
    public bool IsNegated;
    public bool IgnoresCase;

    /// <summary>An index among the groups, which is not always the group's number.</summary>
    public int Group = NoGroup;

    /// <summary>The group whose last capture a balancing group takes away.</summary>
    public int Balanced = NoGroup;

    public Node(NodeKind kind) => Kind = kind;

    public Node(NodeKind kind, Node child) : this(kind) => Children.Add(child);
}
