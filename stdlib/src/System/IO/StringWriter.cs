using System.Text;

namespace System.IO;

public class StringWriter : TextWriter
{
    private readonly StringBuilder _text;

    public StringWriter() : this(new StringBuilder(), null) { }

    public StringWriter(IFormatProvider formatProvider) : this(new StringBuilder(), formatProvider) { }

    public StringWriter(StringBuilder sb) : this(sb, null) { }

    public StringWriter(StringBuilder sb, IFormatProvider formatProvider) : base(formatProvider)
    {
        ArgumentNullException.ThrowIfNull(sb, nameof(sb));
        _text = sb;
    }

    public override Encoding Encoding => new UnicodeEncoding(false, false);

    public virtual StringBuilder GetStringBuilder() => _text;

    public override void Write(char value) => _text.Append(value);

    public override void Write(string value) => _text.Append(value);

    public override void Write(char[] buffer, int index, int count) => _text.Append(buffer, index, count);

    public override string ToString() => _text.ToString();
}
