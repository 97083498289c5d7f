using System.Text;
using Minics;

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

    // A default handler, or one that has been cleared, is empty and can be used.
    private StringBuilder Text => _text ??= StringBuilder.Borrow();

    public void AppendLiteral(string value) => Text.Append(new ReadOnlySpan<char>(ref value._firstChar, value._length));

    public void AppendFormatted(string value)
    {
        if (_provider == null)
            Text.Append(value);
        else
            Text.AppendHole(value, 0, null, _provider);
    }

    public void AppendFormatted<T>(T value) => Text.AppendHole(value, 0, null, _provider);

    public void AppendFormatted<T>(T value, string format) => Text.AppendHole(value, 0, format, _provider);

    public void AppendFormatted<T>(T value, int alignment) => Text.AppendHole(value, alignment, null, _provider);

    public void AppendFormatted<T>(T value, int alignment, string format) =>
        Text.AppendHole(value, alignment, format, _provider);

    public void AppendFormatted(string value, int alignment = 0, string format = null) =>
        Text.AppendHole(value, alignment, format, _provider);

    public void AppendFormatted(object value, int alignment = 0, string format = null) =>
        Text.AppendHole(value, alignment, format, _provider);

    public void AppendFormatted(scoped ReadOnlySpan<char> value) => Text.Append(value);

    public void AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null)
    {
        if (alignment == int.MinValue)
            Throw.OutOfRange();
        Text.AppendAligned(value, alignment);
    }

    public override string ToString() => _text == null ? "" : _text.ToString();

    public string ToStringAndClear()
    {
        StringBuilder text = _text;
        _text = null;
        return text == null ? "" : text.ToStringAndReturn();
    }
}
