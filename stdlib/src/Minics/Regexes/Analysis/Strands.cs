using System;
using System.Collections.Generic;
using Minics.Searches;

namespace Minics.Regexes;

/// <summary>
/// How a part of a pattern starts: as one of a few strands of the same width, each with a filter for each character.
///
///     (?:cat|d[io]g)s+    =>    c a t s,  d [io] g s
/// </summary>
internal sealed class Strands
{
    /// <summary>As many as a vector search tells apart.</summary>
    private const int Most = StringFilter.Groups;

    private const int Widest = 16;

    /// <summary>The alternatives are followed until there are more than this.</summary>
    private const int MostFollowed = 64;

    private readonly int _step;
    private readonly Strand[] _strands;
    private readonly CharFilter[] _unions = new CharFilter[Widest];

    /// <summary>The strands of the items of a sequence, from one of them on.</summary>
    public Strands(List<Node> items, int first, int step)
    {
        _step = step;
        var strands = new List<Strand> { new Strand() };
        for (int i = first; i < items.Count && i < first + 2 * Widest; i++)
            Extend(strands, items[i]);
        Width = Widest;
        foreach (Strand strand in strands)
            Width = Math.Min(Width, strand.Width);
        _strands = new Strand[Math.Min(strands.Count, Most)];
        for (int i = 0; i < strands.Count; i++)
        {
            Strand merged = _strands[(int)((long)i * Count / strands.Count)] ??= strands[i];
            for (int column = 0; column < Width && merged != strands[i]; column++)
                merged.Columns[column] = merged.Columns[column].Union(strands[i].Columns[column]);
        }
    }

    public int Count => _strands.Length;
    public int Width { get; }

    public CharFilter this[int strand, int column] => _strands[strand].Columns[column];

    /// <summary>What any strand has in a column.</summary>
    public CharFilter Column(int column) => _unions[column] ??= UnionOf(column);

    private void Extend(List<Strand> strands, Node node)
    {
        if (node.IsZeroWidth || !IsAnyOpen(strands))
            return;
        switch (node.Kind)
        {
            case NodeKind.Char or NodeKind.Set:
                foreach (Strand strand in strands)
                    strand.Add(node.Class.Inside);
                break;
            case NodeKind.Sequence or NodeKind.Capture or NodeKind.Atomic:
                for (int i = 0; i < node.Children.Count; i++)
                    Extend(strands, node.ChildAt(i, _step));
                break;
            case NodeKind.Alternation when strands.Count == 1 || strands.Count * node.Children.Count <= MostFollowed:
                Branch(strands, node.Children);
                break;
            case NodeKind.Repeat when node is { Min: 0, Max: 1 } && 2 * strands.Count <= Most:
                Branch(strands, [node.Children[0], new Node(NodeKind.Sequence)]);
                break;
            case NodeKind.Repeat:
                int count = node.IsRun ? Math.Min(node.Min, Widest) : Math.Min(node.Min, 1);
                for (int i = 0; i < count; i++)
                    Extend(strands, node.Children[0]);
                if (count != node.Max)
                    Close(strands);
                break;
            default:
                Close(strands);
                break;
        }
    }

    private void Branch(List<Strand> strands, List<Node> branches)
    {
        Strand[] before = strands.ToArray();
        strands.Clear();
        foreach (Node branch in branches)
        {
            var copies = new List<Strand>();
            foreach (Strand strand in before)
                copies.Add(strand.Copy());
            Extend(copies, branch);
            foreach (Strand strand in copies)
                strands.Add(strand);
        }
    }

    private static bool IsAnyOpen(List<Strand> strands)
    {
        foreach (Strand strand in strands)
        {
            if (strand.IsOpen)
                return true;
        }
        return false;
    }

    private static void Close(List<Strand> strands)
    {
        foreach (Strand strand in strands)
            strand.IsOpen = false;
    }

    private CharFilter UnionOf(int column)
    {
        CharFilter all = CharFilter.None;
        foreach (Strand strand in _strands)
            all = all.Union(strand.Columns[column]);
        return all;
    }

    private sealed class Strand
    {
        public CharFilter[] Columns = new CharFilter[Widest];
        public int Width;

        /// <summary>Whether the next character of the pattern comes just after its last column.</summary>
        public bool IsOpen = true;

        public void Add(CharFilter filter)
        {
            if (IsOpen)
                Columns[Width++] = filter;
            IsOpen &= Width < Widest;
        }

        public Strand Copy() =>
            new Strand { Columns = Blocks.Resized(Columns, Width, Widest), Width = Width, IsOpen = IsOpen };
    }
}
