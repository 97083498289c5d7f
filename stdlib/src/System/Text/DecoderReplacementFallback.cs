namespace System.Text;

public sealed class DecoderReplacementFallback : DecoderFallback
{
    public DecoderReplacementFallback() : this("?") { }

    public DecoderReplacementFallback(string replacement) =>
        DefaultString = replacement ?? throw new ArgumentNullException(nameof(replacement));

    public string DefaultString { get; }

    public override int MaxCharCount => DefaultString.Length;

    public override bool Equals(object value) =>
        value is DecoderReplacementFallback other && DefaultString == other.DefaultString;

    public override int GetHashCode() => DefaultString.GetHashCode();

    internal override string Substitute(ReadOnlySpan<byte> unknown, int index) => DefaultString;
}
