using System;
using System.Text;

namespace Minics.Encodings;

/// <summary>Encodes text that comes in pieces. Half of a surrogate pair waits for its other half.</summary>
internal sealed class PieceEncoder(Encoding encoding) : Encoder
{
    private char[] _waiting = [];

    public override void Reset() => _waiting = [];

    public override int GetByteCount(ReadOnlySpan<char> chars, bool flush) => encoding.GetByteCount(Whole(chars, flush, out _));

    public override int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush)
    {
        int length = encoding.GetBytes(Whole(chars, flush, out char[] rest), bytes);
        _waiting = rest;
        return length;
    }

    private ReadOnlySpan<char> Whole(ReadOnlySpan<char> chars, bool flush, out char[] rest)
    {
        ReadOnlySpan<char> all = _waiting.Length == 0 ? chars : (char[])[.. _waiting, .. chars];
        int whole = !flush && all is [.., var last] && char.IsHighSurrogate(last) ? all.Length - 1 : all.Length;
        rest = whole == all.Length ? [] : all[whole..].ToArray();
        return all[..whole];
    }
}
