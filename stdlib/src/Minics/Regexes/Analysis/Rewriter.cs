using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>
/// Turns a tree into one that finds the same matches, in the same order, with fewer choices.
///
///     a(?:bc)     =>  abc             a{3}        =>  aaa             \w*\w+  =>  \w+
///     a|\d|b      =>  [a\db]          ab|cd|ae    =>  a[be]|cd        (?:ab)?  =>  ab|
/// </summary>
internal static class Rewriter
{
    private const int LongestWrittenOut = 8;
    private const int LongestSharedPrefix = 32;

    public static Node Rewrite(Node node, int step)
    {
        List<Node> children = node.Children;
        for (int i = 0; i < children.Count; i++)
            children[i] = Rewrite(children[i], node.StepWithin(step));
        if (node.Kind == NodeKind.Sequence)
            return Sequence(children);
        if (node.Kind == NodeKind.Alternation)
            return Alternation(children, step > 0 ? LongestSharedPrefix : 0);
        if (node is { Kind: NodeKind.Repeat, Max: 1, IsRun: false })
        {
            var nothing = new Node(NodeKind.Sequence);
            return Alternation(node.IsLazy ? [nothing, children[0]] : [children[0], nothing], mostShared: 0);
        }
        if (node.Kind == NodeKind.Repeat && children[0] is { IsRun: true, IsLazy: false, Max: Node.Unbounded })
            return node.Simplified();
        if (!node.IsRun || node.Min != node.Max || node.Max > LongestWrittenOut)
            return node;
        var copies = new Node(NodeKind.Sequence);
        for (int i = 0; i < node.Min; i++)
            copies.Children.Add(children[0]);
        return copies;
    }

    private static Node Sequence(List<Node> items)
    {
        var sequence = new Node(NodeKind.Sequence);
        foreach (Node item in Flattened(items, NodeKind.Sequence))
        {
            if (sequence.Children.Count == 0 || !TryAbsorb(sequence.Children[^1], item))
                sequence.Children.Add(item);
        }
        return sequence.Simplified();
    }

    private static List<Node> Flattened(List<Node> nodes, NodeKind kind)
    {
        var flat = new List<Node>();
        foreach (Node node in nodes)
        {
            if (node.Kind != kind)
                flat.Add(node);
            for (int i = 0; node.Kind == kind && i < node.Children.Count; i++)
                flat.Add(node.Children[i]);
        }
        return flat;
    }

    /// <summary>Has a run take over the work of the next, if that is of the same class and just as greedy.</summary>
    private static bool TryAbsorb(Node run, Node next)
    {
        if (!run.IsRun || !next.IsRun || run.IsLazy != next.IsLazy || !AreSame(run.Children[0], next.Children[0]))
            return false;
        Extent both = Extent.Of(run).Then(Extent.Of(next));
        run.Min = both.Min;
        run.Max = both.Max;
        return true;
    }

    private static bool AreSame(Node left, Node right)
    {
        if (left.Kind == NodeKind.Char && right.Kind == NodeKind.Char)
            return left.Char == right.Char;
        return left.Class == right.Class
            || left.Class.Inside.ListsSameAs(right.Class.Inside)
            || left.Class.Outside.ListsSameAs(right.Class.Outside);
    }

    private static bool AreDisjoint(Node left, Node right) =>
        left.Kind == NodeKind.Char && right.Kind == NodeKind.Char
            ? left.Char != right.Char
            : !left.Class.Inside.Overlaps(right.Class.Inside);

    /// <summary>Takes up to so many leading characters out of the branches that share them.</summary>
    private static Node Alternation(List<Node> alternatives, int mostShared)
    {
        List<Node> branches = Flattened(alternatives, NodeKind.Alternation);
        var alternation = new Node(NodeKind.Alternation);
        for (int i = 0; i < branches.Count; i++)
        {
            if (branches[i] != null)
                alternation.Children.Add(mostShared > 0 ? Factored(branches, i, mostShared) : branches[i]);
        }
        return WithClassesJoined(alternation.Children).Simplified();
    }

    /// <summary>
    /// Joins to a branch those after it that start alike, and leaves null in their places. Each passes only branches
    /// that cannot match where it does.
    /// </summary>
    private static Node Factored(List<Node> branches, int first, int mostShared)
    {
        if (HeadOf(branches[first]) is not { } head)
            return branches[first];
        var tails = new List<Node> { TailOf(branches[first]) };
        for (int i = first + 1; i < branches.Count; i++)
        {
            if (branches[i] == null)
                continue;
            Node other = HeadOf(branches[i]);
            if (other != null && AreSame(head, other))
            {
                tails.Add(TailOf(branches[i]));
                branches[i] = null;
            }
            else if (other == null || !AreDisjoint(head, other))
            {
                break;
            }
        }
        return tails.Count == 1 ? branches[first] : Sequence([head, Alternation(tails, mostShared - 1)]);
    }

    private static Node HeadOf(Node branch)
    {
        Node first = branch.Kind == NodeKind.Sequence && !branch.IsEmpty ? branch.Children[0] : branch;
        return first.IsOneCharacter ? first : null;
    }

    private static Node TailOf(Node branch)
    {
        var tail = new Node(NodeKind.Sequence);
        for (int i = 1; i < branch.Children.Count; i++)
            tail.Children.Add(branch.Children[i]);
        return tail.Simplified();
    }

    private static Node WithClassesJoined(List<Node> branches)
    {
        var alternation = new Node(NodeKind.Alternation);
        for (int first = 0, end; first < branches.Count; first = end)
        {
            end = first + 1;
            while (end < branches.Count && branches[first].IsOneCharacter && branches[end].IsOneCharacter)
                end++;
            alternation.Children.Add(end == first + 1 ? branches[first] : Joined(branches, first, end));
        }
        return alternation;
    }

    private static Node Joined(List<Node> branches, int first, int end)
    {
        var parts = new CharSet[end - first];
        for (int i = first; i < end; i++)
            parts[i - first] = branches[i].Class;
        return Node.Of(CharSet.Union(parts));
    }
}
