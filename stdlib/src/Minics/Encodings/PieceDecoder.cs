using System;
using System.Text;

namespace Minics.Encodings;

/// <summary>Decodes bytes that come in pieces. Those of an incomplete character wait for the rest.</summary>
internal sealed class PieceDecoder(Encoding encoding) : Decoder
{
    private byte[] _waiting = [];

    public override void Reset() => _waiting = [];

    public override int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) => encoding.GetCharCount(Whole(bytes, flush, out _));

    public override int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush)
    {
        int length = encoding.GetChars(Whole(bytes, flush, out byte[] rest), chars);
        _waiting = rest;
        return length;
    }

    private ReadOnlySpan<byte> Whole(ReadOnlySpan<byte> bytes, bool flush, out byte[] rest)
    {
        ReadOnlySpan<byte> all = _waiting.Length == 0 ? bytes : (byte[])[.. _waiting, .. bytes];
        int whole = flush ? all.Length : encoding.WholeLength(all);
        rest = whole == all.Length ? [] : all[whole..].ToArray();
        return all[..whole];
    }
}
