using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Short text that is built on the stack, and moves to the heap only if it outgrows it.</summary>
internal ref struct TextBuffer
{
    /// <summary>Enough for any standard format of a date, a time span, a version or a GUID.</summary>
    public const int UsualSize = 80;

    private Span<char> _chars;

    public TextBuffer(Span<char> initial) => _chars = initial;

    public int Length { get; set; }

    public readonly Span<char> Text => _chars.Slice(0, Length);

    /// <summary>Adds room at the end, for the caller to fill.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span<char> Extend(int count)
    {
        int start = Length;
        if (count > _chars.Length - start)
            Grow(count);
        Length = start + count;
        return _chars.Slice(start, count);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Append(char c)
    {
        if (Length == _chars.Length)
            Grow(1);
        _chars[Length++] = c;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Append(scoped ReadOnlySpan<char> text)
    {
        if (text.Length == 1)
            Append(text[0]);
        else
            AppendRun(text);
    }

    /// <summary>Adds a number that is not negative, padded with zeros.</summary>
    public void AppendDigits(int number, int fewest) =>
        WriteDigits(Extend(Math.Max(fewest, Integers.Length(number, false))), number);

    /// <summary>Adds a number from 0 to 99.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void AppendPair(int number, bool isPadded)
    {
        if (isPadded || number >= 10)
            WritePair(Extend(2), 0, number);
        else
            Append((char)('0' + number));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WritePair(Span<char> text, int index, int number) =>
        Integers.WritePair((uint)number, ref text.Slice(index, 2)._reference);

    /// <summary>Fills the text with the digits of a number, padded with zeros.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WriteDigits(Span<char> text, int number) =>
        Integers.Write(number, false, ref text._reference, text.Length);

    public readonly bool TryCopyTo(Span<char> destination, out int written)
    {
        bool fits = Text.TryCopyTo(destination);
        written = fits ? Length : 0;
        return fits;
    }

    public readonly bool TryCopyTo(Span<byte> destination, out int written) =>
        Utf8Text.TryEncode(Text, destination, out written);

    public override readonly string ToString() => string.FromChars(ref _chars._reference, Length);

    private void AppendRun(scoped ReadOnlySpan<char> text) =>
        Chars.Copy(ref text._reference, ref Extend(text.Length)._reference, text.Length);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Grow(int count)
    {
        var larger = new char[Math.Max(Length + count, 2 * Length)];
        Text.CopyTo(larger);
        _chars = larger;
    }
}
