using System.Text;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

namespace System.IO;

/// <summary>Console.Out or Console.Error, in UTF-8.</summary>
internal sealed class ConsoleWriter(int stream) : TextWriter
{
    public override Encoding Encoding => Console.OutputEncoding;

    private protected override IFormatProvider Provider => null;

    public override void Write(char value) => Terminal.Check(Terminal.WriteChars(stream, ref value, 1));

    public override void Write(string value) => Write(value.AsSpan());

    public override void Write(char[] buffer) => Write(new ReadOnlySpan<char>(buffer));

    public override void Write(char[] buffer, int index, int count) =>
        Write(StreamErrors.CheckedPart(buffer, index, count));

    public override void Write(ReadOnlySpan<char> buffer) =>
        Terminal.Check(Terminal.WriteChars(stream, ref buffer._reference, buffer.Length));

    /// <summary>A line goes out in one piece, so that another process's output does not split it.</summary>
    public override void WriteLine(string value)
    {
        if (CoreNewLine is not ['\n'])
            Write(value + NewLine);
        else if (Terminal.Write(stream, value, true) is not 0 and var status)
        {
            Terminal.Check(status);
            // The locale has another character set, but the program has chosen this one.
            WriteLine(value);
        }
    }

    public override void Flush() => Terminal.Check(Terminal.Flush());

    private protected override Task Begin(Action work) => Immediate.Call(work);
}
