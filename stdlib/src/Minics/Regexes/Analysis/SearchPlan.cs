using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>What analysis has found out about a hot pattern: a better tree, and where its matches can start.</summary>
internal sealed class SearchPlan
{
    public readonly Node Root;
    public readonly Extent Extent;

    /// <summary>Admits the first character that a match looks at.</summary>
    public readonly CharFilter First;

    /// <summary>Null if nothing is better to search for than the first character.</summary>
    public readonly Landmark Landmark;

    /// <summary>Whether a match can start only where the search does.</summary>
    public readonly bool IsAnchored;

    /// <summary>Whether every match starts a line. This and the next hold only from left to right.</summary>
    public readonly bool StartsLine;

    /// <summary>Whether every match ends with the text, or before its last newline.</summary>
    public readonly bool EndsText;

    public SearchPlan(Node root, Pattern pattern)
    {
        int step = pattern.Step;
        Root = Rewriter.Rewrite(root, step);
        Extent = Extent.Of(Root);
        First = new Openings(pattern.IsScript).Annotate(Root, Opening.Any, step).Filter;
        var items = new List<Node>();
        AddItems(Root, step, items);
        int lead = 0;
        for (; lead < items.Count && items[lead].IsZeroWidth && !items[lead].Holds(NodeKind.Capture); lead++)
        {
            if (items[lead].Kind != NodeKind.Anchor)
                continue;
            IsAnchored |= FixesStart(items[lead].Anchor, step);
            StartsLine |= step > 0 && items[lead].Anchor == Anchor.LineStart;
        }
        // A failed try has then tried each end of the run, and where the run starts can matter to nothing after it.
        if (lead < items.Count && items[lead] is { IsRun: true, Max: Node.Unbounded } run)
            run.IsLeading = !Root.Holds(NodeKind.Backreference);
        if (IsAnchored)
            return;
        EndsText = step > 0
            && items is [.., { Kind: NodeKind.Anchor, Anchor: Anchor.TextEnd or Anchor.TextEndOrLastNewline }];
        CharFilter starts = StartsLine ? Shorthands.NoNewline.Outside : First;
        Landmark = LandmarkChooser.Choose(items, starts.Frequency, StartsLine, step);
    }

    /// <summary>Whether a match that starts with an anchor can start only where the search does.</summary>
    public static bool FixesStart(Anchor anchor, int step) =>
        anchor == Anchor.SearchStart || anchor == (step > 0 ? Anchor.TextStart : Anchor.TextEnd);

    /// <summary>Lists the parts that every match goes through, in that order.</summary>
    private static void AddItems(Node node, int step, List<Node> items)
    {
        if (node.Kind is not (NodeKind.Sequence or NodeKind.Capture))
            items.Add(node);
        for (int i = 0; node.Kind is NodeKind.Sequence or NodeKind.Capture && i < node.Children.Count; i++)
            AddItems(node.ChildAt(i, step), step, items);
    }
}
