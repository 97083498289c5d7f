namespace System;

public abstract class FormattableString : IFormattable
{
    public abstract string Format { get; }

    public abstract int ArgumentCount { get; }

    public static string Invariant(FormattableString formattable) => formattable.ToString(null);

    public static string CurrentCulture(FormattableString formattable) => formattable.ToString(null);

    public abstract object[] GetArguments();

    public abstract object GetArgument(int index);

    public abstract string ToString(IFormatProvider formatProvider);

    public override string ToString() => ToString(null);

    string IFormattable.ToString(string ignored, IFormatProvider formatProvider) => ToString(formatProvider);
}
