using System;

namespace Minics.Regexes;

/// <summary>What `RegexOptions.NonBacktracking` refuses.</summary>
internal static class LinearPatterns
{
    private const int LargestAutomaton = 10_000;

    /// <summary>How many times more states .NET reckons on for a pattern that has an anchor.</summary>
    private const int AnchorFactor = 5;

    public static void Check(Node root)
    {
        bool hasAnchor = false;
        long characters = Characters(root, ref hasAnchor);
        long size = Math.Min((characters + 1) * (hasAnchor ? AnchorFactor : 1), int.MaxValue);
        if (size > LargestAutomaton)
            throw new NotSupportedException(
                "The specified pattern with RegexOptions.NonBacktracking could result in an automata as large as "
                + $"'{size}' nodes, which is larger than the configured limit of '{LargestAutomaton}'.");
    }

    /// <summary>How many characters and classes a pattern has once its counted loops are written out.</summary>
    public static long Characters(Node node, ref bool hasAnchor)
    {
        if (Refused(node) is { } construct)
            throw new NotSupportedException(
                "RegexOptions.NonBacktracking is not supported in conjunction with expressions containing: "
                + $"'{construct}'.");
        hasAnchor |= node.Kind == NodeKind.Anchor;
        long count = node.IsOneCharacter ? 1 : 0;
        foreach (Node child in node.Children)
            count += Characters(child, ref hasAnchor);
        if (node.Kind == NodeKind.Repeat)
            count *= node.Max == int.MaxValue ? node.Min + 1L : node.Max;
        return Math.Min(count, int.MaxValue);
    }

    private static string Refused(Node node) => node.Kind switch
    {
        NodeKind.Backreference => @"backreference (\ number)",
        NodeKind.Lookahead or NodeKind.Lookbehind => node.IsNegated
            ? "negative lookahead (?! pattern) or negative lookbehind (?<! pattern)"
            : "positive lookahead (?= pattern) or positive lookbehind (?<= pattern)",
        NodeKind.Atomic => "atomic subexpressions (?> pattern)",
        NodeKind.Anchor when node.Anchor == Anchor.SearchStart => @"contiguous matches (\G)",
        NodeKind.Conditional => node.Children[0].Kind == NodeKind.GroupTest
            ? "captured group conditional (?( name ) yes-pattern | no-pattern ) or "
                + "(?( number ) yes-pattern| no-pattern )"
            : "test conditional (?( test-pattern ) yes-pattern | no-pattern )",
        NodeKind.Capture when node.Balanced != Node.NoGroup =>
            "balancing group (?<name1-name2>subexpression) or (?'name1-name2' subexpression)",
        _ => null,
    };
}
