using System;

namespace Minics;

/// <summary>Reads a custom date or time pattern as runs of one letter and literal text.</summary>
internal struct Pattern
{
    private readonly string _text;
    private int _at;
    private int _literalStart;

    public Pattern(string text) => _text = text;

    /// <summary>The repeated character, or NUL for quoted or escaped text.</summary>
    public char Letter { get; private set; }

    public int Count { get; private set; }

    public readonly string Literal => _text.Substring(_literalStart, Count);

    public static Exception Invalid() => new FormatException("Input string was not in a correct format.");

    /// <summary>Whether any of the letters is in the pattern, other than quoted.</summary>
    public static bool Has(string text, string letters)
    {
        for (var pattern = new Pattern(text); pattern.MoveNext();)
        {
            if (letters.Contains(pattern.Letter))
                return true;
        }
        return false;
    }

    /// <summary>The first digits of the fraction of a second, with no trailing zeros for the letter F.</summary>
    public string Fraction(long ticks)
    {
        if (Count > 7)
            throw Invalid();
        string digits = Math.Abs(ticks % TimeSpan.TicksPerSecond).ToString("D7").Substring(0, Count);
        return Letter == 'F' ? digits.TrimEnd('0') : digits;
    }

    public string Padded(int number, int widest) => Math.Abs(number).ToString().PadLeft(Math.Min(Count, widest), '0');

    public bool MoveNext()
    {
        if (_at < _text.Length && _text[_at] == '%')
            _at++;
        if (_at == _text.Length)
            return false;
        int start = _at;
        char c = _text[_at++];
        if (c == '\\' || c == '\'' || c == '"')
        {
            int end = c == '\\' ? _at + 1 : _text.IndexOf(c, _at);
            if (end < 0 || end > _text.Length)
                throw Invalid();
            Letter = '\0';
            (_literalStart, Count) = (_at, end - _at);
            _at = c == '\\' ? end : end + 1;
            return true;
        }
        while (_at < _text.Length && _text[_at] == c)
            _at++;
        Letter = c;
        Count = _at - start;
        _literalStart = start;
        return true;
    }
}
