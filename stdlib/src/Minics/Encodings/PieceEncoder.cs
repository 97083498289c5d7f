using System;
using System.Text;

namespace Minics.Encodings;

/// <summary>Encodes text that comes in pieces. Half of a surrogate pair waits for its other half.</summary>
internal sealed class PieceEncoder : SpanEncoder
{
    private readonly int _codePage;

    /// <summary>Null while nothing waits.</summary>
    private char[] _waiting;

    public PieceEncoder(int codePage, EncoderFallback fallback)
    {
        _codePage = codePage;
        _fallback = fallback;
    }

    public override void Reset() => _waiting = null;

    public override int GetByteCount(ReadOnlySpan<char> chars, bool flush) =>
        Encode(AfterWaiting(chars), default, isCounting: true, flush).Written;

    public override int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush)
    {
        ReadOnlySpan<char> all = AfterWaiting(chars);
        Progress progress = Encode(all, bytes, isCounting: false, flush);
        if (progress.Stop == Stop.Full)
            throw Ranges.TooSmall(nameof(bytes));
        Keep(all.Slice(progress.Read));
        return progress.Written;
    }

    public override void Convert(
        ReadOnlySpan<char> chars,
        Span<byte> bytes,
        bool flush,
        out int charsUsed,
        out int bytesUsed,
        out bool completed)
    {
        ReadOnlySpan<char> all = AfterWaiting(chars);
        Progress progress = Encode(all, bytes, isCounting: false, flush);
        completed = progress.Stop != Stop.Full;
        if (!completed && progress.Written == 0)
            throw Ranges.TooSmall(nameof(bytes));
        int waited = all.Length - chars.Length;
        bool takesAll = completed || progress.Read + progress.FaultLength == all.Length;
        charsUsed = takesAll ? chars.Length : Math.Max(progress.Read - waited, 0);
        bytesUsed = progress.Written;
        Keep(all[progress.Read..(waited + charsUsed)]);
    }

    private ReadOnlySpan<char> AfterWaiting(ReadOnlySpan<char> chars) => _waiting == null ? chars : Joined(chars);

    private char[] Joined(ReadOnlySpan<char> chars) => [.. _waiting, .. chars];

    private void Keep(ReadOnlySpan<char> rest) => _waiting = rest.IsEmpty ? null : rest.ToArray();

    private Progress Encode(ReadOnlySpan<char> chars, Span<byte> bytes, bool isCounting, bool flush)
    {
        if (!isCounting && Transcoding.ExtendsAscii(_codePage) && ShortAscii.TryNarrow(chars, bytes))
            return new Progress { Read = chars.Length, Written = chars.Length };
        int capacity = isCounting ? Transcoding.Counting : bytes.Length;
        Transcoding.Encode(
            _codePage, ref chars._reference, chars.Length, ref bytes._reference, capacity, out var progress);
        if (progress.IsAtFault(flush))
        {
            int origin = -(_waiting?.Length ?? 0);
            Fallbacks.Encode(_codePage, FallbackBuffer, chars, origin, bytes, isCounting, flush, ref progress);
        }
        return progress;
    }
}
