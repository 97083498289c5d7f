using System.Runtime.CompilerServices;

namespace System.Text;

public sealed partial class StringBuilder
{
    public StringBuilder Append([InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) => this;

    public StringBuilder Append(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument("", "provider")] ref AppendInterpolatedStringHandler handler) =>
        this;

    public StringBuilder AppendLine([InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) =>
        AppendLine();

    public StringBuilder AppendLine(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument("", "provider")] ref AppendInterpolatedStringHandler handler) =>
        AppendLine();

    [InterpolatedStringHandler]
    public struct AppendInterpolatedStringHandler
    {
        private readonly StringBuilder _text;
        private readonly IFormatProvider _provider;

        public AppendInterpolatedStringHandler(int literalLength, int formattedCount, StringBuilder stringBuilder)
            : this(literalLength, formattedCount, stringBuilder, null) { }

        public AppendInterpolatedStringHandler(
            int literalLength, int formattedCount, StringBuilder stringBuilder, IFormatProvider provider)
        {
            _text = stringBuilder;
            _provider = provider;
        }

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
            _text.AppendAligned(value, alignment);
    }
}
