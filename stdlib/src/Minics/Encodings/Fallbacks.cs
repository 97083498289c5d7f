using System;
using System.Text;

namespace Minics.Encodings;

/// <summary>
/// Carries on a conversion that has met a fault, with a fallback's text in place of each. The origin is the index that
/// the start of the input is reported to have.
/// </summary>
internal static class Fallbacks
{
    public static void Encode(
        int codePage,
        EncoderFallbackBuffer fallback,
        ReadOnlySpan<char> text,
        int origin,
        Span<byte> bytes,
        bool isCounting,
        bool flush,
        ref Progress progress)
    {
        while (progress.IsAtFault(flush))
        {
            ReadOnlySpan<char> unknown = text.Slice(progress.Read, progress.FaultLength);
            string substitute = Substitute(fallback, unknown, origin + progress.Read);
            Progress standIn = EncodeValid(codePage, substitute, bytes, progress.Written, isCounting);
            if (standIn.IsAtFault(true))
            {
                string code = ((int)substitute[standIn.Read]).ToString("X4");
                throw new ArgumentException(@"Recursive fallback not allowed for character \\u" + code + ".", "chars");
            }
            if (standIn.Stop == Stop.Full)
            {
                progress.Stop = Stop.Full;
                return;
            }
            progress.Add(standIn with { Read = unknown.Length });
            progress.Add(EncodeValid(codePage, text.Slice(progress.Read), bytes, progress.Written, isCounting));
        }
    }

    public static void Decode(
        int codePage,
        DecoderFallbackBuffer fallback,
        ReadOnlySpan<byte> bytes,
        int origin,
        Span<char> text,
        bool isCounting,
        bool flush,
        ref Progress progress)
    {
        int soleUnit = fallback is DecoderReplacementFallbackBuffer { Text: [var unit] }
            ? unit
            : Transcoding.NoSubstitute;
        while (progress.IsAtFault(flush))
        {
            ReadOnlySpan<byte> unknown = bytes.Slice(progress.Read, progress.FaultLength);
            int index = origin + progress.Read;
            // .NET reports a lone high surrogate at the unit that shows it to be alone.
            if (IsHighSurrogate(codePage, unknown))
                index += Math.Min(bytes.Length - progress.Read - unknown.Length, 2);
            string substitute = Substitute(fallback, unknown, index);
            if (!isCounting && !substitute.TryCopyTo(text.Slice(progress.Written)))
            {
                progress.Stop = Stop.Full;
                return;
            }
            progress.Add(new Progress { Read = unknown.Length, Written = substitute.Length });
            ReadOnlySpan<byte> rest = bytes.Slice(progress.Read);
            Span<char> room = isCounting ? default : text.Slice(progress.Written);
            int capacity = isCounting ? Transcoding.Counting : room.Length;
            Transcoding.Decode(
                codePage, ref rest._reference, rest.Length, ref room._reference, capacity, out Progress next, soleUnit);
            progress.Add(next);
        }
    }

    /// <summary>A fallback's text must itself be whole characters.</summary>
    public static string Checked(string replacement)
    {
        ArgumentNullException.ThrowIfNull(replacement, nameof(replacement));
        return Chars.IsWellFormed(replacement)
            ? replacement
            : throw new ArgumentException("String contains invalid Unicode code points.", nameof(replacement));
    }

    private static Progress EncodeValid(
        int codePage, ReadOnlySpan<char> text, Span<byte> bytes, int start, bool isCounting)
    {
        Span<byte> room = isCounting ? default : bytes.Slice(start);
        if (Transcoding.ExtendsAscii(codePage) && (isCounting ? ShortAscii.Is(text) : ShortAscii.TryNarrow(text, room)))
            return new Progress { Read = text.Length, Written = text.Length };
        int capacity = isCounting ? Transcoding.Counting : room.Length;
        Transcoding.Encode(
            codePage, ref text._reference, text.Length, ref room._reference, capacity, out Progress progress);
        return progress;
    }

    private static string Substitute(EncoderFallbackBuffer fallback, ReadOnlySpan<char> unknown, int index)
    {
        if (fallback is EncoderReplacementFallbackBuffer replacement && unknown.Length == 1)
            return replacement.Text;
        bool hasText = unknown.Length == 2
            ? fallback.Fallback(unknown[0], unknown[1], index)
            : fallback.Fallback(unknown[0], index);
        StringBuilder text = StringBuilder.Borrow();
        while (hasText && fallback.GetNextChar() is not '\0' and char next)
            text.Append(next);
        return text.ToStringAndReturn();
    }

    private static string Substitute(DecoderFallbackBuffer fallback, ReadOnlySpan<byte> unknown, int index)
    {
        if (fallback is DecoderReplacementFallbackBuffer replacement)
            return replacement.Text;
        bool hasText = fallback.Fallback(unknown.ToArray(), index);
        StringBuilder text = StringBuilder.Borrow();
        while (hasText && fallback.GetNextChar() is not '\0' and char next)
            text.Append(next);
        return text.ToStringAndReturn();
    }

    private static bool IsHighSurrogate(int codePage, ReadOnlySpan<byte> unknown) =>
        codePage is Transcoding.Utf16 or Transcoding.Utf16BigEndian
        && unknown.Length == 2
        && (unknown[codePage == Transcoding.Utf16 ? 1 : 0] & 0xFC) == 0xD8;
}
