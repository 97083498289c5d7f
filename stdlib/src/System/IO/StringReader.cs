namespace System.IO;

public class StringReader : TextReader
{
    private string _text;
    private int _next;

    public StringReader(string s)
    {
        ArgumentNullException.ThrowIfNull(s, nameof(s));
        _text = s;
    }

    private string Text => _text ?? throw new ObjectDisposedException(null, "Cannot read from a closed TextReader.");

    public override int Peek() => _next < Text.Length ? _text[_next] : -1;

    public override int Read() => _next < Text.Length ? _text[_next++] : -1;

    public override string ReadToEnd()
    {
        string rest = Text.Substring(_next);
        _next = _text.Length;
        return rest;
    }

    protected override void Dispose(bool disposing) => _text = null;
}
