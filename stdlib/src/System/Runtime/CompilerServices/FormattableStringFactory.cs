namespace System.Runtime.CompilerServices;

public static class FormattableStringFactory
{
    public static FormattableString Create(string format, params object[] arguments) => new Composite(format, arguments);

    private sealed class Composite : FormattableString
    {
        private readonly string _format;
        private readonly object[] _arguments;

        public Composite(string format, object[] arguments)
        {
            ArgumentNullException.ThrowIfNull(format, nameof(format));
            ArgumentNullException.ThrowIfNull(arguments, nameof(arguments));
            _format = format;
            _arguments = arguments;
        }

        public override string Format => _format;

        public override int ArgumentCount => _arguments.Length;

        public override object[] GetArguments() => _arguments;

        public override object GetArgument(int index) => _arguments[index];

        public override string ToString(IFormatProvider formatProvider) => string.Format(formatProvider, _format, _arguments);
    }
}
