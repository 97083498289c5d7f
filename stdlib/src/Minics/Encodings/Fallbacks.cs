using System;
using System.Buffers.Binary;
using System.Text;

namespace Minics.Encodings;

/// <summary>Finds what an encoding cannot convert, and lets a fallback stand in for it.</summary>
internal static class Fallbacks
{
    /// <summary>The text with a substitute for each character that the code page lacks.</summary>
    public static string Encodable(int codePage, ReadOnlySpan<char> text, EncoderFallback fallback)
    {
        int last = codePage == Transcoding.Ascii ? 0x7F : codePage == Transcoding.Latin1 ? 0xFF : char.MaxValue;
        var result = new StringBuilder();
        for (int at = 0, length; at < text.Length; at += length)
        {
            length = at + 1 < text.Length && char.IsSurrogatePair(text[at], text[at + 1]) ? 2 : 1;
            if (text[at] > last || (length == 1 && char.IsSurrogate(text[at])))
                result.Append(fallback.Substitute(text.Slice(at, length), at));
            else
                result.Append(text.Slice(at, length));
        }
        return result.ToString();
    }

    public static string Decoded(int codePage, ReadOnlySpan<byte> bytes, DecoderFallback fallback)
    {
        var result = new StringBuilder();
        Span<char> units = new char[2];
        for (int at = 0; at < bytes.Length;)
        {
            (int length, bool isValid) = Sequence(codePage, bytes[at..]);
            ReadOnlySpan<byte> sequence = bytes.Slice(at, length);
            if (isValid)
                result.Append(units[..Transcoding.Decode(codePage, ref sequence._reference, length, ref units[0], units.Length)]);
            else
                result.Append(fallback.Substitute(sequence, IsNoticedLate(codePage, bytes[at..]) ? at + 2 : at));
            at += length;
        }
        return result.ToString();
    }

    /// <summary>.NET reports a lone high surrogate at the unit that shows it to be alone.</summary>
    private static bool IsNoticedLate(int codePage, ReadOnlySpan<byte> bytes) =>
        codePage is Transcoding.Utf16 or Transcoding.Utf16BigEndian && bytes.Length >= 4
            && char.IsHighSurrogate(Unit(codePage, bytes));

    /// <summary>The bytes of the first character, or of the first fault.</summary>
    private static (int Length, bool IsValid) Sequence(int codePage, ReadOnlySpan<byte> bytes) => codePage switch
    {
        Transcoding.Ascii => (1, bytes[0] < 0x80),
        Transcoding.Latin1 => (1, true),
        Transcoding.Utf8 => Utf8Sequence(bytes),
        Transcoding.Utf32 or Transcoding.Utf32BigEndian when bytes.Length < 4 => (bytes.Length, false),
        Transcoding.Utf32 => (4, Rune.IsValid(BinaryPrimitives.ReadInt32LittleEndian(bytes))),
        Transcoding.Utf32BigEndian => (4, Rune.IsValid(BinaryPrimitives.ReadInt32BigEndian(bytes))),
        _ when bytes.Length < 2 => (1, false),
        _ when bytes.Length >= 4 && char.IsSurrogatePair(Unit(codePage, bytes), Unit(codePage, bytes[2..])) => (4, true),
        _ => (2, !char.IsSurrogate(Unit(codePage, bytes)))
    };

    private static char Unit(int codePage, ReadOnlySpan<byte> bytes) =>
        (char)(codePage == Transcoding.Utf16 ? bytes[1] << 8 | bytes[0] : bytes[0] << 8 | bytes[1]);

    /// <summary>Follows the Unicode standard's table of well-formed byte sequences.</summary>
    private static (int Length, bool IsValid) Utf8Sequence(ReadOnlySpan<byte> bytes)
    {
        int lead = bytes[0], needed = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4, length = 1;
        if (lead is < 0xC2 or > 0xF4)
            return (1, lead < 0x80);
        int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80, most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        for (; length < needed && length < bytes.Length && bytes[length] >= least && bytes[length] <= most; length++)
            (least, most) = (0x80, 0xBF);
        return (length, length == needed);
    }
}
