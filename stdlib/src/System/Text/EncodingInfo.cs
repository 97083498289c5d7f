namespace System.Text;

public sealed class EncodingInfo
{
    internal EncodingInfo(int codePage) => CodePage = codePage;

    public int CodePage { get; }

    public string Name => GetEncoding().WebName;

    public string DisplayName => GetEncoding().EncodingName;

    public Encoding GetEncoding() => Encoding.GetEncoding(CodePage);

    public override bool Equals(object value) => value is EncodingInfo other && CodePage == other.CodePage;

    public override int GetHashCode() => CodePage;
}
