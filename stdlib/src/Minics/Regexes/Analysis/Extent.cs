using System;

namespace Minics.Regexes;

/// <summary>
/// The fewest and the most characters that a part of a pattern can take. Both stop at Node.Unbounded.
/// </summary>
internal readonly struct Extent(long min, long max)
{
    public readonly int Min = (int)Math.Min(min, Node.Unbounded);
    public readonly int Max = (int)Math.Min(max, Node.Unbounded);

    public bool IsFixed => Min == Max && Max != Node.Unbounded;

    public static Extent Of(Node node)
    {
        switch (node.Kind)
        {
            case NodeKind.Char or NodeKind.Set:
                return new Extent(1, 1);
            case NodeKind.Sequence or NodeKind.Capture or NodeKind.Atomic:
                Extent total = default;
                for (int i = 0; i < node.Children.Count; i++)
                    total = total.Then(Of(node.Children[i]));
                return total;
            case NodeKind.Alternation or NodeKind.Conditional:
                Extent either = Of(node.Children[^1]);
                for (int i = node.Kind == NodeKind.Conditional ? 1 : 0; i < node.Children.Count - 1; i++)
                    either = either.Or(Of(node.Children[i]));
                return either;
            case NodeKind.Repeat:
                Extent body = Of(node.Children[0]);
                return new Extent((long)body.Min * node.Min, (long)body.Max * node.Max);
            case NodeKind.Backreference:
                return new Extent(0, Node.Unbounded);
            default:
                return default;
        }
    }

    public Extent Then(Extent next) => new Extent((long)Min + next.Min, (long)Max + next.Max);

    private Extent Or(Extent other) => new Extent(Math.Min(Min, other.Min), Math.Max(Max, other.Max));
}
