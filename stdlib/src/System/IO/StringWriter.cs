using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

namespace System.IO;

public class StringWriter : TextWriter
{
    private readonly StringBuilder _text;
    private readonly IFormatProvider _provider;
    private bool _isClosed;

    public StringWriter() : this(new StringBuilder(), null) { }

    public StringWriter(IFormatProvider formatProvider) : this(new StringBuilder(), formatProvider) { }

    public StringWriter(StringBuilder sb) : this(sb, null) { }

    public StringWriter(StringBuilder sb, IFormatProvider formatProvider) : base(formatProvider)
    {
        ArgumentNullException.ThrowIfNull(sb);
        _text = sb;
        _provider = formatProvider;
    }

    public override Encoding Encoding => Utf16;

    private protected override IFormatProvider Provider => IsDerived ? FormatProvider : _provider;

    private static Encoding Utf16 => field ??= new UnicodeEncoding(false, false);

    private StringBuilder Open => _isClosed ? throw StreamErrors.ClosedWriter(null) : _text;

    private bool IsDerived => Intrinsics.TypeOf(this) != Intrinsics.HandleOf<StringWriter>();

    public virtual StringBuilder GetStringBuilder() => _text;

    public override void Write(char value) => Open.Append(value);

    public override void Write(string value) => Open.Append(value);

    public override void Write(char[] buffer, int index, int count)
    {
        Span<char> part = StreamErrors.CheckedPart(buffer, index, count);
        Open.Append(part);
    }

    public override void Write(ReadOnlySpan<char> buffer)
    {
        if (IsDerived)
            base.Write(buffer);
        else
            Open.Append(buffer);
    }

    public override void Write(StringBuilder value)
    {
        if (IsDerived)
            base.Write(value);
        else
            Open.Append(value);
    }

    public override Task WriteAsync(StringBuilder value, CancellationToken cancellationToken = default) =>
        base.WriteAsync(IsDerived ? value : value ?? new StringBuilder(), cancellationToken);

    public override string ToString() => _text.ToString();

    protected override void Dispose(bool disposing) => _isClosed = true;

    private protected override Task Begin(Action work) => Immediate.Call(work);
}
