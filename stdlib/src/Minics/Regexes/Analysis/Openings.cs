namespace Minics.Regexes;

/// <summary>Works out the Opening of each part of a pattern, from its end to its start.</summary>
internal sealed class Openings(bool isScript)
{
    /// <summary>Admits every character that `\b` does not take for part of a word.</summary>
    private readonly CharFilter _noWord = isScript ? CharFilter.Any : Shorthands.Word.Outside;

    /// <summary>
    /// The opening of a node and what follows it. It also notes, in the nodes within, what each branch starts with and
    /// each run is followed by. A run becomes possessive if the rest cannot match where it could have taken more.
    /// </summary>
    public Opening Annotate(Node node, Opening rest, int step) => Of(node, rest, step, annotates: true);

    private Opening Of(Node node, Opening rest, int step, bool annotates)
    {
        switch (node.Kind)
        {
            case NodeKind.Char when step > 0:
                return rest.After(node);
            case NodeKind.Char or NodeKind.Set:
                return new Opening(node.Class.Inside);
            case NodeKind.Sequence or NodeKind.Capture:
                for (int i = node.Children.Count - 1; i >= 0; i--)
                    rest = Of(node.ChildAt(i, step), rest, step, annotates);
                return rest;
            case NodeKind.Alternation:
                return OfAlternation(node, rest, step, annotates);
            case NodeKind.Repeat:
                return OfLoop(node, rest, step, annotates);
            case NodeKind.Anchor:
                return OfAnchor(node.Anchor, rest, step);
            default:
                return OfTest(node, rest, step, annotates);
        }
    }

    private Opening OfAlternation(Node node, Opening rest, int step, bool annotates)
    {
        var all = new Opening(CharFilter.None, needsBoundary: true);
        foreach (Node branch in node.Children)
        {
            Opening opening = Of(branch, rest, step, annotates);
            if (annotates)
                branch.Opening = opening.Filter;
            all = all.Or(opening);
        }
        return all;
    }

    /// <summary>An iteration is followed by another, or by the rest.</summary>
    private Opening OfLoop(Node loop, Opening rest, int step, bool annotates)
    {
        Node body = loop.Children[0];
        Opening iteration = Of(body, rest.WithoutLiteral, step, annotates: false);
        if (annotates && loop.IsRun)
            AnnotateRun(loop, rest);
        else if (annotates)
            Annotate(body, iteration.Or(rest), step);
        return loop.Min > 0 ? iteration : iteration.Or(rest);
    }

    private void AnnotateRun(Node run, Opening rest)
    {
        CharFilter taken = run.Children[0].Class.Inside;
        bool isWord = run.Min > 0 && !taken.Overlaps(_noWord);
        run.Following = rest.Filter;
        run.FollowingLiteral = rest.Literal;
        run.IsPossessive = run.Min == run.Max || !taken.Overlaps(rest.Filter) || (isWord && rest.NeedsBoundary);
        run.IsLazy &= !run.IsPossessive;
    }

    private Opening OfAnchor(Anchor anchor, Opening rest, int step) => anchor switch
    {
        Anchor.WordBoundary => new Opening(rest.Filter, needsBoundary: true),
        Anchor.TextEnd when step > 0 => new Opening(CharFilter.None),
        Anchor.TextEndOrLastNewline or Anchor.LineEnd when step > 0 => new Opening(Shorthands.NoNewline.Outside),
        _ => rest,
    };

    /// <summary>The first way through the body of a test counts, whatever follows it.</summary>
    private Opening OfTest(Node node, Opening rest, int step, bool annotates)
    {
        Opening body = Opening.Any;
        for (int i = 0; i < node.Children.Count; i++)
            body = Of(node.Children[i], i == 0 ? Opening.Any : rest, node.StepWithin(step), annotates);
        if (node.Kind is NodeKind.Conditional or NodeKind.Backreference)
            return Opening.Any;
        if (node.Kind == NodeKind.Atomic)
            return body;
        return node.IsNegated || node.StepWithin(step) != step || body.Filter.IsAny ? rest : body;
    }
}
