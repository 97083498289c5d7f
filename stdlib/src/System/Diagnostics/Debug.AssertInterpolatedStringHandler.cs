using System.Runtime.CompilerServices;
using System.Text;

namespace System.Diagnostics;

public static partial class Debug
{
    /// <summary>The message's holes are evaluated only when the condition fails.</summary>
    [InterpolatedStringHandler]
    public struct AssertInterpolatedStringHandler
    {
        private readonly StringBuilder _text;
        private StringBuilder.AppendInterpolatedStringHandler _holes;

        public AssertInterpolatedStringHandler(
            int literalLength, int formattedCount, bool condition, out bool shouldAppend)
        {
            shouldAppend = !condition;
            if (shouldAppend)
            {
                _text = new StringBuilder();
                _holes = new StringBuilder.AppendInterpolatedStringHandler(literalLength, formattedCount, _text);
            }
        }

        internal string Text => _text?.ToString();

        public void AppendLiteral(string value) => _holes.AppendLiteral(value);

        public void AppendFormatted(string value) => _holes.AppendFormatted(value);

        public void AppendFormatted<T>(T value) => _holes.AppendFormatted(value);

        public void AppendFormatted<T>(T value, string format) => _holes.AppendFormatted(value, format);

        public void AppendFormatted<T>(T value, int alignment) => _holes.AppendFormatted(value, alignment);

        public void AppendFormatted<T>(T value, int alignment, string format) =>
            _holes.AppendFormatted(value, alignment, format);

        public void AppendFormatted(string value, int alignment = 0, string format = null) =>
            _holes.AppendFormatted(value, alignment, format);

        public void AppendFormatted(object value, int alignment = 0, string format = null) =>
            _holes.AppendFormatted(value, alignment, format);

        public void AppendFormatted(ReadOnlySpan<char> value) => _holes.AppendFormatted(value);

        public void AppendFormatted(ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
            _holes.AppendFormatted(value, alignment, format);
    }
}
