using System.Text;

namespace System.Runtime.CompilerServices;

[InterpolatedStringHandler]
public ref struct DefaultInterpolatedStringHandler
{
    private StringBuilder _text;
    private readonly IFormatProvider _provider;

    public DefaultInterpolatedStringHandler(int literalLength, int formattedCount)
    {
        _text = StringBuilder.Borrow();
        _provider = null;
    }

    public DefaultInterpolatedStringHandler(int literalLength, int formattedCount, IFormatProvider provider)
    {
        _text = StringBuilder.Borrow();
        _provider = provider;
    }

    public DefaultInterpolatedStringHandler(
        int literalLength, int formattedCount, IFormatProvider provider, Span<char> initialBuffer)
        : this(literalLength, formattedCount, provider) { }

    public void AppendLiteral(string value) => _text.Append(value);

    public void AppendFormatted(string value)
    {
        if (_provider == null)
            _text.Append(value);
        else
            _text.AppendHole(value, 0, null, _provider);
    }

    public void AppendFormatted<T>(T value) => _text.AppendHole(value, 0, null, _provider);

    public void AppendFormatted<T>(T value, string format) => _text.AppendHole(value, 0, format, _provider);

    public void AppendFormatted<T>(T value, int alignment) => _text.AppendHole(value, alignment, null, _provider);

    public void AppendFormatted<T>(T value, int alignment, string format) =>
        _text.AppendHole(value, alignment, format, _provider);

    public void AppendFormatted(string value, int alignment = 0, string format = null) =>
        _text.AppendHole(value, alignment, format, _provider);

    public void AppendFormatted(object value, int alignment = 0, string format = null) =>
        _text.AppendHole(value, alignment, format, _provider);

    public void AppendFormatted(scoped ReadOnlySpan<char> value) => _text.Append(value);

    public void AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
        _text.AppendAligned(value.ToString(), alignment);

    public override string ToString() => _text == null ? "" : _text.ToString();

    public string ToStringAndClear()
    {
        StringBuilder text = _text;
        _text = null;
        return text == null ? "" : text.ToStringAndReturn();
    }
}
