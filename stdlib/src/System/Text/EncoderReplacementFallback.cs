namespace System.Text;

public sealed class EncoderReplacementFallback : EncoderFallback
{
    public EncoderReplacementFallback() : this("?") { }

    public EncoderReplacementFallback(string replacement) =>
        DefaultString = replacement ?? throw new ArgumentNullException(nameof(replacement));

    public string DefaultString { get; }

    public override int MaxCharCount => DefaultString.Length;

    public override bool Equals(object value) =>
        value is EncoderReplacementFallback other && DefaultString == other.DefaultString;

    public override int GetHashCode() => DefaultString.GetHashCode();

    internal override string Substitute(ReadOnlySpan<char> unknown, int index) =>
        unknown.Length == 2 ? DefaultString + DefaultString : DefaultString;
}
