using System;
using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>A part of a parsed pattern.</summary>
internal sealed class Node
{
    public const int NoGroup = -1;
    public const int Unbounded = int.MaxValue;

    private static readonly List<Node> s_noChildren = new List<Node>();

    public readonly NodeKind Kind;

    /// <summary>A conditional has its test, then its two branches. The leaves share one list.</summary>
    public readonly List<Node> Children;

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

    /// <summary>
    /// What a branch can start with, or null if that is not known. Openings sets this and the next three.
    /// </summary>
    public CharFilter Opening;

    /// <summary>What can come after a run, or null if that is not known.</summary>
    public CharFilter Following;

    /// <summary>What must come after a run.</summary>
    public string FollowingLiteral;

    /// <summary>Whether a run never gives back what it has taken.</summary>
    public bool IsPossessive;

    /// <summary>Whether no match can start within what this run has taken in a try that failed.</summary>
    public bool IsLeading;

    public Node(NodeKind kind)
    {
        Kind = kind;
        Children = kind is NodeKind.Char or NodeKind.Set or NodeKind.Anchor ? s_noChildren : new List<Node>();
    }

    public Node(NodeKind kind, Node child) : this(kind) => Children.Add(child);

    public bool IsOneCharacter => Kind is NodeKind.Char or NodeKind.Set;

    /// <summary>Whether it is a loop over one character or class.</summary>
    public bool IsRun => Kind == NodeKind.Repeat && Children[0].IsOneCharacter;

    public bool IsEmpty => Kind == NodeKind.Sequence && Children.Count == 0;

    public bool IsZeroWidth => Kind is NodeKind.Anchor or NodeKind.Lookahead or NodeKind.Lookbehind;

    /// <summary>The class of a node that is one character.</summary>
    public CharSet Class => Set ??= new CharSet().Add(Char, Char).Seal();

    public static Node Of(CharSet set) => new Node(NodeKind.Set) { Set = set };

    /// <summary>
    /// The direction in which the children are matched, given this node's: 1, or -1 for right to left.
    /// </summary>
    public int StepWithin(int step) => Kind == NodeKind.Lookahead ? 1 : Kind == NodeKind.Lookbehind ? -1 : step;

    /// <summary>A child, in the order of matching.</summary>
    public Node ChildAt(int index, int step) => Children[step > 0 ? index : Children.Count - 1 - index];

    /// <summary>Whether it, or any node within it, is of a kind.</summary>
    public bool Holds(NodeKind kind)
    {
        bool holds = Kind == kind;
        for (int i = 0; i < Children.Count && !holds; i++)
            holds = Children[i].Holds(kind);
        return holds;
    }

    /// <summary>A node that .NET takes for the same, and is no slower. The children are simplified already.</summary>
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
                return IsNegated ? Of(new CharSet()) : Children[0];
            case NodeKind.Repeat when Children[0] is { Kind: NodeKind.Repeat } inner && MultipliesOut(inner):
                inner.Min = (int)Math.Min((long)inner.Min * Min, Unbounded);
                inner.Max = (int)Math.Min((long)inner.Max * Max, Unbounded);
                return inner.Simplified();
            default:
                return this;
        }
    }

    /// <summary>
    /// Whether a loop around a loop is one loop, as `(?:a+)*` is, which would otherwise try every way to share out the
    /// same characters. .NET takes it to be so wherever the counts leave no gap, even if another match then wins.
    /// </summary>
    private bool MultipliesOut(Node inner) =>
        inner.IsLazy == IsLazy && (Min > 0 || inner.Min <= 1) && inner.Max >= 2L * inner.Min;
}
