using System.Runtime.CompilerServices;

namespace Minics.Regexes;

/// <summary>The characters that a part of a pattern can start with: exactly for ASCII, and any other is assumed to.</summary>
internal struct Opening
{
    private ulong _low;
    private ulong _high;

    /// <summary>Whether it may match without taking a character, or nothing is known.</summary>
    private bool _isOpen;

    public static Opening Any => new Opening { _isOpen = true };

    public readonly bool IsOpen => _isOpen;

    /// <summary>For matching from left to right.</summary>
    public static Opening Of(Node node)
    {
        var opening = default(Opening);
        switch (node.Kind)
        {
            case NodeKind.Char:
                (node.Char < 64 ? ref opening._low : ref opening._high) = 1UL << node.Char;
                return opening;
            case NodeKind.Set:
                return new Opening { _low = node.Set.Low, _high = node.Set.High };
            case NodeKind.Anchor or NodeKind.Lookahead or NodeKind.Lookbehind:
                return Any;
            case NodeKind.Sequence:
                opening._isOpen = true;
                for (int i = 0; i < node.Children.Count && opening._isOpen; i++)
                {
                    opening._isOpen = false;
                    opening.Include(Of(node.Children[i]));
                }
                return opening;
            case NodeKind.Alternation or NodeKind.Capture or NodeKind.Atomic or NodeKind.Repeat:
                opening._isOpen = node.Kind == NodeKind.Repeat && node.Min == 0;
                foreach (Node child in node.Children)
                    opening.Include(Of(child));
                return opening;
            default:
                return new Opening { _low = ulong.MaxValue, _high = ulong.MaxValue, _isOpen = true };
        }
    }

    /// <summary>The character is -1 at the end of the text.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly bool Admits(int c) => _isOpen || c >= 128 || (c >= 0 && ((c < 64 ? _low : _high) >> c & 1) != 0);

    private void Include(Opening other)
    {
        _low |= other._low;
        _high |= other._high;
        _isOpen |= other._isOpen;
    }
}
