using System;
using System.Runtime.CompilerServices;
using System.Text;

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

    public void Append(scoped ReadOnlySpan<char> text)
    {
        if (text.Length == 1)
            Append(text[0]);
        else
            Chars.Copy(ref text._reference, ref Extend(text.Length)._reference, text.Length);
    }

    /// <summary>Adds a number that is not negative, padded with zeros.</summary>
    public void AppendDigits(int number, int fewest)
    {
        if (fewest == 2 && number < 100)
            WritePair(Extend(2), 0, number);
        else
            WriteDigits(Extend(Math.Max(fewest, Integers.Length(number, false))), number);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WritePair(Span<char> text, int index, int number)
    {
        int tens = number * 103 >> 10;
        text[index + 1] = (char)('0' + number - 10 * tens);
        text[index] = (char)('0' + tens);
    }

    /// <summary>Fills the text with the last digits of a number.</summary>
    public static void WriteDigits(Span<char> text, int number)
    {
        uint rest = (uint)number;
        for (int i = text.Length - 1; i >= 0; i--)
        {
            uint tens = rest / 10;
            text[i] = (char)('0' + rest - 10 * tens);
            rest = tens;
        }
    }

    public readonly bool TryCopyTo(Span<char> destination, out int written)
    {
        bool fits = Text.TryCopyTo(destination);
        written = fits ? Length : 0;
        return fits;
    }

    public readonly bool TryCopyTo(Span<byte> destination, out int written) =>
        Encoding.UTF8.TryGetBytes(Text, destination, out written);

    public override readonly string ToString() => string.FromChars(ref _chars._reference, Length);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Grow(int count)
    {
        var larger = new char[Math.Max(Length + count, 2 * Length)];
        Text.CopyTo(larger);
        _chars = larger;
    }
}
