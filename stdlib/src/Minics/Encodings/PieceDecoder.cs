using System;
using System.Text;

namespace Minics.Encodings;

/// <summary>Decodes bytes that come in pieces. Those of an incomplete character wait for the rest.</summary>
internal sealed class PieceDecoder : SpanDecoder
{
    private readonly int _codePage;

    /// <summary>Null while nothing waits.</summary>
    private byte[] _waiting;

    public PieceDecoder(int codePage, DecoderFallback fallback)
    {
        _codePage = codePage;
        _fallback = fallback;
    }

    /// <summary>Whether no bytes wait.</summary>
    public bool IsEmpty => _waiting == null;

    /// <summary>Whether ASCII that comes next stands for itself.</summary>
    public bool CopiesAscii => IsEmpty && Transcoding.ExtendsAscii(_codePage);

    public override void Reset() => _waiting = null;

    public override int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) =>
        Decode(AfterWaiting(bytes), default, isCounting: true, flush).Written;

    public override int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush)
    {
        ReadOnlySpan<byte> all = AfterWaiting(bytes);
        Progress progress = Decode(all, chars, isCounting: false, flush);
        if (progress.Stop == Stop.Full)
            throw Ranges.TooSmall(nameof(chars));
        Keep(all.Slice(progress.Read));
        return progress.Written;
    }

    public override void Convert(
        ReadOnlySpan<byte> bytes,
        Span<char> chars,
        bool flush,
        out int bytesUsed,
        out int charsUsed,
        out bool completed)
    {
        ReadOnlySpan<byte> all = AfterWaiting(bytes);
        Progress progress = Decode(all, chars, isCounting: false, flush);
        completed = progress.Stop != Stop.Full;
        if (!completed && progress.Written == 0)
            throw Ranges.TooSmall(nameof(chars));
        int waited = all.Length - bytes.Length;
        bool endsAtFault = progress.Read + progress.FaultLength == all.Length;
        bool takesAll = completed || endsAtFault && _codePage != Transcoding.Utf8;
        bytesUsed = takesAll ? bytes.Length : Math.Max(progress.Read - waited, 0);
        charsUsed = progress.Written;
        Keep(all[progress.Read..(waited + bytesUsed)]);
    }

    private ReadOnlySpan<byte> AfterWaiting(ReadOnlySpan<byte> bytes) => _waiting == null ? bytes : Joined(bytes);

    private byte[] Joined(ReadOnlySpan<byte> bytes)
    {
        byte[] all = Blocks.Resized(_waiting, _waiting.Length, _waiting.Length + bytes.Length);
        bytes.CopyTo(all.AsSpan(_waiting.Length));
        return all;
    }

    private void Keep(ReadOnlySpan<byte> rest) => _waiting = rest.IsEmpty ? null : rest.ToArray();

    private Progress Decode(ReadOnlySpan<byte> bytes, Span<char> chars, bool isCounting, bool flush)
    {
        if (!isCounting && Transcoding.ExtendsAscii(_codePage) && ShortAscii.TryWiden(bytes, chars))
            return new Progress { Read = bytes.Length, Written = bytes.Length };
        int capacity = isCounting ? Transcoding.Counting : chars.Length;
        Transcoding.Decode(
            _codePage, ref bytes._reference, bytes.Length, ref chars._reference, capacity, out var progress);
        if (progress.IsAtFault(flush))
        {
            int origin = -(_waiting?.Length ?? 0);
            Fallbacks.Decode(_codePage, FallbackBuffer, bytes, origin, chars, isCounting, flush, ref progress);
        }
        return progress;
    }
}
