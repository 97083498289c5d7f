using System.Text;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

namespace System.IO;

/// <summary>
/// Console.Out or Console.Error, in UTF-8. Each call is one native, so no other thread or process splits a line. As on
/// .NET, a thread that holds this object's lock keeps the others from writing.
/// </summary>
internal sealed class ConsoleWriter(int stream) : TextWriter
{
    public override Encoding Encoding => Console.OutputEncoding;

    private protected override IFormatProvider Provider => null;

    public override void Write(char value) => Write(new ReadOnlySpan<char>(ref value, 1));

    public override void Write(string value) => Write(value.AsSpan());

    public override void Write(char[] buffer) => Write(new ReadOnlySpan<char>(buffer));

    public override void Write(char[] buffer, int index, int count) =>
        Write(StreamErrors.CheckedPart(buffer, index, count));

    public override void Write(ReadOnlySpan<char> buffer)
    {
        lock (this)
            Terminal.Check(Terminal.WriteChars(stream, ref buffer._reference, buffer.Length));
    }

    public override void Write(StringBuilder value) => Write(value?.ToString());

    public override void WriteLine(string value)
    {
        bool isUsual = CoreNewLine is ['\n'];
        lock (this)
            Terminal.Check(Terminal.Write(stream, isUsual ? value : value + NewLine, isUsual));
    }

    public override void WriteLine(bool value) => WriteLine(value.ToString());

    public override void WriteLine(char value) => WriteLine(value.ToString());

    public override void WriteLine(int value) => WriteLine(value.ToString());

    public override void WriteLine(uint value) => WriteLine(value.ToString());

    public override void WriteLine(long value) => WriteLine(value.ToString());

    public override void WriteLine(ulong value) => WriteLine(value.ToString());

    public override void WriteLine(float value) => WriteLine(value.ToString());

    public override void WriteLine(double value) => WriteLine(value.ToString());

    public override void WriteLine(decimal value) => WriteLine(value.ToString());

    public override void WriteLine(StringBuilder value) => WriteLine(value?.ToString());

    public override void WriteLine(char[] buffer) => WriteLine(new string(buffer));

    public override void WriteLine(char[] buffer, int index, int count) =>
        WriteLine(StreamErrors.CheckedPart(buffer, index, count).ToString());

    public override void Flush() => Terminal.Check(Terminal.Flush());

    private protected override Task Begin(Action work) => Immediate.Call(work);
}
