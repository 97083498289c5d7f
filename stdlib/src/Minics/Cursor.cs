using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>A place in a text that is being parsed. A `Skip` or a `Read` that fails leaves it where it was.</summary>
internal ref struct Cursor
{
    public readonly ReadOnlySpan<char> Text;
    public int At;

    public Cursor(ReadOnlySpan<char> text) => Text = text;

    public readonly bool IsAtEnd => At >= Text.Length;

    /// <summary>NUL at the end.</summary>
    public readonly char Next => Peek(0);

    public readonly ReadOnlySpan<char> Rest => Text.Slice(At);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly char Peek(int ahead) => (uint)(At + ahead) < (uint)Text.Length ? Text[At + ahead] : '\0';

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Skip(char c)
    {
        if ((uint)At >= (uint)Text.Length || Text[At] != c)
            return false;
        At++;
        return true;
    }

    public bool Skip(scoped ReadOnlySpan<char> word, bool ignoreCase = false)
    {
        if (!Chars.MatchesAt(Text, At, word, ignoreCase))
            return false;
        At += word.Length;
        return true;
    }

    public void SkipWhiteSpace()
    {
        while (char.IsWhiteSpace(Next))
            At++;
    }

    /// <summary>Passes the repetitions of the character just read, and gives the length of the whole run.</summary>
    public int SkipRun(char letter)
    {
        int start = At;
        while (Next == letter)
            At++;
        return At - start + 1;
    }

    /// <summary>
    /// Reads up to `most` digits, and gives how many there were. A larger number reads as int.MaxValue.
    /// </summary>
    public int ReadDigits(int most, out int number)
    {
        ReadOnlySpan<char> text = Text;
        int start = At;
        int at = start;
        long value = 0;
        while ((uint)at < (uint)text.Length && at - start < most && char.IsAsciiDigit(text[at]))
            value = Math.Min(10 * value + text[at++] - '0', int.MaxValue);
        At = at;
        number = (int)value;
        return at - start;
    }
}
