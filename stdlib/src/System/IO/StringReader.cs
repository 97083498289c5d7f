using System.Threading;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

namespace System.IO;

public class StringReader : TextReader
{
    private string _text;
    private int _next;

    public StringReader(string s)
    {
        ArgumentNullException.ThrowIfNull(s);
        _text = s;
    }

    private string Text => _text ?? throw StreamErrors.ClosedReader(null);

    private bool IsDerived => Intrinsics.TypeOf(this) != Intrinsics.HandleOf<StringReader>();

    public override int Peek() => _next < Text.Length ? _text[_next] : -1;

    public override int Read() => _next < Text.Length ? _text[_next++] : -1;

    public override int Read(char[] buffer, int index, int count) =>
        ReadInto(StreamErrors.CheckedPart(buffer, index, count));

    public override int Read(Span<char> buffer) => IsDerived ? base.Read(buffer) : ReadInto(buffer);

    public override int ReadBlock(Span<char> buffer) => Read(buffer);

    public override string ReadLine()
    {
        string text = Text;
        int start = _next;
        if (start == text.Length)
            return null;
        int length = text.AsSpan(start).IndexOfAny('\r', '\n');
        int end = length < 0 ? text.Length : start + length;
        bool endsInPair = end + 1 < text.Length && text[end] == '\r' && text[end + 1] == '\n';
        _next = Math.Min(end + (endsInPair ? 2 : 1), text.Length);
        return text.Substring(start, end - start);
    }

    public override string ReadToEnd()
    {
        string rest = Text.Substring(_next);
        _next = _text.Length;
        return rest;
    }

    public override Task<string> ReadLineAsync() => Task.FromResult(ReadLine());

    public override ValueTask<string> ReadLineAsync(CancellationToken cancellationToken) =>
        new ValueTask<string>(Immediate.Call<string>(ReadLine, cancellationToken));

    public override Task<string> ReadToEndAsync() => Task.FromResult(ReadToEnd());

    public override Task<string> ReadToEndAsync(CancellationToken cancellationToken) =>
        Immediate.Call<string>(ReadToEnd, cancellationToken);

    public override Task<int> ReadAsync(char[] buffer, int index, int count) =>
        Task.FromResult(Read(buffer, index, count));

    public override ValueTask<int> ReadAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        new ValueTask<int>(Immediate.Call(() => Read(buffer.Span), cancellationToken));

    public override Task<int> ReadBlockAsync(char[] buffer, int index, int count) =>
        Task.FromResult(ReadBlock(buffer, index, count));

    public override ValueTask<int> ReadBlockAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        new ValueTask<int>(Immediate.Call(() => ReadBlock(buffer.Span), cancellationToken));

    protected override void Dispose(bool disposing) => _text = null;

    private int ReadInto(Span<char> buffer)
    {
        int count = Math.Min(Text.Length - _next, buffer.Length);
        _text.AsSpan(_next, count).CopyTo(buffer);
        _next += count;
        return count;
    }
}
