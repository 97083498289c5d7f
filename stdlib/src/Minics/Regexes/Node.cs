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

    /// <summary>Set for a back-reference that ignores case.</summary>
    public Casing Casing;

    /// <summary>An index among the groups, which is not always the group's number.</summary>
    public int Group = NoGroup;

    /// <summary>The group whose last capture a balancing group takes away.</summary>
    public int Balanced = NoGroup;

    public Node(NodeKind kind) => Kind = kind;

    public Node(NodeKind kind, Node child) : this(kind) => Children.Add(child);

    public bool IsOneCharacter => Kind is NodeKind.Char or NodeKind.Set;

    private bool IsEmpty => Kind == NodeKind.Sequence && Children.Count == 0;

    /// <summary>A node that matches the same, and is no slower. The children are simplified already.</summary>
    public Node Simplified()
    {
        switch (Kind)
        {
            case NodeKind.Sequence or NodeKind.Alternation when Children.Count == 1:
            case NodeKind.Repeat when Min == 1 && Max == 1:
                return Children[0];
            case NodeKind.Repeat when Max == 0:
                return new Node(NodeKind.Sequence);
            case NodeKind.Lookahead or NodeKind.Lookbehind when Children[0].IsEmpty:
                return IsNegated ? new Node(NodeKind.Set) { Set = new CharSet() } : Children[0];
            case NodeKind.Repeat when !IsLazy && Children[0] is { Kind: NodeKind.Repeat, IsLazy: false } inner
                && inner.Min <= 1 && inner.Max == int.MaxValue && inner.Children[0].IsOneCharacter:
                // As `(?:a+)*`, which would otherwise try every way to share out the same characters.
                inner.Min *= Min;
                return inner;
            default:
                return this;
        }
    }
}
