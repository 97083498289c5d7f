using System;
using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>
/// Finds the landmark of a pattern that should leave the fewest places to try for each character of a text.
/// </summary>
internal sealed class LandmarkChooser(int step)
{
    private const int MostItems = 64;

    /// <summary>A landmark that is any more common saves less than finding it costs.</summary>
    private const double HighestCost = 0.05;

    /// <summary>What the search itself costs, however rare its landmark is, in places tried.</summary>
    private const double CostOfCharacterSearch = 0.001;

    private const double CostOfLiteralSearch = 0.0018;
    private const double CostOfStrandSearch = 0.0036;

    /// <summary>What it costs to rule out a place that the vector part of a search has let through.</summary>
    private const double CostOfCandidate = 0.6;

    /// <summary>An earlier or a simpler landmark is kept unless a later one costs less than this share of it.</summary>
    private const double Margin = 0.9;

    private const double LongestExpectedGap = 50;
    private const int WidestSearch = 8;

    private Landmark _best;
    private double _bestCost;

    /// <summary>What a match has before the item in hand.</summary>
    private Extent _distance;

    private CharFilter _gap = CharFilter.None;

    /// <summary>Null if none beats trying the places of this frequency.</summary>
    public static Landmark Choose(List<Node> items, double frequencyOfStarts, bool startsLine, int step)
    {
        var chooser = new LandmarkChooser(step);
        chooser._bestCost = Math.Min(frequencyOfStarts + CostOfCharacterSearch, HighestCost);
        if (startsLine)
            chooser.ConsiderNewline(items);
        for (int i = 0; i < items.Count && i < MostItems && chooser._distance.Min < Node.Unbounded / 2; i++)
        {
            if (i == 0 || !(items[i - 1].IsOneCharacter || items[i - 1].IsZeroWidth))
                chooser.Consider(new Strands(items, i, step), 0);
            if (step > 0)
                chooser.ConsiderLookaround(items[i]);
            chooser._distance = chooser._distance.Then(Extent.Of(items[i]));
            chooser._gap = chooser._gap.Union(TakenBy(items[i]));
        }
        return chooser._best;
    }

    /// <summary>Admits every character that a node can take.</summary>
    private static CharFilter TakenBy(Node node)
    {
        if (node.IsOneCharacter)
            return node.Class.Inside;
        CharFilter all = node.Kind == NodeKind.Backreference ? CharFilter.Any : CharFilter.None;
        for (int i = 0; i < node.Children.Count && !node.IsZeroWidth; i++)
            all = all.Union(TakenBy(node.Children[i]));
        return all;
    }

    /// <summary>Every line but the first has a newline before it.</summary>
    private void ConsiderNewline(List<Node> items)
    {
        Consider(new Strands([Node.Of(new CharSet().Add('\n', '\n').Seal()), .. items], 0, step), -1);
        _best?.AllowsTextStart = true;
    }

    private void ConsiderLookaround(Node node)
    {
        if (node is { Kind: NodeKind.Lookahead, IsNegated: false })
            Consider(new Strands(node.Children, 0, step), 0);
        else if (node is { Kind: NodeKind.Lookbehind, IsNegated: false } && _distance.IsFixed
            && Extent.Of(node.Children[0]) is { IsFixed: true } behind)
            Consider(new Strands(node.Children, 0, step), -behind.Min);
    }

    /// <summary>Considers strands that start at an offset from the item in hand.</summary>
    private void Consider(Strands strands, int offset)
    {
        CharFilter gap = _gap;
        for (int first = 0; first < strands.Width; first++)
        {
            Extent distance = _distance.Then(new Extent(offset + first, offset + first));
            double places = distance.IsFixed ? 1 : 1 + Math.Min(1 / (1 - gap.Frequency), LongestExpectedGap);
            if (BetterAt(strands, first, places) is { } landmark)
            {
                _best = landmark;
                _best.Place(distance, gap, step);
            }
            gap = gap.Union(strands.Column(first));
        }
    }

    /// <summary>
    /// The best landmark that starts at a column, if it beats all so far. Each leaves so many places to try.
    /// </summary>
    private Landmark BetterAt(Strands strands, int first, double places)
    {
        CharFilter head = strands.Column(first);
        Landmark best = Beats(places * head.Frequency + CostOfCharacterSearch) ? new CharLandmark(head) : null;
        string literal = "";
        double frequency = 1;
        for (int i = first; i < strands.Width && strands.Column(i) is { IsListed: true, Members.Length: 1 } column; i++)
        {
            literal = step > 0 ? literal + column.Members : column.Members + literal;
            frequency *= column.Frequency;
            // The search for a literal compares its ends first.
            double candidates = head.Frequency * column.Frequency;
            if (i > first && Beats(places * frequency + CostOfCandidate * candidates + CostOfLiteralSearch))
                best = new LiteralLandmark(literal);
        }
        double matches = places * FrequencyFrom(strands, first);
        int bestWidth = 0;
        for (int width = 1; step > 0 && first + width <= strands.Width && width <= WidestSearch; width++)
        {
            if (Beats(matches + CostOfCandidate * CandidatesIn(strands, first, width) + CostOfStrandSearch))
                bestWidth = width;
        }
        return bestWidth > 0 ? new StrandLandmark(strands, first, bestWidth) : best;
    }

    private bool Beats(double cost)
    {
        bool isBetter = cost < Margin * _bestCost;
        if (isBetter)
            _bestCost = cost;
        return isBetter;
    }

    /// <summary>A low byte rules nothing out unless a filter is listed.</summary>
    private static double FrequencyByByte(CharFilter filter) => filter.IsListed ? filter.Frequency : 1;

    private static double FrequencyFrom(Strands strands, int first)
    {
        double total = 0;
        for (int strand = 0; strand < strands.Count; strand++)
        {
            double product = 1;
            for (int column = first; column < strands.Width; column++)
                product *= FrequencyByByte(strands[strand, column]);
            total += product;
        }
        return total;
    }

    /// <summary>The frequency of the places that have a strand's first, middle and last column of a width.</summary>
    private static double CandidatesIn(Strands strands, int first, int width)
    {
        double total = 0;
        for (int strand = 0; strand < strands.Count; strand++)
        {
            double middle = width > 2 ? FrequencyByByte(strands[strand, first + width / 2]) : 1;
            double last = width > 1 ? FrequencyByByte(strands[strand, first + width - 1]) : 1;
            total += FrequencyByByte(strands[strand, first]) * middle * last;
        }
        return total;
    }
}
