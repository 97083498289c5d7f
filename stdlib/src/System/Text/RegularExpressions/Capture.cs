namespace System.Text.RegularExpressions;

public class Capture
{
    internal readonly string _text;

    internal Capture(string text, int start, int end)
    {
        _text = text;
        Index = start;
        Length = end - start;
    }

    public int Index { get; }

    public int Length { get; }

    public string Value => _text.Substring(Index, Length);

    public ReadOnlySpan<char> ValueSpan => _text.AsSpan(Index, Length);

    public override string ToString() => Value;
}
